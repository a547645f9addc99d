export { describeCertificate, loadCredentials, type Credentials } from './certificate-store';
export { issuerName } from './issuer-name';
