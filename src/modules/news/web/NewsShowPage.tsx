import type { ReactNode } from 'react';
import { Cover, ReadingPage } from '@modules/publishing/web';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { Markdown } from '@platform/web/layout/Markdown';
import { news } from '../resource';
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
