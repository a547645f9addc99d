import { describe, expect, test } from 'vitest';
import { describeDevice } from '@modules/accounts/domain/sessions';
import { markQuiz } from '@modules/safety/domain/quiz';
import { coversJob } from '@modules/safety/domain/readiness';
import { hazardNumbersAt, highestLevel, riskLevel } from '@modules/safety/domain/risk-levels';
import { addMonths, validityOn } from '@modules/safety/domain/validity';

describe('risk levels', () => {
  test.each([
    ['low', ['trivial', 'tolerable', 'moderate']],
    ['medium', ['tolerable', 'moderate', 'important']],
    ['high', ['moderate', 'important', 'intolerable']],
  ])('a %s probability gives %j', (probability, levels) => {
    const row = ['slightly_harmful', 'harmful', 'extremely_harmful'].map((consequence) =>
      riskLevel({ probability, consequence }),
    );
    expect(row).toEqual(levels);
  });

  const mild = { probability: 'low', consequence: 'harmful' };
  const grave = { probability: 'high', consequence: 'harmful' };

  test('an analysis has the level of its worst hazard', () => {
    expect([highestLevel([mild, grave, mild]), highestLevel([])]).toEqual(['important', null]);
  });

  test('a cell lists its hazards by their place in the analysis', () => {
    expect(hazardNumbersAt(mild, [mild, grave, mild])).toEqual([1, 3]);
  });
});

test.each([
  [null, 'valid'],
  ['2026-11-07', 'valid'],
  ['2026-11-06', 'expiring'],
  ['2026-10-07', 'expiring'],
  ['2026-10-06', 'expired'],
])('on 7 October a paper that expires on %s is %s', (expiresOn, validity) => {
  expect(validityOn('2026-10-07', expiresOn)).toBe(validity);
});

test.each([
  ['2026-10-07', 12, '2027-10-07'],
  ['2026-01-31', 1, '2026-02-28'],
  ['2027-11-30', 3, '2028-02-29'],
  ['2028-02-29', 12, '2029-02-28'],
])('%s plus %i months is %s', (day, months, expected) => {
  expect(addMonths(day, months)).toBe(expected);
});

test.each([
  [null, null, true],
  [' , ', 'Actor', true],
  ['Técnica de son', 'TECNICO DE SON', true],
  ['Técnico/a de son', 'Técnica de son', true],
  ['Montadores', 'Montadora', true],
  ['Técnico', 'Técnica de iluminación', true],
  ['Voz, gaita', 'Voz e violín', true],
  ['Técnica de son', 'Técnico de iluminación', false],
  ['Son', 'Persona de sala', false],
  ['Gaita', null, false],
])('an analysis of %j covers %j: %s', (analysed, job, covers) => {
  expect(coversJob(analysed, job)).toBe(covers);
});

test('the pass mark is met exactly, never by rounding up', () => {
  expect(markQuiz([...'abcd'], [...'abca'], 75)).toEqual({ correct: 3, total: 4, passed: true });
  expect(markQuiz([...'abc'], [...'aba'], 67)).toEqual({ correct: 2, total: 3, passed: false });
});

test.each([
  ['Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/130.0 Safari/537.36 Edg/130.0', 'Edge · Windows'],
  [
    'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36',
    'Chrome · Android',
  ],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1', 'Safari · iPhone'],
  ['curl/8.5.0', ''],
  [null, ''],
])('%s is shown as "%s"', (userAgent, device) => {
  expect(describeDevice(userAgent)).toBe(device);
});
