export const DECLARATION_PATH = '/verifactu/declaration';
