import type { ReactNode } from 'react';
import { useReadersView } from '@modules/publishing/web';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import ListPage from '@platform/web/crud/list/ListPage';
import { news } from '../resource';
import { NewsCards, PINNED_FIRST } from './NewsCards';

export default function NewsListPage(): ReactNode {
  const { sort } = useAddressListState();
  return (
    <ListPage resource={useReadersView(news)} fixed={sort ? {} : PINNED_FIRST}>
      {(articles) => <NewsCards articles={articles} />}
    </ListPage>
  );
}
