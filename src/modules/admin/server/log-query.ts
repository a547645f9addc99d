import { z } from 'zod';
import { MAX_ID, MAX_PAGE_ROWS } from '@platform/domain/limits';
import { textSchema } from '@platform/domain/validation/schemas';

export const LOG_QUERY = z.strictObject({
  page: z.coerce.number().int().min(1).max(MAX_ID).default(1),
  size: z.coerce.number().int().min(1).max(MAX_PAGE_ROWS).default(25),
  q: textSchema(200).optional(),
});
