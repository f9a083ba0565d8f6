//! Counts files in the forms that real tools write.

mod mutations;

use std::io::Write;

use base64::Engine;
use flate2::{Compression, write::ZlibEncoder};
use nimatron::player::{CircuitKind, CountsError, Plan, PlayerError, Turn};
use nimatron::quantum::generator;
use nimatron::rules::{Game, Position, Rule};

/// Each of these holds `010 110` five times, `011 111` three times and `000 001` twice.
const TEN_SHOTS: &[&str] = &[
    r#"{"0x16": 5, "0x1F": 3, "0x1": 2}"#,
    r#"{"0b10110": 5, "0b11111": 3, "0b1": 2}"#,
    r#"{"22": 5, "31": 3, "1": 2}"#,
    r#"{"16": 5, "1f": 3, "01": 2}"#,
    r#"{"10110": 5, "11111": 3, "1": 2}"#,
    r#"{"010_110": "5", "|011111>": 3.0, "(0, 0, 0, 0, 0, 1)": 2, "shots": 10}"#,
    "{22: 5, 31: 3, 1: 2}",
    "counts = {np.str_('010110'): np.int64(5), '011111': 3, '000001': 2,}  # a run",
    "Counter({(0, 1, 0, 1, 1, 0): 5, (0, 1, 1, 1, 1, 1): 3, (0, 0, 0, 0, 0, 1): 2})",
    "[('010 110', 5), ('011 111', 3), ('000 001', 2)]",
    "{'header': None, 'success': True, 'results': [{'shots': 10, 'meas_level': <MeasLevel.CLASSIFIED: 2>,
      'data': {'counts': {'0x16': 5, '0x1f': 3, '0x1': 2}},
      'header': {'creg_sizes': [['amount', 3], ['address', 3]]}}]}",
    r#"{"meas": {"010110": 5, "011111": 3, "000001": 2}}"#,
    r#"{"probabilities": {"010110": 1.0}, "measurementCounts": {"010110": 5, "011111": 3, "000001": 2}}"#,
    r#"[{"state": "010110", "count": 5}, {"state": "011111", "count": 3}, {"state": "000001", "count": 2}]"#,
    r#"{"outcome": ["010110", "011111", "000001"], "count": [5, 3, 2]}"#,
    "[22, 31, 22, 1, 22, 31, 22, 1, 31, 22]",
    "[[22], [31], [22], [1], [22], [31], [22], [1], [31], [22]]",
    "# shots\nshots = array([22, 31, 22, 1, 22, 31, 22, 1, 31, 22], dtype=uint8)",
    "{'date': datetime.datetime(2026, 5, 1, tzinfo=tzutc()), 'time': nan, 'counts': {22: 5, 31: 3, 1: 2}}",
    r#"{"memory": ["0x16", "0x16", "0x16", "0x16", "0x16", "0x1f", "0x1f", "0x1f", "0x1", "0x1"]}"#,
    r#"{"results": [{"data": {
        "amount": {"samples": ["0x6", "0x6", "0x6", "0x6", "0x6", "0x7", "0x7", "0x7", "0x1", "0x1"], "num_bits": 3},
        "address": {"samples": ["0x2", "0x2", "0x2", "0x2", "0x2", "0x3", "0x3", "0x3", "0x0", "0x0"], "num_bits": 3}}}]}"#,
    include_str!("../../samples/runtime-result.json"),
    include_str!("../../samples/runtime-raw.json"),
    include_str!("../../samples/cirq-result.json"),
    "Measurement outcome,Frequency\n010110,5\n011111,3\n000001,2\n",
    "Run 3 of 2026-05-01\r\n\r\nCount;Outcome;\r\n5;10110;\r\n;;\r\n3;11111;\r\n2;1;\r\n10;Total;\r\n",
    "sep=;\n=\"010110\";5\n'011111;3\n\"000 001\";2\nSaved by hand",
    ",0,1\n0,010110,5\n1,011111,3\n2,000001,2",
    "outcome\tshare\tshots\n22\t50%\t5\n31\t30%\t3\n1\t20%\t2",
    "010110,011111,000001\n5,3,2",
    "address,amount,n\n010,110,5\n011,111,3\n000,001,2",
    "0,1,0,1,1,0,5\n0,1,1,1,1,1,3\n0,0,0,0,0,1,2",
    "| state | count |\n|---|---|\n| 010 110 | 5 |\n| 011 111 | 3 |\n| 000 001 | 2 |",
    "# a comment\n010 110 5\n011 111 3\n000 001 2",
    "Job d3k9 on the device\nCounts: {'010110': 5, '011111': 3, '000001': 2}",
    "```csv\nShots,10\noutcome,count,Remarks\n010110,5,best\n011111,3,\n000001,2,noise\n```",
    ",outcome,count\n2,010110,5\n0,011111,3\n1,000001,2",
    "|010110⟩: 5\n|011111⟩: 3\n|000001⟩: 2",
    "      5 010110\n      3 011111\n      2 000001",
    "010 110\n010 110\n010 110\n010 110\n010 110\n011 111\n011 111\n011 111\n000 001\n000 001",
];

