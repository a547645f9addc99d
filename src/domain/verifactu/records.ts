import type { Environment } from './settings';

/** `accepted_with_errors` is stored by the tax agency; `rejected` is not. */
export type RecordState = 'pending' | 'accepted' | 'accepted_with_errors' | 'rejected';

/** What can be wrong with a record's place in its chain. */
export type ChainFault = 'altered' | 'broken_link' | 'out_of_order' | 'missing' | 'invoice_differs';

export interface RecordSummary {
  id: number;
  environment: Environment;
  position: number;
  invoiceId: number;
  code: string;
  isAmendment: boolean;
  generatedAt: string;
  hash: string;
  state: RecordState;
  errorCode: number | null;
  errorText: string | null;
  /** The tax agency's secure verification code for the message that carried it. */
  receipt: string | null;
  /** Whether it is its invoice's latest record and the tax agency wants it corrected. */
  needsAmendment: boolean;
  fault: ChainFault | null;
}

export interface ChainSummary {
  id: number;
  environment: Environment;
  issuerTaxId: string;
  length: number;
  pending: number;
  toAmend: number;
  lastSentAt: string | null;
  nextSendAt: string | null;
  /** Why the last message failed, in the words of the network or the tax agency. */
  lastError: string | null;
  /** The tax agency refused the whole message: nothing more goes until an admin says that it is mended. */
  halted: boolean;
}

export interface Overview {
  version: string;
  isDemo: boolean;
  chains: ChainSummary[];
}

export interface ChainReport {
  records: number;
  faults: { environment: Environment; issuerTaxId: string; position: number; fault: ChainFault }[];
}

export interface Declaration {
  /** Whether someone has declared this very version. */
  isComplete: boolean;
  items: { letter: string; label: string; value: string }[];
}
