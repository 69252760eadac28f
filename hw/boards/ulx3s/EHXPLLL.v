// The ECP5's PLL, bypassed, for simulation and lint: each cycle of the input is one of the output.
module EHXPLLL #(
    parameter CLKI_DIV = 1,
    parameter CLKFB_DIV = 1,
    parameter FEEDBK_PATH = "CLKOP",
    parameter CLKOP_ENABLE = "ENABLED",
    parameter CLKOP_DIV = 1,
    parameter CLKOP_CPHASE = 0,
    parameter CLKOS_ENABLE = "DISABLED",
    parameter CLKOS_DIV = 1,
    parameter CLKOS_CPHASE = 0
) (
    input  CLKI,
    input  CLKFB,
    input  RST,
    input  STDBY,
    output CLKOP,
    output CLKOS,
    output LOCK
);
  assign CLKOP = CLKI;
  assign CLKOS = CLKI;
  assign LOCK  = !RST && !STDBY;
endmodule
