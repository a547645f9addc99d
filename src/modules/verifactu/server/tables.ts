import type { Generated, Selectable } from 'kysely';
import type { Day } from '@platform/domain/dates';
import type { Tables } from '@platform/server/db/tables';
import type { RecordState } from '../domain/records';
import type { Environment } from '../domain/settings';

declare module '@platform/server/db/tables' {
  interface Tables {
    /** One for each taxpayer in each environment, so a test record never enters the production chain. */
    verifactu_chains: {
      id: Generated<number>;
      environment: Environment;
      issuerTaxId: string;
      issuerName: string;
      /** Random, as an installation number may never be used again, not even after reinstalling. */
      installation: string;
      length: number;
      /** The position of a record that was found faulty when the next was added. */
      faultAt: number | null;
      /** Counts the messages; an instance claims the next by raising it. */
      turn: number;
      waitSeconds: number;
      failures: number;
      /** The most records in the next message, while one that draws a `Client` fault is being singled out. */
      batchLimit: number | null;
      halted: Generated<0 | 1>;
      busyUntil: string | null;
      lastSentAt: string | null;
      nextSendAt: string | null;
      lastError: string | null;
    };
    verifactu_records: {
      id: Generated<number>;
      chainId: number;
      /** From 1. */
      position: number;
      invoiceId: number;
      code: string;
      date: Day;
      isAmendment: 0 | 1;
      isAnnulment: 0 | 1;
      /** Why the invoice was annulled. It is not sent. */
      reason: string | null;
      /** On an amendment: the `Recipient` that it states, as JSON. */
      recipient: string | null;
      generatedAt: string;
      hash: string;
      /** The `RegistroAlta` or `RegistroAnulacion`, exactly as it is sent. */
      xml: string;
      state: RecordState;
      attempts: number;
      answeredAt: string | null;
      errorCode: number | null;
      errorText: string | null;
      receipt: string | null;
    };
  }
}

export type Chain = Selectable<Tables['verifactu_chains']>;
export type StoredRecord = Selectable<Tables['verifactu_records']>;