fn read(text: &str) -> Result<Turn, PlayerError> {
    let position = Position::new(Game::Nim, Rule::Misere, "3,5,7,6".parse().unwrap()).unwrap();
    let plan = Plan::new(&position, CircuitKind::Lean.into())?;
    Turn::from_counts(plan, text, &mut generator(Some(1)))
}

#[track_caller]
fn as_json(text: &str) -> String {
    read(text)
        .unwrap_or_else(|error| panic!("{text}: {error}"))
        .counts_json()
}

#[test]
fn every_form_of_the_same_shots_gives_the_same_counts() {
    for text in TEN_SHOTS {
        assert_eq!(
            as_json(text),
            r#"{"000 001":2,"010 110":5,"011 111":3}"#,
            "{text}"
        );
    }
}

#[test]
fn shares_stay_shares() {
    let mut vector = [0.0; 64];
    (vector[0b010110], vector[0b011111]) = (0.625, 0.375);
    for text in [
        r#"{"010 110": 0.625, "011 111": 0.375}"#,
        r#"{"quasi_dists": [{"22": 0.625, "31": 0.375}], "metadata": [{"shots": 8}]}"#,
        r#"{"counts": {}, "shares": {"010 110": 0.625, "011 111": 0.375}}"#,
        "010110;0,625\n011111;0,375",
        "010110,62.5%\n011111,37.5 %",
        "state,percent\n010110,62.5\n011111,37.5",
        &format!("{vector:?}"),
    ] {
        assert_eq!(
            as_json(text),
            r#"{"010 110":0.625,"011 111":0.375}"#,
            "{text}"
        );
        let turn = read(text).unwrap();
        assert!(turn.shots().is_empty() && turn.counts().is_empty());
        assert_eq!(turn.played().unwrap().0.address, 2);
    }
    assert_eq!(as_json(r#"{"010 110": 1.0}"#), r#"{"010 110":1.0}"#);
    assert_eq!(as_json(r#"{"010 110": 1}"#), r#"{"010 110":1}"#);
    let mitigated = r#"{"000 000":-0.25,"010 110":1.25}"#;
    assert_eq!(as_json(mitigated), mitigated);
}

#[test]
fn thousands_are_told_from_decimals_by_the_whole_column() {
    for text in [
        "010110;1.000\n011111;987",
        "010110,\"1,000\"\n011111,987",
        "010110;1 000,00\n011111;987,00",
    ] {
        assert_eq!(as_json(text), r#"{"010 110":1000,"011 111":987}"#, "{text}");
    }
}

#[test]
fn what_cannot_be_read_for_certain_is_refused_with_the_remedy() {
    for (text, words) in [
        (r#"{"10": 5, "11": 3}"#, "--keys decimal or --keys bits"),
        (&format!("{:?}", [22; 64]), "--keys decimal"),
        ("010110;2.000\n011111;1.000", "plain numbers"),
        (
            r#"{"address": {"010": 5}, "amount": {"110": 5}}"#,
            "join_data()",
        ),
        (
            r#"{"address": ["010", "011"], "amount": ["110"]}"#,
            "paired",
        ),
        (r#"[{"010110": 5}, {"011111": 3}]"#, "2 results"),
        (r#"{"010110": 5, "010110": 3}"#, "twice"),
        (
            r#"{"010110": 5, "010112": 3}"#,
            "\"010112\" in the counts is not made",
        ),
        (
            r#"{"22": 5, "64": 3}"#,
            "\"64\" in the counts has the wrong width",
        ),
        (r#"{"0x40": 3}"#, "wrong width"),
        (r#"{"010110": 5, "11111": 3}"#, "wrong width"),
        (
            r#"{"header": {"creg_sizes": [["amount", 4]]}, "counts": {"0x16": 5}}"#,
            "wrong width",
        ),
        (r#"{"010110": 0.4, "011111": 0.3}"#, "add up to 1"),
        ("O10110,5\n011111,3", "\"O10110\""),
        ("outcome,count\n010110,\n011111,3", "not a whole number"),
        (r#"{"status": "QUEUED", "backend": "x"}"#, "no outcomes"),
        ("OPENQASM 2.0;\nqreg q[7];", "outcome"),
    ] {
        let message = read(text)
            .map(|turn| turn.counts_json())
            .expect_err(text)
            .to_string();
        assert!(message.contains(words), "{text}: {message}");
    }
}

/// A `BitArray` whose header claims `shots`, and whose data is this many bytes of `010 110`.
fn bit_array(shots: usize, bytes: usize) -> String {
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({shots}, 1), }}\n");
    let length = (header.len() as u16).to_le_bytes();
    let file = [
        b"\x93NUMPY\x01\x00",
        &length[..],
        header.as_bytes(),
        &vec![22; bytes],
    ]
    .concat();
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&file).unwrap();
    let encoded = base64::prelude::BASE64_STANDARD.encode(packer.finish().unwrap());
    format!(r#"{{"array": {{"__value__": "{encoded}"}}, "num_bits": 6}}"#)
}

#[test]
fn the_limits_hold_for_compressed_shots() {
    assert_eq!(
        as_json(&bit_array(1_000_000, 1_000_000)),
        r#"{"010 110":1000000}"#
    );
    let fault = |shots, bytes| match read(&bit_array(shots, bytes)) {
        Err(PlayerError::Counts(fault)) => fault,
        other => panic!("{:?}", other.map(drop)),
    };
    assert_eq!(fault(1_000_001, 1_000_001), CountsError::TooManyShots);
    assert_eq!(fault(10, 4 << 20), CountsError::TooLarge);
    assert!(matches!(fault(10, 9), CountsError::BadPacking(_)));
}

#[test]
fn what_is_not_understood_is_refused_and_a_table_names_the_line() {
    let deep = "[".repeat(100_000);
    for (text, words) in [
        (
            "outcome,count\n011111,8\n010110,2,310\n100101,6",
            "line 3: \"010110, 2, 310\"",
        ),
        ("010110,2,310\n011111,1,200", "columns \"#2\" and \"#3\""),
        ("outcome,count,note\n010110,2,310\n011111,8,fine", "line 2"),
        (
            "state,count\n010110,4\n\n011111;90\n100101,6",
            "line 4: \"011111;90\"",
        ),
        ("011111;90\n010110,4\n100101,6", "line 1"),
        ("010110,4\n100101,6\nthen 011111 90", "line 3"),
        ("010110,4\n...\n100101,6", "line 2"),
        ("010110,4\n\"011111,3\n100101,6", "line 2"),
        (
            "010110,4\n100101,6\nTotal,12",
            "line 3: the total is given as 12",
        ),
        ("010110,4\nstate,count\n100101,6", "line 1"),
        (
            "state,count\n010110,4\n\nstate,count\n100101,6",
            "2 results",
        ),
        (
            "state,model count,chip count\n010110,40,2",
            "\"model count\" and \"chip count\"",
        ),
        ("state,count,chip\n010110,40,2", "\"count\" and \"chip\""),
        ("count\n22\n31", "no outcomes"),
        ("0x16,4\n31,6", "line 2"),
        ("{'010110': np.int64(4, '011111': 90}", "line 1 column 32"),
        (
            "{'010110': Fraction(5, 8), '011111': Fraction(3, 8)}",
            "Fraction(5, 8)",
        ),
        ("{'010110': [2, 310]}", "not a whole number"),
        ("{'010110': True}", "not a whole number"),
        ("{'010110': 4, 'total': 9}", "add up to 4"),
        ("{'counts': {'010110': 4}, '011111': 90}", "\"011111\""),
        (
            "{'counts': {'010110': 4}, 'Counts': {'011111': 90}}",
            "twice",
        ),
        ("'011111': 90\n{'010110': 4}", "line 1"),
        ("{'010110': 4}\n'011111': 90", "line 2"),
        ("{'x':'y',g()ü:2}", "not JSON"),
        (&deep, "not JSON"),
        (
            "{\"010110\": 4}\n{\"011111\": 9}\n{\"100101\": 1}",
            "3 results",
        ),
        ("First: {'010110': 4}\nSecond: {'011111': 9}", "2 results"),
        (
            "{'model': {'010110': 4}, 'chip': {'011111': 9}}",
            "2 results",
        ),
    ] {
        let error = read(text).map(|turn| turn.counts_json()).expect_err(text);
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

#[test]
fn a_program_can_match_on_the_cause_in_a_table_as_it_can_in_json() {
    let cause = |text| match read(text) {
        Err(PlayerError::Counts(cause)) => cause,
        other => panic!("{text}: {:?}", other.map(drop)),
    };
    for (table, json) in [
        ("010110,4\n100101,-6", r#"{"010110": 4, "100101": -6}"#),
        (
            "010110,4\n100101,many",
            r#"{"010110": 4, "100101": "many"}"#,
        ),
        ("010110,4\n100102,6", r#"{"010110": 4, "100102": 6}"#),
        ("010110,4\n1001011,6", r#"{"010110": 4, "1001011": 6}"#),
    ] {
        assert_eq!(cause(table), cause(json));
    }
}

#[test]
fn a_raw_result_must_be_one_plain_run_of_this_circuit() {
    let raw = include_str!("../../samples/runtime-raw.json");
    for (from, to, words) in [
        ("[10,3]", "[10,4]", "wrong width"),
        ("[10,3]", "[20,3]", "not 20 shots"),
        ("[10,3]", "[2,5,3]", "2 results"),
        ("[10,3]", "[1000001,3]", "limit"),
        ("\"bool\"", "\"c64\"", "not bits"),
        (
            "\"results\":{",
            "\"results\":{\"measurement_flips.amount\":{},",
            "twirling",
        ),
    ] {
        let error = read(&raw.replace(from, to)).map(drop).expect_err(to);
        assert!(error.to_string().contains(words), "{to}: {error}");
    }
}
