import type { ReactNode } from 'react';
import { initialValues } from '@platform/domain/fields';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { quotes } from '../resource';

const DEFAULTS = { lines: [initialValues(quotes.fields.lines.fields)] };

export default function QuoteCreatePage(): ReactNode {
  return <CreatePage resource={quotes} defaults={DEFAULTS} />;
}
