import type { ReactNode } from 'react';
import { academy } from '@domain/resources/security/academy';
import { OpenRecord } from '@web/crud/show/OpenRecord';
import { FieldList } from '@web/crud/show/RecordDetails';
import { ShowFrame } from '@web/crud/show/ShowFrame';
import { Markdown } from '@web/layout/Markdown';
import { Panel } from '@web/layout/Page';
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
