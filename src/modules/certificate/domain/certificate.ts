/** All that the API tells of the organisation's certificate. Every part of it is public. */
export interface CertificateSummary {
  subject: string;
  issuer: string;
  /** The NIF of the organisation that it stands for, or else of its holder, where it names one. */
  taxId: string | null;
  validFrom: string;
  validUntil: string;
  uploadedAt: string;
  /** `locked`: the key that encrypted its private key is missing, so it cannot sign. */
  status: 'valid' | 'expiring' | 'expired' | 'locked';
  /** It names a NIF other than the organisation's, as an adviser's certificate does. */
  isAnothers: boolean;
}
