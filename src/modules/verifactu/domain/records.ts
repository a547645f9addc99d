import type { Environment } from './settings';

/** `accepted_with_errors` is stored by the tax agency; `rejected` is not. `set_aside` was holding up the rest. */
export type RecordState = 'pending' | 'accepted' | 'accepted_with_errors' | 'rejected' | 'set_aside';

export const isRefused = ({ state }: { state: RecordState }): boolean =>
  state === 'rejected' || state === 'set_aside';

/** The customer as a record states them. */
export interface Recipient {
  name: string;
  taxId: string | null;
  country: string | null;
  entityType?: 'company' | 'person';
  notInCensus?: boolean;
}

/** What can be wrong with a record's place in its chain. */
export type ChainFault = 'altered' | 'broken_link' | 'out_of_order' | 'missing' | 'invoice_differs';

export interface RecordSummary {
  id: number;
  environment: Environment;
  position: number;
  invoiceId: number;
  code: string;
  isAmendment: boolean;
  isAnnulment: boolean;
  /** Why the invoice was annulled. */
  reason: string | null;
  /** On an amendment, which may state the customer otherwise than the invoice does. */
  recipient: Recipient | null;
  generatedAt: string;
  hash: string;
  state: RecordState;
  errorCode: number | null;
  errorText: string | null;
  /** The tax agency's secure verification code for the message that carried it. */
  receipt: string | null;
  /** Whether it is its invoice's latest record and the tax agency wants it corrected. */
  needsAmendment: boolean;
  canAmend: boolean;
  fault: ChainFault | null;
}

export interface ChainSummary {
  id: number;
  environment: Environment;
  issuerTaxId: string;
  length: number;
  pending: number;
  toAmend: number;
  /** The oldest record that waits to be sent. */
  next: Pick<RecordSummary, 'id' | 'invoiceId' | 'code'> | null;
  lastSentAt: string | null;
  nextSendAt: string | null;
  /** Why the last message failed, in the words of the network or the tax agency. */
  lastError: string | null;
  /** The tax agency refused the whole message: nothing more goes until an admin resumes or sets a record aside. */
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
