export { CallBadge } from './CallBadge';
export { Card, CardFacts, Cover } from './Cards';
export { EntryPanel } from './EntryPanel';
export { ReadingPage } from './ReadingPage';
export { useReadersView } from './use-readers-view';
