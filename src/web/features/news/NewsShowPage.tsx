import type { ReactNode } from 'react';
import { news } from '@domain/resources/network/news';
import { OpenRecord } from '@web/crud/show/OpenRecord';
import { Markdown } from '@web/layout/Markdown';
import { Cover } from '../publishing/Cards';
import { ReadingPage } from '../publishing/ReadingPage';
import { Dateline, pictureOf } from './NewsCards';

export default function NewsShowPage(): ReactNode {
  return (
    <OpenRecord resource={news}>
      {(article) => (
        <ReadingPage resource={news} record={article}>
          <article className="panel">
            {article.pictureId && <Cover path={pictureOf(article)} width={1400} />}
            <p className="record-card-kicker">
              <Dateline article={article} />
            </p>
            <Markdown>{article.body}</Markdown>
          </article>
        </ReadingPage>
      )}
    </OpenRecord>
  );
}
