import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { excerpt } from '@platform/domain/excerpt';
import { Markdown } from '@platform/web/layout/Markdown';

const html = (text: string) =>
  renderToStaticMarkup(createElement(Markdown, null, text)).replace(/^<div class="markdown">|<\/div>$/g, '');

const tagsIn = (text: string) => [...new Set(html(text).match(/(?<=<)[a-z]\w*/g))].sort();

describe('Markdown', () => {
  test('draws emphasis, lists and headings below the page’s own', () => {
    expect(html('# Title\n\n**Bold**\n\n- one')).toBe(
      '<h2>Title</h2><p><strong>Bold</strong></p><ul><li>one</li></ul>',
    );
  });

  test.each(['https://example.org/a?b=1', 'HTTP://example.org', 'mailto:a@example.org'])(
    'links to %s',
    (url) => {
      expect(html(`[here](${url})`)).toBe(
        `<p><a href="${url}" target="_blank" rel="noopener noreferrer">here</a></p>`,
      );
    },
  );

  test.each([
    '[x](javascript:alert(1))',
    '[x](JaVa&#115;cript:alert(1))',
    '[x](data:text/html,hi)',
    '[x](//example.org)',
    '[x](/admin)',
    '<ftp://example.org>',
    '[x][1]\n\n[1]: file:///notes.txt',
    '<script>alert(1)</script>',
    '<img src=x onerror=alert(1)>',
    'Some <b onclick="x()">bold</b> and <iframe src="page"></iframe>',
    '<div style="position:fixed">\n\nText\n\n</div>',
  ])('makes nothing but paragraphs of %s', (text) => expect(tagsIn(text)).toEqual(['p']));

  test('shows HTML as it was typed', () => {
    expect(html('a <b>c</b> & d')).toBe('<p>a &lt;b&gt;c&lt;/b&gt; &amp; d</p>');
  });

  test('loads no picture, and draws no form control', () => {
    expect(tagsIn('![Poster](https://example.org/p.png)')).toEqual(['a', 'p']);
    expect(tagsIn('- [x] done')).toEqual(['li', 'ul']);
  });
});

test('an excerpt drops marks and headings, and ends on a whole word', () => {
  expect(excerpt('## Head\n\n> A **bold** [link](https://example.org) in snake_case\n\n1. _one_')).toBe(
    'A bold link in snake_case one',
  );
  expect(excerpt('Unha peza, dúas pezas', 13)).toBe('Unha peza…');
});
