import { z } from 'zod';
import { payrolls } from '@modules/payrolls';
import { payslipChanged } from '@modules/payrolls/server';
import { mailBureau } from '@modules/registrations/server';
import { userAnonymised } from '@modules/users/server';
import { HOUR_MS } from '@platform/domain/dates';
import { MONTH_PATTERN } from '@platform/domain/months';
import { recordAudit } from '@platform/server/audit';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, forAdmins, ID_PARAMS, yearParam, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { tasksAsked } from '@platform/server/tasks';
import { announceClosedMonths } from './announce-close';
import { bureauWorkbook } from './bureau-workbook';
import { MONTH_STEPS, refuseIfUnadjusted, refuseVoidIfClosed, runMonthStep } from './close-month';
import { readClosingTasks } from './closed-months';
import { monthlyPayslipPdf } from './monthly-payslip';
import { payYearPdf, readPayYear } from './pay-year';
import { readMonth } from './read-month';

const TAG = payrolls.name;
const month = z.string().regex(MONTH_PATTERN);
const params = z.object({ month });
const ofYear = {
  params: ID_PARAMS,
  querystring: z.strictObject({ year: yearParam.optional() }),
};

function routes(api: Api): void {
  api.get('/api/pay-months/:month', forAccounts(TAG, "A month's pay, by person", { params }), (request) =>
    readMonth(contextOf(request), request.params.month),
  );
  for (const name of Object.keys(MONTH_STEPS) as (keyof typeof MONTH_STEPS)[])
    api.post(`/api/pay-months/:month/${name}`, forAdmins(TAG, `Month: ${name}`, { params }), (request) =>
      runMonthStep(contextOf(request), request.params.month, name),
    );
  api.get(
    '/api/pay-months/:month/sheet',
    forAccounts(TAG, 'Its sheet for the bureau', { params }),
    async (request, reply) =>
      sendAttachment(reply, await bureauWorkbook(contextOf(request), request.params.month)),
  );
  api.post(
    '/api/pay-months/:month/send',
    forAdmins(TAG, 'Mail that sheet to the bureau', { params }),
    async (request) => {
      const ctx = contextOf(request);
      const sheet = await bureauWorkbook(ctx, request.params.month);
      await mailBureau(ctx, sheet.name.replace('.xlsx', ''), sheet);
      await recordAudit(ctx, 'pay-months', 'send', { id: 0, label: sheet.name });
      return {};
    },
  );
  api.get(
    '/api/users/:id/payslips/:month',
    forAccounts(TAG, "A person's monthly payslip", { params: ID_PARAMS.extend({ month }) }),
    async (request, reply) =>
      sendAttachment(
        reply,
        await monthlyPayslipPdf(contextOf(request), request.params.id, request.params.month),
      ),
  );
  api.get('/api/users/:id/pay-year', forAccounts(TAG, "A person's year, by month", ofYear), (request) =>
    readPayYear(contextOf(request), request.params.id, request.query.year),
  );
  api.get(
    '/api/users/:id/pay-year/pdf',
    forAccounts(TAG, 'The same, as a PDF', ofYear),
    async (request, reply) => {
      const ctx = contextOf(request);
      return sendAttachment(
        reply,
        await payYearPdf(ctx, await readPayYear(ctx, request.params.id, request.query.year)),
      );
    },
  );
}

export default {
  routes,
  jobs: [{ name: 'announce closed months', everyMs: HOUR_MS, run: announceClosedMonths }],
  listeners: [
    on(tasksAsked, readClosingTasks),
    on(payslipChanged, refuseVoidIfClosed),
    on(userAnonymised, refuseIfUnadjusted),
  ],
} satisfies ServerModule;
