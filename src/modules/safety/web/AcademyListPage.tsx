import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '@modules/publishing/web';
import { formatNumber } from '@platform/domain/numbers';
import type { ApiRecord } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import ListPage from '@platform/web/crud/list/ListPage';
import { Badge } from '@platform/web/layout/Badge';
import { useRuntime } from '@platform/web/runtime';
import type { Progress } from '../domain/quiz';
import { academy } from '../resources/academy';
import { useProgress } from './use-progress';
import './safety.css';

function CourseCard({
  course,
  pass,
}: {
  course: ApiRecord<typeof academy>;
  pass: Progress['pass'];
}): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  const kicker = (
    <>
      {optionLabel(t, academy.name, 'topic', course.topic)}
      {course.status === 'draft' && <Badge value="draft">{t('academy.options.status.draft')}</Badge>}
      {pass && (
        <Badge tone={pass.renewable ? 'orange' : 'primary'}>
          {pass.renewable ? t('academy.renew') : t('academy.passed')}
        </Badge>
      )}
    </>
  );
  const size = [
    t('academy.lessonCount', { count: course.lessons.length }),
    t('academy.questionCount', { count: course.questions.length }),
    `${formatNumber(course.hours, locale)}\u00a0h`,
  ];
  return (
    <Card to={`${academy.path}/${course.id}`} title={course.title} kicker={kicker}>
      {course.summary && <p>{course.summary}</p>}
      <p className="muted course-size">{size.join(' · ')}</p>
    </Card>
  );
}

export default function AcademyListPage(): ReactNode {
  const progressIn = useProgress();
  return (
    <ListPage resource={academy}>
      {(courses) => (
        <ul className="card-grid">
          {courses.map((course) => (
            <CourseCard key={course.id} course={course} pass={progressIn(course.id)?.pass} />
          ))}
        </ul>
      )}
    </ListPage>
  );
}
