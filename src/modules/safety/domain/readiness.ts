/** Who lacks what for one job, judged on the job's date and never on today's. */
import type { Day } from '@platform/domain/dates';
import type { Row } from '@platform/domain/resource';
import { searchTerms } from '@platform/domain/text';
import type { riskAnalysis } from '../resources/risk-analysis';
import type { Equipment, Topic } from './requirements';
import { riskLevel, type RiskLevel } from './risk-levels';

export type Analysis = Row<typeof riskAnalysis>;

export type Requirement = { kind: 'topic'; name: Topic } | { kind: 'equipment'; name: Equipment };

/** A training record or a delivery of equipment. */
export interface Paper {
  id: number;
  userId: number;
  proves: Requirement;
  title: string;
  from: Day;
  expiresOn: Day | null;
  acknowledged: boolean;
}

export type Check = Requirement & {
  /** `late`: there is a paper, but it is dated after the job. */
  state: 'valid' | 'expired' | 'late' | 'missing';
  paper?: Paper;
};

export interface CrewMember {
  userId: number;
  name: string;
  job: string | null;
}

export interface PersonReadiness extends CrewMember {
  /** Whether any analysis covers this person's job. */
  assessed: boolean;
  checks: Check[];
  ready: boolean;
}

/** What `GET /api/bookings/{id}/safety` returns. */
export interface BookingSafety {
  date: Day;
  /** About the whole line-up; for a member, about their own line alone. */
  ready: boolean;
  analyses: { id: number; title: string; job: string | null; level: RiskLevel | null }[];
  /** The intolerable hazards whose measures are not in place by the date. */
  blockers: string[];
  /** Only those whose training and equipment the reader may see. */
  people: PersonReadiness[];
}

/** "Técnica de son" and "tecnico de son" are one job, and so are "Montador" and "Montadora". */
const jobWords = (job: string): string[] =>
  searchTerms(job.replace(/\/as?\b/gi, '').replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')).map((word) =>
    word.replace(/(?<=..)[aeo]?s?$/, ''),
  );

/** An analysis names jobs between commas, and covers any job that has all the words of one of them. */
export function coversJob(analysed: string | null, job: string | null): boolean {
  const named = (analysed ?? '')
    .split(/[,;]/)
    .map(jobWords)
    .filter((words) => words.length > 0);
  const held = jobWords(job ?? '');
  return named.length === 0 || named.some((words) => words.every((word) => held.includes(word)));
}

const lastDay = (paper: Paper): Day => paper.expiresOn ?? '9999-12-31';

function check(requirement: Requirement, papers: readonly Paper[], date: Day): Check {
  const longestFirst = papers
    .filter(({ proves }) => proves.kind === requirement.kind && proves.name === requirement.name)
    .sort((a, b) => lastDay(b).localeCompare(lastDay(a)));
  const held = longestFirst.find((paper) => paper.from <= date);
  if (held) return { ...requirement, state: lastDay(held) >= date ? 'valid' : 'expired', paper: held };
  return { ...requirement, state: longestFirst[0] ? 'late' : 'missing', paper: longestFirst[0] };
}

function requirementsOf(analyses: readonly Analysis[]): Requirement[] {
  const topics = new Set(analyses.flatMap((each) => each.requiredTraining.map((row) => row.topic)));
  const items = new Set(analyses.flatMap((each) => each.requiredEquipment.map((row) => row.equipment)));
  return [
    ...[...topics].map((name) => ({ kind: 'topic', name }) as const),
    ...[...items].map((name) => ({ kind: 'equipment', name }) as const),
  ];
}

export function readinessOf(
  person: CrewMember,
  analyses: readonly Analysis[],
  papers: readonly Paper[],
  date: Day,
): PersonReadiness {
  const covering = analyses.filter((analysis) => coversJob(analysis.job, person.job));
  const own = papers.filter((paper) => paper.userId === person.userId);
  const checks = requirementsOf(covering).map((requirement) => check(requirement, own, date));
  const assessed = covering.length > 0;
  return { ...person, assessed, checks, ready: assessed && checks.every(({ state }) => state === 'valid') };
}

export const blockersOf = (analyses: readonly Analysis[], date: Day): string[] =>
  analyses
    .flatMap((analysis) => analysis.hazards)
    .filter((hazard) => riskLevel(hazard) === 'intolerable' && !(hazard.doneOn && hazard.doneOn <= date))
    .map(({ hazard }) => hazard);
