// Yosys's `sta` passes over the memories of four LUTs. Once the area is counted, each bit of theirs
// becomes a memory of one, which it times.
module RAM32M #(parameter INIT_A = 0, INIT_B = 0, INIT_C = 0, INIT_D = 0, IS_WCLK_INVERTED = 0) (
  input  wire       WCLK, WE,
  input  wire [4:0] ADDRA, ADDRB, ADDRC, ADDRD,
  input  wire [1:0] DIA, DIB, DIC, DID,
  output wire [1:0] DOA, DOB, DOC, DOD
);
  wire [19:0] addresses = {ADDRD, ADDRC, ADDRB, ADDRA};
  wire [7:0] written = {DID, DIC, DIB, DIA}, read;
  assign {DOD, DOC, DOB, DOA} = read;
  genvar i;
  for (i = 0; i < 8; i = i + 1) begin : bits
    wire [4:0] at = addresses[5 * (i / 2) +: 5];
    RAM32X1D one (
      .WCLK(WCLK), .WE(WE), .D(written[i]), .DPO(read[i]),
      .A0(ADDRD[0]), .A1(ADDRD[1]), .A2(ADDRD[2]), .A3(ADDRD[3]), .A4(ADDRD[4]),
      .DPRA0(at[0]), .DPRA1(at[1]), .DPRA2(at[2]), .DPRA3(at[3]), .DPRA4(at[4])
    );
  end
endmodule
