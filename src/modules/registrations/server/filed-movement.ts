// Its main entry would load the names of the countries in eighty languages.
import countries from 'i18n-iso-countries/index.js';
import type { TFunction } from 'i18next';
import { contracts } from '@modules/contracts';
import type { Contract } from '@modules/contracts/server';
import { users } from '@modules/users';
import type { User } from '@modules/users/server';
import { countryNamed } from '@platform/domain/countries';
import { conflict } from '@platform/domain/errors';
import { isSocialSecurityNumber, socialSecurityWarnings } from '@platform/domain/social-security-number';
import { fieldLabel } from '@platform/domain/texts';
import type { Registration } from '../resources/registrations';
import { socialSecurity, type FilingSettings } from '../settings';

export const SPAIN = '724';
const ARTISTS_REGIME = '0112';
const GENERAL_REGIME = '0111';

/** One movement with what the official files say of it. Each getter refuses, naming the person and the field, if that is missing or wrong. */
export class FiledMovement {
  constructor(
    private readonly t: TFunction,
    readonly row: Registration,
    readonly contract: Contract,
    readonly person: User,
    readonly settings: FilingSettings,
  ) {}

  refuse(code: string, owner: string, field: string): never {
    throw conflict(code, { name: this.person.label, field: fieldLabel(this.t, owner, field) });
  }

  personal<Name extends keyof User>(name: Name): NonNullable<User[Name]> {
    return this.person[name] ?? this.refuse('filing_lacks_field', users.name, name);
  }

  setting<Name extends keyof FilingSettings>(name: Name): NonNullable<FilingSettings[Name]> {
    return this.settings[name] ?? this.refuse('filing_lacks_setting', socialSecurity.name, name);
  }

  get isArtist(): boolean {
    return this.contract.contractType === 'artistic';
  }

  /** The regime, and then the contribution account. */
  get account(): string {
    const name = this.isArtist ? 'artistsAccount' : 'generalAccount';
    if (socialSecurityWarnings(this.setting(name)).length > 0)
      this.refuse('filing_wrong_check_digits', socialSecurity.name, name);
    return (this.isArtist ? ARTISTS_REGIME : GENERAL_REGIME) + this.setting(name);
  }

  get number(): string {
    const digits = this.personal('socialSecurityNumber').replace(/\D/g, '');
    if (!isSocialSecurityNumber(digits) || socialSecurityWarnings(digits).length > 0)
      this.refuse('filing_wrong_check_digits', users.name, 'socialSecurityNumber');
    return digits.slice(0, 2) + digits.slice(2).padStart(10, '0');
  }

  get isForeigner(): boolean {
    if (!/^[\dXYZ]\d{7}[A-Z]$/.test(this.personal('dni')))
      this.refuse('filing_unwritable', users.name, 'dni');
    return /^[XYZ]/.test(this.personal('dni'));
  }

  get nationality(): string {
    return this.isForeigner ? this.countryCode('nationality', this.personal('nationality')) : SPAIN;
  }

  countryCode(field: string, country: string | null): string {
    const code = countryNamed(country);
    return (code && countries.alpha2ToNumeric(code)) ?? this.refuse('filing_unwritable', users.name, field);
  }

  get contractCode(): string {
    const { contractType } = this.contract;
    return contractType === 'freelance'
      ? this.refuse('filing_unwritable', contracts.name, 'contractType')
      : this.setting(contractType);
  }

  get group(): string {
    return this.contract.contributionGroup ?? this.personal('contributionGroup');
  }

  /** In capitals. Both files are in ISO-8859-1. */
  latin(field: string, text: string): string {
    const capitals = text.normalize().toUpperCase().replaceAll('’', "'");
    return /^[\x20-\x7e\xa0-\xff]*$/.test(capitals)
      ? capitals
      : this.refuse('filing_unwritable', users.name, field);
  }
}
