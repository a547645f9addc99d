import type { ReactNode } from 'react';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { entries } from '../resources/entries';

/** An entry has at least a debit and a credit. */
export default function EntryCreatePage(): ReactNode {
  return <CreatePage resource={entries} defaults={{ lines: [{}, {}] }} />;
}
