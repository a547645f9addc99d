import { isSpain } from '@platform/domain/addresses';
import { fold } from '@platform/domain/text';

export interface Country {
  alpha2: string;
  alpha3: string;
  inEu: boolean;
}

/** ISO 3166-1: each country's two-letter code, then its three-letter one. */
const CODES = `
  ADAND AEARE AFAFG AGATG AIAIA ALALB AMARM AOAGO AQATA ARARG ASASM ATAUT AUAUS AWABW AXALA AZAZE BABIH
  BBBRB BDBGD BEBEL BFBFA BGBGR BHBHR BIBDI BJBEN BLBLM BMBMU BNBRN BOBOL BQBES BRBRA BSBHS BTBTN BVBVT
  BWBWA BYBLR BZBLZ CACAN CCCCK CDCOD CFCAF CGCOG CHCHE CICIV CKCOK CLCHL CMCMR CNCHN COCOL CRCRI CUCUB
  CVCPV CWCUW CXCXR CYCYP CZCZE DEDEU DJDJI DKDNK DMDMA DODOM DZDZA ECECU EEEST EGEGY EHESH ERERI ESESP
  ETETH FIFIN FJFJI FKFLK FMFSM FOFRO FRFRA GAGAB GBGBR GDGRD GEGEO GFGUF GGGGY GHGHA GIGIB GLGRL GMGMB
  GNGIN GPGLP GQGNQ GRGRC GSSGS GTGTM GUGUM GWGNB GYGUY HKHKG HMHMD HNHND HRHRV HTHTI HUHUN IDIDN IEIRL
  ILISR IMIMN ININD IOIOT IQIRQ IRIRN ISISL ITITA JEJEY JMJAM JOJOR JPJPN KEKEN KGKGZ KHKHM KIKIR KMCOM
  KNKNA KPPRK KRKOR KWKWT KYCYM KZKAZ LALAO LBLBN LCLCA LILIE LKLKA LRLBR LSLSO LTLTU LULUX LVLVA LYLBY
  MAMAR MCMCO MDMDA MEMNE MFMAF MGMDG MHMHL MKMKD MLMLI MMMMR MNMNG MOMAC MPMNP MQMTQ MRMRT MSMSR MTMLT
  MUMUS MVMDV MWMWI MXMEX MYMYS MZMOZ NANAM NCNCL NENER NFNFK NGNGA NINIC NLNLD NONOR NPNPL NRNRU NUNIU
  NZNZL OMOMN PAPAN PEPER PFPYF PGPNG PHPHL PKPAK PLPOL PMSPM PNPCN PRPRI PSPSE PTPRT PWPLW PYPRY QAQAT
  REREU ROROU RSSRB RURUS RWRWA SASAU SBSLB SCSYC SDSDN SESWE SGSGP SHSHN SISVN SJSJM SKSVK SLSLE SMSMR
  SNSEN SOSOM SRSUR SSSSD STSTP SVSLV SXSXM SYSYR SZSWZ TCTCA TDTCD TFATF TGTGO THTHA TJTJK TKTKL TLTLS
  TMTKM TNTUN TOTON TRTUR TTTTO TVTUV TWTWN TZTZA UAUKR UGUGA UMUMI USUSA UYURY UZUZB VAVAT VCVCT VEVEN
  VGVGB VIVIR VNVNM VUVUT WFWLF WSWSM YEYEM YTMYT ZAZAF ZMZMB ZWZWE`;

const EU = 'AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IT LT LU LV MT NL PL PT RO SE SI SK'.split(' ');

/** What people type, beyond the codes and the official names. `EL` opens Greek VAT numbers. */
const NICKNAMES: Record<string, string[]> = {
  GB: ['UK', 'Gran Bretaña', 'Great Britain', 'Inglaterra', 'England'],
  GR: ['EL'],
  NL: ['Holanda', 'Holland'],
  US: ['EE. UU.', 'EUA'],
};

const keyOf = (name: string): string => fold(name).replace(/[^a-z]/g, '');

let byName: Map<string, Country> | undefined;

function indexCountries(): Map<string, Country> {
  const namers = ['es', 'gl', 'en', 'pt', 'fr', 'de', 'it'].map(
    (language) => new Intl.DisplayNames(language, { type: 'region' }),
  );
  const entries = CODES.trim()
    .split(/\s+/)
    .flatMap((codes) => {
      const [alpha2, alpha3] = [codes.slice(0, 2), codes.slice(2)];
      const country = { alpha2, alpha3, inEu: EU.includes(alpha2) };
      const names = namers.flatMap((namer) => namer.of(alpha2) ?? []);
      return [alpha2, alpha3, ...names, ...(NICKNAMES[alpha2] ?? [])].map(
        (name) => [keyOf(name), country] as const,
      );
    });
  return new Map(entries);
}

/** Addresses hold the country as it was typed, and official formats want its code. An empty one is Spain. */
export function countryNamed(typed: string | null | undefined): Country | undefined {
  byName ??= indexCountries();
  return byName.get(isSpain(typed) ? 'es' : keyOf(typed ?? ''));
}

/** The form of each member state's VAT numbers, from note 1 of AEAT's validations. `XI` is Northern Ireland. */
const EU_VAT_NUMBERS = [
  /^(DK|FI|HU|LU|MT|SI)\d{8}$/,
  /^(DE|EE|EL|PT)\d{9}$/,
  /^(BE|PL|SK)\d{10}$/,
  /^(HR|IT|LV)\d{11}$/,
  /^(BG\d{9,10}|CZ\d{8,10}|LT(\d{9}|\d{12})|RO[1-9]\d{1,9}|SE\d{12})$/,
  /^((AT|CY)\w{9}|FR\w{11}|IE\w{8,9}|NL\w{12}|XI(\w{5}|\w{9}|\w{12}))$/,
];

export const isEuVatNumber = (taxId: string): boolean => EU_VAT_NUMBERS.some((form) => form.test(taxId));

/**
 * A party that names no country is still foreign if its tax ID opens with two letters. They are its country
 * only in a VAT number: the Mexican `PLA010101AB1` is not Polish.
 */
export function countryOf({
  country,
  taxId,
}: {
  country: string | null;
  taxId: string | null;
}): Country | undefined {
  const id = taxId ?? '';
  const prefix = /^[A-Z]{2}(?=.*\d)/.exec(id)?.[0];
  if (country || !prefix) return countryNamed(country);
  if (prefix === 'XI' && isEuVatNumber(id)) return countryNamed('GB');
  return isEuVatNumber(id) || /^([A-Z]{2}|CHE)\d/.test(id) ? countryNamed(prefix) : undefined;
}
