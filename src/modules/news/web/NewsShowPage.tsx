import type { ReactNode } from 'react';
import { news } from '../resource';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { Markdown } from '@platform/web/layout/Markdown';
import { Cover } from '@modules/publishing/web/Cards';
import { ReadingPage } from '@modules/publishing/web/ReadingPage';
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
