import { X509Certificate } from 'node:crypto';
import { expect, test } from 'vitest';
import { issuerName } from '@modules/certificate/server/issuer-name';
import { makeAuthority } from '@support/certificate';

const nameOf = (subject) => issuerName(new X509Certificate(makeAuthority(subject)).raw);

test('an attribute outside the nine keywords of RFC 4514 goes as its OID and its encoded value', () => {
  expect(
    nameOf([
      ['2.5.4.6', 'ES'],
      ['2.5.4.97', 'VATES-A1'],
      ['2.5.4.5', 'A1'],
      ['2.5.4.12', 'AC'],
      ['1.2.840.113549.1.9.1', 'a@b'],
      ['2.5.4.3', 'Autoridade'],
    ]),
  ).toBe(
    'CN=Autoridade,1.2.840.113549.1.9.1=#0c03614062,2.5.4.12=#0c024143,2.5.4.5=#0c024131,2.5.4.97=#0c0856415445532d4131,C=ES',
  );
});

test('a street has its keyword, and special characters are escaped', () => {
  expect(nameOf([['2.5.4.9', '#1, Rúa "A+B"; \\ ']])).toBe('STREET=\\#1\\, Rúa \\"A\\+B\\"\\; \\\\\\ ');
});
