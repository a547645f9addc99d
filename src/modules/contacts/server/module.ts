import { provinceFor } from '@platform/domain/addresses';
import { refuseIfAny } from '@platform/domain/errors';
import { namePartsFor } from '@platform/domain/person-name';
import { recordPath, type Row } from '@platform/domain/resource';
import { sortKey } from '@platform/domain/text';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRows } from '@platform/server/crud/get-rows';
import { anyOf, isOneOf } from '@platform/server/crud/scope';
import type { TableOf } from '@platform/server/db/tables';
import type { ServerModule } from '@platform/server/module';
import { contacts } from '../resource';
import { contactImporter } from './contact-importer';

declare module '@platform/server/db/tables' {
  interface Tables {
    contacts: TableOf<typeof contacts>;
  }
}

const DIR3_FIELDS = ['dir3Accounting', 'dir3Managing', 'dir3Processing'] as const;
const DIR3_CODE = /^[A-Z][A-Z\d]{8}$/;
const DUPLICATES_SHOWN = 5;

/** The departments of a public body share its tax ID. */
const areDepartments = (a: Row<typeof contacts>, b: Row<typeof contacts>): boolean =>
  /^[PQS]\d/.test(a.taxId ?? '') &&
  a.taxId === b.taxId &&
  sortKey(a.name) !== sortKey(b.name) &&
  (!a.email || a.email !== b.email);

const behaviour = defineBehaviour(contacts, {
  importer: contactImporter,
  async prepare(_, next, previous) {
    const codes = DIR3_FIELDS.map((name) => [name, next[name]?.toUpperCase() ?? null] as const);
    refuseIfAny(
      Object.fromEntries(
        codes.filter(([, code]) => code && !DIR3_CODE.test(code)).map(([name]) => [name, 'invalid_dir3']),
      ),
    );
    return {
      ...Object.fromEntries(codes),
      ...namePartsFor(next, previous),
      province: provinceFor(next, previous),
    };
  },

  async warnings(ctx, contact) {
    const alike = { nameKey: sortKey(contact.name), taxId: contact.taxId, email: contact.email };
    const tests = Object.entries(alike).flatMap(([column, value]) =>
      value ? [isOneOf(column, [value])] : [],
    );
    return (await getRows(ctx, contacts, anyOf(tests)))
      .filter((other) => other.id !== contact.id && !areDepartments(contact, other))
      .slice(0, DUPLICATES_SHOWN)
      .map((other) => ({
        code: 'duplicate_contact',
        params: { name: other.name },
        path: recordPath(contacts, other.id),
      }));
  },
});

export default { behaviours: [behaviour] } satisfies ServerModule;
