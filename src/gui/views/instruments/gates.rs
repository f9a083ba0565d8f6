//! The circuit opened to its real gates, sliding under a playhead.

use super::ChartContext;
use super::wires::{self, Wires};
use crate::gui::canvas::{Style, palette};
use crate::gui::prelude::*;
use crate::gui::show::{Run, stage_name};
use crate::quantum::{Gate, GateKind};

const PITCH: f32 = 38.0;

fn describe(text: &Text, run: &Run, gate: &Gate) -> String {
    let qubit = match wires::register_of(run, gate.target()) {
        (register, Some(bit)) => say!(text, "qubit-bit", register = text.get(register), bit = bit),
        (register, None) => text.get(register),
    };
    let (key, angle) = match gate.kind() {
        GateKind::H => ("gate-h", 0.0),
        GateKind::X => ("gate-x", 0.0),
        GateKind::Z => ("gate-z", 0.0),
        GateKind::Phase(angle) => ("gate-phase", angle.to_degrees()),
    };
    let angle = text.decimal(angle, usize::from((angle - angle.round()).abs() > 0.01));
    let what = say!(text, key, qubit = qubit, angle = angle);
    match gate.controls().count() {
        0 => what,
        count => say!(text, "gate-controlled", what = what, count = count),
    }
}

pub fn draw(chart: &mut ChartContext, frame: Rect, run: &Run, playhead: f64) {
    let gates = run.plan().circuit().gates();
    let in_hand = (playhead.ceil() as usize)
        .checked_sub(1)
        .filter(|&index| index < gates.len());
    let heading = match in_hand {
        Some(index) => say!(
            chart.text,
            "strip-gates",
            gate = index + 1,
            gates = gates.len(),
            what = describe(chart.text, run, &gates[index])
        ),
        None => say!(chart.text, "strip-no-gate", gates = gates.len()),
    };
    chart.canvas.label(
        &heading,
        super::LABEL,
        frame.left_top() + vec2(28.0, 28.0),
        Align2::LEFT_CENTER,
        frame.width() - 56.0,
    );
    let room = Rect::from_min_max(frame.min + vec2(28.0, 72.0), frame.max - vec2(28.0, 10.0));
    let wires = Wires::draw(chart, room, run, false);
    let track = wires.track;
    let half = (room.height() / run.plan().circuit().qubits() as f32 * 0.5).clamp(8.0, 13.0);

    let in_view = track.width() / PITCH;
    let first = (playhead as f32 - in_view / 2.0)
        .min(gates.len() as f32 - in_view)
        .max(0.0);
    let x = |gate: f32| track.left() + (gate - first) * PITCH;
    for block in run.plan().blocks() {
        let (left, right) = (
            x(block.gates.start as f32).max(track.left()),
            x(block.gates.end as f32).min(track.right()),
        );
        if right - left > 70.0 {
            let brace = Rect::from_x_y_ranges(
                left + 3.0..=right - 3.0,
                track.top() - 26.0..=track.top() - 2.0,
            );
            chart
                .canvas
                .level(brace, brace.bottom(), 1.5, palette::CYAN_DIM);
            chart.canvas.write(
                &stage_name(chart.text, block.stage),
                super::QUIET,
                brace,
                Align2::CENTER_CENTER,
            );
        }
    }
    for (index, gate) in gates
        .iter()
        .enumerate()
        .skip(first as usize)
        .take(in_view as usize + 2)
    {
        let at = pos2(x(index as f32 + 0.5), wires.y(gate.target()));
        if !track.x_range().shrink(half).contains(at.x) {
            continue;
        }
        let color = if (index as f64) < playhead {
            palette::CYAN
        } else {
            palette::MIST
        };
        for control in gate.controls().map(|qubit| pos2(at.x, wires.y(qubit))) {
            chart.canvas.line(control, at, 1.8, color);
            chart.canvas.disc(control, half * 0.38, color);
        }
        let (fill, letters) = if in_hand == Some(index) {
            (palette::CYAN, palette::INK)
        } else {
            (palette::GLASS, color)
        };
        chart.canvas.plaque(
            Rect::from_center_size(at, Vec2::splat(half * 2.0)),
            4.0,
            fill,
            color,
        );
        let letter = match gate.kind() {
            GateKind::H => "H",
            GateKind::X => "X",
            GateKind::Z => "Z",
            GateKind::Phase(_) => "P",
        };
        chart
            .canvas
            .centred(letter, Style::strong(half * 1.5, letters), at, half * 2.0);
        let column =
            Rect::from_x_y_ranges(at.x - PITCH / 2.0..=at.x + PITCH / 2.0, track.y_range());
        chart.offer_tip(column, |text| describe(text, run, gate));
    }
    let head = x(playhead as f32).min(track.right());
    chart.canvas.line(
        pos2(head, track.top() - 4.0),
        pos2(head, track.bottom()),
        3.0,
        palette::ORANGE,
    );
}
