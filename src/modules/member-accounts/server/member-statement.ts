import { sql, type RawBuilder } from 'kysely';
import { mayReadBooks, type AccountStatement } from '@modules/ledger';
import { loadStatementLines, requireBooks, statementTable } from '@modules/ledger/server';
import { projects } from '@modules/projects';
import { users } from '@modules/users';
import { formatDay } from '@platform/domain/dates';
import { notFound } from '@platform/domain/errors';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { getRow, getRowUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import type { Attachment } from '@platform/server/files/files';
import { heading, letterhead } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { readerOf, today } from '@platform/server/settings/settings';
import type { MemberBalance, MemberStatement } from '../domain/member-account';

/** A freelancer's invoices stand among the suppliers', and name them. */
const OWN_PURPOSES = ['pay', 'memberDebts', 'suppliers'];

export async function readMemberStatement(ctx: Context, userId: number): Promise<MemberStatement> {
  if (userId !== ctx.actor.id && !mayReadBooks(ctx.actor.ability)) throw notFound();
  return {
    name: (await getRowUnchecked(ctx, users, userId)).label,
    ...(await loadStatementLines(ctx, { userId, purpose: OWN_PURPOSES.join() }, -1)),
    capital: await loadStatementLines(ctx, { userId, purpose: 'capital' }, -1),
  };
}

export function readMemberBalances(ctx: Context): Promise<MemberBalance[]> {
  requireBooks(ctx);
  const owed = (purposes: string[]): RawBuilder<Cents> =>
    sql`coalesce(sum(case when ${isOneOf('purpose', purposes)} then -cents end), 0)`;
  return ctx.db
    .selectFrom('journal')
    .innerJoin('users', 'users.id', 'journal.userId')
    .select([
      'users.id as userId',
      'users.label as name',
      owed(OWN_PURPOSES).as('balanceCents'),
      owed(['capital']).as('capitalCents'),
    ])
    .groupBy(['users.id', 'users.label', 'users.labelKey'])
    .orderBy('users.labelKey')
    .execute();
}

export async function memberStatementPdf(ctx: Context, userId: number): Promise<Attachment> {
  const { name, capital, ...statement } = await readMemberStatement(ctx, userId);
  const reader = await readerOf(ctx);
  const { t, locale } = reader;
  const title = t('members.statement');
  return renderPdf(ctx, {
    title: `${title} · ${name}`,
    content: [
      await letterhead(ctx, title, `${name} · ${formatDay(await today(ctx))}`),
      heading(
        `${statement.balanceCents < 0 ? t('members.owes') : t('members.isOwed')}: ${formatMoney(Math.abs(statement.balanceCents), locale)}`,
      ),
      statementTable(reader, statement),
      capital.lines.length > 0 ? [heading(t('ledger.fields.capital')), statementTable(reader, capital)] : [],
    ],
  });
}

/** Whoever reads a project reads its common fund. */
export async function readFund(ctx: Context, projectId: number): Promise<AccountStatement> {
  const { name } = await getRow(ctx, projects, projectId);
  return { name, ...(await loadStatementLines(ctx, { projectId, purpose: 'fund' }, -1)) };
}
