// Stand-ins for Xilinx's clock primitives, for lint and simulation. A bench drives the MMCM's output.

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
