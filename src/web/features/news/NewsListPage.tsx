import type { ReactNode } from 'react';
import { news } from '@domain/resources/network/news';
import { useAddressListState } from '@web/crud/list/list-state';
import ListPage from '@web/crud/list/ListPage';
import { useReadersView } from '../publishing/use-readers-view';
import { NewsCards, PINNED_FIRST } from './NewsCards';

export default function NewsListPage(): ReactNode {
  const { sort } = useAddressListState();
  return (
    <ListPage resource={useReadersView(news)} fixed={sort ? {} : PINNED_FIRST}>
      {(articles) => <NewsCards articles={articles} />}
    </ListPage>
  );
}
