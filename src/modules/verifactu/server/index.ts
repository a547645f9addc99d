export { identityOf } from './recipient';
export { CORRECTIVE_TYPES, taxTreatment } from './record-xml';
export { loadQrUrl } from './qr-url';
