// Stand-ins for Xilinx's primitives, for lint and simulation. A bench drives the MMCM's output.

module IBUFDS_GTE2 (input I, input IB, input CEB, output O, output ODIV2);
  assign {O, ODIV2} = {2{I}};
endmodule

module IBUFDS_GTE4 (input I, input IB, input CEB, output O, output ODIV2);
  assign {O, ODIV2} = {2{I}};
endmodule

module BUFG (input I, output O);
  assign O = I;
endmodule

`define CLOCK_MANAGER(name) \
  module name #( \
      parameter real CLKIN1_PERIOD = 0.0, \
      parameter real CLKFBOUT_MULT_F = 5.0, \
      parameter real CLKOUT0_DIVIDE_F = 1.0 \
  ) ( \
      input CLKIN1, input CLKFBIN, input RST, input PWRDWN, \
      output CLKOUT0, output CLKFBOUT, output LOCKED \
  ); \
    assign CLKFBOUT = CLKIN1; \
    assign LOCKED = !RST; \
  endmodule

`CLOCK_MANAGER(MMCME2_BASE)
`CLOCK_MANAGER(MMCME4_BASE)

// Each reads 50 degrees Celsius, by the formula in its own manual.
`define SYSTEM_MONITOR(name, address_bits, reading) \
  module name #(parameter [15:0] INIT_42 = 0) ( \
      input DCLK, input DEN, input DWE, input RESET, input CONVST, input CONVSTCLK, \
      input VP, input VN, input [address_bits-1:0] DADDR, \
      input [15:0] DI, input [15:0] VAUXP, input [15:0] VAUXN, \
      output reg [15:0] DO, output reg DRDY \
  ); \
    always @(posedge DCLK) {DRDY, DO} <= DEN && !DWE && DADDR == 0 ? {1'b1, reading} : 17'b0; \
  endmodule

`SYSTEM_MONITOR(XADC, 7, 16'd42022)
`SYSTEM_MONITOR(SYSMONE4, 8, 16'd42492)
