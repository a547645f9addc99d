import { useList } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Cover } from '@modules/publishing/web';
import { formatDay } from '@platform/domain/dates';
import { excerpt } from '@platform/domain/excerpt';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { Badge } from '@platform/web/layout/Badge';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { MenuIcon } from '@platform/web/layout/icons';
import { toCrudFilters, toSorters } from '@platform/web/providers/list-url';
import { news } from '../resource';

export type Article = ApiRecord<typeof news>;

export const PINNED_FIRST = { _sort: 'pinned,publishDate', _order: 'desc,desc' };

export const pictureOf = (article: Article): string | undefined =>
  article.pictureId ? `${sourceOf(news.name, article)}/files/${article.pictureId}` : undefined;

export function Dateline({ article: { publishDate, pinned, status } }: { article: Article }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {publishDate && <time dateTime={publishDate}>{formatDay(publishDate)}</time>}
      {pinned && <Badge tone="primary">{t('news.fields.pinned')}</Badge>}
      {status !== 'published' && <Badge value={status}>{optionLabel(t, news.name, 'status', status)}</Badge>}
    </>
  );
}

export function NewsCards({ articles, level }: { articles: Article[]; level?: 2 | 3 }): ReactNode {
  return (
    <ul className="card-grid">
      {articles.map((article) => (
        <Card
          key={article.id}
          to={recordPath(news, article.id)}
          title={article.title}
          level={level}
          kicker={<Dateline article={article} />}
          cover={
            <Cover path={pictureOf(article)}>
              <MenuIcon name={news.name} />
            </Cover>
          }
        >
          <p className="muted">{excerpt(article.body)}</p>
        </Card>
      ))}
    </ul>
  );
}

/** The pinned and the newest published articles, to go inside a panel of another page. */
export function LatestNews({ count = 3 }: { count?: number }): ReactNode {
  const { t } = useTranslation();
  const { query } = useList<Article>({
    resource: news.name,
    filters: toCrudFilters({ status: 'published' }),
    sorters: [...toSorters('-pinned'), ...toSorters('-publishDate')],
    pagination: { pageSize: count },
  });
  return (
    <Loaded query={query}>
      {(articles) =>
        articles.length > 0 ? (
          <NewsCards articles={articles} level={3} />
        ) : (
          <EmptyState text={t('news.empty')} />
        )
      }
    </Loaded>
  );
}
