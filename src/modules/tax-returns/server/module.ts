import { z } from 'zod';
import { filedPayYearsAsked } from '@modules/leavers/server';
import { openingDayChanged, openingStepsAsked } from '@modules/opening/server';
import { retentionEnded } from '@modules/users/server';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { on } from '@platform/server/events';
import {
  contextOf,
  forAccounts,
  forAdmins,
  ID_PARAMS,
  idParam,
  yearParam,
  type Api,
} from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { tasksAsked } from '@platform/server/tasks';
import { returnsAfter } from '../domain/obligations';
import { FORMS, returnName, type ReturnKey } from '../domain/tax-return';
import { filedReturns } from '../resource';
import { certificatePdf } from './certificate-pdf';
import { followOpeningDay, markFiledElsewhere, readEarlierReturns, readReturnsStep } from './earlier-returns';
import { filing } from './file-return';
import { forgetPerson } from './forget-person';
import { checkReturn, readDocuments, readDueReturns, readReturn } from './read-return';
import { returnFile } from './return-file';
import { returnPdf } from './return-pdf';
import { readTaxTasks } from './tasks';
import { vatBooks } from './vat-books';

const TAG = 'tax-returns';
const year = yearParam;
const quarter = z.coerce.number().int().min(1).max(4);
const params = z.object({ form: z.enum(FORMS) });
const PERIOD = z.strictObject({ year, quarter: quarter.optional() });
const EARLIER = z.strictObject({
  returns: z
    .array(params.extend({ ...PERIOD.shape, quarter: quarter.nullable().default(null) }))
    .min(1)
    .max(20),
});
const DOWNLOAD = PERIOD.extend({ rectifying: z.stringbool().default(false) });
const DOCUMENTS = PERIOD.extend({
  box: z.string().max(4).optional(),
  row: z.string().max(200).optional(),
  page: idParam.default(1),
});

const keyOf = (
  ctx: Context,
  { form }: z.output<typeof params>,
  period: z.output<typeof PERIOD>,
): Promise<ReturnKey> => checkReturn(ctx, { form, year: period.year, quarter: period.quarter ?? null });

function routes(api: Api): void {
  api.get(
    '/api/tax-returns',
    forAccounts(TAG, 'The returns that follow a quarter', { querystring: z.strictObject({ year, quarter }) }),
    (request) => readDueReturns(contextOf(request), returnsAfter(request.query)),
  );
  api.get('/api/tax-returns/earlier', forAdmins(TAG, 'The returns of before the opening day'), (request) =>
    readEarlierReturns(contextOf(request)),
  );
  api.post(
    '/api/tax-returns/earlier',
    forAdmins(TAG, 'Mark some of them as filed elsewhere', { body: EARLIER }),
    async (request) => {
      const ctx = contextOf(request);
      await markFiledElsewhere(ctx, request.body.returns.map(returnName));
      return readEarlierReturns(ctx);
    },
  );
  api.get(
    '/api/tax-returns/vat-books',
    forAccounts(TAG, 'The VAT record books', {
      querystring: z.strictObject({ year, quarter: quarter.default(4) }),
    }),
    async (request, reply) => sendAttachment(reply, await vatBooks(contextOf(request), request.query)),
  );
  api.get(
    '/api/tax-returns/:form',
    forAccounts(TAG, 'A return, by its boxes', { params, querystring: PERIOD }),
    async (request) => {
      const ctx = contextOf(request);
      return readReturn(ctx, await keyOf(ctx, request.params, request.query));
    },
  );
  api.get(
    '/api/tax-returns/:form/documents',
    forAccounts(TAG, 'The documents behind a box or a record', { params, querystring: DOCUMENTS }),
    async (request) => {
      const ctx = contextOf(request);
      return readDocuments(ctx, await keyOf(ctx, request.params, request.query), request.query);
    },
  );
  for (const [name, write] of Object.entries({ file: returnFile, pdf: returnPdf }))
    api.get(
      `/api/tax-returns/:form/${name}`,
      forAccounts(TAG, `A return's ${name}`, { params, querystring: DOWNLOAD }),
      async (request, reply) => {
        const ctx = contextOf(request);
        return sendAttachment(
          reply,
          await write(ctx, await keyOf(ctx, request.params, request.query), request.query.rectifying),
        );
      },
    );
  for (const table of ['users', 'contacts'] as const)
    api.get(
      `/api/${table}/:id/certificate`,
      forAccounts(TAG, "A year's withholding certificate", {
        params: ID_PARAMS,
        querystring: z.strictObject({ year }),
      }),
      async (request, reply) =>
        sendAttachment(
          reply,
          await certificatePdf(contextOf(request), table, request.params.id, request.query.year),
        ),
    );
}

export default {
  behaviours: [filing],
  listeners: [
    on(tasksAsked, readTaxTasks),
    on(retentionEnded, forgetPerson),
    on(filedPayYearsAsked, async (ctx) =>
      (await getRowsUnchecked(ctx, filedReturns, { form: '190', status: 'active' })).map(({ year }) => year),
    ),
    on(openingDayChanged, followOpeningDay),
    on(openingStepsAsked, readReturnsStep),
  ],
  routes,
} satisfies ServerModule;
