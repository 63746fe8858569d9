import { ZipPassThrough } from 'fflate';

/** A member ends with the CRC-32 of its contents and then their size (RFC 1952). */
const TRAILER_LENGTH = 8;

/** Checks each member of a gzip archive, which fflate's `Gunzip` does not. */
export class Checksums {
  private member = newSum();

  constructor(private readonly archive: Uint8Array) {}

  add(unpacked: Uint8Array): void {
    this.member.push(unpacked);
  }

  /** Throws unless what was added matches the trailer before `end`. */
  endMember(end: number): void {
    const { archive, member } = this;
    member.push(new Uint8Array(), true);
    const stated = new DataView(archive.buffer, archive.byteOffset).getInt32(end - TRAILER_LENGTH, true);
    if (stated !== (member.crc | 0)) throw new RangeError('The checksum does not match');
    this.member = newSum();
  }
}

/** fflate exports its CRC-32 only as part of a ZIP entry. */
function newSum(): ZipPassThrough {
  return Object.assign(new ZipPassThrough(''), { ondata: () => {} });
}
