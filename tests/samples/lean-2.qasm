OPENQASM 2.0;
include "qelib1.inc";
// Nimatron's lean circuit for nim on 3,5,7,6, misere rule.
// Low bit first: the address from q[0], the amount from q[3], the flag from q[6].
// Counts read: the address high bit first, then the amount low bit first.
qreg q[7];
creg amount[3];
creg address[3];

// Spread
h q[0];
h q[1];
h q[2];

// Mark
u1(0.4776583090622546) q[2];
cx q[0], q[2];
u1(1.4329749271867640) q[2];
cx q[1], q[2];
u1(0.4776583090622546) q[2];
cx q[0], q[2];
u1(-0.4776583090622546) q[2];
u1(-0.4776583090622546) q[1];
cx q[0], q[1];
u1(0.4776583090622546) q[1];
u1(-0.4776583090622546) q[0];

// Amplify
h q[0];
h q[1];
h q[2];
x q[0];
x q[1];
x q[2];
u1(0.4776583090622546) q[0];
u1(0.4776583090622546) q[1];
cx q[0], q[1];
u1(-0.4776583090622546) q[1];
cx q[0], q[1];
u1(0.4776583090622546) q[2];
cx q[0], q[2];
u1(-0.4776583090622546) q[2];
cx q[1], q[2];
u1(0.4776583090622546) q[2];
cx q[0], q[2];
u1(-0.4776583090622546) q[2];
cx q[1], q[2];
x q[0];
x q[1];
x q[2];
h q[0];
h q[1];
h q[2];

// Add
h q[3];
h q[5];
z q[3];
cx q[1], q[4];
z q[5];
h q[5];
cx q[0], q[5];
cx q[1], q[5];
h q[3];

// Measure
measure q[5] -> amount[0];
measure q[4] -> amount[1];
measure q[3] -> amount[2];
measure q[0] -> address[0];
measure q[1] -> address[1];
measure q[2] -> address[2];
