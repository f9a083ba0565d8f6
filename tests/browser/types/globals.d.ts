// Defined in index.html.
declare function sayInWords(key: string): string;
declare function failInWords(key: string, detail: string): void;

// Added to each page by the harness.
declare var heard: Record<string, any>[];
declare var frameTimes: number[];
declare var frameCount: number;
declare var pads: Gamepad[] | undefined;
