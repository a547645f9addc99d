import { z } from 'zod';
import { MAX_RECENT, MAX_SEARCH_LENGTH, MIN_SEARCH_LENGTH } from '@platform/domain/search';
import { textSchema } from '@platform/domain/validation/schemas';
import { emit } from '../events';
import { contextOf, forAccounts, type Api } from '../http/api';
import { pagesSearched } from './events';
import { nameRecords, searchRecords } from './search-records';

const TAG = 'search';

const SEARCH = z.strictObject({ q: textSchema(MAX_SEARCH_LENGTH).min(MIN_SEARCH_LENGTH) });

const KEY = '[a-z-]{1,40}:[1-9]\\d{0,8}';
const NAMES = z.strictObject({
  records: z.string().regex(new RegExp(`^${KEY}(,${KEY}){0,${MAX_RECENT - 1}}$`), 'invalid_value'),
});

export function mountSearch(api: Api): void {
  api.get(
    '/api/search',
    forAccounts(TAG, 'Find records of any kind by name, code or tax ID', { querystring: SEARCH }),
    (request) => searchRecords(contextOf(request), request.query.q),
  );
  api.get(
    '/api/search/pages',
    forAccounts(TAG, 'Find pages that are no record, such as guides', { querystring: SEARCH }),
    async (request) =>
      (await emit(contextOf(request), pagesSearched, request.query.q)).filter(
        ({ pages }) => pages.length > 0,
      ),
  );
  api.get(
    '/api/search/names',
    forAccounts(TAG, 'Name the records listed as `contracts:3,news:1`', { querystring: NAMES }),
    (request) => nameRecords(contextOf(request), request.query.records.split(',')),
  );
}
