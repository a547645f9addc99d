import { bookings } from '@modules/bookings';
import { getRow } from '@platform/server/crud/get-rows';
import { contextOf, forAccounts, ID_PARAMS, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import { readAnswerKey } from './academy';
import { readBookingSafety } from './booking-safety';
import { packPdf } from './pack-pdf';
import { readProgress } from './take-quiz';
import { GRID_QUERY, readGrid } from './training-grid';

export function mountSafety(api: Api): void {
  const ofRecord = (tag: string, summary: string) => forAccounts(tag, summary, { params: ID_PARAMS });

  api.get(
    '/api/academy/progress',
    forAccounts('academy', 'Read your own marks, passes and tries left'),
    (request) => readProgress(contextOf(request)),
  );
  api.get('/api/academy/:id/answer-key', ofRecord('academy', 'Read the right answers'), (request) =>
    readAnswerKey(contextOf(request), request.params.id),
  );
  api.get(
    '/api/training/grid',
    forAccounts('training', 'Read people by course', { querystring: GRID_QUERY }),
    (request) => readGrid(contextOf(request), request.query),
  );
  api.get(
    '/api/bookings/:id/safety',
    ofRecord('bookings', 'Read who lacks training or equipment on its date'),
    async (request) => {
      const ctx = contextOf(request);
      return readBookingSafety(ctx, await getRow(ctx, bookings, request.params.id));
    },
  );
  api.get(
    '/api/bookings/:id/safety-pack',
    ofRecord('bookings', 'Download the safety pack for the venue'),
    async (request, reply) => {
      const ctx = contextOf(request);
      return sendAttachment(reply, await packPdf(ctx, await getRow(ctx, bookings, request.params.id)));
    },
  );
}
