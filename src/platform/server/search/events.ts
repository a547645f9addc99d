import type { PageGroup } from '@platform/domain/search';
import { defineEvent } from '../events';

/** What the palette should offer for these words, besides records. */
export const pagesSearched = defineEvent<string, PageGroup>('pagesSearched');
