import 'dayjs/locale/en-gb.js';
import componentLocale from 'antd/locale/en_GB.js';
import type { Texts } from '@platform/domain/texts';
import { assembleLanguage } from './assemble';

const files = import.meta.glob<Texts>('../../../../locales/gb/*.json', { eager: true, import: 'default' });

export const language = assembleLanguage(files, componentLocale);
