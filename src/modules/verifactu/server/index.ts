export { qrUrlOf } from './qr-url';
