import type { ReactNode } from 'react';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { Markdown } from '@platform/web/layout/Markdown';
import { Panel } from '@platform/web/layout/Page';
import { academy } from '../resources/academy';
import { Quiz } from './Quiz';
import './safety.css';

export default function CoursePage(): ReactNode {
  return (
    <OpenRecord resource={academy}>
      {(course) => (
        <ShowFrame resource={academy} record={course} hide={['complete']}>
          <Panel>
            <FieldList
              resource={academy}
              record={course}
              names={['summary', 'topic', 'hours', 'passMark', 'validMonths']}
            />
          </Panel>
          <div className="columns">
            {course.lessons.length > 0 && (
              <div className="stack">
                {course.lessons.map(({ title, body }, index) => (
                  <Panel key={index} title={`${index + 1}. ${title}`}>
                    <Markdown>{body}</Markdown>
                  </Panel>
                ))}
              </div>
            )}
            {course.questions.length > 0 && <Quiz key={course.version} course={course} />}
          </div>
        </ShowFrame>
      )}
    </OpenRecord>
  );
}
