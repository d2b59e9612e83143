/**
 * The system calls that a bubblewrap cell may not make, as a classic BPF program. They either hold memory that no
 * process is charged for, reach for the supervisor, or open parts of the kernel that no lesson needs.
 * Numbers are [x86-64, AArch64].
 */
const DENIED = {
  socket: [41, 198],
  setsockopt: [54, 208],
  sendmsg: [46, 211],
  sendmmsg: [307, 269],
  shmget: [29, 194],
  semget: [64, 190],
  msgget: [68, 186],
  mq_open: [240, 180],
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  ptrace: [101, 117],
  setpriority: [141, 140],
  sched_setscheduler: [144, 119],
  sched_setattr: [314, 274],
  unshare: [272, 97],
  setns: [308, 268],
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  syslog: [103, 116],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
  io_uring_setup: [425, 425],
} as const;

const CLONE = [56, 220] as const;
const MMAP = [9, 222] as const;
const CLONE3 = 435;
const X32_CALLS = 0x4000_0000;
const AUDIT_ARCH = [0xc000_003e, 0xc000_00b7] as const;
const CLONE_NEWUSER = 0x1000_0000;
const MAP_SHARED_ANONYMOUS = 0x21;

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, value: number];

const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const keepBits = (mask: number): Instruction => [0x54, 0, 0, mask];
const ifEqual = (value: number, then: Instruction[]): Instruction[] => [[0x15, 0, then.length, value], ...then];
const ifAtLeast = (value: number, then: Instruction[]): Instruction[] => [[0x35, 0, then.length, value], ...then];
const ALLOW: Instruction = [0x06, 0, 0, 0x7fff_0000];
const EPERM: Instruction = [0x06, 0, 0, 0x0005_0001];
const ENOSYS: Instruction = [0x06, 0, 0, 0x0005_0026];

const denyFlags = (argument: number, flags: number): Instruction[] => [
  load(16 + 8 * argument),
  keepBits(flags),
  ...ifEqual(flags, [EPERM]),
  ALLOW,
];

export function seccompFilter(): Buffer {
  const arch = process.arch === "arm64" ? 1 : 0;
  const calls = [
    load(0),
    ...ifAtLeast(X32_CALLS, [ENOSYS]),
    // Its flags cannot be inspected; the C library falls back to clone.
    ...ifEqual(CLONE3, [ENOSYS]),
    ...Object.values(DENIED).flatMap((numbers) => ifEqual(numbers[arch], [EPERM])),
    ...ifEqual(CLONE[arch], denyFlags(0, CLONE_NEWUSER)),
    ...ifEqual(MMAP[arch], denyFlags(3, MAP_SHARED_ANONYMOUS)),
    ALLOW,
  ];
  const program = [load(4), ...ifEqual(AUDIT_ARCH[arch], calls), ENOSYS];
  const bytes = Buffer.alloc(program.length * 8);
  for (const [index, [code, skipIfTrue, skipIfFalse, value]] of program.entries()) {
    bytes.writeUInt16LE(code, index * 8);
    bytes.set([skipIfTrue, skipIfFalse], index * 8 + 2);
    bytes.writeUInt32LE(value, index * 8 + 4);
  }
  return bytes;
}
