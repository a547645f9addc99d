import 'dayjs/locale/es.js';
import componentLocale from 'antd/locale/es_ES.js';
import type { Texts } from '@platform/domain/texts';
import { assembleLanguage } from './assemble';

const files = import.meta.glob<Texts>('../../../../locales/es/*.json', { eager: true, import: 'default' });

export const language = assembleLanguage(files, componentLocale);
