import { groupBy } from '@platform/domain/group-by';
import { sum, type Cents } from '@platform/domain/numbers';

export interface Transfer {
  id: string;
  name: string;
  iban: string;
  amountCents: Cents;
  concept: string;
}

/** One transfer for each account, under the id of its first item. Items that cancel out make none. */
export const byPayee = (items: Transfer[]): Transfer[] =>
  [...groupBy(items, ({ iban, name }) => `${iban} ${name}`).values()]
    .map((own) => ({
      ...(own[0] as Transfer),
      amountCents: sum(own.map(({ amountCents }) => amountCents)),
      concept: own.map(({ concept }) => concept).join(', '),
    }))
    .filter(({ amountCents }) => amountCents !== 0);
