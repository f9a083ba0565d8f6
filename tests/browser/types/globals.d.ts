// Added to each page by the harness.
declare var heard: Record<string, any>[];
declare var frameTimes: number[];
declare var frameCount: number;
declare var pads: Gamepad[] | undefined;
