export interface StoredFile {
  file: string;
  bytes: number;
}

/** A place away from this machine. A file is listed only once it is whole. */
export interface Store {
  list(): Promise<StoredFile[]>;
  upload(file: string, fromPath: string): Promise<void>;
  download(file: string, toPath: string): Promise<void>;
  remove(file: string): Promise<void>;
}
