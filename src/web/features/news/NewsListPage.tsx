import type { ReactNode } from 'react';
import { news } from '@domain/resources/network/news';
import ListPage from '@web/crud/list/ListPage';
import { useReadersView } from '../publishing/use-readers-view';
import { NewsCards, PINNED_FIRST } from './NewsCards';

export default function NewsListPage(): ReactNode {
  return (
    <ListPage resource={useReadersView(news)} fixed={PINNED_FIRST}>
      {(articles) => <NewsCards articles={articles} />}
    </ListPage>
  );
}
