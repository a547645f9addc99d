import { DOMParser } from '@xmldom/xmldom';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clip, element, optional, serialise, xmlDocument } from '@platform/server/xml';

test('escapes text that looks like markup or like an entity', () => {
  const written = element('a', [element('b', 'R&D; <Ría> &amp; ]]>'), optional('c', ''), null], { d: '"\n' });
  expect(serialise(written)).toBe('<a d="&quot;&#10;"><b>R&amp;D; &lt;Ría&gt; &amp;amp; ]]&gt;</b></a>');
});

test('drops what XML cannot hold, and never cuts a character in two', () => {
  expect(serialise(element('a', 'x\u0000\u001b\ud83c\uffffy🎭'))).toBe('<a>xy🎭</a>');
  expect([4, 5].map((units) => clip('🎭🎭🎭', units))).toEqual(['🎭🎭', '🎭🎭']);
});

test('a parser reads back any text as it was', () => {
  const unit = fc.constantFrom(...'&<>"\';#]ax ñ🎭\r\n\t\u0085\u2028');
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const root = new DOMParser().parseFromString(xmlDocument(element('a', text)), 'text/xml');
      expect(root.documentElement.textContent).toBe(text);
    }),
    { seed: 7 },
  );
});
