// Written by `make generate` from hw/src/main/scala. Do not edit.
// Build 06761ef9.
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : Ulx3s

`timescale 1ns/1ps

module Ulx3s (
  input  wire          clk_25mhz,
  input  wire          ftdi_txd,
  output wire          ftdi_rxd,
  input  wire          btn_reset,
  output wire [1:0]    led,
  output wire          wifi_gpio0,
  input  wire          wifi_gpio0_v31
);

  wire                bufferCC_2_io_dataIn;
  wire                pll_CLKOP;
  wire                pll_CLKOS;
  wire                pll_LOCK;
  wire                bufferCC_2_io_dataOut;
  wire                system_bridge_io_uart_txd;
  wire                system_bridge_io_registers_aw_valid;
  wire       [13:0]   system_bridge_io_registers_aw_payload_addr;
  wire       [2:0]    system_bridge_io_registers_aw_payload_prot;
  wire                system_bridge_io_registers_w_valid;
  wire       [31:0]   system_bridge_io_registers_w_payload_data;
  wire       [3:0]    system_bridge_io_registers_w_payload_strb;
  wire                system_bridge_io_registers_b_ready;
  wire                system_bridge_io_registers_ar_valid;
  wire       [13:0]   system_bridge_io_registers_ar_payload_addr;
  wire       [2:0]    system_bridge_io_registers_ar_payload_prot;
  wire                system_bridge_io_registers_r_ready;
  wire                system_bridge_io_memory_ar_valid;
  wire       [63:0]   system_bridge_io_memory_ar_payload_addr;
  wire       [3:0]    system_bridge_io_memory_ar_payload_id;
  wire       [7:0]    system_bridge_io_memory_ar_payload_len;
  wire       [2:0]    system_bridge_io_memory_ar_payload_size;
  wire       [1:0]    system_bridge_io_memory_ar_payload_burst;
  wire                system_bridge_io_memory_aw_valid;
  wire       [63:0]   system_bridge_io_memory_aw_payload_addr;
  wire       [3:0]    system_bridge_io_memory_aw_payload_id;
  wire       [7:0]    system_bridge_io_memory_aw_payload_len;
  wire       [2:0]    system_bridge_io_memory_aw_payload_size;
  wire       [1:0]    system_bridge_io_memory_aw_payload_burst;
  wire                system_bridge_io_memory_w_valid;
  wire       [63:0]   system_bridge_io_memory_w_payload_data;
  wire       [7:0]    system_bridge_io_memory_w_payload_strb;
  wire                system_bridge_io_memory_w_payload_last;
  wire                system_bridge_io_memory_r_ready;
  wire                system_bridge_io_memory_b_ready;
  wire                system_accelerator_io_registers_aw_ready;
  wire                system_accelerator_io_registers_w_ready;
  wire                system_accelerator_io_registers_b_valid;
  wire       [1:0]    system_accelerator_io_registers_b_payload_resp;
  wire                system_accelerator_io_registers_ar_ready;
  wire                system_accelerator_io_registers_r_valid;
  wire       [31:0]   system_accelerator_io_registers_r_payload_data;
  wire       [1:0]    system_accelerator_io_registers_r_payload_resp;
  wire                system_accelerator_io_memory_ar_ready;
  wire                system_accelerator_io_memory_aw_ready;
  wire                system_accelerator_io_memory_w_ready;
  wire                system_accelerator_io_memory_r_valid;
  wire       [63:0]   system_accelerator_io_memory_r_payload_data;
  wire       [3:0]    system_accelerator_io_memory_r_payload_id;
  wire       [1:0]    system_accelerator_io_memory_r_payload_resp;
  wire                system_accelerator_io_memory_r_payload_last;
  wire                system_accelerator_io_memory_b_valid;
  wire       [3:0]    system_accelerator_io_memory_b_payload_id;
  wire       [1:0]    system_accelerator_io_memory_b_payload_resp;
  wire                system_accelerator_io_interruptRequest;
  wire                system_accelerator_io_working;
  wire                boot_running;
  reg                 boot_reset;
  reg        [1:0]    _zz_led;

  (* ICP_CURRENT = "12" , LPF_RESISTOR = "8" , MFG_ENABLE_FILTEROPAMP = "1" , MFG_GMCREF_SEL = "2" *) EHXPLLL #(
    .CLKI_DIV     (1        ),
    .CLKFB_DIV    (1        ),
    .FEEDBK_PATH  ("CLKOP"  ),
    .CLKOP_ENABLE ("ENABLED"),
    .CLKOP_DIV    (24       ),
    .CLKOP_CPHASE (23       ),
    .CLKOS_ENABLE ("ENABLED"),
    .CLKOS_DIV    (10       ),
    .CLKOS_CPHASE (9        )
  ) pll (
    .CLKI  (clk_25mhz), //i
    .CLKFB (pll_CLKOP), //i
    .RST   (1'b0     ), //i
    .STDBY (1'b0     ), //i
    .CLKOP (pll_CLKOP), //o
    .CLKOS (pll_CLKOS), //o
    .LOCK  (pll_LOCK )  //o
  );
  (* keep_hierarchy = "TRUE" *) BufferCC_1 bufferCC_2 (
    .io_dataIn  (bufferCC_2_io_dataIn ), //i
    .io_dataOut (bufferCC_2_io_dataOut), //o
    .CLKOS      (pll_CLKOS            )  //i
  );
  SerialBridge system_bridge (
    .io_uart_txd                  (system_bridge_io_uart_txd                           ), //o
    .io_uart_rxd                  (ftdi_txd                                            ), //i
    .io_registers_aw_valid        (system_bridge_io_registers_aw_valid                 ), //o
    .io_registers_aw_ready        (system_accelerator_io_registers_aw_ready            ), //i
    .io_registers_aw_payload_addr (system_bridge_io_registers_aw_payload_addr[13:0]    ), //o
    .io_registers_aw_payload_prot (system_bridge_io_registers_aw_payload_prot[2:0]     ), //o
    .io_registers_w_valid         (system_bridge_io_registers_w_valid                  ), //o
    .io_registers_w_ready         (system_accelerator_io_registers_w_ready             ), //i
    .io_registers_w_payload_data  (system_bridge_io_registers_w_payload_data[31:0]     ), //o
    .io_registers_w_payload_strb  (system_bridge_io_registers_w_payload_strb[3:0]      ), //o
    .io_registers_b_valid         (system_accelerator_io_registers_b_valid             ), //i
    .io_registers_b_ready         (system_bridge_io_registers_b_ready                  ), //o
    .io_registers_b_payload_resp  (system_accelerator_io_registers_b_payload_resp[1:0] ), //i
    .io_registers_ar_valid        (system_bridge_io_registers_ar_valid                 ), //o
    .io_registers_ar_ready        (system_accelerator_io_registers_ar_ready            ), //i
    .io_registers_ar_payload_addr (system_bridge_io_registers_ar_payload_addr[13:0]    ), //o
    .io_registers_ar_payload_prot (system_bridge_io_registers_ar_payload_prot[2:0]     ), //o
    .io_registers_r_valid         (system_accelerator_io_registers_r_valid             ), //i
    .io_registers_r_ready         (system_bridge_io_registers_r_ready                  ), //o
    .io_registers_r_payload_data  (system_accelerator_io_registers_r_payload_data[31:0]), //i
    .io_registers_r_payload_resp  (system_accelerator_io_registers_r_payload_resp[1:0] ), //i
    .io_memory_aw_valid           (system_bridge_io_memory_aw_valid                    ), //o
    .io_memory_aw_ready           (system_accelerator_io_memory_aw_ready               ), //i
    .io_memory_aw_payload_addr    (system_bridge_io_memory_aw_payload_addr[63:0]       ), //o
    .io_memory_aw_payload_id      (system_bridge_io_memory_aw_payload_id[3:0]          ), //o
    .io_memory_aw_payload_len     (system_bridge_io_memory_aw_payload_len[7:0]         ), //o
    .io_memory_aw_payload_size    (system_bridge_io_memory_aw_payload_size[2:0]        ), //o
    .io_memory_aw_payload_burst   (system_bridge_io_memory_aw_payload_burst[1:0]       ), //o
    .io_memory_w_valid            (system_bridge_io_memory_w_valid                     ), //o
    .io_memory_w_ready            (system_accelerator_io_memory_w_ready                ), //i
    .io_memory_w_payload_data     (system_bridge_io_memory_w_payload_data[63:0]        ), //o
    .io_memory_w_payload_strb     (system_bridge_io_memory_w_payload_strb[7:0]         ), //o
    .io_memory_w_payload_last     (system_bridge_io_memory_w_payload_last              ), //o
    .io_memory_b_valid            (system_accelerator_io_memory_b_valid                ), //i
    .io_memory_b_ready            (system_bridge_io_memory_b_ready                     ), //o
    .io_memory_b_payload_id       (system_accelerator_io_memory_b_payload_id[3:0]      ), //i
    .io_memory_b_payload_resp     (system_accelerator_io_memory_b_payload_resp[1:0]    ), //i
    .io_memory_ar_valid           (system_bridge_io_memory_ar_valid                    ), //o
    .io_memory_ar_ready           (system_accelerator_io_memory_ar_ready               ), //i
    .io_memory_ar_payload_addr    (system_bridge_io_memory_ar_payload_addr[63:0]       ), //o
    .io_memory_ar_payload_id      (system_bridge_io_memory_ar_payload_id[3:0]          ), //o
    .io_memory_ar_payload_len     (system_bridge_io_memory_ar_payload_len[7:0]         ), //o
    .io_memory_ar_payload_size    (system_bridge_io_memory_ar_payload_size[2:0]        ), //o
    .io_memory_ar_payload_burst   (system_bridge_io_memory_ar_payload_burst[1:0]       ), //o
    .io_memory_r_valid            (system_accelerator_io_memory_r_valid                ), //i
    .io_memory_r_ready            (system_bridge_io_memory_r_ready                     ), //o
    .io_memory_r_payload_data     (system_accelerator_io_memory_r_payload_data[63:0]   ), //i
    .io_memory_r_payload_id       (system_accelerator_io_memory_r_payload_id[3:0]      ), //i
    .io_memory_r_payload_resp     (system_accelerator_io_memory_r_payload_resp[1:0]    ), //i
    .io_memory_r_payload_last     (system_accelerator_io_memory_r_payload_last         ), //i
    .CLKOS                        (pll_CLKOS                                           ), //i
    .boot_reset                   (boot_reset                                          )  //i
  );
  Accelerator system_accelerator (
    .io_registers_aw_valid        (system_bridge_io_registers_aw_valid                 ), //i
    .io_registers_aw_ready        (system_accelerator_io_registers_aw_ready            ), //o
    .io_registers_aw_payload_addr (system_bridge_io_registers_aw_payload_addr[13:0]    ), //i
    .io_registers_aw_payload_prot (system_bridge_io_registers_aw_payload_prot[2:0]     ), //i
    .io_registers_w_valid         (system_bridge_io_registers_w_valid                  ), //i
    .io_registers_w_ready         (system_accelerator_io_registers_w_ready             ), //o
    .io_registers_w_payload_data  (system_bridge_io_registers_w_payload_data[31:0]     ), //i
    .io_registers_w_payload_strb  (system_bridge_io_registers_w_payload_strb[3:0]      ), //i
    .io_registers_b_valid         (system_accelerator_io_registers_b_valid             ), //o
    .io_registers_b_ready         (system_bridge_io_registers_b_ready                  ), //i
    .io_registers_b_payload_resp  (system_accelerator_io_registers_b_payload_resp[1:0] ), //o
    .io_registers_ar_valid        (system_bridge_io_registers_ar_valid                 ), //i
    .io_registers_ar_ready        (system_accelerator_io_registers_ar_ready            ), //o
    .io_registers_ar_payload_addr (system_bridge_io_registers_ar_payload_addr[13:0]    ), //i
    .io_registers_ar_payload_prot (system_bridge_io_registers_ar_payload_prot[2:0]     ), //i
    .io_registers_r_valid         (system_accelerator_io_registers_r_valid             ), //o
    .io_registers_r_ready         (system_bridge_io_registers_r_ready                  ), //i
    .io_registers_r_payload_data  (system_accelerator_io_registers_r_payload_data[31:0]), //o
    .io_registers_r_payload_resp  (system_accelerator_io_registers_r_payload_resp[1:0] ), //o
    .io_memory_aw_valid           (system_bridge_io_memory_aw_valid                    ), //i
    .io_memory_aw_ready           (system_accelerator_io_memory_aw_ready               ), //o
    .io_memory_aw_payload_addr    (system_bridge_io_memory_aw_payload_addr[63:0]       ), //i
    .io_memory_aw_payload_id      (system_bridge_io_memory_aw_payload_id[3:0]          ), //i
    .io_memory_aw_payload_len     (system_bridge_io_memory_aw_payload_len[7:0]         ), //i
    .io_memory_aw_payload_size    (system_bridge_io_memory_aw_payload_size[2:0]        ), //i
    .io_memory_aw_payload_burst   (system_bridge_io_memory_aw_payload_burst[1:0]       ), //i
    .io_memory_w_valid            (system_bridge_io_memory_w_valid                     ), //i
    .io_memory_w_ready            (system_accelerator_io_memory_w_ready                ), //o
    .io_memory_w_payload_data     (system_bridge_io_memory_w_payload_data[63:0]        ), //i
    .io_memory_w_payload_strb     (system_bridge_io_memory_w_payload_strb[7:0]         ), //i
    .io_memory_w_payload_last     (system_bridge_io_memory_w_payload_last              ), //i
    .io_memory_b_valid            (system_accelerator_io_memory_b_valid                ), //o
    .io_memory_b_ready            (system_bridge_io_memory_b_ready                     ), //i
    .io_memory_b_payload_id       (system_accelerator_io_memory_b_payload_id[3:0]      ), //o
    .io_memory_b_payload_resp     (system_accelerator_io_memory_b_payload_resp[1:0]    ), //o
    .io_memory_ar_valid           (system_bridge_io_memory_ar_valid                    ), //i
    .io_memory_ar_ready           (system_accelerator_io_memory_ar_ready               ), //o
    .io_memory_ar_payload_addr    (system_bridge_io_memory_ar_payload_addr[63:0]       ), //i
    .io_memory_ar_payload_id      (system_bridge_io_memory_ar_payload_id[3:0]          ), //i
    .io_memory_ar_payload_len     (system_bridge_io_memory_ar_payload_len[7:0]         ), //i
    .io_memory_ar_payload_size    (system_bridge_io_memory_ar_payload_size[2:0]        ), //i
    .io_memory_ar_payload_burst   (system_bridge_io_memory_ar_payload_burst[1:0]       ), //i
    .io_memory_r_valid            (system_accelerator_io_memory_r_valid                ), //o
    .io_memory_r_ready            (system_bridge_io_memory_r_ready                     ), //i
    .io_memory_r_payload_data     (system_accelerator_io_memory_r_payload_data[63:0]   ), //o
    .io_memory_r_payload_id       (system_accelerator_io_memory_r_payload_id[3:0]      ), //o
    .io_memory_r_payload_resp     (system_accelerator_io_memory_r_payload_resp[1:0]    ), //o
    .io_memory_r_payload_last     (system_accelerator_io_memory_r_payload_last         ), //o
    .io_interruptRequest          (system_accelerator_io_interruptRequest              ), //o
    .io_interruptAcknowledge      (1'b0                                                ), //i
    .io_working                   (system_accelerator_io_working                       ), //o
    .CLKOS                        (pll_CLKOS                                           ), //i
    .boot_reset                   (boot_reset                                          )  //i
  );
  initial begin
    boot_reset = 1'b1;
  end

  assign wifi_gpio0 = 1'b1;
  assign bufferCC_2_io_dataIn = (pll_LOCK && (! btn_reset));
  assign boot_running = bufferCC_2_io_dataOut;
  assign ftdi_rxd = system_bridge_io_uart_txd;
  assign led = _zz_led;
  always @(posedge pll_CLKOS) begin
    boot_reset <= (! boot_running);
  end

  always @(posedge pll_CLKOS) begin
    _zz_led <= {system_accelerator_io_working,boot_running};
  end


endmodule

module Accelerator (
  input  wire          io_registers_aw_valid,
  output wire          io_registers_aw_ready,
  input  wire [13:0]   io_registers_aw_payload_addr,
  input  wire [2:0]    io_registers_aw_payload_prot,
  input  wire          io_registers_w_valid,
  output wire          io_registers_w_ready,
  input  wire [31:0]   io_registers_w_payload_data,
  input  wire [3:0]    io_registers_w_payload_strb,
  output wire          io_registers_b_valid,
  input  wire          io_registers_b_ready,
  output wire [1:0]    io_registers_b_payload_resp,
  input  wire          io_registers_ar_valid,
  output wire          io_registers_ar_ready,
  input  wire [13:0]   io_registers_ar_payload_addr,
  input  wire [2:0]    io_registers_ar_payload_prot,
  output wire          io_registers_r_valid,
  input  wire          io_registers_r_ready,
  output wire [31:0]   io_registers_r_payload_data,
  output wire [1:0]    io_registers_r_payload_resp,
  input  wire          io_memory_aw_valid,
  output wire          io_memory_aw_ready,
  input  wire [63:0]   io_memory_aw_payload_addr,
  input  wire [3:0]    io_memory_aw_payload_id,
  input  wire [7:0]    io_memory_aw_payload_len,
  input  wire [2:0]    io_memory_aw_payload_size,
  input  wire [1:0]    io_memory_aw_payload_burst,
  input  wire          io_memory_w_valid,
  output wire          io_memory_w_ready,
  input  wire [63:0]   io_memory_w_payload_data,
  input  wire [7:0]    io_memory_w_payload_strb,
  input  wire          io_memory_w_payload_last,
  output wire          io_memory_b_valid,
  input  wire          io_memory_b_ready,
  output wire [3:0]    io_memory_b_payload_id,
  output wire [1:0]    io_memory_b_payload_resp,
  input  wire          io_memory_ar_valid,
  output wire          io_memory_ar_ready,
  input  wire [63:0]   io_memory_ar_payload_addr,
  input  wire [3:0]    io_memory_ar_payload_id,
  input  wire [7:0]    io_memory_ar_payload_len,
  input  wire [2:0]    io_memory_ar_payload_size,
  input  wire [1:0]    io_memory_ar_payload_burst,
  output wire          io_memory_r_valid,
  input  wire          io_memory_r_ready,
  output wire [63:0]   io_memory_r_payload_data,
  output wire [3:0]    io_memory_r_payload_id,
  output wire [1:0]    io_memory_r_payload_resp,
  output wire          io_memory_r_payload_last,
  output wire          io_interruptRequest,
  input  wire          io_interruptAcknowledge,
  output wire          io_working,
  input  wire          CLKOS,
  input  wire          boot_reset
);
  localparam JobKind_Invert = 4'd0;
  localparam JobKind_Multiply = 4'd1;
  localparam JobKind_Decode = 4'd2;
  localparam JobKind_Keygen = 4'd3;
  localparam JobKind_Encaps = 4'd4;
  localparam JobKind_Decaps = 4'd5;
  localparam JobKind_EncapsV5_2 = 4'd6;
  localparam JobKind_DecapsV5_2 = 4'd7;
  localparam JobKind_DecodeV5_2 = 4'd8;
  localparam JobKind_PublicKey = 4'd9;

  wire                shell_1_io_host_registers_aw_ready;
  wire                shell_1_io_host_registers_w_ready;
  wire                shell_1_io_host_registers_b_valid;
  wire       [1:0]    shell_1_io_host_registers_b_payload_resp;
  wire                shell_1_io_host_registers_ar_ready;
  wire                shell_1_io_host_registers_r_valid;
  wire       [31:0]   shell_1_io_host_registers_r_payload_data;
  wire       [1:0]    shell_1_io_host_registers_r_payload_resp;
  wire                shell_1_io_host_memory_ar_ready;
  wire                shell_1_io_host_memory_aw_ready;
  wire                shell_1_io_host_memory_w_ready;
  wire                shell_1_io_host_memory_r_valid;
  wire       [63:0]   shell_1_io_host_memory_r_payload_data;
  wire       [3:0]    shell_1_io_host_memory_r_payload_id;
  wire       [1:0]    shell_1_io_host_memory_r_payload_resp;
  wire                shell_1_io_host_memory_r_payload_last;
  wire                shell_1_io_host_memory_b_valid;
  wire       [3:0]    shell_1_io_host_memory_b_payload_id;
  wire       [1:0]    shell_1_io_host_memory_b_payload_resp;
  wire                shell_1_io_host_interruptRequest;
  wire                shell_1_io_host_working;
  wire                shell_1_io_cores_0_job_valid;
  wire       [3:0]    shell_1_io_cores_0_job_payload_kind;
  wire       [15:0]   shell_1_io_cores_0_job_payload_r;
  wire       [15:0]   shell_1_io_cores_0_job_payload_d;
  wire       [15:0]   shell_1_io_cores_0_job_payload_t;
  wire       [25:0]   shell_1_io_cores_0_job_payload_slope;
  wire       [37:0]   shell_1_io_cores_0_job_payload_offset;
  wire                shell_1_io_cores_0_job_payload_batch;
  wire                shell_1_io_cores_0_operands_valid;
  wire       [63:0]   shell_1_io_cores_0_operands_payload_word;
  wire                shell_1_io_cores_0_operands_payload_closes;
  wire                shell_1_io_cores_0_results_ready;
  wire                shell_1_io_coreReset;
  wire                cores_0_io_0_job_ready;
  wire                cores_0_io_0_operands_ready;
  wire                cores_0_io_0_results_valid;
  wire       [63:0]   cores_0_io_0_results_payload;

  Shell shell_1 (
    .io_host_registers_aw_valid         (io_registers_aw_valid                         ), //i
    .io_host_registers_aw_ready         (shell_1_io_host_registers_aw_ready            ), //o
    .io_host_registers_aw_payload_addr  (io_registers_aw_payload_addr[13:0]            ), //i
    .io_host_registers_aw_payload_prot  (io_registers_aw_payload_prot[2:0]             ), //i
    .io_host_registers_w_valid          (io_registers_w_valid                          ), //i
    .io_host_registers_w_ready          (shell_1_io_host_registers_w_ready             ), //o
    .io_host_registers_w_payload_data   (io_registers_w_payload_data[31:0]             ), //i
    .io_host_registers_w_payload_strb   (io_registers_w_payload_strb[3:0]              ), //i
    .io_host_registers_b_valid          (shell_1_io_host_registers_b_valid             ), //o
    .io_host_registers_b_ready          (io_registers_b_ready                          ), //i
    .io_host_registers_b_payload_resp   (shell_1_io_host_registers_b_payload_resp[1:0] ), //o
    .io_host_registers_ar_valid         (io_registers_ar_valid                         ), //i
    .io_host_registers_ar_ready         (shell_1_io_host_registers_ar_ready            ), //o
    .io_host_registers_ar_payload_addr  (io_registers_ar_payload_addr[13:0]            ), //i
    .io_host_registers_ar_payload_prot  (io_registers_ar_payload_prot[2:0]             ), //i
    .io_host_registers_r_valid          (shell_1_io_host_registers_r_valid             ), //o
    .io_host_registers_r_ready          (io_registers_r_ready                          ), //i
    .io_host_registers_r_payload_data   (shell_1_io_host_registers_r_payload_data[31:0]), //o
    .io_host_registers_r_payload_resp   (shell_1_io_host_registers_r_payload_resp[1:0] ), //o
    .io_host_memory_aw_valid            (io_memory_aw_valid                            ), //i
    .io_host_memory_aw_ready            (shell_1_io_host_memory_aw_ready               ), //o
    .io_host_memory_aw_payload_addr     (io_memory_aw_payload_addr[63:0]               ), //i
    .io_host_memory_aw_payload_id       (io_memory_aw_payload_id[3:0]                  ), //i
    .io_host_memory_aw_payload_len      (io_memory_aw_payload_len[7:0]                 ), //i
    .io_host_memory_aw_payload_size     (io_memory_aw_payload_size[2:0]                ), //i
    .io_host_memory_aw_payload_burst    (io_memory_aw_payload_burst[1:0]               ), //i
    .io_host_memory_w_valid             (io_memory_w_valid                             ), //i
    .io_host_memory_w_ready             (shell_1_io_host_memory_w_ready                ), //o
    .io_host_memory_w_payload_data      (io_memory_w_payload_data[63:0]                ), //i
    .io_host_memory_w_payload_strb      (io_memory_w_payload_strb[7:0]                 ), //i
    .io_host_memory_w_payload_last      (io_memory_w_payload_last                      ), //i
    .io_host_memory_b_valid             (shell_1_io_host_memory_b_valid                ), //o
    .io_host_memory_b_ready             (io_memory_b_ready                             ), //i
    .io_host_memory_b_payload_id        (shell_1_io_host_memory_b_payload_id[3:0]      ), //o
    .io_host_memory_b_payload_resp      (shell_1_io_host_memory_b_payload_resp[1:0]    ), //o
    .io_host_memory_ar_valid            (io_memory_ar_valid                            ), //i
    .io_host_memory_ar_ready            (shell_1_io_host_memory_ar_ready               ), //o
    .io_host_memory_ar_payload_addr     (io_memory_ar_payload_addr[63:0]               ), //i
    .io_host_memory_ar_payload_id       (io_memory_ar_payload_id[3:0]                  ), //i
    .io_host_memory_ar_payload_len      (io_memory_ar_payload_len[7:0]                 ), //i
    .io_host_memory_ar_payload_size     (io_memory_ar_payload_size[2:0]                ), //i
    .io_host_memory_ar_payload_burst    (io_memory_ar_payload_burst[1:0]               ), //i
    .io_host_memory_r_valid             (shell_1_io_host_memory_r_valid                ), //o
    .io_host_memory_r_ready             (io_memory_r_ready                             ), //i
    .io_host_memory_r_payload_data      (shell_1_io_host_memory_r_payload_data[63:0]   ), //o
    .io_host_memory_r_payload_id        (shell_1_io_host_memory_r_payload_id[3:0]      ), //o
    .io_host_memory_r_payload_resp      (shell_1_io_host_memory_r_payload_resp[1:0]    ), //o
    .io_host_memory_r_payload_last      (shell_1_io_host_memory_r_payload_last         ), //o
    .io_host_interruptRequest           (shell_1_io_host_interruptRequest              ), //o
    .io_host_interruptAcknowledge       (io_interruptAcknowledge                       ), //i
    .io_host_working                    (shell_1_io_host_working                       ), //o
    .io_cores_0_job_valid               (shell_1_io_cores_0_job_valid                  ), //o
    .io_cores_0_job_ready               (cores_0_io_0_job_ready                        ), //i
    .io_cores_0_job_payload_kind        (shell_1_io_cores_0_job_payload_kind[3:0]      ), //o
    .io_cores_0_job_payload_r           (shell_1_io_cores_0_job_payload_r[15:0]        ), //o
    .io_cores_0_job_payload_d           (shell_1_io_cores_0_job_payload_d[15:0]        ), //o
    .io_cores_0_job_payload_t           (shell_1_io_cores_0_job_payload_t[15:0]        ), //o
    .io_cores_0_job_payload_slope       (shell_1_io_cores_0_job_payload_slope[25:0]    ), //o
    .io_cores_0_job_payload_offset      (shell_1_io_cores_0_job_payload_offset[37:0]   ), //o
    .io_cores_0_job_payload_batch       (shell_1_io_cores_0_job_payload_batch          ), //o
    .io_cores_0_operands_valid          (shell_1_io_cores_0_operands_valid             ), //o
    .io_cores_0_operands_ready          (cores_0_io_0_operands_ready                   ), //i
    .io_cores_0_operands_payload_word   (shell_1_io_cores_0_operands_payload_word[63:0]), //o
    .io_cores_0_operands_payload_closes (shell_1_io_cores_0_operands_payload_closes    ), //o
    .io_cores_0_results_valid           (cores_0_io_0_results_valid                    ), //i
    .io_cores_0_results_ready           (shell_1_io_cores_0_results_ready              ), //o
    .io_cores_0_results_payload         (cores_0_io_0_results_payload[63:0]            ), //i
    .io_coreReset                       (shell_1_io_coreReset                          ), //o
    .io_clockLost                       (1'b0                                          ), //i
    .io_temperature                     (16'h0                                         ), //i
    .CLKOS                              (CLKOS                                         ), //i
    .boot_reset                         (boot_reset                                    )  //i
  );
  KemCore cores_0 (
    .io_0_job_valid               (shell_1_io_cores_0_job_valid                  ), //i
    .io_0_job_ready               (cores_0_io_0_job_ready                        ), //o
    .io_0_job_payload_kind        (shell_1_io_cores_0_job_payload_kind[3:0]      ), //i
    .io_0_job_payload_r           (shell_1_io_cores_0_job_payload_r[15:0]        ), //i
    .io_0_job_payload_d           (shell_1_io_cores_0_job_payload_d[15:0]        ), //i
    .io_0_job_payload_t           (shell_1_io_cores_0_job_payload_t[15:0]        ), //i
    .io_0_job_payload_slope       (shell_1_io_cores_0_job_payload_slope[25:0]    ), //i
    .io_0_job_payload_offset      (shell_1_io_cores_0_job_payload_offset[37:0]   ), //i
    .io_0_job_payload_batch       (shell_1_io_cores_0_job_payload_batch          ), //i
    .io_0_operands_valid          (shell_1_io_cores_0_operands_valid             ), //i
    .io_0_operands_ready          (cores_0_io_0_operands_ready                   ), //o
    .io_0_operands_payload_word   (shell_1_io_cores_0_operands_payload_word[63:0]), //i
    .io_0_operands_payload_closes (shell_1_io_cores_0_operands_payload_closes    ), //i
    .io_0_results_valid           (cores_0_io_0_results_valid                    ), //o
    .io_0_results_ready           (shell_1_io_cores_0_results_ready              ), //i
    .io_0_results_payload         (cores_0_io_0_results_payload[63:0]            ), //o
    .io_coreReset                 (shell_1_io_coreReset                          ), //i
    .CLKOS                        (CLKOS                                         )  //i
  );
  assign io_registers_aw_ready = shell_1_io_host_registers_aw_ready;
  assign io_registers_w_ready = shell_1_io_host_registers_w_ready;
  assign io_registers_b_valid = shell_1_io_host_registers_b_valid;
  assign io_registers_b_payload_resp = shell_1_io_host_registers_b_payload_resp;
  assign io_registers_ar_ready = shell_1_io_host_registers_ar_ready;
  assign io_registers_r_valid = shell_1_io_host_registers_r_valid;
  assign io_registers_r_payload_data = shell_1_io_host_registers_r_payload_data;
  assign io_registers_r_payload_resp = shell_1_io_host_registers_r_payload_resp;
  assign io_memory_aw_ready = shell_1_io_host_memory_aw_ready;
  assign io_memory_w_ready = shell_1_io_host_memory_w_ready;
  assign io_memory_b_valid = shell_1_io_host_memory_b_valid;
  assign io_memory_b_payload_id = shell_1_io_host_memory_b_payload_id;
  assign io_memory_b_payload_resp = shell_1_io_host_memory_b_payload_resp;
  assign io_memory_ar_ready = shell_1_io_host_memory_ar_ready;
  assign io_memory_r_valid = shell_1_io_host_memory_r_valid;
  assign io_memory_r_payload_data = shell_1_io_host_memory_r_payload_data;
  assign io_memory_r_payload_id = shell_1_io_host_memory_r_payload_id;
  assign io_memory_r_payload_resp = shell_1_io_host_memory_r_payload_resp;
  assign io_memory_r_payload_last = shell_1_io_host_memory_r_payload_last;
  assign io_interruptRequest = shell_1_io_host_interruptRequest;
  assign io_working = shell_1_io_host_working;

endmodule

module SerialBridge (
  output wire          io_uart_txd,
  input  wire          io_uart_rxd,
  output wire          io_registers_aw_valid,
  input  wire          io_registers_aw_ready,
  output wire [13:0]   io_registers_aw_payload_addr,
  output wire [2:0]    io_registers_aw_payload_prot,
  output wire          io_registers_w_valid,
  input  wire          io_registers_w_ready,
  output wire [31:0]   io_registers_w_payload_data,
  output wire [3:0]    io_registers_w_payload_strb,
  input  wire          io_registers_b_valid,
  output wire          io_registers_b_ready,
  input  wire [1:0]    io_registers_b_payload_resp,
  output wire          io_registers_ar_valid,
  input  wire          io_registers_ar_ready,
  output wire [13:0]   io_registers_ar_payload_addr,
  output wire [2:0]    io_registers_ar_payload_prot,
  input  wire          io_registers_r_valid,
  output wire          io_registers_r_ready,
  input  wire [31:0]   io_registers_r_payload_data,
  input  wire [1:0]    io_registers_r_payload_resp,
  output wire          io_memory_aw_valid,
  input  wire          io_memory_aw_ready,
  output wire [63:0]   io_memory_aw_payload_addr,
  output wire [3:0]    io_memory_aw_payload_id,
  output wire [7:0]    io_memory_aw_payload_len,
  output wire [2:0]    io_memory_aw_payload_size,
  output wire [1:0]    io_memory_aw_payload_burst,
  output wire          io_memory_w_valid,
  input  wire          io_memory_w_ready,
  output wire [63:0]   io_memory_w_payload_data,
  output wire [7:0]    io_memory_w_payload_strb,
  output wire          io_memory_w_payload_last,
  input  wire          io_memory_b_valid,
  output wire          io_memory_b_ready,
  input  wire [3:0]    io_memory_b_payload_id,
  input  wire [1:0]    io_memory_b_payload_resp,
  output wire          io_memory_ar_valid,
  input  wire          io_memory_ar_ready,
  output wire [63:0]   io_memory_ar_payload_addr,
  output wire [3:0]    io_memory_ar_payload_id,
  output wire [7:0]    io_memory_ar_payload_len,
  output wire [2:0]    io_memory_ar_payload_size,
  output wire [1:0]    io_memory_ar_payload_burst,
  input  wire          io_memory_r_valid,
  output wire          io_memory_r_ready,
  input  wire [63:0]   io_memory_r_payload_data,
  input  wire [3:0]    io_memory_r_payload_id,
  input  wire [1:0]    io_memory_r_payload_resp,
  input  wire          io_memory_r_payload_last,
  input  wire          CLKOS,
  input  wire          boot_reset
);
  localparam UartParityType_NONE = 2'd0;
  localparam UartParityType_EVEN = 2'd1;
  localparam UartParityType_ODD = 2'd2;
  localparam UartStopType_ONE = 1'd0;
  localparam UartStopType_TWO = 1'd1;

  wire                uart_io_write_valid;
  wire       [7:0]    uart_io_write_payload;
  wire                uart_io_write_ready;
  wire                uart_io_read_valid;
  wire       [7:0]    uart_io_read_payload;
  wire                uart_io_uart_txd;
  wire                uart_io_readError;
  wire                uart_io_readBreak;
  wire       [95:0]   _zz_receiver_check_1;
  wire       [95:0]   _zz_receiver_check_2;
  wire                _zz_receiver_check_3;
  wire       [0:0]    _zz_receiver_check_4;
  wire       [24:0]   _zz_receiver_check_5;
  wire       [95:0]   _zz_receiver_check_6;
  wire       [95:0]   _zz_receiver_check_7;
  wire                _zz_receiver_check_8;
  wire       [0:0]    _zz_receiver_check_9;
  wire       [17:0]   _zz_receiver_check_10;
  wire       [95:0]   _zz_receiver_check_11;
  wire       [95:0]   _zz_receiver_check_12;
  wire                _zz_receiver_check_13;
  wire       [0:0]    _zz_receiver_check_14;
  wire       [10:0]   _zz_receiver_check_15;
  wire       [95:0]   _zz_receiver_check_16;
  wire       [95:0]   _zz_receiver_check_17;
  wire                _zz_receiver_check_18;
  wire       [0:0]    _zz_receiver_check_19;
  wire       [3:0]    _zz_receiver_check_20;
  wire       [63:0]   _zz_access_request;
  wire       [31:0]   _zz_access_request_1;
  wire       [95:0]   _zz_sender_frame;
  wire       [95:0]   _zz_sender_frame_1;
  wire                _zz_sender_frame_2;
  wire       [0:0]    _zz_sender_frame_3;
  wire       [25:0]   _zz_sender_frame_4;
  wire       [95:0]   _zz_sender_frame_5;
  wire       [95:0]   _zz_sender_frame_6;
  wire                _zz_sender_frame_7;
  wire       [0:0]    _zz_sender_frame_8;
  wire       [18:0]   _zz_sender_frame_9;
  wire       [95:0]   _zz_sender_frame_10;
  wire       [95:0]   _zz_sender_frame_11;
  wire                _zz_sender_frame_12;
  wire       [0:0]    _zz_sender_frame_13;
  wire       [11:0]   _zz_sender_frame_14;
  wire       [95:0]   _zz_sender_frame_15;
  wire       [95:0]   _zz_sender_frame_16;
  wire                _zz_sender_frame_17;
  wire       [0:0]    _zz_sender_frame_18;
  wire       [4:0]    _zz_sender_frame_19;
  wire                receiver_byte_valid;
  wire       [7:0]    receiver_byte_payload;
  reg        [127:0]  receiver_window;
  reg        [4:0]    receiver_bytesMissing;
  wire       [95:0]   _zz_receiver_check;
  reg        [31:0]   receiver_check;
  reg                 receiver_matches;
  wire                receiver_frames_valid;
  wire       [95:0]   receiver_frames_payload;
  reg                 receiver_byte_valid_delay_1;
  reg                 receiver_byte_valid_delay_2;
  reg                 receiver_byte_valid_delay_3;
  reg        [95:0]   access_request;
  reg                 access_waiting;
  reg                 access_answered;
  wire                access_accept;
  reg                 access_begin;
  wire       [63:0]   access_data;
  wire       [21:0]   access_address;
  reg                 io_registers_ar_pending;
  reg                 io_memory_ar_pending;
  reg                 io_registers_aw_pending;
  reg                 io_registers_w_pending;
  reg                 io_memory_aw_pending;
  reg                 io_memory_w_pending;
  reg        [127:0]  sender_frame;
  reg        [4:0]    sender_bytesLeft;
  wire                uart_io_write_fire;

  assign _zz_access_request_1 = (io_registers_r_valid ? io_registers_r_payload_data : 32'h0);
  assign _zz_access_request = {32'd0, _zz_access_request_1};
  assign _zz_receiver_check_1 = 96'h71e37051cf840eb84d48ce61;
  assign _zz_receiver_check_2 = (_zz_receiver_check & 96'hba9938c743cfa0715e651a33);
  assign _zz_receiver_check_3 = (^(_zz_receiver_check & 96'hdf241c8c05ea7715d7f3f01a));
  assign _zz_receiver_check_4 = (^(_zz_receiver_check & 96'h6f920e4602f53b8aebf9f80d));
  assign _zz_receiver_check_5 = {(^(_zz_receiver_check & 96'hb5a187cca5773ae80d3d8105)),{(^(_zz_receiver_check & 96'hd8b84309f6b63a597e5fbd81)),{(^(_zz_receiver_check & 96'h6c5c2184fb5b1d2cbf2fdec0)),{(^(_zz_receiver_check & _zz_receiver_check_6)),{(^_zz_receiver_check_7),{_zz_receiver_check_8,{_zz_receiver_check_9,_zz_receiver_check_10}}}}}}};
  assign _zz_receiver_check_6 = 96'hb446902dd9a029bb27569263;
  assign _zz_receiver_check_7 = (_zz_receiver_check & 96'hd84bc8f948ddb3f0eb6a3432);
  assign _zz_receiver_check_8 = (^(_zz_receiver_check & 96'hee4d649300637ed50d74671a));
  assign _zz_receiver_check_9 = (^(_zz_receiver_check & 96'h7726b2498031bf6a86ba338d));
  assign _zz_receiver_check_10 = {(^(_zz_receiver_check & 96'h3b935924c018dfb5435d19c6)),{(^(_zz_receiver_check & 96'h1dc9ac92600c6fdaa1ae8ce3)),{(^(_zz_receiver_check & 96'h8c8c56a6940b90c028163b72)),{(^(_zz_receiver_check & _zz_receiver_check_11)),{(^_zz_receiver_check_12),{_zz_receiver_check_13,{_zz_receiver_check_14,_zz_receiver_check_15}}}}}}};
  assign _zz_receiver_check_11 = 96'h46462b534a05c860140b1db9;
  assign _zz_receiver_check_12 = (_zz_receiver_check & 96'h232315a9a502e4300a058edc);
  assign _zz_receiver_check_13 = (^(_zz_receiver_check & 96'h11918ad4d28172180502c76e));
  assign _zz_receiver_check_14 = (^(_zz_receiver_check & 96'h08c8c56a6940b90c028163b7));
  assign _zz_receiver_check_15 = {(^(_zz_receiver_check & 96'h046462b534a05c860140b1db)),{(^(_zz_receiver_check & 96'h805ab1b53e5d896e786125ee)),{(^(_zz_receiver_check & 96'hc245d8353b23639a44f1eff4)),{(^(_zz_receiver_check & _zz_receiver_check_16)),{(^_zz_receiver_check_17),{_zz_receiver_check_18,{_zz_receiver_check_19,_zz_receiver_check_20}}}}}}};
  assign _zz_receiver_check_16 = 96'h6122ec1a9d91b1cd2278f7fa;
  assign _zz_receiver_check_17 = (_zz_receiver_check & 96'h3091760d4ec8d8e6913c7bfd);
  assign _zz_receiver_check_18 = (^(_zz_receiver_check & 96'h9a203be90369cb5e305f40fd));
  assign _zz_receiver_check_19 = (^(_zz_receiver_check & 96'h4d101df481b4e5af182fa07e));
  assign _zz_receiver_check_20 = {(^(_zz_receiver_check & 96'h26880efa40da72d78c17d03f)),{(^(_zz_receiver_check & 96'h1344077d206d396bc60be81f)),{(^(_zz_receiver_check & 96'h09a203be90369cb5e305f40f)),(^(_zz_receiver_check & 96'h04d101df481b4e5af182fa07))}}};
  assign _zz_sender_frame = 96'he3c6e0a39f081d709a919cc2;
  assign _zz_sender_frame_1 = (access_request & 96'h71e37051cf840eb84d48ce61);
  assign _zz_sender_frame_2 = (^(access_request & 96'hba9938c743cfa0715e651a33));
  assign _zz_sender_frame_3 = (^(access_request & 96'hdf241c8c05ea7715d7f3f01a));
  assign _zz_sender_frame_4 = {(^(access_request & 96'h6f920e4602f53b8aebf9f80d)),{(^(access_request & 96'hb5a187cca5773ae80d3d8105)),{(^(access_request & 96'hd8b84309f6b63a597e5fbd81)),{(^(access_request & _zz_sender_frame_5)),{(^_zz_sender_frame_6),{_zz_sender_frame_7,{_zz_sender_frame_8,_zz_sender_frame_9}}}}}}};
  assign _zz_sender_frame_5 = 96'h6c5c2184fb5b1d2cbf2fdec0;
  assign _zz_sender_frame_6 = (access_request & 96'hb446902dd9a029bb27569263);
  assign _zz_sender_frame_7 = (^(access_request & 96'hd84bc8f948ddb3f0eb6a3432));
  assign _zz_sender_frame_8 = (^(access_request & 96'hee4d649300637ed50d74671a));
  assign _zz_sender_frame_9 = {(^(access_request & 96'h7726b2498031bf6a86ba338d)),{(^(access_request & 96'h3b935924c018dfb5435d19c6)),{(^(access_request & 96'h1dc9ac92600c6fdaa1ae8ce3)),{(^(access_request & _zz_sender_frame_10)),{(^_zz_sender_frame_11),{_zz_sender_frame_12,{_zz_sender_frame_13,_zz_sender_frame_14}}}}}}};
  assign _zz_sender_frame_10 = 96'h8c8c56a6940b90c028163b72;
  assign _zz_sender_frame_11 = (access_request & 96'h46462b534a05c860140b1db9);
  assign _zz_sender_frame_12 = (^(access_request & 96'h232315a9a502e4300a058edc));
  assign _zz_sender_frame_13 = (^(access_request & 96'h11918ad4d28172180502c76e));
  assign _zz_sender_frame_14 = {(^(access_request & 96'h08c8c56a6940b90c028163b7)),{(^(access_request & 96'h046462b534a05c860140b1db)),{(^(access_request & 96'h805ab1b53e5d896e786125ee)),{(^(access_request & _zz_sender_frame_15)),{(^_zz_sender_frame_16),{_zz_sender_frame_17,{_zz_sender_frame_18,_zz_sender_frame_19}}}}}}};
  assign _zz_sender_frame_15 = 96'hc245d8353b23639a44f1eff4;
  assign _zz_sender_frame_16 = (access_request & 96'h6122ec1a9d91b1cd2278f7fa);
  assign _zz_sender_frame_17 = (^(access_request & 96'h3091760d4ec8d8e6913c7bfd));
  assign _zz_sender_frame_18 = (^(access_request & 96'h9a203be90369cb5e305f40fd));
  assign _zz_sender_frame_19 = {(^(access_request & 96'h4d101df481b4e5af182fa07e)),{(^(access_request & 96'h26880efa40da72d78c17d03f)),{(^(access_request & 96'h1344077d206d396bc60be81f)),{(^(access_request & 96'h09a203be90369cb5e305f40f)),(^(access_request & 96'h04d101df481b4e5af182fa07))}}}};
  UartCtrl uart (
    .io_config_frame_dataLength (3'b111                    ), //i
    .io_config_frame_stop       (UartStopType_ONE          ), //i
    .io_config_frame_parity     (UartParityType_NONE       ), //i
    .io_config_clockDivider     (20'h00003                 ), //i
    .io_write_valid             (uart_io_write_valid       ), //i
    .io_write_ready             (uart_io_write_ready       ), //o
    .io_write_payload           (uart_io_write_payload[7:0]), //i
    .io_read_valid              (uart_io_read_valid        ), //o
    .io_read_ready              (1'b1                      ), //i
    .io_read_payload            (uart_io_read_payload[7:0] ), //o
    .io_uart_txd                (uart_io_uart_txd          ), //o
    .io_uart_rxd                (io_uart_rxd               ), //i
    .io_readError               (uart_io_readError         ), //o
    .io_writeBreak              (1'b0                      ), //i
    .io_readBreak               (uart_io_readBreak         ), //o
    .CLKOS                      (CLKOS                     ), //i
    .boot_reset                 (boot_reset                )  //i
  );
  assign io_uart_txd = uart_io_uart_txd;
  assign receiver_byte_valid = uart_io_read_valid;
  assign receiver_byte_payload = uart_io_read_payload;
  assign _zz_receiver_check = receiver_window[95 : 0];
  assign receiver_frames_valid = ((receiver_byte_valid_delay_3 && receiver_matches) && (receiver_bytesMissing == 5'h0));
  assign receiver_frames_payload = receiver_window[95 : 0];
  assign access_accept = ((receiver_frames_valid && (! access_waiting)) && (! access_answered));
  assign access_data = access_request[63 : 0];
  assign access_address = access_request[85 : 64];
  assign io_registers_ar_valid = io_registers_ar_pending;
  assign io_memory_ar_valid = io_memory_ar_pending;
  assign io_registers_aw_valid = io_registers_aw_pending;
  assign io_registers_w_valid = io_registers_w_pending;
  assign io_memory_aw_valid = io_memory_aw_pending;
  assign io_memory_w_valid = io_memory_w_pending;
  assign io_registers_aw_payload_addr = access_address[13:0];
  assign io_registers_aw_payload_prot = ((3'b000 | 3'b000) | 3'b000);
  assign io_registers_ar_payload_addr = access_address[13:0];
  assign io_registers_ar_payload_prot = ((3'b000 | 3'b000) | 3'b000);
  assign io_memory_aw_payload_addr = {42'd0, access_address};
  assign io_memory_aw_payload_id = 4'b0000;
  assign io_memory_aw_payload_len = 8'h0;
  assign io_memory_aw_payload_size = 3'b011;
  assign io_memory_aw_payload_burst = 2'b01;
  assign io_memory_ar_payload_addr = {42'd0, access_address};
  assign io_memory_ar_payload_id = 4'b0000;
  assign io_memory_ar_payload_len = 8'h0;
  assign io_memory_ar_payload_size = 3'b011;
  assign io_memory_ar_payload_burst = 2'b01;
  assign io_registers_w_payload_data = access_data[31:0];
  assign io_registers_w_payload_strb = 4'b1111;
  assign io_memory_w_payload_data = access_data;
  assign io_memory_w_payload_strb = 8'hff;
  assign io_memory_w_payload_last = 1'b1;
  assign io_registers_r_ready = 1'b1;
  assign io_registers_b_ready = 1'b1;
  assign io_memory_r_ready = 1'b1;
  assign io_memory_b_ready = 1'b1;
  assign uart_io_write_valid = (sender_bytesLeft != 5'h0);
  assign uart_io_write_payload = sender_frame[7 : 0];
  assign uart_io_write_fire = (uart_io_write_valid && uart_io_write_ready);
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      receiver_window <= 128'h0;
      receiver_bytesMissing <= 5'h10;
      receiver_byte_valid_delay_1 <= 1'b0;
      receiver_byte_valid_delay_2 <= 1'b0;
      receiver_byte_valid_delay_3 <= 1'b0;
      access_request <= 96'h0;
      access_waiting <= 1'b0;
      access_answered <= 1'b0;
      access_begin <= 1'b0;
      io_registers_ar_pending <= 1'b0;
      io_memory_ar_pending <= 1'b0;
      io_registers_aw_pending <= 1'b0;
      io_registers_w_pending <= 1'b0;
      io_memory_aw_pending <= 1'b0;
      io_memory_w_pending <= 1'b0;
      sender_frame <= 128'h0;
      sender_bytesLeft <= 5'h0;
    end else begin
      receiver_byte_valid_delay_1 <= receiver_byte_valid;
      receiver_byte_valid_delay_2 <= receiver_byte_valid_delay_1;
      receiver_byte_valid_delay_3 <= receiver_byte_valid_delay_2;
      if(receiver_byte_valid) begin
        receiver_window <= {receiver_byte_payload,receiver_window[127 : 8]};
      end
      if((receiver_byte_valid && (receiver_bytesMissing != 5'h0))) begin
        receiver_bytesMissing <= (receiver_bytesMissing - 5'h01);
      end
      if(receiver_frames_valid) begin
        receiver_window <= 128'h0;
        receiver_bytesMissing <= 5'h10;
      end
      access_begin <= access_accept;
      if(access_accept) begin
        access_request <= receiver_frames_payload;
        access_waiting <= 1'b1;
      end
      if(io_registers_ar_ready) begin
        io_registers_ar_pending <= 1'b0;
      end
      if((access_begin && (access_request[87 : 86] == 2'b00))) begin
        io_registers_ar_pending <= 1'b1;
      end
      if(io_memory_ar_ready) begin
        io_memory_ar_pending <= 1'b0;
      end
      if((access_begin && (access_request[87 : 86] == 2'b10))) begin
        io_memory_ar_pending <= 1'b1;
      end
      if(io_registers_aw_ready) begin
        io_registers_aw_pending <= 1'b0;
      end
      if((access_begin && (access_request[87 : 86] == 2'b01))) begin
        io_registers_aw_pending <= 1'b1;
      end
      if(io_registers_w_ready) begin
        io_registers_w_pending <= 1'b0;
      end
      if((access_begin && (access_request[87 : 86] == 2'b01))) begin
        io_registers_w_pending <= 1'b1;
      end
      if(io_memory_aw_ready) begin
        io_memory_aw_pending <= 1'b0;
      end
      if((access_begin && (access_request[87 : 86] == 2'b11))) begin
        io_memory_aw_pending <= 1'b1;
      end
      if(io_memory_w_ready) begin
        io_memory_w_pending <= 1'b0;
      end
      if((access_begin && (access_request[87 : 86] == 2'b11))) begin
        io_memory_w_pending <= 1'b1;
      end
      if((|{io_memory_b_valid,{io_memory_r_valid,{io_registers_b_valid,io_registers_r_valid}}})) begin
        access_request[63 : 0] <= ((io_memory_r_valid ? io_memory_r_payload_data : 64'h0) | _zz_access_request);
        access_request[95 : 95] <= 1'b1;
        access_waiting <= 1'b0;
        access_answered <= 1'b1;
      end
      if(uart_io_write_fire) begin
        sender_frame <= (sender_frame >>> 8);
        sender_bytesLeft <= (sender_bytesLeft - 5'h01);
      end
      if((access_answered && (sender_bytesLeft == 5'h0))) begin
        sender_frame <= {({(^(access_request & 96'h826880efa40da72d78c17d03)),{(^(access_request & 96'hc35cc098760b74bbc4a1c382)),{(^(access_request & _zz_sender_frame)),{(^_zz_sender_frame_1),{_zz_sender_frame_2,{_zz_sender_frame_3,_zz_sender_frame_4}}}}}} ^ 32'h7bd5c66f),access_request};
        sender_bytesLeft <= 5'h10;
        access_request <= 96'h0;
        access_answered <= 1'b0;
      end
    end
  end

  always @(posedge CLKOS) begin
    receiver_check <= ({(^(_zz_receiver_check & 96'h826880efa40da72d78c17d03)),{(^(_zz_receiver_check & 96'hc35cc098760b74bbc4a1c382)),{(^(_zz_receiver_check & 96'he3c6e0a39f081d709a919cc2)),{(^(_zz_receiver_check & _zz_receiver_check_1)),{(^_zz_receiver_check_2),{_zz_receiver_check_3,{_zz_receiver_check_4,_zz_receiver_check_5}}}}}}} ^ 32'h7bd5c66f);
    receiver_matches <= ((receiver_check == receiver_window[127 : 96]) && (receiver_window[95 : 95] == 1'b0));
  end


endmodule

module BufferCC_1 (
  input  wire          io_dataIn,
  output wire          io_dataOut,
  input  wire          CLKOS
);

  (* async_reg = "true" *) reg                 buffers_0;
  (* async_reg = "true" *) reg                 buffers_1;
  (* async_reg = "true" *) reg                 buffers_2;
  (* async_reg = "true" *) reg                 buffers_3;

  initial begin
    buffers_0 = 1'b0;
    buffers_1 = 1'b0;
    buffers_2 = 1'b0;
    buffers_3 = 1'b0;
  end

  assign io_dataOut = buffers_3;
  always @(posedge CLKOS) begin
    buffers_0 <= io_dataIn;
    buffers_1 <= buffers_0;
    buffers_2 <= buffers_1;
    buffers_3 <= buffers_2;
  end


endmodule

module KemCore (
  input  wire          io_0_job_valid,
  output wire          io_0_job_ready,
  input  wire [3:0]    io_0_job_payload_kind,
  input  wire [15:0]   io_0_job_payload_r,
  input  wire [15:0]   io_0_job_payload_d,
  input  wire [15:0]   io_0_job_payload_t,
  input  wire [25:0]   io_0_job_payload_slope,
  input  wire [37:0]   io_0_job_payload_offset,
  input  wire          io_0_job_payload_batch,
  input  wire          io_0_operands_valid,
  output wire          io_0_operands_ready,
  input  wire [63:0]   io_0_operands_payload_word,
  input  wire          io_0_operands_payload_closes,
  output wire          io_0_results_valid,
  input  wire          io_0_results_ready,
  output wire [63:0]   io_0_results_payload,
  input  wire          io_coreReset,
  input  wire          CLKOS
);
  localparam JobKind_Invert = 4'd0;
  localparam JobKind_Multiply = 4'd1;
  localparam JobKind_Decode = 4'd2;
  localparam JobKind_Keygen = 4'd3;
  localparam JobKind_Encaps = 4'd4;
  localparam JobKind_Decaps = 4'd5;
  localparam JobKind_EncapsV5_2 = 4'd6;
  localparam JobKind_DecapsV5_2 = 4'd7;
  localparam JobKind_DecodeV5_2 = 4'd8;
  localparam JobKind_PublicKey = 4'd9;
  localparam SpongeMode_shake256 = 1'd0;
  localparam SpongeMode_sha3_384 = 1'd1;

  wire       [0:0]    relay_5_input_1;
  wire       [0:0]    relay_6_input_1;
  wire       [0:0]    _zz_clear_relay_input_1;
  wire       [0:0]    relay_7_input_1;
  wire       [0:0]    relay_5_output_1;
  wire                workers_0_io_port_job_ready;
  wire                workers_0_io_port_operands_ready;
  wire                workers_0_io_port_results_valid;
  wire       [63:0]   workers_0_io_port_results_payload;
  wire                workers_0_io_decoder_claim_wanted;
  wire                workers_0_io_decoder_order_batch;
  wire       [15:0]   workers_0_io_decoder_order_r;
  wire       [7:0]    workers_0_io_decoder_order_d;
  wire       [25:0]   workers_0_io_decoder_order_slope;
  wire       [37:0]   workers_0_io_decoder_order_offset;
  wire       [63:0]   workers_0_io_decoder_order_word_data;
  wire       [0:0]    workers_0_io_decoder_order_word_slot;
  wire                workers_0_io_decoder_order_word_ofOne;
  wire                workers_0_io_decoder_order_last;
  wire                workers_0_io_decoder_order_stores;
  wire                workers_0_io_decoder_order_weighs;
  wire                workers_0_io_decoder_order_list_valid;
  wire       [7:0]    workers_0_io_decoder_order_list_payload_firstRow;
  wire                workers_0_io_decoder_order_list_payload_isError;
  wire                workers_0_io_decoder_order_list_payload_counts;
  wire                workers_0_io_decoder_order_position_valid;
  wire       [16:0]   workers_0_io_decoder_order_position_payload;
  wire                workers_0_io_decoder_order_sweep_valid;
  wire       [7:0]    workers_0_io_decoder_order_sweep_payload_firstRow;
  wire       [8:0]    workers_0_io_decoder_order_sweep_payload_weight;
  wire       [0:0]    workers_0_io_decoder_order_sweep_payload_slot;
  wire                workers_0_io_decoder_order_sweep_payload_counting;
  wire                workers_0_io_decoder_order_inFirstPass;
  wire                workers_0_io_decoder_order_masked;
  wire                workers_0_io_hash_claim_wanted;
  wire                workers_0_io_hash_message_valid;
  wire                workers_0_io_hash_message_payload_last;
  wire       [63:0]   workers_0_io_hash_message_payload_fragment_data;
  wire       [3:0]    workers_0_io_hash_message_payload_fragment_bytes;
  wire                workers_0_io_hash_order_start_valid;
  wire       [0:0]    workers_0_io_hash_order_start_payload;
  wire                workers_0_io_hash_order_sample_valid;
  wire       [16:0]   workers_0_io_hash_order_sample_payload_n;
  wire       [8:0]    workers_0_io_hash_order_sample_payload_k;
  wire                workers_0_io_hash_order_sample_payload_fresh;
  wire                workers_0_io_hash_order_digests;
  wire                workers_0_io_hash_draws_ready;
  wire                workers_0_io_inverter_claim_wanted;
  wire                workers_0_io_inverter_start_valid;
  wire       [15:0]   workers_0_io_inverter_start_payload;
  wire                workers_0_io_inverter_operand_valid;
  wire       [63:0]   workers_0_io_inverter_operand_payload;
  wire       [0:0]    relay_6_output_1;
  wire                decoders_0_io_0_claim_granted;
  wire                decoders_0_io_0_claim_tainted;
  wire                decoders_0_io_0_swept_valid;
  wire       [63:0]   decoders_0_io_0_swept_payload_word;
  wire       [63:0]   decoders_0_io_0_swept_payload_gray;
  wire                decoders_0_io_0_busy;
  wire       [0:0]    _zz_clear_relay_output_1;
  wire                hash_io_claim_granted;
  wire                hash_io_claim_tainted;
  wire                hash_io_message_ready;
  wire                hash_io_digest_valid;
  wire       [63:0]   hash_io_digest_payload;
  wire                hash_io_draws_valid;
  wire                hash_io_draws_payload_last;
  wire       [16:0]   hash_io_draws_payload_fragment_candidate;
  wire       [8:0]    hash_io_draws_payload_fragment_index;
  wire       [0:0]    relay_7_output_1;
  wire                inverter_io_0_claim_granted;
  wire                inverter_io_0_claim_tainted;
  wire                inverter_io_0_operand_ready;
  wire                inverter_io_0_inverse_valid;
  wire       [63:0]   inverter_io_0_inverse_payload;
  wire                _zz_1;
  wire                _zz_2;
  wire                _zz_clear;
  wire                _zz_3;
  `ifndef SYNTHESIS
  reg [79:0] io_0_job_payload_kind_string;
  `endif


  Relay_1 relay_5 (
    .input_1      (relay_5_input_1 ), //i
    .output_1     (relay_5_output_1), //o
    .CLKOS        (CLKOS           ), //i
    .io_coreReset (io_coreReset    )  //i
  );
  Worker workers_0 (
    .io_port_job_valid                        (io_0_job_valid                                        ), //i
    .io_port_job_ready                        (workers_0_io_port_job_ready                           ), //o
    .io_port_job_payload_kind                 (io_0_job_payload_kind[3:0]                            ), //i
    .io_port_job_payload_r                    (io_0_job_payload_r[15:0]                              ), //i
    .io_port_job_payload_d                    (io_0_job_payload_d[15:0]                              ), //i
    .io_port_job_payload_t                    (io_0_job_payload_t[15:0]                              ), //i
    .io_port_job_payload_slope                (io_0_job_payload_slope[25:0]                          ), //i
    .io_port_job_payload_offset               (io_0_job_payload_offset[37:0]                         ), //i
    .io_port_job_payload_batch                (io_0_job_payload_batch                                ), //i
    .io_port_operands_valid                   (io_0_operands_valid                                   ), //i
    .io_port_operands_ready                   (workers_0_io_port_operands_ready                      ), //o
    .io_port_operands_payload_word            (io_0_operands_payload_word[63:0]                      ), //i
    .io_port_operands_payload_closes          (io_0_operands_payload_closes                          ), //i
    .io_port_results_valid                    (workers_0_io_port_results_valid                       ), //o
    .io_port_results_ready                    (io_0_results_ready                                    ), //i
    .io_port_results_payload                  (workers_0_io_port_results_payload[63:0]               ), //o
    .io_decoder_claim_wanted                  (workers_0_io_decoder_claim_wanted                     ), //o
    .io_decoder_claim_granted                 (decoders_0_io_0_claim_granted                         ), //i
    .io_decoder_claim_tainted                 (decoders_0_io_0_claim_tainted                         ), //i
    .io_decoder_order_batch                   (workers_0_io_decoder_order_batch                      ), //o
    .io_decoder_order_r                       (workers_0_io_decoder_order_r[15:0]                    ), //o
    .io_decoder_order_d                       (workers_0_io_decoder_order_d[7:0]                     ), //o
    .io_decoder_order_slope                   (workers_0_io_decoder_order_slope[25:0]                ), //o
    .io_decoder_order_offset                  (workers_0_io_decoder_order_offset[37:0]               ), //o
    .io_decoder_order_word_data               (workers_0_io_decoder_order_word_data[63:0]            ), //o
    .io_decoder_order_word_slot               (workers_0_io_decoder_order_word_slot                  ), //o
    .io_decoder_order_word_ofOne              (workers_0_io_decoder_order_word_ofOne                 ), //o
    .io_decoder_order_last                    (workers_0_io_decoder_order_last                       ), //o
    .io_decoder_order_stores                  (workers_0_io_decoder_order_stores                     ), //o
    .io_decoder_order_weighs                  (workers_0_io_decoder_order_weighs                     ), //o
    .io_decoder_order_list_valid              (workers_0_io_decoder_order_list_valid                 ), //o
    .io_decoder_order_list_payload_firstRow   (workers_0_io_decoder_order_list_payload_firstRow[7:0] ), //o
    .io_decoder_order_list_payload_isError    (workers_0_io_decoder_order_list_payload_isError       ), //o
    .io_decoder_order_list_payload_counts     (workers_0_io_decoder_order_list_payload_counts        ), //o
    .io_decoder_order_position_valid          (workers_0_io_decoder_order_position_valid             ), //o
    .io_decoder_order_position_payload        (workers_0_io_decoder_order_position_payload[16:0]     ), //o
    .io_decoder_order_sweep_valid             (workers_0_io_decoder_order_sweep_valid                ), //o
    .io_decoder_order_sweep_payload_firstRow  (workers_0_io_decoder_order_sweep_payload_firstRow[7:0]), //o
    .io_decoder_order_sweep_payload_weight    (workers_0_io_decoder_order_sweep_payload_weight[8:0]  ), //o
    .io_decoder_order_sweep_payload_slot      (workers_0_io_decoder_order_sweep_payload_slot         ), //o
    .io_decoder_order_sweep_payload_counting  (workers_0_io_decoder_order_sweep_payload_counting     ), //o
    .io_decoder_order_inFirstPass             (workers_0_io_decoder_order_inFirstPass                ), //o
    .io_decoder_order_masked                  (workers_0_io_decoder_order_masked                     ), //o
    .io_decoder_swept_valid                   (decoders_0_io_0_swept_valid                           ), //i
    .io_decoder_swept_payload_word            (decoders_0_io_0_swept_payload_word[63:0]              ), //i
    .io_decoder_swept_payload_gray            (decoders_0_io_0_swept_payload_gray[63:0]              ), //i
    .io_decoder_busy                          (decoders_0_io_0_busy                                  ), //i
    .io_hash_claim_wanted                     (workers_0_io_hash_claim_wanted                        ), //o
    .io_hash_claim_granted                    (hash_io_claim_granted                                 ), //i
    .io_hash_claim_tainted                    (hash_io_claim_tainted                                 ), //i
    .io_hash_order_start_valid                (workers_0_io_hash_order_start_valid                   ), //o
    .io_hash_order_start_payload              (workers_0_io_hash_order_start_payload                 ), //o
    .io_hash_order_sample_valid               (workers_0_io_hash_order_sample_valid                  ), //o
    .io_hash_order_sample_payload_n           (workers_0_io_hash_order_sample_payload_n[16:0]        ), //o
    .io_hash_order_sample_payload_k           (workers_0_io_hash_order_sample_payload_k[8:0]         ), //o
    .io_hash_order_sample_payload_fresh       (workers_0_io_hash_order_sample_payload_fresh          ), //o
    .io_hash_order_digests                    (workers_0_io_hash_order_digests                       ), //o
    .io_hash_message_valid                    (workers_0_io_hash_message_valid                       ), //o
    .io_hash_message_ready                    (hash_io_message_ready                                 ), //i
    .io_hash_message_payload_last             (workers_0_io_hash_message_payload_last                ), //o
    .io_hash_message_payload_fragment_data    (workers_0_io_hash_message_payload_fragment_data[63:0] ), //o
    .io_hash_message_payload_fragment_bytes   (workers_0_io_hash_message_payload_fragment_bytes[3:0] ), //o
    .io_hash_digest_valid                     (hash_io_digest_valid                                  ), //i
    .io_hash_digest_payload                   (hash_io_digest_payload[63:0]                          ), //i
    .io_hash_draws_valid                      (hash_io_draws_valid                                   ), //i
    .io_hash_draws_ready                      (workers_0_io_hash_draws_ready                         ), //o
    .io_hash_draws_payload_last               (hash_io_draws_payload_last                            ), //i
    .io_hash_draws_payload_fragment_candidate (hash_io_draws_payload_fragment_candidate[16:0]        ), //i
    .io_hash_draws_payload_fragment_index     (hash_io_draws_payload_fragment_index[8:0]             ), //i
    .io_inverter_claim_wanted                 (workers_0_io_inverter_claim_wanted                    ), //o
    .io_inverter_claim_granted                (inverter_io_0_claim_granted                           ), //i
    .io_inverter_claim_tainted                (inverter_io_0_claim_tainted                           ), //i
    .io_inverter_start_valid                  (workers_0_io_inverter_start_valid                     ), //o
    .io_inverter_start_payload                (workers_0_io_inverter_start_payload[15:0]             ), //o
    .io_inverter_operand_valid                (workers_0_io_inverter_operand_valid                   ), //o
    .io_inverter_operand_ready                (inverter_io_0_operand_ready                           ), //i
    .io_inverter_operand_payload              (workers_0_io_inverter_operand_payload[63:0]           ), //o
    .io_inverter_inverse_valid                (inverter_io_0_inverse_valid                           ), //i
    .io_inverter_inverse_payload              (inverter_io_0_inverse_payload[63:0]                   ), //i
    .CLKOS                                    (CLKOS                                                 ), //i
    ._zz_1                                    (_zz_1                                                 )  //i
  );
  Relay_1 relay_6 (
    .input_1      (relay_6_input_1 ), //i
    .output_1     (relay_6_output_1), //o
    .CLKOS        (CLKOS           ), //i
    .io_coreReset (io_coreReset    )  //i
  );
  Decoder decoders_0 (
    .io_0_claim_wanted                 (workers_0_io_decoder_claim_wanted                     ), //i
    .io_0_claim_granted                (decoders_0_io_0_claim_granted                         ), //o
    .io_0_claim_tainted                (decoders_0_io_0_claim_tainted                         ), //o
    .io_0_order_batch                  (workers_0_io_decoder_order_batch                      ), //i
    .io_0_order_r                      (workers_0_io_decoder_order_r[15:0]                    ), //i
    .io_0_order_d                      (workers_0_io_decoder_order_d[7:0]                     ), //i
    .io_0_order_slope                  (workers_0_io_decoder_order_slope[25:0]                ), //i
    .io_0_order_offset                 (workers_0_io_decoder_order_offset[37:0]               ), //i
    .io_0_order_word_data              (workers_0_io_decoder_order_word_data[63:0]            ), //i
    .io_0_order_word_slot              (workers_0_io_decoder_order_word_slot                  ), //i
    .io_0_order_word_ofOne             (workers_0_io_decoder_order_word_ofOne                 ), //i
    .io_0_order_last                   (workers_0_io_decoder_order_last                       ), //i
    .io_0_order_stores                 (workers_0_io_decoder_order_stores                     ), //i
    .io_0_order_weighs                 (workers_0_io_decoder_order_weighs                     ), //i
    .io_0_order_list_valid             (workers_0_io_decoder_order_list_valid                 ), //i
    .io_0_order_list_payload_firstRow  (workers_0_io_decoder_order_list_payload_firstRow[7:0] ), //i
    .io_0_order_list_payload_isError   (workers_0_io_decoder_order_list_payload_isError       ), //i
    .io_0_order_list_payload_counts    (workers_0_io_decoder_order_list_payload_counts        ), //i
    .io_0_order_position_valid         (workers_0_io_decoder_order_position_valid             ), //i
    .io_0_order_position_payload       (workers_0_io_decoder_order_position_payload[16:0]     ), //i
    .io_0_order_sweep_valid            (workers_0_io_decoder_order_sweep_valid                ), //i
    .io_0_order_sweep_payload_firstRow (workers_0_io_decoder_order_sweep_payload_firstRow[7:0]), //i
    .io_0_order_sweep_payload_weight   (workers_0_io_decoder_order_sweep_payload_weight[8:0]  ), //i
    .io_0_order_sweep_payload_slot     (workers_0_io_decoder_order_sweep_payload_slot         ), //i
    .io_0_order_sweep_payload_counting (workers_0_io_decoder_order_sweep_payload_counting     ), //i
    .io_0_order_inFirstPass            (workers_0_io_decoder_order_inFirstPass                ), //i
    .io_0_order_masked                 (workers_0_io_decoder_order_masked                     ), //i
    .io_0_swept_valid                  (decoders_0_io_0_swept_valid                           ), //o
    .io_0_swept_payload_word           (decoders_0_io_0_swept_payload_word[63:0]              ), //o
    .io_0_swept_payload_gray           (decoders_0_io_0_swept_payload_gray[63:0]              ), //o
    .io_0_busy                         (decoders_0_io_0_busy                                  ), //o
    .CLKOS                             (CLKOS                                                 ), //i
    ._zz_2                             (_zz_2                                                 )  //i
  );
  Relay_1 _zz_clear_relay (
    .input_1      (_zz_clear_relay_input_1 ), //i
    .output_1     (_zz_clear_relay_output_1), //o
    .CLKOS        (CLKOS                   ), //i
    .io_coreReset (io_coreReset            )  //i
  );
  HashUnit hash (
    .io_claim_wanted                     (workers_0_io_hash_claim_wanted                       ), //i
    .io_claim_granted                    (hash_io_claim_granted                                ), //o
    .io_claim_tainted                    (hash_io_claim_tainted                                ), //o
    .io_order_start_valid                (workers_0_io_hash_order_start_valid                  ), //i
    .io_order_start_payload              (workers_0_io_hash_order_start_payload                ), //i
    .io_order_sample_valid               (workers_0_io_hash_order_sample_valid                 ), //i
    .io_order_sample_payload_n           (workers_0_io_hash_order_sample_payload_n[16:0]       ), //i
    .io_order_sample_payload_k           (workers_0_io_hash_order_sample_payload_k[8:0]        ), //i
    .io_order_sample_payload_fresh       (workers_0_io_hash_order_sample_payload_fresh         ), //i
    .io_order_digests                    (workers_0_io_hash_order_digests                      ), //i
    .io_message_valid                    (workers_0_io_hash_message_valid                      ), //i
    .io_message_ready                    (hash_io_message_ready                                ), //o
    .io_message_payload_last             (workers_0_io_hash_message_payload_last               ), //i
    .io_message_payload_fragment_data    (workers_0_io_hash_message_payload_fragment_data[63:0]), //i
    .io_message_payload_fragment_bytes   (workers_0_io_hash_message_payload_fragment_bytes[3:0]), //i
    .io_digest_valid                     (hash_io_digest_valid                                 ), //o
    .io_digest_payload                   (hash_io_digest_payload[63:0]                         ), //o
    .io_draws_valid                      (hash_io_draws_valid                                  ), //o
    .io_draws_ready                      (workers_0_io_hash_draws_ready                        ), //i
    .io_draws_payload_last               (hash_io_draws_payload_last                           ), //o
    .io_draws_payload_fragment_candidate (hash_io_draws_payload_fragment_candidate[16:0]       ), //o
    .io_draws_payload_fragment_index     (hash_io_draws_payload_fragment_index[8:0]            ), //o
    ._zz_clear                           (_zz_clear                                            ), //i
    .CLKOS                               (CLKOS                                                )  //i
  );
  Relay_1 relay_7 (
    .input_1      (relay_7_input_1 ), //i
    .output_1     (relay_7_output_1), //o
    .CLKOS        (CLKOS           ), //i
    .io_coreReset (io_coreReset    )  //i
  );
  InverterUnit inverter (
    .io_0_claim_wanted    (workers_0_io_inverter_claim_wanted         ), //i
    .io_0_claim_granted   (inverter_io_0_claim_granted                ), //o
    .io_0_claim_tainted   (inverter_io_0_claim_tainted                ), //o
    .io_0_start_valid     (workers_0_io_inverter_start_valid          ), //i
    .io_0_start_payload   (workers_0_io_inverter_start_payload[15:0]  ), //i
    .io_0_operand_valid   (workers_0_io_inverter_operand_valid        ), //i
    .io_0_operand_ready   (inverter_io_0_operand_ready                ), //o
    .io_0_operand_payload (workers_0_io_inverter_operand_payload[63:0]), //i
    .io_0_inverse_valid   (inverter_io_0_inverse_valid                ), //o
    .io_0_inverse_payload (inverter_io_0_inverse_payload[63:0]        ), //o
    .CLKOS                (CLKOS                                      ), //i
    ._zz_1                (_zz_3                                      )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_0_job_payload_kind)
      JobKind_Invert : io_0_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_0_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_0_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_0_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_0_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_0_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_0_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_0_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_0_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_0_job_payload_kind_string = "PublicKey ";
      default : io_0_job_payload_kind_string = "??????????";
    endcase
  end
  `endif

  assign relay_5_input_1 = io_coreReset;
  assign _zz_1 = relay_5_output_1[0];
  assign relay_6_input_1 = io_coreReset;
  assign _zz_2 = relay_6_output_1[0];
  assign _zz_clear_relay_input_1 = io_coreReset;
  assign _zz_clear = _zz_clear_relay_output_1[0];
  assign relay_7_input_1 = io_coreReset;
  assign _zz_3 = relay_7_output_1[0];
  assign io_0_job_ready = workers_0_io_port_job_ready;
  assign io_0_operands_ready = workers_0_io_port_operands_ready;
  assign io_0_results_valid = workers_0_io_port_results_valid;
  assign io_0_results_payload = workers_0_io_port_results_payload;

endmodule

module Shell (
  input  wire          io_host_registers_aw_valid,
  output wire          io_host_registers_aw_ready,
  input  wire [13:0]   io_host_registers_aw_payload_addr,
  input  wire [2:0]    io_host_registers_aw_payload_prot,
  input  wire          io_host_registers_w_valid,
  output wire          io_host_registers_w_ready,
  input  wire [31:0]   io_host_registers_w_payload_data,
  input  wire [3:0]    io_host_registers_w_payload_strb,
  output wire          io_host_registers_b_valid,
  input  wire          io_host_registers_b_ready,
  output wire [1:0]    io_host_registers_b_payload_resp,
  input  wire          io_host_registers_ar_valid,
  output wire          io_host_registers_ar_ready,
  input  wire [13:0]   io_host_registers_ar_payload_addr,
  input  wire [2:0]    io_host_registers_ar_payload_prot,
  output wire          io_host_registers_r_valid,
  input  wire          io_host_registers_r_ready,
  output wire [31:0]   io_host_registers_r_payload_data,
  output wire [1:0]    io_host_registers_r_payload_resp,
  input  wire          io_host_memory_aw_valid,
  output wire          io_host_memory_aw_ready,
  input  wire [63:0]   io_host_memory_aw_payload_addr,
  input  wire [3:0]    io_host_memory_aw_payload_id,
  input  wire [7:0]    io_host_memory_aw_payload_len,
  input  wire [2:0]    io_host_memory_aw_payload_size,
  input  wire [1:0]    io_host_memory_aw_payload_burst,
  input  wire          io_host_memory_w_valid,
  output wire          io_host_memory_w_ready,
  input  wire [63:0]   io_host_memory_w_payload_data,
  input  wire [7:0]    io_host_memory_w_payload_strb,
  input  wire          io_host_memory_w_payload_last,
  output wire          io_host_memory_b_valid,
  input  wire          io_host_memory_b_ready,
  output wire [3:0]    io_host_memory_b_payload_id,
  output wire [1:0]    io_host_memory_b_payload_resp,
  input  wire          io_host_memory_ar_valid,
  output wire          io_host_memory_ar_ready,
  input  wire [63:0]   io_host_memory_ar_payload_addr,
  input  wire [3:0]    io_host_memory_ar_payload_id,
  input  wire [7:0]    io_host_memory_ar_payload_len,
  input  wire [2:0]    io_host_memory_ar_payload_size,
  input  wire [1:0]    io_host_memory_ar_payload_burst,
  output wire          io_host_memory_r_valid,
  input  wire          io_host_memory_r_ready,
  output wire [63:0]   io_host_memory_r_payload_data,
  output wire [3:0]    io_host_memory_r_payload_id,
  output wire [1:0]    io_host_memory_r_payload_resp,
  output wire          io_host_memory_r_payload_last,
  output wire          io_host_interruptRequest,
  input  wire          io_host_interruptAcknowledge,
  output wire          io_host_working,
  output wire          io_cores_0_job_valid,
  input  wire          io_cores_0_job_ready,
  output wire [3:0]    io_cores_0_job_payload_kind,
  output wire [15:0]   io_cores_0_job_payload_r,
  output wire [15:0]   io_cores_0_job_payload_d,
  output wire [15:0]   io_cores_0_job_payload_t,
  output wire [25:0]   io_cores_0_job_payload_slope,
  output wire [37:0]   io_cores_0_job_payload_offset,
  output wire          io_cores_0_job_payload_batch,
  output wire          io_cores_0_operands_valid,
  input  wire          io_cores_0_operands_ready,
  output wire [63:0]   io_cores_0_operands_payload_word,
  output wire          io_cores_0_operands_payload_closes,
  input  wire          io_cores_0_results_valid,
  output wire          io_cores_0_results_ready,
  input  wire [63:0]   io_cores_0_results_payload,
  output wire          io_coreReset,
  input  wire          io_clockLost,
  input  wire [15:0]   io_temperature,
  input  wire          CLKOS,
  input  wire          boot_reset
);
  localparam JobKind_Invert = 4'd0;
  localparam JobKind_Multiply = 4'd1;
  localparam JobKind_Decode = 4'd2;
  localparam JobKind_Keygen = 4'd3;
  localparam JobKind_Encaps = 4'd4;
  localparam JobKind_Decaps = 4'd5;
  localparam JobKind_EncapsV5_2 = 4'd6;
  localparam JobKind_DecapsV5_2 = 4'd7;
  localparam JobKind_DecodeV5_2 = 4'd8;
  localparam JobKind_PublicKey = 4'd9;

  wire                banks_0_io_start;
  wire                banks_0_io_inUse;
  wire                banks_0_io_acknowledge;
  wire                banks_1_io_start;
  wire                banks_1_io_inUse;
  wire                banks_1_io_acknowledge;
  wire                dispatcher_1_io_batches_valid;
  wire       [0:0]    dispatcher_1_io_batches_payload_bank;
  wire       [7:0]    dispatcher_1_io_batches_payload_jobs;
  wire       [9:0]    dispatcher_1_io_batches_payload_jobLines;
  wire       [9:0]    dispatcher_1_io_batches_payload_resultLines;
  wire                interrupt_line_io_cause;
  wire       [63:0]   banks_0_io_hostRead_data;
  wire       [63:0]   banks_0_io_jobReads_0_data;
  wire       [1:0]    banks_0_io_state;
  wire                banks_0_io_idle;
  wire                banks_0_io_busy;
  wire                banks_0_io_done;
  wire                banks_0_io_clean;
  wire       [63:0]   banks_1_io_hostRead_data;
  wire       [63:0]   banks_1_io_jobReads_0_data;
  wire       [1:0]    banks_1_io_state;
  wire                banks_1_io_idle;
  wire                banks_1_io_busy;
  wire                banks_1_io_done;
  wire                banks_1_io_clean;
  wire                dispatcher_1_io_overrun_valid;
  wire       [0:0]    dispatcher_1_io_overrun_payload;
  wire                dispatcher_1_io_jobReads_0_0_enable;
  wire       [10:0]   dispatcher_1_io_jobReads_0_0_row;
  wire                dispatcher_1_io_jobReads_0_1_enable;
  wire       [10:0]   dispatcher_1_io_jobReads_0_1_row;
  wire                dispatcher_1_io_resultWrites_0_valid;
  wire       [10:0]   dispatcher_1_io_resultWrites_0_payload_row;
  wire       [63:0]   dispatcher_1_io_resultWrites_0_payload_data;
  wire       [0:0]    dispatcher_1_io_resultWrites_0_payload_mask;
  wire                dispatcher_1_io_resultWrites_1_valid;
  wire       [10:0]   dispatcher_1_io_resultWrites_1_payload_row;
  wire       [63:0]   dispatcher_1_io_resultWrites_1_payload_data;
  wire       [0:0]    dispatcher_1_io_resultWrites_1_payload_mask;
  wire                dispatcher_1_io_cores_0_job_valid;
  wire       [3:0]    dispatcher_1_io_cores_0_job_payload_kind;
  wire       [15:0]   dispatcher_1_io_cores_0_job_payload_r;
  wire       [15:0]   dispatcher_1_io_cores_0_job_payload_d;
  wire       [15:0]   dispatcher_1_io_cores_0_job_payload_t;
  wire       [25:0]   dispatcher_1_io_cores_0_job_payload_slope;
  wire       [37:0]   dispatcher_1_io_cores_0_job_payload_offset;
  wire                dispatcher_1_io_cores_0_job_payload_batch;
  wire                dispatcher_1_io_cores_0_operands_valid;
  wire       [63:0]   dispatcher_1_io_cores_0_operands_payload_word;
  wire                dispatcher_1_io_cores_0_operands_payload_closes;
  wire                dispatcher_1_io_cores_0_results_ready;
  wire       [1:0]    dispatcher_1_io_inUse;
  wire                dispatcher_1_io_resultWritten;
  wire                memoryPort_1_io_bus_ar_ready;
  wire                memoryPort_1_io_bus_aw_ready;
  wire                memoryPort_1_io_bus_w_ready;
  wire                memoryPort_1_io_bus_r_valid;
  wire       [63:0]   memoryPort_1_io_bus_r_payload_data;
  wire       [3:0]    memoryPort_1_io_bus_r_payload_id;
  wire       [1:0]    memoryPort_1_io_bus_r_payload_resp;
  wire                memoryPort_1_io_bus_r_payload_last;
  wire                memoryPort_1_io_bus_b_valid;
  wire       [3:0]    memoryPort_1_io_bus_b_payload_id;
  wire       [1:0]    memoryPort_1_io_bus_b_payload_resp;
  wire                memoryPort_1_io_writes_0_valid;
  wire       [10:0]   memoryPort_1_io_writes_0_payload_row;
  wire       [63:0]   memoryPort_1_io_writes_0_payload_data;
  wire       [7:0]    memoryPort_1_io_writes_0_payload_mask;
  wire                memoryPort_1_io_writes_1_valid;
  wire       [10:0]   memoryPort_1_io_writes_1_payload_row;
  wire       [63:0]   memoryPort_1_io_writes_1_payload_data;
  wire       [7:0]    memoryPort_1_io_writes_1_payload_mask;
  wire                memoryPort_1_io_reads_0_enable;
  wire       [10:0]   memoryPort_1_io_reads_0_row;
  wire                memoryPort_1_io_reads_1_enable;
  wire       [10:0]   memoryPort_1_io_reads_1_row;
  wire                interrupt_line_io_request;
  wire       [11:0]   _zz_when;
  wire       [30:0]   _zz_registers_answer_data_13;
  wire       [11:0]   _zz_when_1;
  wire       [0:0]    _zz_registers_answer_data_14;
  wire       [11:0]   _zz_when_2;
  wire       [15:0]   _zz_registers_answer_data_15;
  wire       [11:0]   _zz_when_3;
  wire       [8:0]    _zz_when_4;
  reg        [31:0]   _zz_registers_answer_data_16;
  wire       [2:0]    _zz_registers_answer_data_17;
  wire       [11:0]   _zz_registers_answer_data_18;
  wire       [6:0]    _zz__zz_registers_answer_data;
  wire       [0:0]    _zz__zz_registers_answer_data_1;
  wire       [11:0]   _zz_when_5;
  wire       [7:0]    _zz__zz_registers_answer_data_1_1;
  wire       [11:0]   _zz_when_6;
  wire       [7:0]    _zz__zz_registers_answer_data_2;
  wire       [8:0]    _zz__zz_registers_answer_data_2_1;
  wire       [11:0]   _zz_when_7;
  wire       [8:0]    _zz__zz_registers_answer_data_3;
  wire       [8:0]    _zz__zz_registers_answer_data_3_1;
  wire       [11:0]   _zz_when_8;
  wire       [11:0]   _zz_registers_owner_valid;
  wire       [11:0]   _zz_when_9;
  wire       [11:0]   _zz_registers_reset_valid;
  wire       [11:0]   _zz_registers_doorbell_valid;
  reg                 _zz_io_batches_valid;
  wire       [11:0]   _zz_registers_acknowledge_valid;
  wire       [11:0]   _zz_registers_interrupt_valid;
  wire       [11:0]   _zz_when_10;
  wire       [11:0]   _zz_when_11;
  wire       [11:0]   _zz_when_12;
  wire       [31:0]   _zz__zz_registers_answer_data_8;
  wire       [0:0]    _zz__zz_registers_answer_data_8_1;
  wire       [11:0]   _zz_when_13;
  wire       [31:0]   _zz__zz_registers_answer_data_11;
  wire       [0:0]    _zz__zz_registers_answer_data_11_1;
  wire       [11:0]   _zz_when_14;
  wire                registers_write_valid;
  wire                registers_write_ready;
  wire                registers_write_fire;
  wire       [1:0]    registers_written_resp;
  wire                registers_write_translated_valid;
  wire                registers_write_translated_ready;
  wire       [1:0]    registers_write_translated_payload_resp;
  wire                registers_write_translated_halfPipe_valid;
  wire                registers_write_translated_halfPipe_ready;
  wire       [1:0]    registers_write_translated_halfPipe_payload_resp;
  reg                 registers_write_translated_rValid;
  wire                registers_write_translated_halfPipe_fire;
  reg        [1:0]    registers_write_translated_rData_resp;
  reg        [31:0]   registers_answer_data;
  wire       [1:0]    registers_answer_resp;
  wire                io_host_registers_ar_translated_valid;
  wire                io_host_registers_ar_translated_ready;
  wire       [31:0]   io_host_registers_ar_translated_payload_data;
  wire       [1:0]    io_host_registers_ar_translated_payload_resp;
  wire                io_host_registers_ar_translated_halfPipe_valid;
  wire                io_host_registers_ar_translated_halfPipe_ready;
  wire       [31:0]   io_host_registers_ar_translated_halfPipe_payload_data;
  wire       [1:0]    io_host_registers_ar_translated_halfPipe_payload_resp;
  reg                 io_host_registers_ar_translated_rValid;
  wire                io_host_registers_ar_translated_halfPipe_fire;
  reg        [31:0]   io_host_registers_ar_translated_rData_data;
  reg        [1:0]    io_host_registers_ar_translated_rData_resp;
  reg        [31:0]   _zz_registers_answer_data;
  reg        [31:0]   _zz_registers_answer_data_1;
  reg        [31:0]   _zz_registers_answer_data_2;
  reg        [31:0]   _zz_registers_answer_data_3;
  wire                registers_owner_valid;
  wire       [31:0]   registers_owner_payload;
  reg        [31:0]   owner_id;
  wire                owner_changes;
  wire                registers_reset_valid;
  wire       [31:0]   registers_reset_payload;
  wire                softReset_requested;
  reg        [4:0]    softReset_cyclesLeft;
  reg                 softReset_asserted;
  wire                softReset_allClean;
  reg                 softReset_underWay;
  reg                 softReset_underWay_regNext;
  wire                softReset_shown;
  wire                registers_doorbell_valid;
  wire       [31:0]   registers_doorbell_payload;
  wire                registers_acknowledge_valid;
  wire       [31:0]   registers_acknowledge_payload;
  wire                acknowledged_valid;
  wire       [0:0]    acknowledged_payload;
  reg        [1:0]    overruns;
  wire                registers_interrupt_valid;
  wire       [31:0]   registers_interrupt_payload;
  reg                 interrupt_enabled;
  reg        [31:0]   _zz_registers_answer_data_4;
  wire       [14:0]   status_ofBoard_1_1;
  reg        [31:0]   _zz_registers_answer_data_5;
  reg        [31:0]   _zz_registers_answer_data_6;
  reg                 _zz_registers_answer_data_7;
  reg        [31:0]   _zz_registers_answer_data_8;
  reg        [31:0]   _zz_registers_answer_data_9;
  reg                 _zz_registers_answer_data_10;
  reg        [31:0]   _zz_registers_answer_data_11;
  reg        [31:0]   _zz_registers_answer_data_12;
  `ifndef SYNTHESIS
  reg [79:0] io_cores_0_job_payload_kind_string;
  `endif


  assign _zz_when = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_answer_data_13 = 31'h454b4942;
  assign _zz_when_1 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_answer_data_14 = 1'b1;
  assign _zz_when_2 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_answer_data_15 = 16'hea60;
  assign _zz_when_3 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_when_4 = (io_host_registers_ar_payload_addr >>> 3'd5);
  assign _zz_registers_answer_data_18 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_answer_data_17 = _zz_registers_answer_data_18[2:0];
  assign _zz__zz_registers_answer_data = 7'h7e;
  assign _zz__zz_registers_answer_data_1 = 1'b1;
  assign _zz_when_5 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_1_1 = 8'h81;
  assign _zz_when_6 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_2 = 8'h89;
  assign _zz__zz_registers_answer_data_2_1 = 9'h108;
  assign _zz_when_7 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_3 = 9'h100;
  assign _zz__zz_registers_answer_data_3_1 = 9'h100;
  assign _zz_when_8 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_owner_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_when_9 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_reset_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_registers_doorbell_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_registers_acknowledge_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_registers_interrupt_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_when_10 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_when_11 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_when_12 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_8_1 = _zz_registers_answer_data_7;
  assign _zz__zz_registers_answer_data_8 = {31'd0, _zz__zz_registers_answer_data_8_1};
  assign _zz_when_13 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_11_1 = _zz_registers_answer_data_10;
  assign _zz__zz_registers_answer_data_11 = {31'd0, _zz__zz_registers_answer_data_11_1};
  assign _zz_when_14 = (io_host_registers_ar_payload_addr >>> 2'd2);
  Bank banks_0 (
    .io_hostWrite_valid          (memoryPort_1_io_writes_0_valid                   ), //i
    .io_hostWrite_payload_row    (memoryPort_1_io_writes_0_payload_row[10:0]       ), //i
    .io_hostWrite_payload_data   (memoryPort_1_io_writes_0_payload_data[63:0]      ), //i
    .io_hostWrite_payload_mask   (memoryPort_1_io_writes_0_payload_mask[7:0]       ), //i
    .io_hostRead_enable          (memoryPort_1_io_reads_0_enable                   ), //i
    .io_hostRead_row             (memoryPort_1_io_reads_0_row[10:0]                ), //i
    .io_hostRead_data            (banks_0_io_hostRead_data[63:0]                   ), //o
    .io_jobReads_0_enable        (dispatcher_1_io_jobReads_0_0_enable              ), //i
    .io_jobReads_0_row           (dispatcher_1_io_jobReads_0_0_row[10:0]           ), //i
    .io_jobReads_0_data          (banks_0_io_jobReads_0_data[63:0]                 ), //o
    .io_resultWrite_valid        (dispatcher_1_io_resultWrites_0_valid             ), //i
    .io_resultWrite_payload_row  (dispatcher_1_io_resultWrites_0_payload_row[10:0] ), //i
    .io_resultWrite_payload_data (dispatcher_1_io_resultWrites_0_payload_data[63:0]), //i
    .io_resultWrite_payload_mask (dispatcher_1_io_resultWrites_0_payload_mask      ), //i
    .io_start                    (banks_0_io_start                                 ), //i
    .io_inUse                    (banks_0_io_inUse                                 ), //i
    .io_acknowledge              (banks_0_io_acknowledge                           ), //i
    .io_abandon                  (softReset_underWay                               ), //i
    .io_state                    (banks_0_io_state[1:0]                            ), //o
    .io_idle                     (banks_0_io_idle                                  ), //o
    .io_busy                     (banks_0_io_busy                                  ), //o
    .io_done                     (banks_0_io_done                                  ), //o
    .io_clean                    (banks_0_io_clean                                 ), //o
    .CLKOS                       (CLKOS                                            ), //i
    .boot_reset                  (boot_reset                                       )  //i
  );
  Bank banks_1 (
    .io_hostWrite_valid          (memoryPort_1_io_writes_1_valid                   ), //i
    .io_hostWrite_payload_row    (memoryPort_1_io_writes_1_payload_row[10:0]       ), //i
    .io_hostWrite_payload_data   (memoryPort_1_io_writes_1_payload_data[63:0]      ), //i
    .io_hostWrite_payload_mask   (memoryPort_1_io_writes_1_payload_mask[7:0]       ), //i
    .io_hostRead_enable          (memoryPort_1_io_reads_1_enable                   ), //i
    .io_hostRead_row             (memoryPort_1_io_reads_1_row[10:0]                ), //i
    .io_hostRead_data            (banks_1_io_hostRead_data[63:0]                   ), //o
    .io_jobReads_0_enable        (dispatcher_1_io_jobReads_0_1_enable              ), //i
    .io_jobReads_0_row           (dispatcher_1_io_jobReads_0_1_row[10:0]           ), //i
    .io_jobReads_0_data          (banks_1_io_jobReads_0_data[63:0]                 ), //o
    .io_resultWrite_valid        (dispatcher_1_io_resultWrites_1_valid             ), //i
    .io_resultWrite_payload_row  (dispatcher_1_io_resultWrites_1_payload_row[10:0] ), //i
    .io_resultWrite_payload_data (dispatcher_1_io_resultWrites_1_payload_data[63:0]), //i
    .io_resultWrite_payload_mask (dispatcher_1_io_resultWrites_1_payload_mask      ), //i
    .io_start                    (banks_1_io_start                                 ), //i
    .io_inUse                    (banks_1_io_inUse                                 ), //i
    .io_acknowledge              (banks_1_io_acknowledge                           ), //i
    .io_abandon                  (softReset_underWay                               ), //i
    .io_state                    (banks_1_io_state[1:0]                            ), //o
    .io_idle                     (banks_1_io_idle                                  ), //o
    .io_busy                     (banks_1_io_busy                                  ), //o
    .io_done                     (banks_1_io_done                                  ), //o
    .io_clean                    (banks_1_io_clean                                 ), //o
    .CLKOS                       (CLKOS                                            ), //i
    .boot_reset                  (boot_reset                                       )  //i
  );
  Dispatcher dispatcher_1 (
    .io_batches_valid                   (dispatcher_1_io_batches_valid                      ), //i
    .io_batches_payload_bank            (dispatcher_1_io_batches_payload_bank               ), //i
    .io_batches_payload_jobs            (dispatcher_1_io_batches_payload_jobs[7:0]          ), //i
    .io_batches_payload_jobLines        (dispatcher_1_io_batches_payload_jobLines[9:0]      ), //i
    .io_batches_payload_resultLines     (dispatcher_1_io_batches_payload_resultLines[9:0]   ), //i
    .io_overrun_valid                   (dispatcher_1_io_overrun_valid                      ), //o
    .io_overrun_payload                 (dispatcher_1_io_overrun_payload                    ), //o
    .io_jobReads_0_0_enable             (dispatcher_1_io_jobReads_0_0_enable                ), //o
    .io_jobReads_0_0_row                (dispatcher_1_io_jobReads_0_0_row[10:0]             ), //o
    .io_jobReads_0_0_data               (banks_0_io_jobReads_0_data[63:0]                   ), //i
    .io_jobReads_0_1_enable             (dispatcher_1_io_jobReads_0_1_enable                ), //o
    .io_jobReads_0_1_row                (dispatcher_1_io_jobReads_0_1_row[10:0]             ), //o
    .io_jobReads_0_1_data               (banks_1_io_jobReads_0_data[63:0]                   ), //i
    .io_resultWrites_0_valid            (dispatcher_1_io_resultWrites_0_valid               ), //o
    .io_resultWrites_0_payload_row      (dispatcher_1_io_resultWrites_0_payload_row[10:0]   ), //o
    .io_resultWrites_0_payload_data     (dispatcher_1_io_resultWrites_0_payload_data[63:0]  ), //o
    .io_resultWrites_0_payload_mask     (dispatcher_1_io_resultWrites_0_payload_mask        ), //o
    .io_resultWrites_1_valid            (dispatcher_1_io_resultWrites_1_valid               ), //o
    .io_resultWrites_1_payload_row      (dispatcher_1_io_resultWrites_1_payload_row[10:0]   ), //o
    .io_resultWrites_1_payload_data     (dispatcher_1_io_resultWrites_1_payload_data[63:0]  ), //o
    .io_resultWrites_1_payload_mask     (dispatcher_1_io_resultWrites_1_payload_mask        ), //o
    .io_cores_0_job_valid               (dispatcher_1_io_cores_0_job_valid                  ), //o
    .io_cores_0_job_ready               (io_cores_0_job_ready                               ), //i
    .io_cores_0_job_payload_kind        (dispatcher_1_io_cores_0_job_payload_kind[3:0]      ), //o
    .io_cores_0_job_payload_r           (dispatcher_1_io_cores_0_job_payload_r[15:0]        ), //o
    .io_cores_0_job_payload_d           (dispatcher_1_io_cores_0_job_payload_d[15:0]        ), //o
    .io_cores_0_job_payload_t           (dispatcher_1_io_cores_0_job_payload_t[15:0]        ), //o
    .io_cores_0_job_payload_slope       (dispatcher_1_io_cores_0_job_payload_slope[25:0]    ), //o
    .io_cores_0_job_payload_offset      (dispatcher_1_io_cores_0_job_payload_offset[37:0]   ), //o
    .io_cores_0_job_payload_batch       (dispatcher_1_io_cores_0_job_payload_batch          ), //o
    .io_cores_0_operands_valid          (dispatcher_1_io_cores_0_operands_valid             ), //o
    .io_cores_0_operands_ready          (io_cores_0_operands_ready                          ), //i
    .io_cores_0_operands_payload_word   (dispatcher_1_io_cores_0_operands_payload_word[63:0]), //o
    .io_cores_0_operands_payload_closes (dispatcher_1_io_cores_0_operands_payload_closes    ), //o
    .io_cores_0_results_valid           (io_cores_0_results_valid                           ), //i
    .io_cores_0_results_ready           (dispatcher_1_io_cores_0_results_ready              ), //o
    .io_cores_0_results_payload         (io_cores_0_results_payload[63:0]                   ), //i
    .io_inUse                           (dispatcher_1_io_inUse[1:0]                         ), //o
    .io_resultWritten                   (dispatcher_1_io_resultWritten                      ), //o
    .CLKOS                              (CLKOS                                              ), //i
    .softReset_asserted                 (softReset_asserted                                 )  //i
  );
  MemoryPort memoryPort_1 (
    .io_bus_aw_valid          (io_host_memory_aw_valid                    ), //i
    .io_bus_aw_ready          (memoryPort_1_io_bus_aw_ready               ), //o
    .io_bus_aw_payload_addr   (io_host_memory_aw_payload_addr[63:0]       ), //i
    .io_bus_aw_payload_id     (io_host_memory_aw_payload_id[3:0]          ), //i
    .io_bus_aw_payload_len    (io_host_memory_aw_payload_len[7:0]         ), //i
    .io_bus_aw_payload_size   (io_host_memory_aw_payload_size[2:0]        ), //i
    .io_bus_aw_payload_burst  (io_host_memory_aw_payload_burst[1:0]       ), //i
    .io_bus_w_valid           (io_host_memory_w_valid                     ), //i
    .io_bus_w_ready           (memoryPort_1_io_bus_w_ready                ), //o
    .io_bus_w_payload_data    (io_host_memory_w_payload_data[63:0]        ), //i
    .io_bus_w_payload_strb    (io_host_memory_w_payload_strb[7:0]         ), //i
    .io_bus_w_payload_last    (io_host_memory_w_payload_last              ), //i
    .io_bus_b_valid           (memoryPort_1_io_bus_b_valid                ), //o
    .io_bus_b_ready           (io_host_memory_b_ready                     ), //i
    .io_bus_b_payload_id      (memoryPort_1_io_bus_b_payload_id[3:0]      ), //o
    .io_bus_b_payload_resp    (memoryPort_1_io_bus_b_payload_resp[1:0]    ), //o
    .io_bus_ar_valid          (io_host_memory_ar_valid                    ), //i
    .io_bus_ar_ready          (memoryPort_1_io_bus_ar_ready               ), //o
    .io_bus_ar_payload_addr   (io_host_memory_ar_payload_addr[63:0]       ), //i
    .io_bus_ar_payload_id     (io_host_memory_ar_payload_id[3:0]          ), //i
    .io_bus_ar_payload_len    (io_host_memory_ar_payload_len[7:0]         ), //i
    .io_bus_ar_payload_size   (io_host_memory_ar_payload_size[2:0]        ), //i
    .io_bus_ar_payload_burst  (io_host_memory_ar_payload_burst[1:0]       ), //i
    .io_bus_r_valid           (memoryPort_1_io_bus_r_valid                ), //o
    .io_bus_r_ready           (io_host_memory_r_ready                     ), //i
    .io_bus_r_payload_data    (memoryPort_1_io_bus_r_payload_data[63:0]   ), //o
    .io_bus_r_payload_id      (memoryPort_1_io_bus_r_payload_id[3:0]      ), //o
    .io_bus_r_payload_resp    (memoryPort_1_io_bus_r_payload_resp[1:0]    ), //o
    .io_bus_r_payload_last    (memoryPort_1_io_bus_r_payload_last         ), //o
    .io_writes_0_valid        (memoryPort_1_io_writes_0_valid             ), //o
    .io_writes_0_payload_row  (memoryPort_1_io_writes_0_payload_row[10:0] ), //o
    .io_writes_0_payload_data (memoryPort_1_io_writes_0_payload_data[63:0]), //o
    .io_writes_0_payload_mask (memoryPort_1_io_writes_0_payload_mask[7:0] ), //o
    .io_writes_1_valid        (memoryPort_1_io_writes_1_valid             ), //o
    .io_writes_1_payload_row  (memoryPort_1_io_writes_1_payload_row[10:0] ), //o
    .io_writes_1_payload_data (memoryPort_1_io_writes_1_payload_data[63:0]), //o
    .io_writes_1_payload_mask (memoryPort_1_io_writes_1_payload_mask[7:0] ), //o
    .io_reads_0_enable        (memoryPort_1_io_reads_0_enable             ), //o
    .io_reads_0_row           (memoryPort_1_io_reads_0_row[10:0]          ), //o
    .io_reads_0_data          (banks_0_io_hostRead_data[63:0]             ), //i
    .io_reads_1_enable        (memoryPort_1_io_reads_1_enable             ), //o
    .io_reads_1_row           (memoryPort_1_io_reads_1_row[10:0]          ), //o
    .io_reads_1_data          (banks_1_io_hostRead_data[63:0]             ), //i
    .CLKOS                    (CLKOS                                      ), //i
    .boot_reset               (boot_reset                                 )  //i
  );
  InterruptLine interrupt_line (
    .io_cause       (interrupt_line_io_cause     ), //i
    .io_served      (acknowledged_valid          ), //i
    .io_request     (interrupt_line_io_request   ), //o
    .io_acknowledge (io_host_interruptAcknowledge), //i
    .CLKOS          (CLKOS                       ), //i
    .boot_reset     (boot_reset                  )  //i
  );
  always @(*) begin
    case(_zz_registers_answer_data_17)
      3'b000 : _zz_registers_answer_data_16 = 32'h33786c75;
      3'b001 : _zz_registers_answer_data_16 = 32'h00000073;
      3'b010 : _zz_registers_answer_data_16 = 32'h0;
      3'b011 : _zz_registers_answer_data_16 = 32'h0;
      3'b100 : _zz_registers_answer_data_16 = 32'h0;
      3'b101 : _zz_registers_answer_data_16 = 32'h0;
      3'b110 : _zz_registers_answer_data_16 = 32'h0;
      default : _zz_registers_answer_data_16 = 32'h0;
    endcase
  end

  always @(*) begin
    case(dispatcher_1_io_batches_payload_bank)
      1'b0 : _zz_io_batches_valid = banks_0_io_idle;
      default : _zz_io_batches_valid = banks_1_io_idle;
    endcase
  end

  `ifndef SYNTHESIS
  always @(*) begin
    case(io_cores_0_job_payload_kind)
      JobKind_Invert : io_cores_0_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_0_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_0_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_0_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_0_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_0_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_0_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_0_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_0_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_0_job_payload_kind_string = "PublicKey ";
      default : io_cores_0_job_payload_kind_string = "??????????";
    endcase
  end
  `endif

  assign registers_write_fire = (registers_write_valid && registers_write_ready);
  assign registers_write_valid = (io_host_registers_aw_valid && io_host_registers_w_valid);
  assign io_host_registers_aw_ready = registers_write_fire;
  assign io_host_registers_w_ready = registers_write_fire;
  assign registers_written_resp = 2'b00;
  assign registers_write_translated_valid = registers_write_valid;
  assign registers_write_ready = registers_write_translated_ready;
  assign registers_write_translated_payload_resp = registers_written_resp;
  assign registers_write_translated_halfPipe_fire = (registers_write_translated_halfPipe_valid && registers_write_translated_halfPipe_ready);
  assign registers_write_translated_ready = (! registers_write_translated_rValid);
  assign registers_write_translated_halfPipe_valid = registers_write_translated_rValid;
  assign registers_write_translated_halfPipe_payload_resp = registers_write_translated_rData_resp;
  assign io_host_registers_b_valid = registers_write_translated_halfPipe_valid;
  assign registers_write_translated_halfPipe_ready = io_host_registers_b_ready;
  assign io_host_registers_b_payload_resp = registers_write_translated_halfPipe_payload_resp;
  always @(*) begin
    registers_answer_data = 32'h0;
    if((_zz_when == 12'h0)) begin
      registers_answer_data = {1'd0, _zz_registers_answer_data_13};
    end
    if((_zz_when_1 == 12'h001)) begin
      registers_answer_data = {31'd0, _zz_registers_answer_data_14};
    end
    if((_zz_when_2 == 12'h006)) begin
      registers_answer_data = {16'd0, _zz_registers_answer_data_15};
    end
    if((_zz_when_3 == 12'h007)) begin
      registers_answer_data = 32'h06761ef9;
    end
    if((_zz_when_4 == 9'h003)) begin
      registers_answer_data = _zz_registers_answer_data_16;
    end
    if((_zz_when_5 == 12'h002)) begin
      registers_answer_data = _zz_registers_answer_data;
    end
    if((_zz_when_6 == 12'h003)) begin
      registers_answer_data = _zz_registers_answer_data_1;
    end
    if((_zz_when_7 == 12'h004)) begin
      registers_answer_data = _zz_registers_answer_data_2;
    end
    if((_zz_when_8 == 12'h005)) begin
      registers_answer_data = _zz_registers_answer_data_3;
    end
    if((_zz_when_9 == 12'h008)) begin
      registers_answer_data = owner_id;
    end
    if((_zz_when_10 == 12'h00a)) begin
      registers_answer_data = _zz_registers_answer_data_4;
    end
    if((_zz_when_11 == 12'h00b)) begin
      registers_answer_data = _zz_registers_answer_data_5;
    end
    if((_zz_when_12 == 12'h010)) begin
      registers_answer_data = _zz_registers_answer_data_6;
    end
    if((_zz_when_13 == 12'h00e)) begin
      registers_answer_data = _zz_registers_answer_data_9;
    end
    if((_zz_when_14 == 12'h00f)) begin
      registers_answer_data = _zz_registers_answer_data_12;
    end
  end

  assign registers_answer_resp = 2'b00;
  assign io_host_registers_ar_translated_valid = io_host_registers_ar_valid;
  assign io_host_registers_ar_ready = io_host_registers_ar_translated_ready;
  assign io_host_registers_ar_translated_payload_data = registers_answer_data;
  assign io_host_registers_ar_translated_payload_resp = registers_answer_resp;
  assign io_host_registers_ar_translated_halfPipe_fire = (io_host_registers_ar_translated_halfPipe_valid && io_host_registers_ar_translated_halfPipe_ready);
  assign io_host_registers_ar_translated_ready = (! io_host_registers_ar_translated_rValid);
  assign io_host_registers_ar_translated_halfPipe_valid = io_host_registers_ar_translated_rValid;
  assign io_host_registers_ar_translated_halfPipe_payload_data = io_host_registers_ar_translated_rData_data;
  assign io_host_registers_ar_translated_halfPipe_payload_resp = io_host_registers_ar_translated_rData_resp;
  assign io_host_registers_r_valid = io_host_registers_ar_translated_halfPipe_valid;
  assign io_host_registers_ar_translated_halfPipe_ready = io_host_registers_r_ready;
  assign io_host_registers_r_payload_data = io_host_registers_ar_translated_halfPipe_payload_data;
  assign io_host_registers_r_payload_resp = io_host_registers_ar_translated_halfPipe_payload_resp;
  always @(*) begin
    _zz_registers_answer_data = 32'h0;
    _zz_registers_answer_data[15 : 0] = {9'd0, _zz__zz_registers_answer_data};
    _zz_registers_answer_data[23 : 16] = {7'd0, _zz__zz_registers_answer_data_1};
  end

  always @(*) begin
    _zz_registers_answer_data_1 = 32'h0;
    _zz_registers_answer_data_1[15 : 0] = {8'd0, _zz__zz_registers_answer_data_1_1};
    _zz_registers_answer_data_1[31 : 16] = 16'ha00d;
  end

  always @(*) begin
    _zz_registers_answer_data_2 = 32'h0;
    _zz_registers_answer_data_2[15 : 0] = {8'd0, _zz__zz_registers_answer_data_2};
    _zz_registers_answer_data_2[31 : 16] = {7'd0, _zz__zz_registers_answer_data_2_1};
  end

  always @(*) begin
    _zz_registers_answer_data_3 = 32'h0;
    _zz_registers_answer_data_3[15 : 0] = {7'd0, _zz__zz_registers_answer_data_3};
    _zz_registers_answer_data_3[31 : 16] = {7'd0, _zz__zz_registers_answer_data_3_1};
  end

  assign registers_owner_valid = ((registers_write_fire && (&io_host_registers_w_payload_strb)) && (_zz_registers_owner_valid == 12'h008));
  assign registers_owner_payload = io_host_registers_w_payload_data;
  assign owner_changes = (registers_owner_valid && (registers_owner_payload != owner_id));
  assign registers_reset_valid = ((registers_write_fire && (&io_host_registers_w_payload_strb)) && (_zz_registers_reset_valid == 12'h009));
  assign registers_reset_payload = io_host_registers_w_payload_data;
  assign softReset_requested = ((owner_changes || registers_reset_valid) || io_clockLost);
  assign softReset_allClean = ((&io_cores_0_job_ready) && (&{banks_1_io_clean,banks_0_io_clean}));
  assign softReset_shown = (softReset_underWay || softReset_underWay_regNext);
  assign io_coreReset = softReset_asserted;
  assign io_cores_0_job_valid = dispatcher_1_io_cores_0_job_valid;
  assign io_cores_0_job_payload_kind = dispatcher_1_io_cores_0_job_payload_kind;
  assign io_cores_0_job_payload_r = dispatcher_1_io_cores_0_job_payload_r;
  assign io_cores_0_job_payload_d = dispatcher_1_io_cores_0_job_payload_d;
  assign io_cores_0_job_payload_t = dispatcher_1_io_cores_0_job_payload_t;
  assign io_cores_0_job_payload_slope = dispatcher_1_io_cores_0_job_payload_slope;
  assign io_cores_0_job_payload_offset = dispatcher_1_io_cores_0_job_payload_offset;
  assign io_cores_0_job_payload_batch = dispatcher_1_io_cores_0_job_payload_batch;
  assign io_cores_0_operands_valid = dispatcher_1_io_cores_0_operands_valid;
  assign io_cores_0_operands_payload_word = dispatcher_1_io_cores_0_operands_payload_word;
  assign io_cores_0_operands_payload_closes = dispatcher_1_io_cores_0_operands_payload_closes;
  assign io_cores_0_results_ready = dispatcher_1_io_cores_0_results_ready;
  assign registers_doorbell_valid = ((registers_write_fire && (&io_host_registers_w_payload_strb)) && (_zz_registers_doorbell_valid == 12'h00c));
  assign registers_doorbell_payload = io_host_registers_w_payload_data;
  assign dispatcher_1_io_batches_payload_bank = registers_doorbell_payload[28 : 28];
  assign dispatcher_1_io_batches_payload_jobs = registers_doorbell_payload[7 : 0];
  assign dispatcher_1_io_batches_payload_jobLines = registers_doorbell_payload[17 : 8];
  assign dispatcher_1_io_batches_payload_resultLines = registers_doorbell_payload[27 : 18];
  assign dispatcher_1_io_batches_valid = (registers_doorbell_valid && _zz_io_batches_valid);
  assign registers_acknowledge_valid = ((registers_write_fire && (&io_host_registers_w_payload_strb)) && (_zz_registers_acknowledge_valid == 12'h00d));
  assign registers_acknowledge_payload = io_host_registers_w_payload_data;
  assign acknowledged_valid = registers_acknowledge_valid;
  assign acknowledged_payload = registers_acknowledge_payload[0 : 0];
  assign io_host_memory_aw_ready = memoryPort_1_io_bus_aw_ready;
  assign io_host_memory_w_ready = memoryPort_1_io_bus_w_ready;
  assign io_host_memory_b_valid = memoryPort_1_io_bus_b_valid;
  assign io_host_memory_b_payload_id = memoryPort_1_io_bus_b_payload_id;
  assign io_host_memory_b_payload_resp = memoryPort_1_io_bus_b_payload_resp;
  assign io_host_memory_ar_ready = memoryPort_1_io_bus_ar_ready;
  assign io_host_memory_r_valid = memoryPort_1_io_bus_r_valid;
  assign io_host_memory_r_payload_data = memoryPort_1_io_bus_r_payload_data;
  assign io_host_memory_r_payload_id = memoryPort_1_io_bus_r_payload_id;
  assign io_host_memory_r_payload_resp = memoryPort_1_io_bus_r_payload_resp;
  assign io_host_memory_r_payload_last = memoryPort_1_io_bus_r_payload_last;
  assign banks_0_io_start = (dispatcher_1_io_batches_valid && (dispatcher_1_io_batches_payload_bank == 1'b0));
  assign banks_0_io_inUse = dispatcher_1_io_inUse[0];
  assign banks_0_io_acknowledge = (acknowledged_valid && (acknowledged_payload == 1'b0));
  assign banks_1_io_start = (dispatcher_1_io_batches_valid && (dispatcher_1_io_batches_payload_bank == 1'b1));
  assign banks_1_io_inUse = dispatcher_1_io_inUse[1];
  assign banks_1_io_acknowledge = (acknowledged_valid && (acknowledged_payload == 1'b1));
  assign registers_interrupt_valid = ((registers_write_fire && (&io_host_registers_w_payload_strb)) && (_zz_registers_interrupt_valid == 12'h00a));
  assign registers_interrupt_payload = io_host_registers_w_payload_data;
  always @(*) begin
    _zz_registers_answer_data_4 = 32'h0;
    _zz_registers_answer_data_4[0 : 0] = interrupt_enabled;
  end

  assign interrupt_line_io_cause = (interrupt_enabled && (|{banks_1_io_done,banks_0_io_done}));
  assign io_host_interruptRequest = interrupt_line_io_request;
  assign status_ofBoard_1_1 = owner_id[14 : 0];
  always @(*) begin
    _zz_registers_answer_data_5 = 32'h0;
    _zz_registers_answer_data_5[1 : 0] = banks_0_io_state;
    _zz_registers_answer_data_5[3 : 2] = banks_1_io_state;
    _zz_registers_answer_data_5[4 : 4] = overruns[0];
    _zz_registers_answer_data_5[5 : 5] = overruns[1];
    _zz_registers_answer_data_5[6 : 6] = softReset_shown;
    _zz_registers_answer_data_5[30 : 16] = status_ofBoard_1_1;
  end

  always @(*) begin
    _zz_registers_answer_data_6 = 32'h0;
    _zz_registers_answer_data_6[15 : 0] = io_temperature;
  end

  always @(*) begin
    _zz_registers_answer_data_7 = 1'b0;
    if(dispatcher_1_io_resultWritten) begin
      _zz_registers_answer_data_7 = 1'b1;
    end
  end

  always @(*) begin
    _zz_registers_answer_data_8 = (_zz_registers_answer_data_9 + _zz__zz_registers_answer_data_8);
    if(1'b0) begin
      _zz_registers_answer_data_8 = 32'h0;
    end
  end

  always @(*) begin
    _zz_registers_answer_data_10 = 1'b0;
    if((|{banks_1_io_busy,banks_0_io_busy})) begin
      _zz_registers_answer_data_10 = 1'b1;
    end
  end

  always @(*) begin
    _zz_registers_answer_data_11 = (_zz_registers_answer_data_12 + _zz__zz_registers_answer_data_11);
    if(1'b0) begin
      _zz_registers_answer_data_11 = 32'h0;
    end
  end

  assign io_host_working = (softReset_shown || (|{((! banks_1_io_idle) && (! banks_1_io_done)),((! banks_0_io_idle) && (! banks_0_io_done))}));
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      registers_write_translated_rValid <= 1'b0;
      io_host_registers_ar_translated_rValid <= 1'b0;
      owner_id <= 32'h0;
      softReset_cyclesLeft <= 5'h1f;
      softReset_asserted <= 1'b1;
      softReset_underWay <= 1'b1;
      softReset_underWay_regNext <= 1'b1;
      overruns <= 2'b00;
      interrupt_enabled <= 1'b0;
      _zz_registers_answer_data_9 <= 32'h0;
      _zz_registers_answer_data_12 <= 32'h0;
    end else begin
      if(registers_write_translated_valid) begin
        registers_write_translated_rValid <= 1'b1;
      end
      if(registers_write_translated_halfPipe_fire) begin
        registers_write_translated_rValid <= 1'b0;
      end
      if(io_host_registers_ar_translated_valid) begin
        io_host_registers_ar_translated_rValid <= 1'b1;
      end
      if(io_host_registers_ar_translated_halfPipe_fire) begin
        io_host_registers_ar_translated_rValid <= 1'b0;
      end
      if(registers_owner_valid) begin
        owner_id <= registers_owner_payload;
      end
      softReset_asserted <= (softReset_requested || (softReset_cyclesLeft != 5'h0));
      if(((! softReset_asserted) && softReset_allClean)) begin
        softReset_underWay <= 1'b0;
      end
      if(softReset_requested) begin
        softReset_underWay <= 1'b1;
      end
      if((softReset_cyclesLeft != 5'h0)) begin
        softReset_cyclesLeft <= (softReset_cyclesLeft - 5'h01);
      end
      if(softReset_requested) begin
        softReset_cyclesLeft <= 5'h1f;
      end
      softReset_underWay_regNext <= softReset_underWay;
      if((dispatcher_1_io_overrun_valid && (dispatcher_1_io_overrun_payload == 1'b0))) begin
        overruns[0] <= 1'b1;
      end
      if(((! banks_0_io_busy) && (! banks_0_io_done))) begin
        overruns[0] <= 1'b0;
      end
      if((dispatcher_1_io_overrun_valid && (dispatcher_1_io_overrun_payload == 1'b1))) begin
        overruns[1] <= 1'b1;
      end
      if(((! banks_1_io_busy) && (! banks_1_io_done))) begin
        overruns[1] <= 1'b0;
      end
      if(registers_interrupt_valid) begin
        interrupt_enabled <= registers_interrupt_payload[0];
      end
      if(softReset_requested) begin
        interrupt_enabled <= 1'b0;
      end
      _zz_registers_answer_data_9 <= _zz_registers_answer_data_8;
      _zz_registers_answer_data_12 <= _zz_registers_answer_data_11;
    end
  end

  always @(posedge CLKOS) begin
    if(registers_write_translated_ready) begin
      registers_write_translated_rData_resp <= registers_write_translated_payload_resp;
    end
    if(io_host_registers_ar_translated_ready) begin
      io_host_registers_ar_translated_rData_data <= io_host_registers_ar_translated_payload_data;
      io_host_registers_ar_translated_rData_resp <= io_host_registers_ar_translated_payload_resp;
    end
  end


endmodule

module UartCtrl (
  input  wire [2:0]    io_config_frame_dataLength,
  input  wire [0:0]    io_config_frame_stop,
  input  wire [1:0]    io_config_frame_parity,
  input  wire [19:0]   io_config_clockDivider,
  input  wire          io_write_valid,
  output reg           io_write_ready,
  input  wire [7:0]    io_write_payload,
  output wire          io_read_valid,
  input  wire          io_read_ready,
  output wire [7:0]    io_read_payload,
  output wire          io_uart_txd,
  input  wire          io_uart_rxd,
  output wire          io_readError,
  input  wire          io_writeBreak,
  output wire          io_readBreak,
  input  wire          CLKOS,
  input  wire          boot_reset
);
  localparam UartStopType_ONE = 1'd0;
  localparam UartStopType_TWO = 1'd1;
  localparam UartParityType_NONE = 2'd0;
  localparam UartParityType_EVEN = 2'd1;
  localparam UartParityType_ODD = 2'd2;

  wire                tx_io_write_ready;
  wire                tx_io_txd;
  wire                rx_io_read_valid;
  wire       [7:0]    rx_io_read_payload;
  wire                rx_io_rts;
  wire                rx_io_error;
  wire                rx_io_break;
  reg        [19:0]   clockDivider_counter;
  wire                clockDivider_tick;
  reg                 clockDivider_tickReg;
  reg                 io_write_throwWhen_valid;
  wire                io_write_throwWhen_ready;
  wire       [7:0]    io_write_throwWhen_payload;
  `ifndef SYNTHESIS
  reg [23:0] io_config_frame_stop_string;
  reg [31:0] io_config_frame_parity_string;
  `endif


  UartCtrlTx tx (
    .io_configFrame_dataLength (io_config_frame_dataLength[2:0]), //i
    .io_configFrame_stop       (io_config_frame_stop           ), //i
    .io_configFrame_parity     (io_config_frame_parity[1:0]    ), //i
    .io_samplingTick           (clockDivider_tickReg           ), //i
    .io_write_valid            (io_write_throwWhen_valid       ), //i
    .io_write_ready            (tx_io_write_ready              ), //o
    .io_write_payload          (io_write_throwWhen_payload[7:0]), //i
    .io_cts                    (1'b0                           ), //i
    .io_txd                    (tx_io_txd                      ), //o
    .io_break                  (io_writeBreak                  ), //i
    .CLKOS                     (CLKOS                          ), //i
    .boot_reset                (boot_reset                     )  //i
  );
  UartCtrlRx rx (
    .io_configFrame_dataLength (io_config_frame_dataLength[2:0]), //i
    .io_configFrame_stop       (io_config_frame_stop           ), //i
    .io_configFrame_parity     (io_config_frame_parity[1:0]    ), //i
    .io_samplingTick           (clockDivider_tickReg           ), //i
    .io_read_valid             (rx_io_read_valid               ), //o
    .io_read_ready             (io_read_ready                  ), //i
    .io_read_payload           (rx_io_read_payload[7:0]        ), //o
    .io_rxd                    (io_uart_rxd                    ), //i
    .io_rts                    (rx_io_rts                      ), //o
    .io_error                  (rx_io_error                    ), //o
    .io_break                  (rx_io_break                    ), //o
    .CLKOS                     (CLKOS                          ), //i
    .boot_reset                (boot_reset                     )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_config_frame_stop)
      UartStopType_ONE : io_config_frame_stop_string = "ONE";
      UartStopType_TWO : io_config_frame_stop_string = "TWO";
      default : io_config_frame_stop_string = "???";
    endcase
  end
  always @(*) begin
    case(io_config_frame_parity)
      UartParityType_NONE : io_config_frame_parity_string = "NONE";
      UartParityType_EVEN : io_config_frame_parity_string = "EVEN";
      UartParityType_ODD : io_config_frame_parity_string = "ODD ";
      default : io_config_frame_parity_string = "????";
    endcase
  end
  `endif

  assign clockDivider_tick = (clockDivider_counter == 20'h0);
  always @(*) begin
    io_write_throwWhen_valid = io_write_valid;
    if(rx_io_break) begin
      io_write_throwWhen_valid = 1'b0;
    end
  end

  always @(*) begin
    io_write_ready = io_write_throwWhen_ready;
    if(rx_io_break) begin
      io_write_ready = 1'b1;
    end
  end

  assign io_write_throwWhen_payload = io_write_payload;
  assign io_write_throwWhen_ready = tx_io_write_ready;
  assign io_read_valid = rx_io_read_valid;
  assign io_read_payload = rx_io_read_payload;
  assign io_uart_txd = tx_io_txd;
  assign io_readError = rx_io_error;
  assign io_readBreak = rx_io_break;
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      clockDivider_counter <= 20'h0;
      clockDivider_tickReg <= 1'b0;
    end else begin
      clockDivider_tickReg <= clockDivider_tick;
      clockDivider_counter <= (clockDivider_counter - 20'h00001);
      if(clockDivider_tick) begin
        clockDivider_counter <= io_config_clockDivider;
      end
    end
  end


endmodule

module InverterUnit (
  input  wire          io_0_claim_wanted,
  output wire          io_0_claim_granted,
  output wire          io_0_claim_tainted,
  input  wire          io_0_start_valid,
  input  wire [15:0]   io_0_start_payload,
  input  wire          io_0_operand_valid,
  output wire          io_0_operand_ready,
  input  wire [63:0]   io_0_operand_payload,
  output wire          io_0_inverse_valid,
  output wire [63:0]   io_0_inverse_payload,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire                inverter_io_cmd_ready;
  wire                inverter_io_operand_ready;
  wire                inverter_io_rsp_valid;
  wire                inverter_io_rsp_payload_last;
  wire       [63:0]   inverter_io_rsp_payload_fragment_word;
  wire                inverter_io_rsp_payload_fragment_invertible;
  wire       [1:0]    _zz__zz_lease_next_2;
  wire       [1:0]    _zz__zz_lease_next_2_1;
  wire       [0:0]    _zz__zz_lease_next_2_2;
  wire       [0:0]    _zz_start_valid_1;
  wire       [0:0]    _zz_operand_valid;
  wire       [0:0]    lease_nobody;
  wire       [0:0]    lease_heirs;
  reg        [0:0]    lease_holder;
  reg        [0:0]    lease_latest;
  reg        [0:0]    lease_tainted;
  reg                 lease_wiping;
  reg        [3:0]    lease_age;
  reg                 lease_wipe;
  wire       [0:0]    lease_wanted;
  wire       [0:0]    _zz_lease_next;
  wire       [1:0]    _zz_lease_next_1;
  wire       [1:0]    _zz_lease_next_2;
  reg        [0:0]    lease_next;
  wire                lease_released;
  reg                 _zz_io_0_claim_granted;
  wire                _zz_start_valid;
  reg                 start_valid;
  reg        [15:0]   start_payload;
  wire                operand_valid;
  wire                operand_ready;
  wire       [63:0]   operand_payload;
  wire                operand_s2mPipe_valid;
  reg                 operand_s2mPipe_ready;
  wire       [63:0]   operand_s2mPipe_payload;
  reg                 operand_rValidN;
  reg        [63:0]   operand_rData;
  wire                operand_s2mPipe_m2sPipe_valid;
  wire                operand_s2mPipe_m2sPipe_ready;
  wire       [63:0]   operand_s2mPipe_m2sPipe_payload;
  reg                 operand_s2mPipe_rValid;
  reg        [63:0]   operand_s2mPipe_rData;
  wire                inverter_io_rsp_toFlow_valid;
  wire                inverter_io_rsp_toFlow_payload_last;
  wire       [63:0]   inverter_io_rsp_toFlow_payload_fragment_word;
  wire                inverter_io_rsp_toFlow_payload_fragment_invertible;
  wire                inverter_io_rsp_toFlow_map_valid;
  wire       [63:0]   inverter_io_rsp_toFlow_map_payload;
  reg                 inverse_valid;
  reg        [63:0]   inverse_payload;

  assign _zz__zz_lease_next_2 = (_zz_lease_next_1 - _zz__zz_lease_next_2_1);
  assign _zz__zz_lease_next_2_2 = lease_latest[0 : 0];
  assign _zz__zz_lease_next_2_1 = {1'd0, _zz__zz_lease_next_2_2};
  assign _zz_start_valid_1 = (_zz_start_valid ? io_0_start_valid : 1'b0);
  assign _zz_operand_valid = (_zz_start_valid ? io_0_operand_valid : 1'b0);
  DivstepInverter inverter (
    .io_cmd_valid                       (start_valid                                ), //i
    .io_cmd_ready                       (inverter_io_cmd_ready                      ), //o
    .io_cmd_payload_r                   (start_payload[15:0]                        ), //i
    .io_operand_valid                   (operand_s2mPipe_m2sPipe_valid              ), //i
    .io_operand_ready                   (inverter_io_operand_ready                  ), //o
    .io_operand_payload                 (operand_s2mPipe_m2sPipe_payload[63:0]      ), //i
    .io_rsp_valid                       (inverter_io_rsp_valid                      ), //o
    .io_rsp_ready                       (1'b1                                       ), //i
    .io_rsp_payload_last                (inverter_io_rsp_payload_last               ), //o
    .io_rsp_payload_fragment_word       (inverter_io_rsp_payload_fragment_word[63:0]), //o
    .io_rsp_payload_fragment_invertible (inverter_io_rsp_payload_fragment_invertible), //o
    .io_wipe                            (1'b0                                       ), //i
    .CLKOS                              (CLKOS                                      ), //i
    ._zz_3                              (_zz_1                                      )  //i
  );
  assign lease_nobody = 1'b0;
  assign lease_heirs = lease_nobody;
  assign lease_wanted = io_0_claim_wanted;
  assign _zz_lease_next = (lease_wanted & (~ lease_holder));
  assign _zz_lease_next_1 = {_zz_lease_next,_zz_lease_next};
  assign _zz_lease_next_2 = (_zz_lease_next_1 & (~ _zz__zz_lease_next_2));
  assign lease_released = (|(lease_holder & (~ lease_wanted)));
  assign io_0_claim_granted = _zz_io_0_claim_granted;
  assign io_0_claim_tainted = lease_tainted[0];
  assign _zz_start_valid = lease_holder[0];
  assign operand_valid = _zz_operand_valid[0];
  assign operand_payload = (_zz_start_valid ? io_0_operand_payload : 64'h0);
  assign operand_ready = operand_rValidN;
  assign operand_s2mPipe_valid = (operand_valid || (! operand_rValidN));
  assign operand_s2mPipe_payload = (operand_rValidN ? operand_payload : operand_rData);
  always @(*) begin
    operand_s2mPipe_ready = operand_s2mPipe_m2sPipe_ready;
    if((! operand_s2mPipe_m2sPipe_valid)) begin
      operand_s2mPipe_ready = 1'b1;
    end
  end

  assign operand_s2mPipe_m2sPipe_valid = operand_s2mPipe_rValid;
  assign operand_s2mPipe_m2sPipe_payload = operand_s2mPipe_rData;
  assign operand_s2mPipe_m2sPipe_ready = inverter_io_operand_ready;
  assign inverter_io_rsp_toFlow_valid = inverter_io_rsp_valid;
  assign inverter_io_rsp_toFlow_payload_last = inverter_io_rsp_payload_last;
  assign inverter_io_rsp_toFlow_payload_fragment_word = inverter_io_rsp_payload_fragment_word;
  assign inverter_io_rsp_toFlow_payload_fragment_invertible = inverter_io_rsp_payload_fragment_invertible;
  assign inverter_io_rsp_toFlow_map_valid = inverter_io_rsp_toFlow_valid;
  assign inverter_io_rsp_toFlow_map_payload = inverter_io_rsp_toFlow_payload_fragment_word;
  assign io_0_operand_ready = operand_ready;
  assign io_0_inverse_valid = inverse_valid;
  assign io_0_inverse_payload = inverse_payload;
  always @(posedge CLKOS) begin
    if(_zz_1) begin
      lease_holder <= lease_nobody;
      lease_latest <= 1'b1;
      lease_tainted <= (~ lease_nobody);
      lease_wiping <= 1'b1;
      lease_age <= 4'b0000;
      lease_wipe <= 1'b1;
      lease_next <= lease_nobody;
      _zz_io_0_claim_granted <= 1'b0;
      start_valid <= 1'b0;
      operand_rValidN <= 1'b1;
      operand_s2mPipe_rValid <= 1'b0;
      inverse_valid <= 1'b0;
    end else begin
      if((! lease_age[3])) begin
        lease_age <= (lease_age + 4'b0001);
      end
      lease_wipe <= (lease_wiping && (! lease_age[3]));
      lease_next <= (_zz_lease_next_2[1 : 1] | _zz_lease_next_2[0 : 0]);
      if(lease_released) begin
        lease_holder <= 1'b0;
        lease_wiping <= 1'b1;
        lease_age <= 4'b0000;
      end
      if(((lease_wiping && lease_age[3]) && inverter_io_cmd_ready)) begin
        lease_wiping <= 1'b0;
        lease_tainted <= 1'b0;
      end
      if((lease_released ? (|(lease_next & lease_heirs)) : ((|lease_next) && (! (|lease_tainted))))) begin
        lease_holder <= lease_next;
        lease_latest <= lease_next;
        lease_tainted <= lease_next;
        lease_wiping <= 1'b0;
        lease_age <= 4'b0000;
      end
      _zz_io_0_claim_granted <= ((lease_holder[0] && io_0_claim_wanted) && (4'b0010 <= lease_age));
      start_valid <= _zz_start_valid_1[0];
      if(operand_valid) begin
        operand_rValidN <= 1'b0;
      end
      if(operand_s2mPipe_ready) begin
        operand_rValidN <= 1'b1;
      end
      if(operand_s2mPipe_ready) begin
        operand_s2mPipe_rValid <= operand_s2mPipe_valid;
      end
      inverse_valid <= inverter_io_rsp_toFlow_map_valid;
    end
  end

  always @(posedge CLKOS) begin
    start_payload <= (_zz_start_valid ? io_0_start_payload : 16'h0);
    if(operand_ready) begin
      operand_rData <= operand_payload;
    end
    if(operand_s2mPipe_ready) begin
      operand_s2mPipe_rData <= operand_s2mPipe_payload;
    end
    inverse_payload <= inverter_io_rsp_toFlow_map_payload;
  end


endmodule

//Relay_4 replaced by Relay_1

module HashUnit (
  input  wire          io_claim_wanted,
  output wire          io_claim_granted,
  output wire          io_claim_tainted,
  input  wire          io_order_start_valid,
  input  wire [0:0]    io_order_start_payload,
  input  wire          io_order_sample_valid,
  input  wire [16:0]   io_order_sample_payload_n,
  input  wire [8:0]    io_order_sample_payload_k,
  input  wire          io_order_sample_payload_fresh,
  input  wire          io_order_digests,
  input  wire          io_message_valid,
  output wire          io_message_ready,
  input  wire          io_message_payload_last,
  input  wire [63:0]   io_message_payload_fragment_data,
  input  wire [3:0]    io_message_payload_fragment_bytes,
  output wire          io_digest_valid,
  output wire [63:0]   io_digest_payload,
  output wire          io_draws_valid,
  input  wire          io_draws_ready,
  output wire          io_draws_payload_last,
  output wire [16:0]   io_draws_payload_fragment_candidate,
  output wire [8:0]    io_draws_payload_fragment_index,
  input  wire          _zz_clear,
  input  wire          CLKOS
);
  localparam SpongeMode_shake256 = 1'd0;
  localparam SpongeMode_sha3_384 = 1'd1;

  wire                sponge_1_io_squeeze_ready;
  wire                sampler_1_io_draws_ready;
  wire                sponge_1_io_absorb_ready;
  wire                sponge_1_io_squeeze_valid;
  wire       [63:0]   sponge_1_io_squeeze_payload;
  wire                sampler_1_io_cmd_ready;
  wire                sampler_1_io_random_ready;
  wire                sampler_1_io_draws_valid;
  wire                sampler_1_io_draws_payload_last;
  wire       [16:0]   sampler_1_io_draws_payload_fragment_candidate;
  wire       [8:0]    sampler_1_io_draws_payload_fragment_index;
  wire       [1:0]    _zz__zz_lease_next_2;
  wire       [1:0]    _zz__zz_lease_next_2_1;
  wire       [0:0]    _zz__zz_lease_next_2_2;
  wire       [0:0]    _zz_order_start_valid_1;
  wire       [0:0]    _zz_order_sample_valid;
  wire       [0:0]    _zz_order_sample_payload_fresh;
  wire       [0:0]    _zz_order_digests;
  wire       [0:0]    _zz_message_valid;
  wire       [0:0]    _zz_message_payload_last;
  wire       [1:0]    _zz__zz_2;
  wire       [0:0]    _zz__zz_2_1;
  wire       [0:0]    lease_nobody;
  wire       [0:0]    lease_heirs;
  reg        [0:0]    lease_holder;
  reg        [0:0]    lease_latest;
  reg        [0:0]    lease_tainted;
  reg                 lease_wiping;
  reg        [3:0]    lease_age;
  reg                 lease_wipe;
  wire       [0:0]    lease_wanted;
  wire       [0:0]    _zz_lease_next;
  wire       [1:0]    _zz_lease_next_1;
  wire       [1:0]    _zz_lease_next_2;
  reg        [0:0]    lease_next;
  wire                lease_released;
  reg                 _zz_io_claim_granted;
  wire       [0:0]    _zz_order_start_payload;
  wire                _zz_order_start_valid;
  wire       [0:0]    _zz_order_start_payload_1;
  reg                 order_start_valid;
  reg        [0:0]    order_start_payload;
  reg                 order_sample_valid;
  reg        [16:0]   order_sample_payload_n;
  reg        [8:0]    order_sample_payload_k;
  reg                 order_sample_payload_fresh;
  reg                 order_digests;
  reg                 _zz_io_start_valid;
  reg        [0:0]    order_start_payload_regNext;
  wire                message_valid;
  wire                message_ready;
  wire                message_payload_last;
  wire       [63:0]   message_payload_fragment_data;
  wire       [3:0]    message_payload_fragment_bytes;
  wire                message_s2mPipe_valid;
  reg                 message_s2mPipe_ready;
  wire                message_s2mPipe_payload_last;
  wire       [63:0]   message_s2mPipe_payload_fragment_data;
  wire       [3:0]    message_s2mPipe_payload_fragment_bytes;
  reg                 message_rValidN;
  reg                 message_rData_last;
  reg        [63:0]   message_rData_fragment_data;
  reg        [3:0]    message_rData_fragment_bytes;
  wire                message_s2mPipe_m2sPipe_valid;
  wire                message_s2mPipe_m2sPipe_ready;
  wire                message_s2mPipe_m2sPipe_payload_last;
  wire       [63:0]   message_s2mPipe_m2sPipe_payload_fragment_data;
  wire       [3:0]    message_s2mPipe_m2sPipe_payload_fragment_bytes;
  reg                 message_s2mPipe_rValid;
  reg                 message_s2mPipe_rData_last;
  reg        [63:0]   message_s2mPipe_rData_fragment_data;
  reg        [3:0]    message_s2mPipe_rData_fragment_bytes;
  wire                draws_valid;
  wire                draws_ready;
  wire                draws_payload_last;
  wire       [16:0]   draws_payload_fragment_candidate;
  wire       [8:0]    draws_payload_fragment_index;
  reg                 sampler_1_io_draws_rValid;
  wire                draws_fire;
  reg                 sampler_1_io_draws_rData_last;
  reg        [16:0]   sampler_1_io_draws_rData_fragment_candidate;
  reg        [8:0]    sampler_1_io_draws_rData_fragment_index;
  reg                 digest_wanted;
  wire                digest_taken;
  reg                 _zz_1;
  reg        [1:0]    _zz_2;
  reg        [1:0]    _zz_3;
  wire                _zz_4;
  wire                _zz_5;
  reg                 digest_taken_regNext;
  reg        [63:0]   sponge_1_io_squeeze_payload_regNext;
  `ifndef SYNTHESIS
  reg [63:0] io_order_start_payload_string;
  reg [63:0] _zz_order_start_payload_string;
  reg [63:0] _zz_order_start_payload_1_string;
  reg [63:0] order_start_payload_string;
  reg [63:0] order_start_payload_regNext_string;
  `endif


  assign _zz__zz_lease_next_2 = (_zz_lease_next_1 - _zz__zz_lease_next_2_1);
  assign _zz__zz_lease_next_2_2 = lease_latest[0 : 0];
  assign _zz__zz_lease_next_2_1 = {1'd0, _zz__zz_lease_next_2_2};
  assign _zz_order_start_valid_1 = (_zz_order_start_valid ? io_order_start_valid : 1'b0);
  assign _zz_order_sample_valid = (_zz_order_start_valid ? io_order_sample_valid : 1'b0);
  assign _zz_order_sample_payload_fresh = (_zz_order_start_valid ? io_order_sample_payload_fresh : 1'b0);
  assign _zz_order_digests = (_zz_order_start_valid ? io_order_digests : 1'b0);
  assign _zz_message_valid = (_zz_order_start_valid ? io_message_valid : 1'b0);
  assign _zz_message_payload_last = (_zz_order_start_valid ? io_message_payload_last : 1'b0);
  assign _zz__zz_2_1 = _zz_1;
  assign _zz__zz_2 = {1'd0, _zz__zz_2_1};
  Sponge sponge_1 (
    .io_start_valid                   (_zz_io_start_valid                                 ), //i
    .io_start_payload                 (order_start_payload_regNext                        ), //i
    .io_absorb_valid                  (message_s2mPipe_m2sPipe_valid                      ), //i
    .io_absorb_ready                  (sponge_1_io_absorb_ready                           ), //o
    .io_absorb_payload_last           (message_s2mPipe_m2sPipe_payload_last               ), //i
    .io_absorb_payload_fragment_data  (message_s2mPipe_m2sPipe_payload_fragment_data[63:0]), //i
    .io_absorb_payload_fragment_bytes (message_s2mPipe_m2sPipe_payload_fragment_bytes[3:0]), //i
    .io_squeeze_valid                 (sponge_1_io_squeeze_valid                          ), //o
    .io_squeeze_ready                 (sponge_1_io_squeeze_ready                          ), //i
    .io_squeeze_payload               (sponge_1_io_squeeze_payload[63:0]                  ), //o
    .CLKOS                            (CLKOS                                              ), //i
    ._zz_1                            (_zz_clear                                          )  //i
  );
  Sampler sampler_1 (
    .io_cmd_valid                        (order_sample_valid                                 ), //i
    .io_cmd_ready                        (sampler_1_io_cmd_ready                             ), //o
    .io_cmd_payload_n                    (order_sample_payload_n[16:0]                       ), //i
    .io_cmd_payload_k                    (order_sample_payload_k[8:0]                        ), //i
    .io_cmd_payload_fresh                (order_sample_payload_fresh                         ), //i
    .io_random_valid                     (sponge_1_io_squeeze_valid                          ), //i
    .io_random_ready                     (sampler_1_io_random_ready                          ), //o
    .io_random_payload                   (sponge_1_io_squeeze_payload[63:0]                  ), //i
    .io_draws_valid                      (sampler_1_io_draws_valid                           ), //o
    .io_draws_ready                      (sampler_1_io_draws_ready                           ), //i
    .io_draws_payload_last               (sampler_1_io_draws_payload_last                    ), //o
    .io_draws_payload_fragment_candidate (sampler_1_io_draws_payload_fragment_candidate[16:0]), //o
    .io_draws_payload_fragment_index     (sampler_1_io_draws_payload_fragment_index[8:0]     ), //o
    .io_wipe                             (lease_wipe                                         ), //i
    ._zz_clear                           (_zz_clear                                          ), //i
    .CLKOS                               (CLKOS                                              )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_order_start_payload)
      SpongeMode_shake256 : io_order_start_payload_string = "shake256";
      SpongeMode_sha3_384 : io_order_start_payload_string = "sha3_384";
      default : io_order_start_payload_string = "????????";
    endcase
  end
  always @(*) begin
    case(_zz_order_start_payload)
      SpongeMode_shake256 : _zz_order_start_payload_string = "shake256";
      SpongeMode_sha3_384 : _zz_order_start_payload_string = "sha3_384";
      default : _zz_order_start_payload_string = "????????";
    endcase
  end
  always @(*) begin
    case(_zz_order_start_payload_1)
      SpongeMode_shake256 : _zz_order_start_payload_1_string = "shake256";
      SpongeMode_sha3_384 : _zz_order_start_payload_1_string = "sha3_384";
      default : _zz_order_start_payload_1_string = "????????";
    endcase
  end
  always @(*) begin
    case(order_start_payload)
      SpongeMode_shake256 : order_start_payload_string = "shake256";
      SpongeMode_sha3_384 : order_start_payload_string = "sha3_384";
      default : order_start_payload_string = "????????";
    endcase
  end
  always @(*) begin
    case(order_start_payload_regNext)
      SpongeMode_shake256 : order_start_payload_regNext_string = "shake256";
      SpongeMode_sha3_384 : order_start_payload_regNext_string = "sha3_384";
      default : order_start_payload_regNext_string = "????????";
    endcase
  end
  `endif

  assign lease_nobody = 1'b0;
  assign lease_heirs = lease_nobody;
  assign lease_wanted = io_claim_wanted;
  assign _zz_lease_next = (lease_wanted & (~ lease_holder));
  assign _zz_lease_next_1 = {_zz_lease_next,_zz_lease_next};
  assign _zz_lease_next_2 = (_zz_lease_next_1 & (~ _zz__zz_lease_next_2));
  assign lease_released = (|(lease_holder & (~ lease_wanted)));
  assign io_claim_granted = _zz_io_claim_granted;
  assign io_claim_tainted = lease_tainted[0];
  assign _zz_order_start_valid = lease_holder[0];
  assign _zz_order_start_payload_1 = (_zz_order_start_valid ? io_order_start_payload : 1'b0);
  assign _zz_order_start_payload = _zz_order_start_payload_1;
  assign message_valid = _zz_message_valid[0];
  assign message_payload_last = _zz_message_payload_last[0];
  assign message_payload_fragment_data = (_zz_order_start_valid ? io_message_payload_fragment_data : 64'h0);
  assign message_payload_fragment_bytes = (_zz_order_start_valid ? io_message_payload_fragment_bytes : 4'b0000);
  assign io_message_ready = message_ready;
  assign message_ready = message_rValidN;
  assign message_s2mPipe_valid = (message_valid || (! message_rValidN));
  assign message_s2mPipe_payload_last = (message_rValidN ? message_payload_last : message_rData_last);
  assign message_s2mPipe_payload_fragment_data = (message_rValidN ? message_payload_fragment_data : message_rData_fragment_data);
  assign message_s2mPipe_payload_fragment_bytes = (message_rValidN ? message_payload_fragment_bytes : message_rData_fragment_bytes);
  always @(*) begin
    message_s2mPipe_ready = message_s2mPipe_m2sPipe_ready;
    if((! message_s2mPipe_m2sPipe_valid)) begin
      message_s2mPipe_ready = 1'b1;
    end
  end

  assign message_s2mPipe_m2sPipe_valid = message_s2mPipe_rValid;
  assign message_s2mPipe_m2sPipe_payload_last = message_s2mPipe_rData_last;
  assign message_s2mPipe_m2sPipe_payload_fragment_data = message_s2mPipe_rData_fragment_data;
  assign message_s2mPipe_m2sPipe_payload_fragment_bytes = message_s2mPipe_rData_fragment_bytes;
  assign message_s2mPipe_m2sPipe_ready = sponge_1_io_absorb_ready;
  assign draws_fire = (draws_valid && draws_ready);
  assign sampler_1_io_draws_ready = (! sampler_1_io_draws_rValid);
  assign draws_valid = sampler_1_io_draws_rValid;
  assign draws_payload_last = sampler_1_io_draws_rData_last;
  assign draws_payload_fragment_candidate = sampler_1_io_draws_rData_fragment_candidate;
  assign draws_payload_fragment_index = sampler_1_io_draws_rData_fragment_index;
  assign io_draws_valid = (draws_valid && lease_holder[0]);
  assign io_draws_payload_last = draws_payload_last;
  assign io_draws_payload_fragment_candidate = draws_payload_fragment_candidate;
  assign io_draws_payload_fragment_index = draws_payload_fragment_index;
  assign draws_ready = io_draws_ready;
  assign digest_taken = (digest_wanted && sponge_1_io_squeeze_valid);
  always @(*) begin
    _zz_1 = 1'b0;
    if(digest_taken) begin
      _zz_1 = 1'b1;
    end
  end

  assign _zz_4 = (_zz_3 == 2'b11);
  assign _zz_5 = (_zz_4 && _zz_1);
  always @(*) begin
    _zz_2 = (_zz_3 + _zz__zz_2);
    if(1'b0) begin
      _zz_2 = 2'b00;
    end
  end

  assign io_digest_valid = digest_taken_regNext;
  assign io_digest_payload = sponge_1_io_squeeze_payload_regNext;
  assign sponge_1_io_squeeze_ready = (digest_wanted || sampler_1_io_random_ready);
  always @(posedge CLKOS) begin
    if(_zz_clear) begin
      lease_holder <= lease_nobody;
      lease_latest <= 1'b1;
      lease_tainted <= (~ lease_nobody);
      lease_wiping <= 1'b1;
      lease_age <= 4'b0000;
      lease_wipe <= 1'b1;
      lease_next <= lease_nobody;
      _zz_io_claim_granted <= 1'b0;
      order_start_valid <= 1'b0;
      order_sample_valid <= 1'b0;
      order_digests <= 1'b0;
      _zz_io_start_valid <= 1'b1;
      message_rValidN <= 1'b1;
      message_s2mPipe_rValid <= 1'b0;
      sampler_1_io_draws_rValid <= 1'b0;
      digest_wanted <= 1'b0;
      _zz_3 <= 2'b00;
      digest_taken_regNext <= 1'b0;
    end else begin
      if((! lease_age[3])) begin
        lease_age <= (lease_age + 4'b0001);
      end
      lease_wipe <= (lease_wiping && (! lease_age[3]));
      lease_next <= (_zz_lease_next_2[1 : 1] | _zz_lease_next_2[0 : 0]);
      if(lease_released) begin
        lease_holder <= 1'b0;
        lease_wiping <= 1'b1;
        lease_age <= 4'b0000;
      end
      if(((lease_wiping && lease_age[3]) && 1'b1)) begin
        lease_wiping <= 1'b0;
        lease_tainted <= 1'b0;
      end
      if((lease_released ? (|(lease_next & lease_heirs)) : ((|lease_next) && (! (|lease_tainted))))) begin
        lease_holder <= lease_next;
        lease_latest <= lease_next;
        lease_tainted <= lease_next;
        lease_wiping <= 1'b0;
        lease_age <= 4'b0000;
      end
      _zz_io_claim_granted <= ((lease_holder[0] && io_claim_wanted) && (4'b0010 <= lease_age));
      order_start_valid <= _zz_order_start_valid_1[0];
      order_sample_valid <= _zz_order_sample_valid[0];
      order_digests <= _zz_order_digests[0];
      _zz_io_start_valid <= (order_start_valid || lease_wipe);
      if(message_valid) begin
        message_rValidN <= 1'b0;
      end
      if(message_s2mPipe_ready) begin
        message_rValidN <= 1'b1;
      end
      if(message_s2mPipe_ready) begin
        message_s2mPipe_rValid <= message_s2mPipe_valid;
      end
      if(sampler_1_io_draws_valid) begin
        sampler_1_io_draws_rValid <= 1'b1;
      end
      if(draws_fire) begin
        sampler_1_io_draws_rValid <= 1'b0;
      end
      _zz_3 <= _zz_2;
      if(_zz_5) begin
        digest_wanted <= 1'b0;
      end
      if(order_digests) begin
        digest_wanted <= 1'b1;
      end
      digest_taken_regNext <= digest_taken;
    end
  end

  always @(posedge CLKOS) begin
    order_start_payload <= _zz_order_start_payload;
    order_sample_payload_n <= (_zz_order_start_valid ? io_order_sample_payload_n : 17'h0);
    order_sample_payload_k <= (_zz_order_start_valid ? io_order_sample_payload_k : 9'h0);
    order_sample_payload_fresh <= _zz_order_sample_payload_fresh[0];
    order_start_payload_regNext <= order_start_payload;
    if(message_ready) begin
      message_rData_last <= message_payload_last;
      message_rData_fragment_data <= message_payload_fragment_data;
      message_rData_fragment_bytes <= message_payload_fragment_bytes;
    end
    if(message_s2mPipe_ready) begin
      message_s2mPipe_rData_last <= message_s2mPipe_payload_last;
      message_s2mPipe_rData_fragment_data <= message_s2mPipe_payload_fragment_data;
      message_s2mPipe_rData_fragment_bytes <= message_s2mPipe_payload_fragment_bytes;
    end
    if(sampler_1_io_draws_ready) begin
      sampler_1_io_draws_rData_last <= sampler_1_io_draws_payload_last;
      sampler_1_io_draws_rData_fragment_candidate <= sampler_1_io_draws_payload_fragment_candidate;
      sampler_1_io_draws_rData_fragment_index <= sampler_1_io_draws_payload_fragment_index;
    end
    sponge_1_io_squeeze_payload_regNext <= sponge_1_io_squeeze_payload;
  end


endmodule

//Relay_3 replaced by Relay_1

module Decoder (
  input  wire          io_0_claim_wanted,
  output wire          io_0_claim_granted,
  output wire          io_0_claim_tainted,
  input  wire          io_0_order_batch,
  input  wire [15:0]   io_0_order_r,
  input  wire [7:0]    io_0_order_d,
  input  wire [25:0]   io_0_order_slope,
  input  wire [37:0]   io_0_order_offset,
  input  wire [63:0]   io_0_order_word_data,
  input  wire [0:0]    io_0_order_word_slot,
  input  wire          io_0_order_word_ofOne,
  input  wire          io_0_order_last,
  input  wire          io_0_order_stores,
  input  wire          io_0_order_weighs,
  input  wire          io_0_order_list_valid,
  input  wire [7:0]    io_0_order_list_payload_firstRow,
  input  wire          io_0_order_list_payload_isError,
  input  wire          io_0_order_list_payload_counts,
  input  wire          io_0_order_position_valid,
  input  wire [16:0]   io_0_order_position_payload,
  input  wire          io_0_order_sweep_valid,
  input  wire [7:0]    io_0_order_sweep_payload_firstRow,
  input  wire [8:0]    io_0_order_sweep_payload_weight,
  input  wire [0:0]    io_0_order_sweep_payload_slot,
  input  wire          io_0_order_sweep_payload_counting,
  input  wire          io_0_order_inFirstPass,
  input  wire          io_0_order_masked,
  output wire          io_0_swept_valid,
  output wire [63:0]   io_0_swept_payload_word,
  output wire [63:0]   io_0_swept_payload_gray,
  output wire          io_0_busy,
  input  wire          CLKOS,
  input  wire          _zz_2
);

  wire                array_1_io_position_ready;
  wire                array_1_io_sums_valid;
  wire       [63:0]   array_1_io_sums_payload_planes_0;
  wire       [63:0]   array_1_io_sums_payload_planes_1;
  wire       [63:0]   array_1_io_sums_payload_planes_2;
  wire       [63:0]   array_1_io_sums_payload_planes_3;
  wire       [63:0]   array_1_io_sums_payload_planes_4;
  wire       [63:0]   array_1_io_sums_payload_planes_5;
  wire       [63:0]   array_1_io_sums_payload_planes_6;
  wire       [63:0]   array_1_io_sums_payload_planes_7;
  wire       [9:0]    array_1_io_sums_payload_index;
  wire                array_1_io_sums_payload_last;
  wire       [63:0]   array_1_io_lastWordMask;
  wire                array_1_io_outOfRange;
  wire                array_1_io_busy;
  wire                threshold_1_io_busy;
  wire       [7:0]    threshold_1_io_flipFrom;
  wire       [7:0]    threshold_1_io_grayFrom;
  wire                flipper_1_io_swept_valid;
  wire       [63:0]   flipper_1_io_swept_payload_word;
  wire       [63:0]   flipper_1_io_swept_payload_gray;
  wire       [1:0]    _zz__zz_lease_next_2;
  wire       [1:0]    _zz__zz_lease_next_2_1;
  wire       [0:0]    _zz__zz_lease_next_2_2;
  wire       [0:0]    _zz_ordered_batch_1;
  wire       [0:0]    _zz_ordered_word_ofOne;
  wire       [0:0]    _zz_ordered_last;
  wire       [0:0]    _zz_ordered_stores;
  wire       [0:0]    _zz_ordered_weighs;
  wire       [0:0]    _zz_ordered_list_valid;
  wire       [0:0]    _zz_ordered_list_payload_isError;
  wire       [0:0]    _zz_ordered_list_payload_counts;
  wire       [0:0]    _zz_ordered_position_valid;
  wire       [0:0]    _zz_ordered_sweep_valid;
  wire       [0:0]    _zz_ordered_sweep_payload_counting;
  wire       [0:0]    _zz_ordered_inFirstPass;
  wire       [0:0]    _zz_ordered_masked;
  wire       [9:0]    _zz_when;
  wire                clean;
  wire       [0:0]    lease_nobody;
  wire       [0:0]    lease_heirs;
  reg        [0:0]    lease_holder;
  reg        [0:0]    lease_latest;
  reg        [0:0]    lease_tainted;
  reg                 lease_wiping;
  reg        [3:0]    lease_age;
  reg                 lease_wipe;
  wire       [0:0]    lease_wanted;
  wire       [0:0]    _zz_lease_next;
  wire       [1:0]    _zz_lease_next_1;
  wire       [1:0]    _zz_lease_next_2;
  reg        [0:0]    lease_next;
  wire                lease_released;
  reg                 _zz_io_0_claim_granted;
  wire                ordered_batch;
  wire       [15:0]   ordered_r;
  wire       [7:0]    ordered_d;
  wire       [25:0]   ordered_slope;
  wire       [37:0]   ordered_offset;
  wire       [63:0]   ordered_word_data;
  wire       [0:0]    ordered_word_slot;
  wire                ordered_word_ofOne;
  wire                ordered_last;
  wire                ordered_stores;
  wire                ordered_weighs;
  wire                ordered_list_valid;
  wire       [7:0]    ordered_list_payload_firstRow;
  wire                ordered_list_payload_isError;
  wire                ordered_list_payload_counts;
  wire                ordered_position_valid;
  wire       [16:0]   ordered_position_payload;
  wire                ordered_sweep_valid;
  wire       [7:0]    ordered_sweep_payload_firstRow;
  wire       [8:0]    ordered_sweep_payload_weight;
  wire       [0:0]    ordered_sweep_payload_slot;
  wire                ordered_sweep_payload_counting;
  wire                ordered_inFirstPass;
  wire                ordered_masked;
  wire                _zz_ordered_batch;
  reg                 order_batch;
  reg        [15:0]   order_r;
  reg        [7:0]    order_d;
  reg        [25:0]   order_slope;
  reg        [37:0]   order_offset;
  reg        [63:0]   order_word_data;
  reg        [0:0]    order_word_slot;
  reg                 order_word_ofOne;
  reg                 order_last;
  reg                 order_stores;
  reg                 order_weighs;
  reg                 order_list_valid;
  reg        [7:0]    order_list_payload_firstRow;
  reg                 order_list_payload_isError;
  reg                 order_list_payload_counts;
  reg                 order_position_valid;
  reg        [16:0]   order_position_payload;
  reg                 order_sweep_valid;
  reg        [7:0]    order_sweep_payload_firstRow;
  reg        [8:0]    order_sweep_payload_weight;
  reg        [0:0]    order_sweep_payload_slot;
  reg                 order_sweep_payload_counting;
  reg                 order_inFirstPass;
  reg                 order_masked;
  reg                 _zz_1;
  wire       [15:0]   shape_r;
  wire       [9:0]    shape_lastWord;
  wire       [5:0]    shape_lastBit;
  wire       [9:0]    shape_words;
  reg        [15:0]   _zz_shape_r;
  reg        [15:0]   _zz_shape_lastWord;
  reg        [9:0]    _zz_shape_words;
  reg                 wiper_active;
  reg        [10:0]   wiper_address;
  wire                busy;
  reg                 _zz_io_0_busy;

  assign _zz__zz_lease_next_2 = (_zz_lease_next_1 - _zz__zz_lease_next_2_1);
  assign _zz__zz_lease_next_2_2 = lease_latest[0 : 0];
  assign _zz__zz_lease_next_2_1 = {1'd0, _zz__zz_lease_next_2_2};
  assign _zz_ordered_batch_1 = (_zz_ordered_batch ? io_0_order_batch : 1'b0);
  assign _zz_ordered_word_ofOne = (_zz_ordered_batch ? io_0_order_word_ofOne : 1'b0);
  assign _zz_ordered_last = (_zz_ordered_batch ? io_0_order_last : 1'b0);
  assign _zz_ordered_stores = (_zz_ordered_batch ? io_0_order_stores : 1'b0);
  assign _zz_ordered_weighs = (_zz_ordered_batch ? io_0_order_weighs : 1'b0);
  assign _zz_ordered_list_valid = (_zz_ordered_batch ? io_0_order_list_valid : 1'b0);
  assign _zz_ordered_list_payload_isError = (_zz_ordered_batch ? io_0_order_list_payload_isError : 1'b0);
  assign _zz_ordered_list_payload_counts = (_zz_ordered_batch ? io_0_order_list_payload_counts : 1'b0);
  assign _zz_ordered_position_valid = (_zz_ordered_batch ? io_0_order_position_valid : 1'b0);
  assign _zz_ordered_sweep_valid = (_zz_ordered_batch ? io_0_order_sweep_valid : 1'b0);
  assign _zz_ordered_sweep_payload_counting = (_zz_ordered_batch ? io_0_order_sweep_payload_counting : 1'b0);
  assign _zz_ordered_inFirstPass = (_zz_ordered_batch ? io_0_order_inFirstPass : 1'b0);
  assign _zz_ordered_masked = (_zz_ordered_batch ? io_0_order_masked : 1'b0);
  assign _zz_when = (wiper_address >>> 1'd1);
  LaneArray array_1 (
    .io_shape_r                (shape_r[15:0]                         ), //i
    .io_shape_lastWord         (shape_lastWord[9:0]                   ), //i
    .io_shape_lastBit          (shape_lastBit[5:0]                    ), //i
    .io_shape_words            (shape_words[9:0]                      ), //i
    .io_wipe_valid             (wiper_active                          ), //i
    .io_wipe_payload           (wiper_address[10:0]                   ), //i
    .io_element_valid          (order_stores                          ), //i
    .io_element_payload_data   (order_word_data[63:0]                 ), //i
    .io_element_payload_slot   (order_word_slot                       ), //i
    .io_element_payload_ofOne  (order_word_ofOne                      ), //i
    .io_list_valid             (order_list_valid                      ), //i
    .io_list_payload_firstRow  (order_list_payload_firstRow[7:0]      ), //i
    .io_list_payload_isError   (order_list_payload_isError            ), //i
    .io_list_payload_counts    (order_list_payload_counts             ), //i
    .io_position_valid         (order_position_valid                  ), //i
    .io_position_ready         (array_1_io_position_ready             ), //o
    .io_position_payload       (order_position_payload[16:0]          ), //i
    .io_sweep_valid            (order_sweep_valid                     ), //i
    .io_sweep_payload_firstRow (order_sweep_payload_firstRow[7:0]     ), //i
    .io_sweep_payload_weight   (order_sweep_payload_weight[8:0]       ), //i
    .io_sweep_payload_slot     (order_sweep_payload_slot              ), //i
    .io_sweep_payload_counting (order_sweep_payload_counting          ), //i
    .io_sums_valid             (array_1_io_sums_valid                 ), //o
    .io_sums_payload_planes_0  (array_1_io_sums_payload_planes_0[63:0]), //o
    .io_sums_payload_planes_1  (array_1_io_sums_payload_planes_1[63:0]), //o
    .io_sums_payload_planes_2  (array_1_io_sums_payload_planes_2[63:0]), //o
    .io_sums_payload_planes_3  (array_1_io_sums_payload_planes_3[63:0]), //o
    .io_sums_payload_planes_4  (array_1_io_sums_payload_planes_4[63:0]), //o
    .io_sums_payload_planes_5  (array_1_io_sums_payload_planes_5[63:0]), //o
    .io_sums_payload_planes_6  (array_1_io_sums_payload_planes_6[63:0]), //o
    .io_sums_payload_planes_7  (array_1_io_sums_payload_planes_7[63:0]), //o
    .io_sums_payload_index     (array_1_io_sums_payload_index[9:0]    ), //o
    .io_sums_payload_last      (array_1_io_sums_payload_last          ), //o
    .io_lastWordMask           (array_1_io_lastWordMask[63:0]         ), //o
    .io_outOfRange             (array_1_io_outOfRange                 ), //o
    .io_busy                   (array_1_io_busy                       ), //o
    .CLKOS                     (CLKOS                                 ), //i
    ._zz_3                     (_zz_2                                 )  //i
  );
  Threshold threshold_1 (
    .io_d                         (order_d[7:0]                ), //i
    .io_slope                     (order_slope[25:0]           ), //i
    .io_offset                    (order_offset[37:0]          ), //i
    .io_wipe                      (wiper_active                ), //i
    .io_syndrome_valid            (order_weighs                ), //i
    .io_syndrome_payload_last     (order_last                  ), //i
    .io_syndrome_payload_fragment (order_word_data[63:0]       ), //i
    .io_busy                      (threshold_1_io_busy         ), //o
    .io_masked                    (order_masked                ), //i
    .io_flipFrom                  (threshold_1_io_flipFrom[7:0]), //o
    .io_grayFrom                  (threshold_1_io_grayFrom[7:0]), //o
    .CLKOS                        (CLKOS                       ), //i
    ._zz_1                        (_zz_2                       )  //i
  );
  Flipper flipper_1 (
    .io_counting              (order_sweep_payload_counting          ), //i
    .io_inFirstPass           (order_inFirstPass                     ), //i
    .io_lastWordMask          (array_1_io_lastWordMask[63:0]         ), //i
    .io_flipFrom              (threshold_1_io_flipFrom[7:0]          ), //i
    .io_grayFrom              (threshold_1_io_grayFrom[7:0]          ), //i
    .io_sums_valid            (array_1_io_sums_valid                 ), //i
    .io_sums_payload_planes_0 (array_1_io_sums_payload_planes_0[63:0]), //i
    .io_sums_payload_planes_1 (array_1_io_sums_payload_planes_1[63:0]), //i
    .io_sums_payload_planes_2 (array_1_io_sums_payload_planes_2[63:0]), //i
    .io_sums_payload_planes_3 (array_1_io_sums_payload_planes_3[63:0]), //i
    .io_sums_payload_planes_4 (array_1_io_sums_payload_planes_4[63:0]), //i
    .io_sums_payload_planes_5 (array_1_io_sums_payload_planes_5[63:0]), //i
    .io_sums_payload_planes_6 (array_1_io_sums_payload_planes_6[63:0]), //i
    .io_sums_payload_planes_7 (array_1_io_sums_payload_planes_7[63:0]), //i
    .io_sums_payload_index    (array_1_io_sums_payload_index[9:0]    ), //i
    .io_sums_payload_last     (array_1_io_sums_payload_last          ), //i
    .io_swept_valid           (flipper_1_io_swept_valid              ), //o
    .io_swept_payload_word    (flipper_1_io_swept_payload_word[63:0] ), //o
    .io_swept_payload_gray    (flipper_1_io_swept_payload_gray[63:0] ), //o
    .CLKOS                    (CLKOS                                 ), //i
    ._zz_1                    (_zz_2                                 )  //i
  );
  assign lease_nobody = 1'b0;
  assign lease_heirs = lease_nobody;
  assign lease_wanted = io_0_claim_wanted;
  assign _zz_lease_next = (lease_wanted & (~ lease_holder));
  assign _zz_lease_next_1 = {_zz_lease_next,_zz_lease_next};
  assign _zz_lease_next_2 = (_zz_lease_next_1 & (~ _zz__zz_lease_next_2));
  assign lease_released = (|(lease_holder & (~ lease_wanted)));
  assign io_0_claim_granted = _zz_io_0_claim_granted;
  assign io_0_claim_tainted = lease_tainted[0];
  assign _zz_ordered_batch = lease_holder[0];
  assign ordered_batch = _zz_ordered_batch_1[0];
  assign ordered_r = (_zz_ordered_batch ? io_0_order_r : 16'h0);
  assign ordered_d = (_zz_ordered_batch ? io_0_order_d : 8'h0);
  assign ordered_slope = (_zz_ordered_batch ? io_0_order_slope : 26'h0);
  assign ordered_offset = (_zz_ordered_batch ? io_0_order_offset : 38'h0);
  assign ordered_word_data = (_zz_ordered_batch ? io_0_order_word_data : 64'h0);
  assign ordered_word_slot = (_zz_ordered_batch ? io_0_order_word_slot : 1'b0);
  assign ordered_word_ofOne = _zz_ordered_word_ofOne[0];
  assign ordered_last = _zz_ordered_last[0];
  assign ordered_stores = _zz_ordered_stores[0];
  assign ordered_weighs = _zz_ordered_weighs[0];
  assign ordered_list_valid = _zz_ordered_list_valid[0];
  assign ordered_list_payload_firstRow = (_zz_ordered_batch ? io_0_order_list_payload_firstRow : 8'h0);
  assign ordered_list_payload_isError = _zz_ordered_list_payload_isError[0];
  assign ordered_list_payload_counts = _zz_ordered_list_payload_counts[0];
  assign ordered_position_valid = _zz_ordered_position_valid[0];
  assign ordered_position_payload = (_zz_ordered_batch ? io_0_order_position_payload : 17'h0);
  assign ordered_sweep_valid = _zz_ordered_sweep_valid[0];
  assign ordered_sweep_payload_firstRow = (_zz_ordered_batch ? io_0_order_sweep_payload_firstRow : 8'h0);
  assign ordered_sweep_payload_weight = (_zz_ordered_batch ? io_0_order_sweep_payload_weight : 9'h0);
  assign ordered_sweep_payload_slot = (_zz_ordered_batch ? io_0_order_sweep_payload_slot : 1'b0);
  assign ordered_sweep_payload_counting = _zz_ordered_sweep_payload_counting[0];
  assign ordered_inFirstPass = _zz_ordered_inFirstPass[0];
  assign ordered_masked = _zz_ordered_masked[0];
  assign shape_r = _zz_shape_r;
  assign shape_lastWord = (_zz_shape_lastWord >>> 3'd6);
  assign shape_lastBit = _zz_shape_lastWord[5:0];
  assign shape_words = _zz_shape_words;
  assign clean = (! wiper_active);
  assign busy = ((array_1_io_busy || threshold_1_io_busy) || (|{((order_stores || order_weighs) || order_position_valid),((ordered_stores || ordered_weighs) || ordered_position_valid)}));
  assign io_0_swept_valid = flipper_1_io_swept_valid;
  assign io_0_swept_payload_word = flipper_1_io_swept_payload_word;
  assign io_0_swept_payload_gray = flipper_1_io_swept_payload_gray;
  assign io_0_busy = _zz_io_0_busy;
  always @(posedge CLKOS) begin
    if(_zz_2) begin
      lease_holder <= lease_nobody;
      lease_latest <= 1'b1;
      lease_tainted <= (~ lease_nobody);
      lease_wiping <= 1'b1;
      lease_age <= 4'b0000;
      lease_wipe <= 1'b1;
      lease_next <= lease_nobody;
      _zz_io_0_claim_granted <= 1'b0;
      order_stores <= 1'b0;
      order_weighs <= 1'b0;
      order_list_valid <= 1'b0;
      order_position_valid <= 1'b0;
      order_sweep_valid <= 1'b0;
      _zz_1 <= 1'b0;
      _zz_shape_r <= 16'ha00d;
      _zz_shape_lastWord <= 16'ha00c;
      _zz_shape_words <= 10'h281;
      wiper_active <= 1'b1;
      wiper_address <= 11'h0;
      _zz_io_0_busy <= 1'b0;
    end else begin
      if((! lease_age[3])) begin
        lease_age <= (lease_age + 4'b0001);
      end
      lease_wipe <= (lease_wiping && (! lease_age[3]));
      lease_next <= (_zz_lease_next_2[1 : 1] | _zz_lease_next_2[0 : 0]);
      if(lease_released) begin
        lease_holder <= 1'b0;
        lease_wiping <= 1'b1;
        lease_age <= 4'b0000;
      end
      if(((lease_wiping && lease_age[3]) && clean)) begin
        lease_wiping <= 1'b0;
        lease_tainted <= 1'b0;
      end
      if((lease_released ? (|(lease_next & lease_heirs)) : ((|lease_next) && (! (|lease_tainted))))) begin
        lease_holder <= lease_next;
        lease_latest <= lease_next;
        lease_tainted <= lease_next;
        lease_wiping <= 1'b0;
        lease_age <= 4'b0000;
      end
      _zz_io_0_claim_granted <= ((lease_holder[0] && io_0_claim_wanted) && (4'b0010 <= lease_age));
      order_stores <= ordered_stores;
      order_weighs <= ordered_weighs;
      order_list_valid <= ordered_list_valid;
      order_position_valid <= ordered_position_valid;
      order_sweep_valid <= ordered_sweep_valid;
      _zz_1 <= (|lease_holder);
      if(_zz_1) begin
        _zz_shape_r <= order_r;
      end
      _zz_shape_lastWord <= (_zz_shape_r - 16'h0001);
      _zz_shape_words <= (shape_lastWord + 10'h001);
      if(wiper_active) begin
        wiper_address <= (wiper_address + 11'h001);
        if(((shape_words < _zz_when) && (11'h114 <= wiper_address))) begin
          wiper_active <= 1'b0;
          wiper_address <= 11'h0;
        end
      end
      if(lease_wipe) begin
        wiper_active <= 1'b1;
      end
      _zz_io_0_busy <= (busy && lease_holder[0]);
    end
  end

  always @(posedge CLKOS) begin
    order_batch <= ordered_batch;
    order_r <= ordered_r;
    order_d <= ordered_d;
    order_slope <= ordered_slope;
    order_offset <= ordered_offset;
    order_word_data <= ordered_word_data;
    order_word_slot <= ordered_word_slot;
    order_word_ofOne <= ordered_word_ofOne;
    order_last <= ordered_last;
    order_list_payload_firstRow <= ordered_list_payload_firstRow;
    order_list_payload_isError <= ordered_list_payload_isError;
    order_list_payload_counts <= ordered_list_payload_counts;
    order_position_payload <= ordered_position_payload;
    order_sweep_payload_firstRow <= ordered_sweep_payload_firstRow;
    order_sweep_payload_weight <= ordered_sweep_payload_weight;
    order_sweep_payload_slot <= ordered_sweep_payload_slot;
    order_sweep_payload_counting <= ordered_sweep_payload_counting;
    order_inFirstPass <= ordered_inFirstPass;
    order_masked <= ordered_masked;
  end


endmodule

//Relay_2 replaced by Relay_1

module Worker (
  input  wire          io_port_job_valid,
  output wire          io_port_job_ready,
  input  wire [3:0]    io_port_job_payload_kind,
  input  wire [15:0]   io_port_job_payload_r,
  input  wire [15:0]   io_port_job_payload_d,
  input  wire [15:0]   io_port_job_payload_t,
  input  wire [25:0]   io_port_job_payload_slope,
  input  wire [37:0]   io_port_job_payload_offset,
  input  wire          io_port_job_payload_batch,
  input  wire          io_port_operands_valid,
  output wire          io_port_operands_ready,
  input  wire [63:0]   io_port_operands_payload_word,
  input  wire          io_port_operands_payload_closes,
  output wire          io_port_results_valid,
  input  wire          io_port_results_ready,
  output wire [63:0]   io_port_results_payload,
  output wire          io_decoder_claim_wanted,
  input  wire          io_decoder_claim_granted,
  input  wire          io_decoder_claim_tainted,
  output wire          io_decoder_order_batch,
  output wire [15:0]   io_decoder_order_r,
  output wire [7:0]    io_decoder_order_d,
  output wire [25:0]   io_decoder_order_slope,
  output wire [37:0]   io_decoder_order_offset,
  output wire [63:0]   io_decoder_order_word_data,
  output wire [0:0]    io_decoder_order_word_slot,
  output wire          io_decoder_order_word_ofOne,
  output wire          io_decoder_order_last,
  output wire          io_decoder_order_stores,
  output wire          io_decoder_order_weighs,
  output wire          io_decoder_order_list_valid,
  output wire [7:0]    io_decoder_order_list_payload_firstRow,
  output wire          io_decoder_order_list_payload_isError,
  output wire          io_decoder_order_list_payload_counts,
  output wire          io_decoder_order_position_valid,
  output wire [16:0]   io_decoder_order_position_payload,
  output wire          io_decoder_order_sweep_valid,
  output wire [7:0]    io_decoder_order_sweep_payload_firstRow,
  output wire [8:0]    io_decoder_order_sweep_payload_weight,
  output wire [0:0]    io_decoder_order_sweep_payload_slot,
  output wire          io_decoder_order_sweep_payload_counting,
  output wire          io_decoder_order_inFirstPass,
  output wire          io_decoder_order_masked,
  input  wire          io_decoder_swept_valid,
  input  wire [63:0]   io_decoder_swept_payload_word,
  input  wire [63:0]   io_decoder_swept_payload_gray,
  input  wire          io_decoder_busy,
  output wire          io_hash_claim_wanted,
  input  wire          io_hash_claim_granted,
  input  wire          io_hash_claim_tainted,
  output wire          io_hash_order_start_valid,
  output wire [0:0]    io_hash_order_start_payload,
  output wire          io_hash_order_sample_valid,
  output wire [16:0]   io_hash_order_sample_payload_n,
  output wire [8:0]    io_hash_order_sample_payload_k,
  output wire          io_hash_order_sample_payload_fresh,
  output wire          io_hash_order_digests,
  output wire          io_hash_message_valid,
  input  wire          io_hash_message_ready,
  output wire          io_hash_message_payload_last,
  output wire [63:0]   io_hash_message_payload_fragment_data,
  output wire [3:0]    io_hash_message_payload_fragment_bytes,
  input  wire          io_hash_digest_valid,
  input  wire [63:0]   io_hash_digest_payload,
  input  wire          io_hash_draws_valid,
  output wire          io_hash_draws_ready,
  input  wire          io_hash_draws_payload_last,
  input  wire [16:0]   io_hash_draws_payload_fragment_candidate,
  input  wire [8:0]    io_hash_draws_payload_fragment_index,
  output wire          io_inverter_claim_wanted,
  input  wire          io_inverter_claim_granted,
  input  wire          io_inverter_claim_tainted,
  output wire          io_inverter_start_valid,
  output wire [15:0]   io_inverter_start_payload,
  output wire          io_inverter_operand_valid,
  input  wire          io_inverter_operand_ready,
  output wire [63:0]   io_inverter_operand_payload,
  input  wire          io_inverter_inverse_valid,
  input  wire [63:0]   io_inverter_inverse_payload,
  input  wire          CLKOS,
  input  wire          _zz_1
);
  localparam JobKind_Invert = 4'd0;
  localparam JobKind_Multiply = 4'd1;
  localparam JobKind_Decode = 4'd2;
  localparam JobKind_Keygen = 4'd3;
  localparam JobKind_Encaps = 4'd4;
  localparam JobKind_Decaps = 4'd5;
  localparam JobKind_EncapsV5_2 = 4'd6;
  localparam JobKind_DecapsV5_2 = 4'd7;
  localparam JobKind_DecodeV5_2 = 4'd8;
  localparam JobKind_PublicKey = 4'd9;
  localparam SpongeMode_shake256 = 1'd0;
  localparam SpongeMode_sha3_384 = 1'd1;

  wire                sequencer_1_io_busy;
  wire                mover_1_io_start;
  reg                 mover_1_io_sum_valid;
  wire       [63:0]   mover_1_io_sum_payload;
  reg                 mover_1_io_bus_ready;
  wire                banks_0_bank_io_write_valid;
  reg                 banks_1_bank_io_write_valid;
  reg        [11:0]   banks_1_bank_io_write_payload_address;
  reg        [63:0]   banks_1_bank_io_write_payload_data;
  reg        [11:0]   banks_1_bank_io_address;
  reg                 banks_1_bank_io_used;
  wire                sequencer_1_io_control_ends;
  wire                sequencer_1_io_control_holds_0;
  wire                sequencer_1_io_control_holds_1;
  wire                sequencer_1_io_control_holds_2;
  wire       [3:0]    sequencer_1_io_control_jump_condition;
  wire                sequencer_1_io_control_jump_unless;
  wire       [6:0]    sequencer_1_io_control_jump_target;
  wire       [4:0]    sequencer_1_io_control_group_turn;
  wire                sequencer_1_io_control_group_awaitsOperand;
  wire                sequencer_1_io_control_port_takesOperands;
  wire                sequencer_1_io_control_port_givesResults;
  wire                sequencer_1_io_control_mover_moves;
  wire                sequencer_1_io_control_mover_isBlock;
  wire                sequencer_1_io_control_banks_reads_0_used;
  wire       [1:0]    sequencer_1_io_control_banks_reads_0_column;
  wire       [1:0]    sequencer_1_io_control_banks_reads_0_block;
  wire                sequencer_1_io_control_banks_reads_0_atTop;
  wire                sequencer_1_io_control_banks_reads_1_used;
  wire       [1:0]    sequencer_1_io_control_banks_reads_1_column;
  wire       [1:0]    sequencer_1_io_control_banks_reads_1_block;
  wire                sequencer_1_io_control_banks_reads_1_atTop;
  wire                sequencer_1_io_control_banks_writes_0_used;
  wire       [1:0]    sequencer_1_io_control_banks_writes_0_column;
  wire       [1:0]    sequencer_1_io_control_banks_writes_0_block;
  wire                sequencer_1_io_control_banks_writes_0_atTop;
  wire                sequencer_1_io_control_banks_writes_1_used;
  wire       [1:0]    sequencer_1_io_control_banks_writes_1_column;
  wire       [1:0]    sequencer_1_io_control_banks_writes_1_block;
  wire                sequencer_1_io_control_banks_writes_1_atTop;
  wire                sequencer_1_io_control_banks_readsSigmaIfRejected;
  wire                sequencer_1_io_control_filling_list_ofH1;
  wire                sequencer_1_io_control_filling_list_ofError;
  wire                sequencer_1_io_control_filling_reads;
  wire                sequencer_1_io_control_filling_samples;
  wire                sequencer_1_io_control_filling_enters;
  wire                sequencer_1_io_control_hash_opens;
  wire                sequencer_1_io_control_hash_absorbs;
  wire                sequencer_1_io_control_hash_closes;
  wire                sequencer_1_io_control_hash_seeds;
  wire                sequencer_1_io_control_hash_digests;
  wire                sequencer_1_io_control_decoder_stores;
  wire                sequencer_1_io_control_decoder_storesOne;
  wire                sequencer_1_io_control_decoder_weighs;
  wire       [0:0]    sequencer_1_io_control_decoder_storedSlot;
  wire                sequencer_1_io_control_sweep_multiplies;
  wire                sequencer_1_io_control_sweep_flips;
  wire                sequencer_1_io_control_sweep_list_ofH1;
  wire                sequencer_1_io_control_sweep_list_ofError;
  wire       [0:0]    sequencer_1_io_control_sweep_slot;
  wire                sequencer_1_io_control_sweep_inFirstPass;
  wire                sequencer_1_io_control_sweep_inBlackPass;
  wire                sequencer_1_io_control_sweep_inGrayPass;
  wire                sequencer_1_io_control_inverter_loads;
  wire                sequencer_1_io_control_inverter_unloads;
  wire                sequencer_1_io_control_rejects_unlessZero;
  wire                sequencer_1_io_control_rejects_padding;
  wire                sequencer_1_io_starts;
  wire                sequencer_1_io_idle;
  wire                mover_1_io_busy;
  wire       [9:0]    mover_1_io_readIndex;
  wire                mover_1_io_advance;
  wire                mover_1_io_sum_ready;
  wire                mover_1_io_sumIsLast;
  wire                mover_1_io_bus_valid;
  wire                mover_1_io_bus_payload_last;
  wire       [63:0]   mover_1_io_bus_payload_fragment;
  wire       [9:0]    mover_1_io_busIndex;
  wire       [63:0]   banks_0_bank_io_word;
  wire       [63:0]   banks_1_bank_io_word;
  wire                hashing_marker_io_draws_ready;
  wire       [11:0]   hashing_marker_io_address;
  wire                hashing_marker_io_write_valid;
  wire       [11:0]   hashing_marker_io_write_payload_address;
  wire       [63:0]   hashing_marker_io_write_payload_data;
  wire                hashing_marker_io_position_valid;
  wire       [16:0]   hashing_marker_io_position_payload;
  wire       [9:0]    _zz_when;
  wire       [8:0]    _zz_filling_missing;
  wire       [63:0]   _zz_filling_position_payload;
  wire       [8:0]    _zz_io_decoder_order_sweep_payload_weight;
  wire       [9:0]    _zz_banks_0_read_address;
  wire       [3:0]    _zz_banks_0_read_address_1;
  wire       [9:0]    _zz_banks_0_write_address;
  wire       [3:0]    _zz_banks_0_write_address_1;
  wire       [9:0]    _zz_banks_1_read_address;
  wire       [3:0]    _zz_banks_1_read_address_1;
  wire       [9:0]    _zz_banks_1_write_address;
  wire       [3:0]    _zz_banks_1_write_address_1;
  wire                _zz_when_1;
  wire       [3:0]    _zz_io_hash_message_payload_fragment_bytes;
  wire       [2:0]    _zz_io_hash_message_payload_fragment_bytes_1;
  wire       [3:0]    _zz_io_hash_message_payload_fragment_bytes_2;
  wire       [1:0]    _zz_io_hash_message_payload_fragment_bytes_3;
  wire       [8:0]    _zz_io_hash_order_sample_payload_k;
  wire       [5:0]    _zz__zz_hashing_padding;
  wire                _zz__zz_hashing_padding_1;
  wire       [0:0]    _zz__zz_hashing_padding_2;
  wire       [55:0]   _zz__zz_hashing_padding_3;
  wire       [5:0]    _zz__zz_hashing_padding_4;
  wire                _zz__zz_hashing_padding_5;
  wire       [0:0]    _zz__zz_hashing_padding_6;
  wire       [47:0]   _zz__zz_hashing_padding_7;
  wire       [5:0]    _zz__zz_hashing_padding_8;
  wire                _zz__zz_hashing_padding_9;
  wire       [0:0]    _zz__zz_hashing_padding_10;
  wire       [39:0]   _zz__zz_hashing_padding_11;
  wire       [5:0]    _zz__zz_hashing_padding_12;
  wire                _zz__zz_hashing_padding_13;
  wire       [0:0]    _zz__zz_hashing_padding_14;
  wire       [31:0]   _zz__zz_hashing_padding_15;
  wire       [5:0]    _zz__zz_hashing_padding_16;
  wire                _zz__zz_hashing_padding_17;
  wire       [0:0]    _zz__zz_hashing_padding_18;
  wire       [23:0]   _zz__zz_hashing_padding_19;
  wire       [5:0]    _zz__zz_hashing_padding_20;
  wire                _zz__zz_hashing_padding_21;
  wire       [0:0]    _zz__zz_hashing_padding_22;
  wire       [15:0]   _zz__zz_hashing_padding_23;
  wire       [5:0]    _zz__zz_hashing_padding_24;
  wire                _zz__zz_hashing_padding_25;
  wire       [0:0]    _zz__zz_hashing_padding_26;
  wire       [7:0]    _zz__zz_hashing_padding_27;
  wire       [5:0]    _zz__zz_hashing_padding_28;
  wire       [5:0]    _zz__zz_hashing_padding_29;
  wire                io_port_job_toFlowFire_valid;
  wire       [3:0]    io_port_job_toFlowFire_payload_kind;
  wire       [15:0]   io_port_job_toFlowFire_payload_r;
  wire       [15:0]   io_port_job_toFlowFire_payload_d;
  wire       [15:0]   io_port_job_toFlowFire_payload_t;
  wire       [25:0]   io_port_job_toFlowFire_payload_slope;
  wire       [37:0]   io_port_job_toFlowFire_payload_offset;
  wire                io_port_job_toFlowFire_payload_batch;
  wire                io_port_job_fire;
  wire                io_port_job_toFlowFire_map_valid;
  wire       [3:0]    io_port_job_toFlowFire_map_payload;
  wire       [15:0]   job_shape_r;
  wire       [9:0]    job_shape_lastWord;
  wire       [5:0]    job_shape_lastBit;
  wire       [9:0]    job_shape_words;
  reg        [15:0]   _zz_job_shape_r;
  reg        [15:0]   _zz_job_shape_lastWord;
  reg        [9:0]    _zz_job_shape_words;
  reg        [7:0]    job_d;
  reg        [8:0]    job_t;
  reg        [25:0]   job_slope;
  reg        [37:0]   job_offset;
  reg                 job_batch;
  reg                 job_decodes;
  reg                 wiper_active;
  reg        [11:0]   wiper_address;
  wire                awaitsUnit;
  wire                filling_keeps;
  wire                filling_opens;
  reg        [8:0]    filling_missing;
  wire                filling_passes;
  wire                filling_counts;
  reg                 filling_rests;
  wire                filling_takes;
  wire                filling_takesOperand;
  reg                 filling_position_valid;
  reg        [16:0]   filling_position_payload;
  wire                _zz_filling_busy;
  reg                 _zz_filling_busy_1;
  wire                filling_busy;
  wire                decoding_swapped;
  wire                decoding_sweeps;
  wire                banks_0_read_use_used;
  wire       [1:0]    banks_0_read_use_column;
  wire       [1:0]    banks_0_read_use_block;
  wire                banks_0_read_use_atTop;
  wire       [11:0]   banks_0_read_address;
  wire                banks_0_write_use_used;
  wire       [1:0]    banks_0_write_use_column;
  wire       [1:0]    banks_0_write_use_block;
  wire                banks_0_write_use_atTop;
  wire       [11:0]   banks_0_write_address;
  wire                banks_1_read_use_used;
  wire       [1:0]    banks_1_read_use_column;
  reg        [1:0]    banks_1_read_use_block;
  wire                banks_1_read_use_atTop;
  wire       [11:0]   banks_1_read_address;
  wire                banks_1_write_use_used;
  wire       [1:0]    banks_1_write_use_column;
  wire       [1:0]    banks_1_write_use_block;
  wire                banks_1_write_use_atTop;
  wire       [11:0]   banks_1_write_address;
  reg        [63:0]   gray;
  wire                port_offered_valid;
  wire                port_offered_ready;
  wire       [63:0]   port_offered_payload;
  wire                port_result_valid;
  wire                port_result_ready;
  wire                port_result_payload_last;
  wire       [63:0]   port_result_payload_fragment;
  wire                port_result_map_valid;
  wire                port_result_map_ready;
  wire       [63:0]   port_result_map_payload;
  reg        [63:0]   summing_digest;
  wire       [63:0]   summing_flips;
  wire                port_result_isStall;
  wire                io_inverter_operand_isStall;
  reg                 waits;
  wire                clean;
  reg                 _zz_io_port_job_ready;
  wire       [0:0]    _zz_io_hash_order_start_payload;
  wire                hashing_endsElement;
  wire                io_hash_message_isStall;
  reg                 hashing_rejected;
  reg        [63:0]   _zz_hashing_padding;
  wire       [63:0]   hashing_padding;
  `ifndef SYNTHESIS
  reg [79:0] io_port_job_payload_kind_string;
  reg [63:0] io_hash_order_start_payload_string;
  reg [79:0] io_port_job_toFlowFire_payload_kind_string;
  reg [79:0] io_port_job_toFlowFire_map_payload_string;
  reg [63:0] _zz_io_hash_order_start_payload_string;
  `endif


  assign _zz_when_1 = (! sequencer_1_io_control_sweep_flips);
  assign _zz_when = (wiper_address >>> 2'd2);
  assign _zz_filling_missing = {1'd0, job_d};
  assign _zz_filling_position_payload = io_port_operands_payload_word;
  assign _zz_io_decoder_order_sweep_payload_weight = {1'd0, job_d};
  assign _zz_banks_0_read_address_1 = ({2'd0,banks_0_read_use_block} <<< 2'd2);
  assign _zz_banks_0_read_address = {6'd0, _zz_banks_0_read_address_1};
  assign _zz_banks_0_write_address_1 = ({2'd0,banks_0_write_use_block} <<< 2'd2);
  assign _zz_banks_0_write_address = {6'd0, _zz_banks_0_write_address_1};
  assign _zz_banks_1_read_address_1 = ({2'd0,banks_1_read_use_block} <<< 2'd2);
  assign _zz_banks_1_read_address = {6'd0, _zz_banks_1_read_address_1};
  assign _zz_banks_1_write_address_1 = ({2'd0,banks_1_write_use_block} <<< 2'd2);
  assign _zz_banks_1_write_address = {6'd0, _zz_banks_1_write_address_1};
  assign _zz_io_hash_message_payload_fragment_bytes = ({1'b0,_zz_io_hash_message_payload_fragment_bytes_1} + _zz_io_hash_message_payload_fragment_bytes_2);
  assign _zz_io_hash_message_payload_fragment_bytes_1 = (job_shape_lastBit >>> 2'd3);
  assign _zz_io_hash_message_payload_fragment_bytes_3 = {1'b0,1'b1};
  assign _zz_io_hash_message_payload_fragment_bytes_2 = {2'd0, _zz_io_hash_message_payload_fragment_bytes_3};
  assign _zz_io_hash_order_sample_payload_k = {1'd0, job_d};
  assign _zz__zz_hashing_padding = 6'h3a;
  assign _zz__zz_hashing_padding_1 = (6'h39 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_2 = (6'h38 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_3 = {(6'h37 <= job_shape_lastBit),{(6'h36 <= job_shape_lastBit),{(6'h35 <= job_shape_lastBit),{(6'h34 <= job_shape_lastBit),{(6'h33 <= job_shape_lastBit),{(_zz__zz_hashing_padding_4 <= job_shape_lastBit),{_zz__zz_hashing_padding_5,{_zz__zz_hashing_padding_6,_zz__zz_hashing_padding_7}}}}}}}};
  assign _zz__zz_hashing_padding_4 = 6'h32;
  assign _zz__zz_hashing_padding_5 = (6'h31 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_6 = (6'h30 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_7 = {(6'h2f <= job_shape_lastBit),{(6'h2e <= job_shape_lastBit),{(6'h2d <= job_shape_lastBit),{(6'h2c <= job_shape_lastBit),{(6'h2b <= job_shape_lastBit),{(_zz__zz_hashing_padding_8 <= job_shape_lastBit),{_zz__zz_hashing_padding_9,{_zz__zz_hashing_padding_10,_zz__zz_hashing_padding_11}}}}}}}};
  assign _zz__zz_hashing_padding_8 = 6'h2a;
  assign _zz__zz_hashing_padding_9 = (6'h29 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_10 = (6'h28 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_11 = {(6'h27 <= job_shape_lastBit),{(6'h26 <= job_shape_lastBit),{(6'h25 <= job_shape_lastBit),{(6'h24 <= job_shape_lastBit),{(6'h23 <= job_shape_lastBit),{(_zz__zz_hashing_padding_12 <= job_shape_lastBit),{_zz__zz_hashing_padding_13,{_zz__zz_hashing_padding_14,_zz__zz_hashing_padding_15}}}}}}}};
  assign _zz__zz_hashing_padding_12 = 6'h22;
  assign _zz__zz_hashing_padding_13 = (6'h21 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_14 = (6'h20 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_15 = {(6'h1f <= job_shape_lastBit),{(6'h1e <= job_shape_lastBit),{(6'h1d <= job_shape_lastBit),{(6'h1c <= job_shape_lastBit),{(6'h1b <= job_shape_lastBit),{(_zz__zz_hashing_padding_16 <= job_shape_lastBit),{_zz__zz_hashing_padding_17,{_zz__zz_hashing_padding_18,_zz__zz_hashing_padding_19}}}}}}}};
  assign _zz__zz_hashing_padding_16 = 6'h1a;
  assign _zz__zz_hashing_padding_17 = (6'h19 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_18 = (6'h18 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_19 = {(6'h17 <= job_shape_lastBit),{(6'h16 <= job_shape_lastBit),{(6'h15 <= job_shape_lastBit),{(6'h14 <= job_shape_lastBit),{(6'h13 <= job_shape_lastBit),{(_zz__zz_hashing_padding_20 <= job_shape_lastBit),{_zz__zz_hashing_padding_21,{_zz__zz_hashing_padding_22,_zz__zz_hashing_padding_23}}}}}}}};
  assign _zz__zz_hashing_padding_20 = 6'h12;
  assign _zz__zz_hashing_padding_21 = (6'h11 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_22 = (6'h10 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_23 = {(6'h0f <= job_shape_lastBit),{(6'h0e <= job_shape_lastBit),{(6'h0d <= job_shape_lastBit),{(6'h0c <= job_shape_lastBit),{(6'h0b <= job_shape_lastBit),{(_zz__zz_hashing_padding_24 <= job_shape_lastBit),{_zz__zz_hashing_padding_25,{_zz__zz_hashing_padding_26,_zz__zz_hashing_padding_27}}}}}}}};
  assign _zz__zz_hashing_padding_24 = 6'h0a;
  assign _zz__zz_hashing_padding_25 = (6'h09 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_26 = (6'h08 <= job_shape_lastBit);
  assign _zz__zz_hashing_padding_27 = {(6'h07 <= job_shape_lastBit),{(6'h06 <= job_shape_lastBit),{(6'h05 <= job_shape_lastBit),{(6'h04 <= job_shape_lastBit),{(6'h03 <= job_shape_lastBit),{(6'h02 <= job_shape_lastBit),{(_zz__zz_hashing_padding_28 <= job_shape_lastBit),(_zz__zz_hashing_padding_29 <= job_shape_lastBit)}}}}}}};
  assign _zz__zz_hashing_padding_28 = 6'h01;
  assign _zz__zz_hashing_padding_29 = 6'h0;
  Sequencer sequencer_1 (
    .io_job_valid                          (io_port_job_toFlowFire_map_valid                 ), //i
    .io_job_payload                        (io_port_job_toFlowFire_map_payload[3:0]          ), //i
    .io_control_ends                       (sequencer_1_io_control_ends                      ), //o
    .io_control_holds_0                    (sequencer_1_io_control_holds_0                   ), //o
    .io_control_holds_1                    (sequencer_1_io_control_holds_1                   ), //o
    .io_control_holds_2                    (sequencer_1_io_control_holds_2                   ), //o
    .io_control_jump_condition             (sequencer_1_io_control_jump_condition[3:0]       ), //o
    .io_control_jump_unless                (sequencer_1_io_control_jump_unless               ), //o
    .io_control_jump_target                (sequencer_1_io_control_jump_target[6:0]          ), //o
    .io_control_group_turn                 (sequencer_1_io_control_group_turn[4:0]           ), //o
    .io_control_group_awaitsOperand        (sequencer_1_io_control_group_awaitsOperand       ), //o
    .io_control_port_takesOperands         (sequencer_1_io_control_port_takesOperands        ), //o
    .io_control_port_givesResults          (sequencer_1_io_control_port_givesResults         ), //o
    .io_control_mover_moves                (sequencer_1_io_control_mover_moves               ), //o
    .io_control_mover_isBlock              (sequencer_1_io_control_mover_isBlock             ), //o
    .io_control_banks_reads_0_used         (sequencer_1_io_control_banks_reads_0_used        ), //o
    .io_control_banks_reads_0_column       (sequencer_1_io_control_banks_reads_0_column[1:0] ), //o
    .io_control_banks_reads_0_block        (sequencer_1_io_control_banks_reads_0_block[1:0]  ), //o
    .io_control_banks_reads_0_atTop        (sequencer_1_io_control_banks_reads_0_atTop       ), //o
    .io_control_banks_reads_1_used         (sequencer_1_io_control_banks_reads_1_used        ), //o
    .io_control_banks_reads_1_column       (sequencer_1_io_control_banks_reads_1_column[1:0] ), //o
    .io_control_banks_reads_1_block        (sequencer_1_io_control_banks_reads_1_block[1:0]  ), //o
    .io_control_banks_reads_1_atTop        (sequencer_1_io_control_banks_reads_1_atTop       ), //o
    .io_control_banks_writes_0_used        (sequencer_1_io_control_banks_writes_0_used       ), //o
    .io_control_banks_writes_0_column      (sequencer_1_io_control_banks_writes_0_column[1:0]), //o
    .io_control_banks_writes_0_block       (sequencer_1_io_control_banks_writes_0_block[1:0] ), //o
    .io_control_banks_writes_0_atTop       (sequencer_1_io_control_banks_writes_0_atTop      ), //o
    .io_control_banks_writes_1_used        (sequencer_1_io_control_banks_writes_1_used       ), //o
    .io_control_banks_writes_1_column      (sequencer_1_io_control_banks_writes_1_column[1:0]), //o
    .io_control_banks_writes_1_block       (sequencer_1_io_control_banks_writes_1_block[1:0] ), //o
    .io_control_banks_writes_1_atTop       (sequencer_1_io_control_banks_writes_1_atTop      ), //o
    .io_control_banks_readsSigmaIfRejected (sequencer_1_io_control_banks_readsSigmaIfRejected), //o
    .io_control_filling_list_ofH1          (sequencer_1_io_control_filling_list_ofH1         ), //o
    .io_control_filling_list_ofError       (sequencer_1_io_control_filling_list_ofError      ), //o
    .io_control_filling_reads              (sequencer_1_io_control_filling_reads             ), //o
    .io_control_filling_samples            (sequencer_1_io_control_filling_samples           ), //o
    .io_control_filling_enters             (sequencer_1_io_control_filling_enters            ), //o
    .io_control_hash_opens                 (sequencer_1_io_control_hash_opens                ), //o
    .io_control_hash_absorbs               (sequencer_1_io_control_hash_absorbs              ), //o
    .io_control_hash_closes                (sequencer_1_io_control_hash_closes               ), //o
    .io_control_hash_seeds                 (sequencer_1_io_control_hash_seeds                ), //o
    .io_control_hash_digests               (sequencer_1_io_control_hash_digests              ), //o
    .io_control_decoder_stores             (sequencer_1_io_control_decoder_stores            ), //o
    .io_control_decoder_storesOne          (sequencer_1_io_control_decoder_storesOne         ), //o
    .io_control_decoder_weighs             (sequencer_1_io_control_decoder_weighs            ), //o
    .io_control_decoder_storedSlot         (sequencer_1_io_control_decoder_storedSlot        ), //o
    .io_control_sweep_multiplies           (sequencer_1_io_control_sweep_multiplies          ), //o
    .io_control_sweep_flips                (sequencer_1_io_control_sweep_flips               ), //o
    .io_control_sweep_list_ofH1            (sequencer_1_io_control_sweep_list_ofH1           ), //o
    .io_control_sweep_list_ofError         (sequencer_1_io_control_sweep_list_ofError        ), //o
    .io_control_sweep_slot                 (sequencer_1_io_control_sweep_slot                ), //o
    .io_control_sweep_inFirstPass          (sequencer_1_io_control_sweep_inFirstPass         ), //o
    .io_control_sweep_inBlackPass          (sequencer_1_io_control_sweep_inBlackPass         ), //o
    .io_control_sweep_inGrayPass           (sequencer_1_io_control_sweep_inGrayPass          ), //o
    .io_control_inverter_loads             (sequencer_1_io_control_inverter_loads            ), //o
    .io_control_inverter_unloads           (sequencer_1_io_control_inverter_unloads          ), //o
    .io_control_rejects_unlessZero         (sequencer_1_io_control_rejects_unlessZero        ), //o
    .io_control_rejects_padding            (sequencer_1_io_control_rejects_padding           ), //o
    .io_starts                             (sequencer_1_io_starts                            ), //o
    .io_busy                               (sequencer_1_io_busy                              ), //i
    .io_taken                              (1'b0                                             ), //i
    .io_idle                               (sequencer_1_io_idle                              ), //o
    .CLKOS                                 (CLKOS                                            ), //i
    ._zz_1                                 (_zz_1                                            )  //i
  );
  Mover mover_1 (
    .io_shape_r              (job_shape_r[15:0]                    ), //i
    .io_shape_lastWord       (job_shape_lastWord[9:0]              ), //i
    .io_shape_lastBit        (job_shape_lastBit[5:0]               ), //i
    .io_shape_words          (job_shape_words[9:0]                 ), //i
    .io_start                (mover_1_io_start                     ), //i
    .io_isBlock              (sequencer_1_io_control_mover_isBlock ), //i
    .io_wipe                 (wiper_active                         ), //i
    .io_busy                 (mover_1_io_busy                      ), //o
    .io_readIndex            (mover_1_io_readIndex[9:0]            ), //o
    .io_advance              (mover_1_io_advance                   ), //o
    .io_sum_valid            (mover_1_io_sum_valid                 ), //i
    .io_sum_ready            (mover_1_io_sum_ready                 ), //o
    .io_sum_payload          (mover_1_io_sum_payload[63:0]         ), //i
    .io_sumIsLast            (mover_1_io_sumIsLast                 ), //o
    .io_bus_valid            (mover_1_io_bus_valid                 ), //o
    .io_bus_ready            (mover_1_io_bus_ready                 ), //i
    .io_bus_payload_last     (mover_1_io_bus_payload_last          ), //o
    .io_bus_payload_fragment (mover_1_io_bus_payload_fragment[63:0]), //o
    .io_busIndex             (mover_1_io_busIndex[9:0]             ), //o
    .CLKOS                   (CLKOS                                ), //i
    ._zz_1                   (_zz_1                                )  //i
  );
  ElementBank banks_0_bank (
    .io_wipe_valid            (wiper_active                         ), //i
    .io_wipe_payload          (wiper_address[11:0]                  ), //i
    .io_write_valid           (banks_0_bank_io_write_valid          ), //i
    .io_write_payload_address (banks_0_write_address[11:0]          ), //i
    .io_write_payload_data    (mover_1_io_bus_payload_fragment[63:0]), //i
    .io_advance               (mover_1_io_advance                   ), //i
    .io_address               (banks_0_read_address[11:0]           ), //i
    .io_used                  (banks_0_read_use_used                ), //i
    .io_word                  (banks_0_bank_io_word[63:0]           ), //o
    .CLKOS                    (CLKOS                                ), //i
    ._zz_3                    (_zz_1                                )  //i
  );
  ElementBank banks_1_bank (
    .io_wipe_valid            (wiper_active                               ), //i
    .io_wipe_payload          (wiper_address[11:0]                        ), //i
    .io_write_valid           (banks_1_bank_io_write_valid                ), //i
    .io_write_payload_address (banks_1_bank_io_write_payload_address[11:0]), //i
    .io_write_payload_data    (banks_1_bank_io_write_payload_data[63:0]   ), //i
    .io_advance               (mover_1_io_advance                         ), //i
    .io_address               (banks_1_bank_io_address[11:0]              ), //i
    .io_used                  (banks_1_bank_io_used                       ), //i
    .io_word                  (banks_1_bank_io_word[63:0]                 ), //o
    .CLKOS                    (CLKOS                                      ), //i
    ._zz_3                    (_zz_1                                      )  //i
  );
  Marker hashing_marker (
    .io_r                                (job_shape_r[15:0]                             ), //i
    .io_inSecondHalf                     (sequencer_1_io_control_filling_list_ofH1      ), //i
    .io_draws_valid                      (io_hash_draws_valid                           ), //i
    .io_draws_ready                      (hashing_marker_io_draws_ready                 ), //o
    .io_draws_payload_last               (io_hash_draws_payload_last                    ), //i
    .io_draws_payload_fragment_candidate (io_hash_draws_payload_fragment_candidate[16:0]), //i
    .io_draws_payload_fragment_index     (io_hash_draws_payload_fragment_index[8:0]     ), //i
    .io_wipe                             (wiper_active                                  ), //i
    .io_address                          (hashing_marker_io_address[11:0]               ), //o
    .io_word                             (banks_1_bank_io_word[63:0]                    ), //i
    .io_write_valid                      (hashing_marker_io_write_valid                 ), //o
    .io_write_payload_address            (hashing_marker_io_write_payload_address[11:0] ), //o
    .io_write_payload_data               (hashing_marker_io_write_payload_data[63:0]    ), //o
    .io_position_valid                   (hashing_marker_io_position_valid              ), //o
    .io_position_payload                 (hashing_marker_io_position_payload[16:0]      ), //o
    .CLKOS                               (CLKOS                                         ), //i
    ._zz_1                               (_zz_1                                         )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_port_job_payload_kind)
      JobKind_Invert : io_port_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_port_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_port_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_port_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_port_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_port_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_port_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_port_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_port_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_port_job_payload_kind_string = "PublicKey ";
      default : io_port_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_hash_order_start_payload)
      SpongeMode_shake256 : io_hash_order_start_payload_string = "shake256";
      SpongeMode_sha3_384 : io_hash_order_start_payload_string = "sha3_384";
      default : io_hash_order_start_payload_string = "????????";
    endcase
  end
  always @(*) begin
    case(io_port_job_toFlowFire_payload_kind)
      JobKind_Invert : io_port_job_toFlowFire_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_port_job_toFlowFire_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_port_job_toFlowFire_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_port_job_toFlowFire_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_port_job_toFlowFire_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_port_job_toFlowFire_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_port_job_toFlowFire_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_port_job_toFlowFire_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_port_job_toFlowFire_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_port_job_toFlowFire_payload_kind_string = "PublicKey ";
      default : io_port_job_toFlowFire_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_port_job_toFlowFire_map_payload)
      JobKind_Invert : io_port_job_toFlowFire_map_payload_string = "Invert    ";
      JobKind_Multiply : io_port_job_toFlowFire_map_payload_string = "Multiply  ";
      JobKind_Decode : io_port_job_toFlowFire_map_payload_string = "Decode    ";
      JobKind_Keygen : io_port_job_toFlowFire_map_payload_string = "Keygen    ";
      JobKind_Encaps : io_port_job_toFlowFire_map_payload_string = "Encaps    ";
      JobKind_Decaps : io_port_job_toFlowFire_map_payload_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_port_job_toFlowFire_map_payload_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_port_job_toFlowFire_map_payload_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_port_job_toFlowFire_map_payload_string = "DecodeV5_2";
      JobKind_PublicKey : io_port_job_toFlowFire_map_payload_string = "PublicKey ";
      default : io_port_job_toFlowFire_map_payload_string = "??????????";
    endcase
  end
  always @(*) begin
    case(_zz_io_hash_order_start_payload)
      SpongeMode_shake256 : _zz_io_hash_order_start_payload_string = "shake256";
      SpongeMode_sha3_384 : _zz_io_hash_order_start_payload_string = "sha3_384";
      default : _zz_io_hash_order_start_payload_string = "????????";
    endcase
  end
  `endif

  assign io_port_job_fire = (io_port_job_valid && io_port_job_ready);
  assign io_port_job_toFlowFire_valid = io_port_job_fire;
  assign io_port_job_toFlowFire_payload_kind = io_port_job_payload_kind;
  assign io_port_job_toFlowFire_payload_r = io_port_job_payload_r;
  assign io_port_job_toFlowFire_payload_d = io_port_job_payload_d;
  assign io_port_job_toFlowFire_payload_t = io_port_job_payload_t;
  assign io_port_job_toFlowFire_payload_slope = io_port_job_payload_slope;
  assign io_port_job_toFlowFire_payload_offset = io_port_job_payload_offset;
  assign io_port_job_toFlowFire_payload_batch = io_port_job_payload_batch;
  assign io_port_job_toFlowFire_map_valid = io_port_job_toFlowFire_valid;
  assign io_port_job_toFlowFire_map_payload = io_port_job_toFlowFire_payload_kind;
  assign job_shape_r = _zz_job_shape_r;
  assign job_shape_lastWord = (_zz_job_shape_lastWord >>> 3'd6);
  assign job_shape_lastBit = _zz_job_shape_lastWord[5:0];
  assign job_shape_words = _zz_job_shape_words;
  assign mover_1_io_start = (sequencer_1_io_starts && sequencer_1_io_control_mover_moves);
  assign io_decoder_claim_wanted = sequencer_1_io_control_holds_0;
  assign io_inverter_claim_wanted = sequencer_1_io_control_holds_2;
  assign io_hash_claim_wanted = sequencer_1_io_control_holds_1;
  assign awaitsUnit = (|{(io_hash_claim_wanted && (! io_hash_claim_granted)),{(io_inverter_claim_wanted && (! io_inverter_claim_granted)),(io_decoder_claim_wanted && (! io_decoder_claim_granted))}});
  assign filling_keeps = 1'b0;
  assign filling_opens = (sequencer_1_io_starts && ((sequencer_1_io_control_filling_reads || sequencer_1_io_control_filling_samples) || sequencer_1_io_control_filling_enters));
  assign filling_counts = (job_decodes && (! sequencer_1_io_control_filling_list_ofError));
  assign filling_takes = ((filling_missing != 9'h0) && (! filling_rests));
  assign filling_takesOperand = (filling_takes && sequencer_1_io_control_filling_reads);
  always @(*) begin
    filling_position_valid = (filling_takesOperand && io_port_operands_valid);
    if(hashing_marker_io_position_valid) begin
      filling_position_valid = 1'b1;
    end
  end

  always @(*) begin
    filling_position_payload = _zz_filling_position_payload[16:0];
    if(sequencer_1_io_control_filling_samples) begin
      filling_position_payload = hashing_marker_io_position_payload;
    end
  end

  assign filling_passes = filling_position_valid;
  assign io_decoder_order_list_valid = (filling_opens && (! filling_keeps));
  assign io_decoder_order_list_payload_firstRow = (sequencer_1_io_control_filling_list_ofH1 ? 8'h45 : 8'h0);
  assign io_decoder_order_list_payload_isError = sequencer_1_io_control_filling_list_ofError;
  assign io_decoder_order_list_payload_counts = filling_counts;
  assign io_decoder_order_position_valid = filling_position_valid;
  assign io_decoder_order_position_payload = filling_position_payload;
  assign _zz_filling_busy = (filling_missing != 9'h0);
  assign filling_busy = (filling_opens || (|{_zz_filling_busy_1,_zz_filling_busy}));
  assign decoding_swapped = 1'b0;
  assign io_decoder_order_batch = job_batch;
  assign io_decoder_order_r = job_shape_r;
  assign io_decoder_order_d = job_d;
  assign io_decoder_order_slope = job_slope;
  assign io_decoder_order_offset = job_offset;
  assign io_decoder_order_word_data = mover_1_io_bus_payload_fragment;
  assign io_decoder_order_word_slot = (sequencer_1_io_control_decoder_storedSlot ^ decoding_swapped);
  assign io_decoder_order_word_ofOne = sequencer_1_io_control_decoder_storesOne;
  assign io_decoder_order_last = mover_1_io_bus_payload_last;
  assign io_decoder_order_stores = (mover_1_io_bus_valid && sequencer_1_io_control_decoder_stores);
  assign io_decoder_order_weighs = (mover_1_io_bus_valid && sequencer_1_io_control_decoder_weighs);
  assign decoding_sweeps = (sequencer_1_io_control_sweep_multiplies || sequencer_1_io_control_sweep_flips);
  assign io_decoder_order_sweep_valid = (sequencer_1_io_starts && decoding_sweeps);
  assign io_decoder_order_sweep_payload_firstRow = (sequencer_1_io_control_sweep_list_ofH1 ? 8'h45 : 8'h0);
  assign io_decoder_order_sweep_payload_weight = (sequencer_1_io_control_sweep_list_ofError ? job_t : _zz_io_decoder_order_sweep_payload_weight);
  assign io_decoder_order_sweep_payload_slot = (sequencer_1_io_control_sweep_slot ^ decoding_swapped);
  assign io_decoder_order_sweep_payload_counting = sequencer_1_io_control_sweep_flips;
  assign io_decoder_order_inFirstPass = sequencer_1_io_control_sweep_inFirstPass;
  assign io_decoder_order_masked = (sequencer_1_io_control_sweep_inBlackPass || sequencer_1_io_control_sweep_inGrayPass);
  assign io_inverter_start_valid = (sequencer_1_io_starts && sequencer_1_io_control_inverter_loads);
  assign io_inverter_start_payload = job_shape_r;
  assign io_inverter_operand_valid = (mover_1_io_bus_valid && sequencer_1_io_control_inverter_loads);
  assign io_inverter_operand_payload = mover_1_io_bus_payload_fragment;
  assign banks_0_read_use_used = sequencer_1_io_control_banks_reads_0_used;
  assign banks_0_read_use_column = sequencer_1_io_control_banks_reads_0_column;
  assign banks_0_read_use_block = sequencer_1_io_control_banks_reads_0_block;
  assign banks_0_read_use_atTop = sequencer_1_io_control_banks_reads_0_atTop;
  assign banks_0_read_address = {(mover_1_io_readIndex | _zz_banks_0_read_address),banks_0_read_use_column};
  assign banks_0_write_use_used = sequencer_1_io_control_banks_writes_0_used;
  assign banks_0_write_use_column = sequencer_1_io_control_banks_writes_0_column;
  assign banks_0_write_use_block = sequencer_1_io_control_banks_writes_0_block;
  assign banks_0_write_use_atTop = sequencer_1_io_control_banks_writes_0_atTop;
  assign banks_0_write_address = {(mover_1_io_busIndex | _zz_banks_0_write_address),banks_0_write_use_column};
  assign banks_0_bank_io_write_valid = (mover_1_io_bus_valid && banks_0_write_use_used);
  assign banks_1_read_use_used = sequencer_1_io_control_banks_reads_1_used;
  assign banks_1_read_use_column = sequencer_1_io_control_banks_reads_1_column;
  always @(*) begin
    banks_1_read_use_block = sequencer_1_io_control_banks_reads_1_block;
    if((sequencer_1_io_control_banks_readsSigmaIfRejected && hashing_rejected)) begin
      banks_1_read_use_block = 2'b01;
    end
  end

  assign banks_1_read_use_atTop = sequencer_1_io_control_banks_reads_1_atTop;
  assign banks_1_read_address = {(mover_1_io_readIndex | _zz_banks_1_read_address),banks_1_read_use_column};
  assign banks_1_write_use_used = sequencer_1_io_control_banks_writes_1_used;
  assign banks_1_write_use_column = sequencer_1_io_control_banks_writes_1_column;
  assign banks_1_write_use_block = sequencer_1_io_control_banks_writes_1_block;
  assign banks_1_write_use_atTop = sequencer_1_io_control_banks_writes_1_atTop;
  assign banks_1_write_address = {(mover_1_io_busIndex | _zz_banks_1_write_address),banks_1_write_use_column};
  always @(*) begin
    banks_1_bank_io_used = banks_1_read_use_used;
    if(sequencer_1_io_control_filling_samples) begin
      banks_1_bank_io_used = 1'b1;
    end
  end

  always @(*) begin
    banks_1_bank_io_address = banks_1_read_address;
    if(sequencer_1_io_control_filling_samples) begin
      banks_1_bank_io_address = hashing_marker_io_address;
    end
  end

  always @(*) begin
    banks_1_bank_io_write_valid = (mover_1_io_bus_valid && banks_1_write_use_used);
    if(sequencer_1_io_control_filling_samples) begin
      banks_1_bank_io_write_valid = hashing_marker_io_write_valid;
    end
  end

  always @(*) begin
    banks_1_bank_io_write_payload_address = banks_1_write_address;
    if(sequencer_1_io_control_filling_samples) begin
      banks_1_bank_io_write_payload_address = hashing_marker_io_write_payload_address;
    end
  end

  always @(*) begin
    banks_1_bank_io_write_payload_data = mover_1_io_bus_payload_fragment;
    if(!_zz_when_1) begin
      banks_1_bank_io_write_payload_data = gray;
    end
    if(sequencer_1_io_control_filling_samples) begin
      banks_1_bank_io_write_payload_data = hashing_marker_io_write_payload_data;
    end
  end

  assign port_offered_valid = io_port_operands_valid;
  assign port_offered_payload = io_port_operands_payload_word;
  assign port_offered_ready = (sequencer_1_io_control_port_takesOperands && mover_1_io_sum_ready);
  assign io_port_operands_ready = (port_offered_ready || filling_takesOperand);
  assign port_result_valid = (mover_1_io_bus_valid && sequencer_1_io_control_port_givesResults);
  assign port_result_payload_last = mover_1_io_bus_payload_last;
  assign port_result_payload_fragment = mover_1_io_bus_payload_fragment;
  assign port_result_map_valid = port_result_valid;
  assign port_result_ready = port_result_map_ready;
  assign port_result_map_payload = port_result_payload_fragment;
  assign io_port_results_valid = port_result_map_valid;
  assign port_result_map_ready = io_port_results_ready;
  assign io_port_results_payload = port_result_map_payload;
  always @(*) begin
    summing_digest = 64'h0;
    if(sequencer_1_io_control_hash_digests) begin
      summing_digest = io_hash_digest_payload;
    end
  end

  assign summing_flips = ((io_decoder_swept_payload_word & ((! sequencer_1_io_control_sweep_inBlackPass) ? 64'hffffffffffffffff : banks_0_bank_io_word)) & ((! sequencer_1_io_control_sweep_inGrayPass) ? 64'hffffffffffffffff : banks_1_bank_io_word));
  assign mover_1_io_sum_payload = (((((banks_0_bank_io_word ^ (sequencer_1_io_control_sweep_flips ? summing_flips : banks_1_bank_io_word)) ^ (sequencer_1_io_control_sweep_multiplies ? io_decoder_swept_payload_word : 64'h0)) ^ (sequencer_1_io_control_port_takesOperands ? port_offered_payload : 64'h0)) ^ summing_digest) ^ (sequencer_1_io_control_inverter_unloads ? io_inverter_inverse_payload : 64'h0));
  always @(*) begin
    mover_1_io_sum_valid = (&{(io_inverter_inverse_valid || (! sequencer_1_io_control_inverter_unloads)),{(port_offered_valid || (! sequencer_1_io_control_port_takesOperands)),(io_decoder_swept_valid || (! decoding_sweeps))}});
    if(sequencer_1_io_control_hash_digests) begin
      if((! io_hash_digest_valid)) begin
        mover_1_io_sum_valid = 1'b0;
      end
    end
  end

  assign port_result_isStall = (port_result_valid && (! port_result_ready));
  assign io_inverter_operand_isStall = (io_inverter_operand_valid && (! io_inverter_operand_ready));
  always @(*) begin
    mover_1_io_bus_ready = ((! port_result_isStall) && (! io_inverter_operand_isStall));
    if(io_hash_message_isStall) begin
      mover_1_io_bus_ready = 1'b0;
    end
  end

  assign sequencer_1_io_busy = ((mover_1_io_busy || io_decoder_busy) || waits);
  assign clean = ((! wiper_active) && (! (|{io_hash_claim_tainted,{io_inverter_claim_tainted,io_decoder_claim_tainted}})));
  assign io_port_job_ready = _zz_io_port_job_ready;
  assign io_hash_order_start_valid = (sequencer_1_io_starts && sequencer_1_io_control_hash_opens);
  assign _zz_io_hash_order_start_payload = (sequencer_1_io_control_hash_seeds ? SpongeMode_shake256 : SpongeMode_sha3_384);
  assign io_hash_order_start_payload = _zz_io_hash_order_start_payload;
  assign hashing_endsElement = (mover_1_io_bus_payload_last && (! sequencer_1_io_control_mover_isBlock));
  assign io_hash_message_valid = (mover_1_io_bus_valid && sequencer_1_io_control_hash_absorbs);
  assign io_hash_message_payload_fragment_data = mover_1_io_bus_payload_fragment;
  assign io_hash_message_payload_fragment_bytes = (hashing_endsElement ? _zz_io_hash_message_payload_fragment_bytes : 4'b1000);
  assign io_hash_message_payload_last = (mover_1_io_bus_payload_last && sequencer_1_io_control_hash_closes);
  assign io_hash_message_isStall = (io_hash_message_valid && (! io_hash_message_ready));
  assign io_hash_order_digests = (sequencer_1_io_starts && sequencer_1_io_control_hash_digests);
  assign io_hash_order_sample_valid = (sequencer_1_io_starts && sequencer_1_io_control_filling_samples);
  assign io_hash_order_sample_payload_n = ({1'd0,job_shape_r} <<< sequencer_1_io_control_filling_list_ofError);
  assign io_hash_order_sample_payload_k = (sequencer_1_io_control_filling_list_ofError ? job_t : _zz_io_hash_order_sample_payload_k);
  assign io_hash_order_sample_payload_fresh = (! sequencer_1_io_control_filling_list_ofH1);
  assign io_hash_draws_ready = hashing_marker_io_draws_ready;
  assign hashing_padding = (mover_1_io_bus_payload_fragment & (~ _zz_hashing_padding));
  always @(posedge CLKOS) begin
    if(_zz_1) begin
      _zz_job_shape_r <= 16'ha00d;
      _zz_job_shape_lastWord <= 16'ha00c;
      _zz_job_shape_words <= 10'h281;
      job_d <= 8'h0;
      job_t <= 9'h0;
      job_batch <= 1'b0;
      job_decodes <= 1'b0;
      wiper_active <= 1'b1;
      wiper_address <= 12'h0;
      filling_missing <= 9'h0;
      filling_rests <= 1'b0;
      _zz_filling_busy_1 <= 1'b0;
      waits <= 1'b0;
      _zz_io_port_job_ready <= 1'b0;
      hashing_rejected <= 1'b0;
    end else begin
      if(io_port_job_fire) begin
        _zz_job_shape_r <= io_port_job_payload_r;
      end
      _zz_job_shape_lastWord <= (_zz_job_shape_r - 16'h0001);
      _zz_job_shape_words <= (job_shape_lastWord + 10'h001);
      if(io_port_job_fire) begin
        job_d <= io_port_job_payload_d[7:0];
      end
      if(io_port_job_fire) begin
        job_t <= io_port_job_payload_t[8:0];
      end
      if(io_port_job_fire) begin
        job_batch <= io_port_job_payload_batch;
      end
      if(io_port_job_fire) begin
        job_decodes <= (|{(io_port_job_payload_kind == JobKind_Decaps),(io_port_job_payload_kind == JobKind_Decode)});
      end
      if(wiper_active) begin
        wiper_address <= (wiper_address + 12'h001);
        if(((job_shape_words < _zz_when) && (12'h040 <= wiper_address))) begin
          wiper_active <= 1'b0;
          wiper_address <= 12'h0;
        end
      end
      if((sequencer_1_io_starts && sequencer_1_io_control_ends)) begin
        wiper_active <= 1'b1;
      end
      if(filling_passes) begin
        filling_missing <= (filling_missing - 9'h001);
      end
      if(filling_opens) begin
        filling_missing <= (sequencer_1_io_control_filling_list_ofError ? job_t : _zz_filling_missing);
      end
      filling_rests <= ((filling_passes && filling_counts) && (! filling_keeps));
      _zz_filling_busy_1 <= _zz_filling_busy;
      waits <= (filling_busy || awaitsUnit);
      _zz_io_port_job_ready <= ((sequencer_1_io_idle && clean) && (! io_port_job_fire));
      if(((mover_1_io_bus_valid && sequencer_1_io_control_rejects_unlessZero) && (|mover_1_io_bus_payload_fragment))) begin
        hashing_rejected <= 1'b1;
      end
      if((((mover_1_io_bus_valid && sequencer_1_io_control_rejects_padding) && mover_1_io_bus_payload_last) && (|hashing_padding))) begin
        hashing_rejected <= 1'b1;
      end
      if(wiper_active) begin
        hashing_rejected <= 1'b0;
      end
    end
  end

  always @(posedge CLKOS) begin
    if(io_port_job_fire) begin
      job_slope <= io_port_job_payload_slope;
    end
    if(io_port_job_fire) begin
      job_offset <= io_port_job_payload_offset;
    end
    gray <= io_decoder_swept_payload_gray;
    if(_zz_when_1) begin
      gray <= 64'h0;
    end
    _zz_hashing_padding <= {(6'h3f <= job_shape_lastBit),{(6'h3e <= job_shape_lastBit),{(6'h3d <= job_shape_lastBit),{(6'h3c <= job_shape_lastBit),{(6'h3b <= job_shape_lastBit),{(_zz__zz_hashing_padding <= job_shape_lastBit),{_zz__zz_hashing_padding_1,{_zz__zz_hashing_padding_2,_zz__zz_hashing_padding_3}}}}}}}};
  end


endmodule

module Relay_1 (
  input  wire [0:0]    input_1,
  (* keep = "true" *) output reg  [0:0]    output_1,
  input  wire          CLKOS,
  input  wire          io_coreReset
);


  always @(posedge CLKOS) begin
    output_1 <= input_1;
  end


endmodule

module InterruptLine (
  input  wire          io_cause,
  input  wire          io_served,
  output wire          io_request,
  input  wire          io_acknowledge,
  input  wire          CLKOS,
  input  wire          boot_reset
);

  reg                 request;
  reg                 acknowledged;
  reg                 cleared;
  reg        [3:0]    gapLeft;

  assign io_request = request;
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      request <= 1'b0;
      acknowledged <= 1'b0;
      cleared <= 1'b0;
      gapLeft <= 4'b0000;
    end else begin
      if(io_acknowledge) begin
        acknowledged <= 1'b1;
      end
      if((! request)) begin
        acknowledged <= 1'b0;
      end
      if((io_served || (! io_cause))) begin
        cleared <= 1'b1;
      end
      if((! request)) begin
        cleared <= 1'b0;
      end
      if(request) begin
        request <= (! (acknowledged && cleared));
        gapLeft <= 4'b1111;
      end else begin
        if((gapLeft != 4'b0000)) begin
          gapLeft <= (gapLeft - 4'b0001);
        end else begin
          request <= io_cause;
        end
      end
    end
  end


endmodule

module MemoryPort (
  input  wire          io_bus_aw_valid,
  output wire          io_bus_aw_ready,
  input  wire [63:0]   io_bus_aw_payload_addr,
  input  wire [3:0]    io_bus_aw_payload_id,
  input  wire [7:0]    io_bus_aw_payload_len,
  input  wire [2:0]    io_bus_aw_payload_size,
  input  wire [1:0]    io_bus_aw_payload_burst,
  input  wire          io_bus_w_valid,
  output wire          io_bus_w_ready,
  input  wire [63:0]   io_bus_w_payload_data,
  input  wire [7:0]    io_bus_w_payload_strb,
  input  wire          io_bus_w_payload_last,
  output wire          io_bus_b_valid,
  input  wire          io_bus_b_ready,
  output wire [3:0]    io_bus_b_payload_id,
  output wire [1:0]    io_bus_b_payload_resp,
  input  wire          io_bus_ar_valid,
  output wire          io_bus_ar_ready,
  input  wire [63:0]   io_bus_ar_payload_addr,
  input  wire [3:0]    io_bus_ar_payload_id,
  input  wire [7:0]    io_bus_ar_payload_len,
  input  wire [2:0]    io_bus_ar_payload_size,
  input  wire [1:0]    io_bus_ar_payload_burst,
  output wire          io_bus_r_valid,
  input  wire          io_bus_r_ready,
  output wire [63:0]   io_bus_r_payload_data,
  output wire [3:0]    io_bus_r_payload_id,
  output wire [1:0]    io_bus_r_payload_resp,
  output wire          io_bus_r_payload_last,
  output wire          io_writes_0_valid,
  output wire [10:0]   io_writes_0_payload_row,
  output wire [63:0]   io_writes_0_payload_data,
  output wire [7:0]    io_writes_0_payload_mask,
  output wire          io_writes_1_valid,
  output wire [10:0]   io_writes_1_payload_row,
  output wire [63:0]   io_writes_1_payload_data,
  output wire [7:0]    io_writes_1_payload_mask,
  output wire          io_reads_0_enable,
  output wire [10:0]   io_reads_0_row,
  input  wire [63:0]   io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [10:0]   io_reads_1_row,
  input  wire [63:0]   io_reads_1_data,
  input  wire          CLKOS,
  input  wire          boot_reset
);

  wire       [2:0]    _zz_Axi4Incr_alignMask;
  wire       [11:0]   _zz_Axi4Incr_baseIncr;
  wire       [2:0]    _zz_Axi4Incr_wrapCase_2;
  wire       [2:0]    _zz_Axi4Incr_wrapCase_3;
  reg        [11:0]   _zz_Axi4Incr_result;
  wire       [10:0]   _zz_Axi4Incr_result_1;
  wire       [0:0]    _zz_Axi4Incr_result_2;
  wire       [9:0]    _zz_Axi4Incr_result_3;
  wire       [1:0]    _zz_Axi4Incr_result_4;
  wire       [8:0]    _zz_Axi4Incr_result_5;
  wire       [2:0]    _zz_Axi4Incr_result_6;
  wire       [7:0]    _zz_Axi4Incr_result_7;
  wire       [3:0]    _zz_Axi4Incr_result_8;
  wire       [6:0]    _zz_Axi4Incr_result_9;
  wire       [4:0]    _zz_Axi4Incr_result_10;
  wire       [5:0]    _zz_Axi4Incr_result_11;
  wire       [5:0]    _zz_Axi4Incr_result_12;
  wire       [4:0]    _zz_Axi4Incr_result_13;
  wire       [6:0]    _zz_Axi4Incr_result_14;
  wire                _zz_when;
  wire                _zz_when_1;
  wire       [49:0]   _zz_writing_banks;
  wire       [49:0]   _zz_writing_banks_1;
  wire       [2:0]    _zz_Axi4Incr_alignMask_1;
  wire       [11:0]   _zz_Axi4Incr_baseIncr_1;
  wire       [2:0]    _zz_Axi4Incr_wrapCase_1_1;
  wire       [2:0]    _zz_Axi4Incr_wrapCase_1_2;
  reg        [11:0]   _zz_Axi4Incr_result_1_1;
  wire       [10:0]   _zz_Axi4Incr_result_1_2;
  wire       [0:0]    _zz_Axi4Incr_result_1_3;
  wire       [9:0]    _zz_Axi4Incr_result_1_4;
  wire       [1:0]    _zz_Axi4Incr_result_1_5;
  wire       [8:0]    _zz_Axi4Incr_result_1_6;
  wire       [2:0]    _zz_Axi4Incr_result_1_7;
  wire       [7:0]    _zz_Axi4Incr_result_1_8;
  wire       [3:0]    _zz_Axi4Incr_result_1_9;
  wire       [6:0]    _zz_Axi4Incr_result_1_10;
  wire       [4:0]    _zz_Axi4Incr_result_1_11;
  wire       [5:0]    _zz_Axi4Incr_result_1_12;
  wire       [5:0]    _zz_Axi4Incr_result_1_13;
  wire       [4:0]    _zz_Axi4Incr_result_1_14;
  wire       [6:0]    _zz_Axi4Incr_result_1_15;
  wire                _zz_when_2;
  wire       [49:0]   _zz_reading_request_banks;
  wire       [49:0]   _zz_reading_request_banks_1;
  wire                io_bus_aw_halfPipe_valid;
  reg                 io_bus_aw_halfPipe_ready;
  wire       [63:0]   io_bus_aw_halfPipe_payload_addr;
  wire       [3:0]    io_bus_aw_halfPipe_payload_id;
  wire       [7:0]    io_bus_aw_halfPipe_payload_len;
  wire       [2:0]    io_bus_aw_halfPipe_payload_size;
  wire       [1:0]    io_bus_aw_halfPipe_payload_burst;
  reg                 io_bus_aw_rValid;
  wire                io_bus_aw_halfPipe_fire;
  reg        [63:0]   io_bus_aw_rData_addr;
  reg        [3:0]    io_bus_aw_rData_id;
  reg        [7:0]    io_bus_aw_rData_len;
  reg        [2:0]    io_bus_aw_rData_size;
  reg        [1:0]    io_bus_aw_rData_burst;
  reg                 unburstify_result_valid;
  wire                unburstify_result_ready;
  reg                 unburstify_result_payload_last;
  reg        [63:0]   unburstify_result_payload_fragment_addr;
  reg        [3:0]    unburstify_result_payload_fragment_id;
  reg        [2:0]    unburstify_result_payload_fragment_size;
  reg        [1:0]    unburstify_result_payload_fragment_burst;
  wire                unburstify_doResult;
  reg                 unburstify_buffer_valid;
  reg        [7:0]    unburstify_buffer_len;
  reg        [7:0]    unburstify_buffer_beat;
  reg        [63:0]   unburstify_buffer_transaction_addr;
  reg        [3:0]    unburstify_buffer_transaction_id;
  reg        [2:0]    unburstify_buffer_transaction_size;
  reg        [1:0]    unburstify_buffer_transaction_burst;
  wire                unburstify_buffer_last;
  wire       [1:0]    Axi4Incr_validSize;
  reg        [63:0]   Axi4Incr_result;
  wire       [51:0]   Axi4Incr_highCat;
  wire       [3:0]    Axi4Incr_sizeValue;
  wire       [11:0]   Axi4Incr_alignMask;
  wire       [11:0]   Axi4Incr_base;
  wire       [11:0]   Axi4Incr_baseIncr;
  reg        [1:0]    _zz_Axi4Incr_wrapCase;
  wire       [2:0]    Axi4Incr_wrapCase;
  wire                writing_beats_valid;
  reg                 writing_beats_ready;
  wire                writing_beats_fire;
  wire       [3:0]    writing_response_id;
  wire       [1:0]    writing_response_resp;
  reg                 writing_beats_takeWhen_valid;
  wire                writing_beats_takeWhen_ready;
  wire                writing_beats_takeWhen_translated_valid;
  wire                writing_beats_takeWhen_translated_ready;
  wire       [3:0]    writing_beats_takeWhen_translated_payload_id;
  wire       [1:0]    writing_beats_takeWhen_translated_payload_resp;
  wire                writing_beats_takeWhen_translated_halfPipe_valid;
  wire                writing_beats_takeWhen_translated_halfPipe_ready;
  wire       [3:0]    writing_beats_takeWhen_translated_halfPipe_payload_id;
  wire       [1:0]    writing_beats_takeWhen_translated_halfPipe_payload_resp;
  reg                 writing_beats_takeWhen_translated_rValid;
  wire                writing_beats_takeWhen_translated_halfPipe_fire;
  reg        [3:0]    writing_beats_takeWhen_translated_rData_id;
  reg        [1:0]    writing_beats_takeWhen_translated_rData_resp;
  reg        [1:0]    writing_banks;
  reg        [10:0]   writing_write_row;
  reg        [63:0]   writing_write_data;
  reg        [7:0]    writing_write_mask;
  wire                io_bus_ar_halfPipe_valid;
  reg                 io_bus_ar_halfPipe_ready;
  wire       [63:0]   io_bus_ar_halfPipe_payload_addr;
  wire       [3:0]    io_bus_ar_halfPipe_payload_id;
  wire       [7:0]    io_bus_ar_halfPipe_payload_len;
  wire       [2:0]    io_bus_ar_halfPipe_payload_size;
  wire       [1:0]    io_bus_ar_halfPipe_payload_burst;
  reg                 io_bus_ar_rValid;
  wire                io_bus_ar_halfPipe_fire;
  reg        [63:0]   io_bus_ar_rData_addr;
  reg        [3:0]    io_bus_ar_rData_id;
  reg        [7:0]    io_bus_ar_rData_len;
  reg        [2:0]    io_bus_ar_rData_size;
  reg        [1:0]    io_bus_ar_rData_burst;
  reg                 unburstify_result_valid_1;
  wire                unburstify_result_ready_1;
  reg                 unburstify_result_payload_last_1;
  reg        [63:0]   unburstify_result_payload_fragment_addr_1;
  reg        [3:0]    unburstify_result_payload_fragment_id_1;
  reg        [2:0]    unburstify_result_payload_fragment_size_1;
  reg        [1:0]    unburstify_result_payload_fragment_burst_1;
  wire                unburstify_doResult_1;
  reg                 unburstify_buffer_valid_1;
  reg        [7:0]    unburstify_buffer_len_1;
  reg        [7:0]    unburstify_buffer_beat_1;
  reg        [63:0]   unburstify_buffer_transaction_addr_1;
  reg        [3:0]    unburstify_buffer_transaction_id_1;
  reg        [2:0]    unburstify_buffer_transaction_size_1;
  reg        [1:0]    unburstify_buffer_transaction_burst_1;
  wire                unburstify_buffer_last_1;
  wire       [1:0]    Axi4Incr_validSize_1;
  reg        [63:0]   Axi4Incr_result_1;
  wire       [51:0]   Axi4Incr_highCat_1;
  wire       [3:0]    Axi4Incr_sizeValue_1;
  wire       [11:0]   Axi4Incr_alignMask_1;
  wire       [11:0]   Axi4Incr_base_1;
  wire       [11:0]   Axi4Incr_baseIncr_1;
  reg        [1:0]    _zz_Axi4Incr_wrapCase_1;
  wire       [2:0]    Axi4Incr_wrapCase_1;
  wire       [3:0]    reading_request_id;
  wire                reading_request_last;
  wire       [1:0]    reading_request_banks;
  wire       [10:0]   reading_row;
  wire                unburstify_result_translated_valid;
  wire                unburstify_result_translated_ready;
  wire       [3:0]    unburstify_result_translated_payload_id;
  wire                unburstify_result_translated_payload_last;
  wire       [1:0]    unburstify_result_translated_payload_banks;
  wire                _zz_io_reads_0_enable;
  wire                _zz_io_bus_r_valid;
  reg                 unburstify_result_translated_valid_delay_1;
  reg                 unburstify_result_translated_valid_delay_2;
  reg                 unburstify_result_translated_valid_delay_3;
  reg        [3:0]    unburstify_result_translated_payload_delay_1_id;
  reg                 unburstify_result_translated_payload_delay_1_last;
  reg        [1:0]    unburstify_result_translated_payload_delay_1_banks;
  reg        [3:0]    unburstify_result_translated_payload_delay_2_id;
  reg                 unburstify_result_translated_payload_delay_2_last;
  reg        [1:0]    unburstify_result_translated_payload_delay_2_banks;
  reg        [3:0]    unburstify_result_translated_payload_delay_3_id;
  reg                 unburstify_result_translated_payload_delay_3_last;
  reg        [1:0]    unburstify_result_translated_payload_delay_3_banks;
  wire       [1:0]    _zz_io_bus_r_payload_data;
  reg        [63:0]   _zz_io_bus_r_payload_data_1;
  reg        [3:0]    _zz_io_bus_r_payload_id;
  reg        [1:0]    _zz_io_bus_r_payload_resp;
  reg                 _zz_io_bus_r_payload_last;
  wire                _zz_io_bus_r_valid_1;
  wire                _zz_io_reads_0_enable_1;
  wire       [63:0]   _zz_io_bus_r_payload_data_2;
  wire       [3:0]    _zz_io_bus_r_payload_id_1;
  wire       [1:0]    _zz_io_bus_r_payload_resp_1;
  wire                _zz_io_bus_r_payload_last_1;
  reg                 _zz_io_bus_r_valid_2;
  reg                 _zz_io_bus_r_valid_3;
  reg        [63:0]   _zz_io_bus_r_payload_data_3;
  reg        [3:0]    _zz_io_bus_r_payload_id_2;
  reg        [1:0]    _zz_io_bus_r_payload_resp_2;
  reg                 _zz_io_bus_r_payload_last_2;

  assign _zz_when = (io_bus_aw_halfPipe_payload_len != 8'h0);
  assign _zz_when_1 = (! unburstify_result_payload_last);
  assign _zz_when_2 = (io_bus_ar_halfPipe_payload_len != 8'h0);
  assign _zz_Axi4Incr_alignMask = {(2'b10 < Axi4Incr_validSize),{(2'b01 < Axi4Incr_validSize),(2'b00 < Axi4Incr_validSize)}};
  assign _zz_Axi4Incr_baseIncr = {8'd0, Axi4Incr_sizeValue};
  assign _zz_Axi4Incr_wrapCase_2 = {1'd0, Axi4Incr_validSize};
  assign _zz_Axi4Incr_wrapCase_3 = {1'd0, _zz_Axi4Incr_wrapCase};
  assign _zz_writing_banks = (unburstify_result_payload_fragment_addr >>> 4'd14);
  assign _zz_writing_banks_1 = (unburstify_result_payload_fragment_addr >>> 4'd14);
  assign _zz_Axi4Incr_alignMask_1 = {(2'b10 < Axi4Incr_validSize_1),{(2'b01 < Axi4Incr_validSize_1),(2'b00 < Axi4Incr_validSize_1)}};
  assign _zz_Axi4Incr_baseIncr_1 = {8'd0, Axi4Incr_sizeValue_1};
  assign _zz_Axi4Incr_wrapCase_1_1 = {1'd0, Axi4Incr_validSize_1};
  assign _zz_Axi4Incr_wrapCase_1_2 = {1'd0, _zz_Axi4Incr_wrapCase_1};
  assign _zz_reading_request_banks = (unburstify_result_payload_fragment_addr_1 >>> 4'd14);
  assign _zz_reading_request_banks_1 = (unburstify_result_payload_fragment_addr_1 >>> 4'd14);
  assign _zz_Axi4Incr_result_1 = Axi4Incr_base[11 : 1];
  assign _zz_Axi4Incr_result_2 = Axi4Incr_baseIncr[0 : 0];
  assign _zz_Axi4Incr_result_3 = Axi4Incr_base[11 : 2];
  assign _zz_Axi4Incr_result_4 = Axi4Incr_baseIncr[1 : 0];
  assign _zz_Axi4Incr_result_5 = Axi4Incr_base[11 : 3];
  assign _zz_Axi4Incr_result_6 = Axi4Incr_baseIncr[2 : 0];
  assign _zz_Axi4Incr_result_7 = Axi4Incr_base[11 : 4];
  assign _zz_Axi4Incr_result_8 = Axi4Incr_baseIncr[3 : 0];
  assign _zz_Axi4Incr_result_9 = Axi4Incr_base[11 : 5];
  assign _zz_Axi4Incr_result_10 = Axi4Incr_baseIncr[4 : 0];
  assign _zz_Axi4Incr_result_11 = Axi4Incr_base[11 : 6];
  assign _zz_Axi4Incr_result_12 = Axi4Incr_baseIncr[5 : 0];
  assign _zz_Axi4Incr_result_13 = Axi4Incr_base[11 : 7];
  assign _zz_Axi4Incr_result_14 = Axi4Incr_baseIncr[6 : 0];
  assign _zz_Axi4Incr_result_1_2 = Axi4Incr_base_1[11 : 1];
  assign _zz_Axi4Incr_result_1_3 = Axi4Incr_baseIncr_1[0 : 0];
  assign _zz_Axi4Incr_result_1_4 = Axi4Incr_base_1[11 : 2];
  assign _zz_Axi4Incr_result_1_5 = Axi4Incr_baseIncr_1[1 : 0];
  assign _zz_Axi4Incr_result_1_6 = Axi4Incr_base_1[11 : 3];
  assign _zz_Axi4Incr_result_1_7 = Axi4Incr_baseIncr_1[2 : 0];
  assign _zz_Axi4Incr_result_1_8 = Axi4Incr_base_1[11 : 4];
  assign _zz_Axi4Incr_result_1_9 = Axi4Incr_baseIncr_1[3 : 0];
  assign _zz_Axi4Incr_result_1_10 = Axi4Incr_base_1[11 : 5];
  assign _zz_Axi4Incr_result_1_11 = Axi4Incr_baseIncr_1[4 : 0];
  assign _zz_Axi4Incr_result_1_12 = Axi4Incr_base_1[11 : 6];
  assign _zz_Axi4Incr_result_1_13 = Axi4Incr_baseIncr_1[5 : 0];
  assign _zz_Axi4Incr_result_1_14 = Axi4Incr_base_1[11 : 7];
  assign _zz_Axi4Incr_result_1_15 = Axi4Incr_baseIncr_1[6 : 0];
  always @(*) begin
    case(Axi4Incr_wrapCase)
      3'b000 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_1,_zz_Axi4Incr_result_2};
      3'b001 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_3,_zz_Axi4Incr_result_4};
      3'b010 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_5,_zz_Axi4Incr_result_6};
      3'b011 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_7,_zz_Axi4Incr_result_8};
      3'b100 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_9,_zz_Axi4Incr_result_10};
      3'b101 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_11,_zz_Axi4Incr_result_12};
      default : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_13,_zz_Axi4Incr_result_14};
    endcase
  end

  always @(*) begin
    case(Axi4Incr_wrapCase_1)
      3'b000 : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_2,_zz_Axi4Incr_result_1_3};
      3'b001 : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_4,_zz_Axi4Incr_result_1_5};
      3'b010 : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_6,_zz_Axi4Incr_result_1_7};
      3'b011 : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_8,_zz_Axi4Incr_result_1_9};
      3'b100 : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_10,_zz_Axi4Incr_result_1_11};
      3'b101 : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_12,_zz_Axi4Incr_result_1_13};
      default : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_14,_zz_Axi4Incr_result_1_15};
    endcase
  end

  assign io_bus_aw_halfPipe_fire = (io_bus_aw_halfPipe_valid && io_bus_aw_halfPipe_ready);
  assign io_bus_aw_ready = (! io_bus_aw_rValid);
  assign io_bus_aw_halfPipe_valid = io_bus_aw_rValid;
  assign io_bus_aw_halfPipe_payload_addr = io_bus_aw_rData_addr;
  assign io_bus_aw_halfPipe_payload_id = io_bus_aw_rData_id;
  assign io_bus_aw_halfPipe_payload_len = io_bus_aw_rData_len;
  assign io_bus_aw_halfPipe_payload_size = io_bus_aw_rData_size;
  assign io_bus_aw_halfPipe_payload_burst = io_bus_aw_rData_burst;
  assign unburstify_buffer_last = (unburstify_buffer_beat == 8'h01);
  assign Axi4Incr_validSize = unburstify_buffer_transaction_size[1 : 0];
  assign Axi4Incr_highCat = unburstify_buffer_transaction_addr[63 : 12];
  assign Axi4Incr_sizeValue = {(2'b11 == Axi4Incr_validSize),{(2'b10 == Axi4Incr_validSize),{(2'b01 == Axi4Incr_validSize),(2'b00 == Axi4Incr_validSize)}}};
  assign Axi4Incr_alignMask = {9'd0, _zz_Axi4Incr_alignMask};
  assign Axi4Incr_base = (unburstify_buffer_transaction_addr[11 : 0] & (~ Axi4Incr_alignMask));
  assign Axi4Incr_baseIncr = (Axi4Incr_base + _zz_Axi4Incr_baseIncr);
  always @(*) begin
    casez(unburstify_buffer_len)
      8'b????1??? : begin
        _zz_Axi4Incr_wrapCase = 2'b11;
      end
      8'b????01?? : begin
        _zz_Axi4Incr_wrapCase = 2'b10;
      end
      8'b????001? : begin
        _zz_Axi4Incr_wrapCase = 2'b01;
      end
      default : begin
        _zz_Axi4Incr_wrapCase = 2'b00;
      end
    endcase
  end

  assign Axi4Incr_wrapCase = (_zz_Axi4Incr_wrapCase_2 + _zz_Axi4Incr_wrapCase_3);
  always @(*) begin
    case(unburstify_buffer_transaction_burst)
      2'b00 : begin
        Axi4Incr_result = unburstify_buffer_transaction_addr;
      end
      2'b10 : begin
        Axi4Incr_result = {Axi4Incr_highCat,_zz_Axi4Incr_result};
      end
      default : begin
        Axi4Incr_result = {Axi4Incr_highCat,Axi4Incr_baseIncr};
      end
    endcase
  end

  always @(*) begin
    io_bus_aw_halfPipe_ready = 1'b0;
    if(!unburstify_buffer_valid) begin
      io_bus_aw_halfPipe_ready = unburstify_result_ready;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid) begin
      unburstify_result_valid = 1'b1;
    end else begin
      unburstify_result_valid = io_bus_aw_halfPipe_valid;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid) begin
      unburstify_result_payload_last = unburstify_buffer_last;
    end else begin
      unburstify_result_payload_last = 1'b1;
      if(_zz_when) begin
        unburstify_result_payload_last = 1'b0;
      end
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid) begin
      unburstify_result_payload_fragment_id = unburstify_buffer_transaction_id;
    end else begin
      unburstify_result_payload_fragment_id = io_bus_aw_halfPipe_payload_id;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid) begin
      unburstify_result_payload_fragment_size = unburstify_buffer_transaction_size;
    end else begin
      unburstify_result_payload_fragment_size = io_bus_aw_halfPipe_payload_size;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid) begin
      unburstify_result_payload_fragment_burst = unburstify_buffer_transaction_burst;
    end else begin
      unburstify_result_payload_fragment_burst = io_bus_aw_halfPipe_payload_burst;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid) begin
      unburstify_result_payload_fragment_addr = Axi4Incr_result;
    end else begin
      unburstify_result_payload_fragment_addr = io_bus_aw_halfPipe_payload_addr;
    end
  end

  assign writing_beats_fire = (writing_beats_valid && writing_beats_ready);
  assign writing_beats_valid = (unburstify_result_valid && io_bus_w_valid);
  assign unburstify_result_ready = writing_beats_fire;
  assign io_bus_w_ready = writing_beats_fire;
  assign writing_response_id = unburstify_result_payload_fragment_id;
  assign writing_response_resp = 2'b00;
  always @(*) begin
    writing_beats_takeWhen_valid = writing_beats_valid;
    if(_zz_when_1) begin
      writing_beats_takeWhen_valid = 1'b0;
    end
  end

  always @(*) begin
    writing_beats_ready = writing_beats_takeWhen_ready;
    if(_zz_when_1) begin
      writing_beats_ready = 1'b1;
    end
  end

  assign writing_beats_takeWhen_translated_valid = writing_beats_takeWhen_valid;
  assign writing_beats_takeWhen_ready = writing_beats_takeWhen_translated_ready;
  assign writing_beats_takeWhen_translated_payload_id = writing_response_id;
  assign writing_beats_takeWhen_translated_payload_resp = writing_response_resp;
  assign writing_beats_takeWhen_translated_halfPipe_fire = (writing_beats_takeWhen_translated_halfPipe_valid && writing_beats_takeWhen_translated_halfPipe_ready);
  assign writing_beats_takeWhen_translated_ready = (! writing_beats_takeWhen_translated_rValid);
  assign writing_beats_takeWhen_translated_halfPipe_valid = writing_beats_takeWhen_translated_rValid;
  assign writing_beats_takeWhen_translated_halfPipe_payload_id = writing_beats_takeWhen_translated_rData_id;
  assign writing_beats_takeWhen_translated_halfPipe_payload_resp = writing_beats_takeWhen_translated_rData_resp;
  assign io_bus_b_valid = writing_beats_takeWhen_translated_halfPipe_valid;
  assign writing_beats_takeWhen_translated_halfPipe_ready = io_bus_b_ready;
  assign io_bus_b_payload_id = writing_beats_takeWhen_translated_halfPipe_payload_id;
  assign io_bus_b_payload_resp = writing_beats_takeWhen_translated_halfPipe_payload_resp;
  assign io_writes_0_valid = writing_banks[0];
  assign io_writes_0_payload_row = writing_write_row;
  assign io_writes_0_payload_data = writing_write_data;
  assign io_writes_0_payload_mask = writing_write_mask;
  assign io_writes_1_valid = writing_banks[1];
  assign io_writes_1_payload_row = writing_write_row;
  assign io_writes_1_payload_data = writing_write_data;
  assign io_writes_1_payload_mask = writing_write_mask;
  assign io_bus_ar_halfPipe_fire = (io_bus_ar_halfPipe_valid && io_bus_ar_halfPipe_ready);
  assign io_bus_ar_ready = (! io_bus_ar_rValid);
  assign io_bus_ar_halfPipe_valid = io_bus_ar_rValid;
  assign io_bus_ar_halfPipe_payload_addr = io_bus_ar_rData_addr;
  assign io_bus_ar_halfPipe_payload_id = io_bus_ar_rData_id;
  assign io_bus_ar_halfPipe_payload_len = io_bus_ar_rData_len;
  assign io_bus_ar_halfPipe_payload_size = io_bus_ar_rData_size;
  assign io_bus_ar_halfPipe_payload_burst = io_bus_ar_rData_burst;
  assign unburstify_buffer_last_1 = (unburstify_buffer_beat_1 == 8'h01);
  assign Axi4Incr_validSize_1 = unburstify_buffer_transaction_size_1[1 : 0];
  assign Axi4Incr_highCat_1 = unburstify_buffer_transaction_addr_1[63 : 12];
  assign Axi4Incr_sizeValue_1 = {(2'b11 == Axi4Incr_validSize_1),{(2'b10 == Axi4Incr_validSize_1),{(2'b01 == Axi4Incr_validSize_1),(2'b00 == Axi4Incr_validSize_1)}}};
  assign Axi4Incr_alignMask_1 = {9'd0, _zz_Axi4Incr_alignMask_1};
  assign Axi4Incr_base_1 = (unburstify_buffer_transaction_addr_1[11 : 0] & (~ Axi4Incr_alignMask_1));
  assign Axi4Incr_baseIncr_1 = (Axi4Incr_base_1 + _zz_Axi4Incr_baseIncr_1);
  always @(*) begin
    casez(unburstify_buffer_len_1)
      8'b????1??? : begin
        _zz_Axi4Incr_wrapCase_1 = 2'b11;
      end
      8'b????01?? : begin
        _zz_Axi4Incr_wrapCase_1 = 2'b10;
      end
      8'b????001? : begin
        _zz_Axi4Incr_wrapCase_1 = 2'b01;
      end
      default : begin
        _zz_Axi4Incr_wrapCase_1 = 2'b00;
      end
    endcase
  end

  assign Axi4Incr_wrapCase_1 = (_zz_Axi4Incr_wrapCase_1_1 + _zz_Axi4Incr_wrapCase_1_2);
  always @(*) begin
    case(unburstify_buffer_transaction_burst_1)
      2'b00 : begin
        Axi4Incr_result_1 = unburstify_buffer_transaction_addr_1;
      end
      2'b10 : begin
        Axi4Incr_result_1 = {Axi4Incr_highCat_1,_zz_Axi4Incr_result_1_1};
      end
      default : begin
        Axi4Incr_result_1 = {Axi4Incr_highCat_1,Axi4Incr_baseIncr_1};
      end
    endcase
  end

  always @(*) begin
    io_bus_ar_halfPipe_ready = 1'b0;
    if(!unburstify_buffer_valid_1) begin
      io_bus_ar_halfPipe_ready = unburstify_result_ready_1;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid_1) begin
      unburstify_result_valid_1 = 1'b1;
    end else begin
      unburstify_result_valid_1 = io_bus_ar_halfPipe_valid;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid_1) begin
      unburstify_result_payload_last_1 = unburstify_buffer_last_1;
    end else begin
      unburstify_result_payload_last_1 = 1'b1;
      if(_zz_when_2) begin
        unburstify_result_payload_last_1 = 1'b0;
      end
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid_1) begin
      unburstify_result_payload_fragment_id_1 = unburstify_buffer_transaction_id_1;
    end else begin
      unburstify_result_payload_fragment_id_1 = io_bus_ar_halfPipe_payload_id;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid_1) begin
      unburstify_result_payload_fragment_size_1 = unburstify_buffer_transaction_size_1;
    end else begin
      unburstify_result_payload_fragment_size_1 = io_bus_ar_halfPipe_payload_size;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid_1) begin
      unburstify_result_payload_fragment_burst_1 = unburstify_buffer_transaction_burst_1;
    end else begin
      unburstify_result_payload_fragment_burst_1 = io_bus_ar_halfPipe_payload_burst;
    end
  end

  always @(*) begin
    if(unburstify_buffer_valid_1) begin
      unburstify_result_payload_fragment_addr_1 = Axi4Incr_result_1;
    end else begin
      unburstify_result_payload_fragment_addr_1 = io_bus_ar_halfPipe_payload_addr;
    end
  end

  assign reading_request_id = unburstify_result_payload_fragment_id_1;
  assign reading_request_last = unburstify_result_payload_last_1;
  assign reading_request_banks = {(_zz_reading_request_banks == 50'h00000000000c0),(_zz_reading_request_banks_1 == 50'h0000000000040)};
  assign reading_row = unburstify_result_payload_fragment_addr_1[13 : 3];
  assign unburstify_result_translated_valid = unburstify_result_valid_1;
  assign unburstify_result_ready_1 = unburstify_result_translated_ready;
  assign unburstify_result_translated_payload_id = reading_request_id;
  assign unburstify_result_translated_payload_last = reading_request_last;
  assign unburstify_result_translated_payload_banks = reading_request_banks;
  assign unburstify_result_translated_ready = _zz_io_reads_0_enable;
  assign io_reads_0_enable = _zz_io_reads_0_enable;
  assign io_reads_0_row = reading_row;
  assign io_reads_1_enable = _zz_io_reads_0_enable;
  assign io_reads_1_row = reading_row;
  assign _zz_io_bus_r_valid = unburstify_result_translated_valid_delay_3;
  assign _zz_io_bus_r_payload_data = (_zz_io_bus_r_valid ? unburstify_result_translated_payload_delay_3_banks : 2'b00);
  assign _zz_io_bus_r_valid_1 = _zz_io_bus_r_valid_2;
  assign _zz_io_bus_r_payload_data_2 = _zz_io_bus_r_payload_data_1;
  assign _zz_io_bus_r_payload_id_1 = _zz_io_bus_r_payload_id;
  assign _zz_io_bus_r_payload_resp_1 = _zz_io_bus_r_payload_resp;
  assign _zz_io_bus_r_payload_last_1 = _zz_io_bus_r_payload_last;
  assign _zz_io_reads_0_enable = _zz_io_reads_0_enable_1;
  assign _zz_io_reads_0_enable_1 = _zz_io_bus_r_valid_3;
  assign io_bus_r_valid = (_zz_io_bus_r_valid_1 || (! _zz_io_bus_r_valid_3));
  assign io_bus_r_payload_data = (_zz_io_bus_r_valid_3 ? _zz_io_bus_r_payload_data_2 : _zz_io_bus_r_payload_data_3);
  assign io_bus_r_payload_id = (_zz_io_bus_r_valid_3 ? _zz_io_bus_r_payload_id_1 : _zz_io_bus_r_payload_id_2);
  assign io_bus_r_payload_resp = (_zz_io_bus_r_valid_3 ? _zz_io_bus_r_payload_resp_1 : _zz_io_bus_r_payload_resp_2);
  assign io_bus_r_payload_last = (_zz_io_bus_r_valid_3 ? _zz_io_bus_r_payload_last_1 : _zz_io_bus_r_payload_last_2);
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      io_bus_aw_rValid <= 1'b0;
      unburstify_buffer_valid <= 1'b0;
      writing_beats_takeWhen_translated_rValid <= 1'b0;
      writing_banks <= 2'b00;
      io_bus_ar_rValid <= 1'b0;
      unburstify_buffer_valid_1 <= 1'b0;
      unburstify_result_translated_valid_delay_1 <= 1'b0;
      unburstify_result_translated_valid_delay_2 <= 1'b0;
      unburstify_result_translated_valid_delay_3 <= 1'b0;
      _zz_io_bus_r_valid_2 <= 1'b0;
      _zz_io_bus_r_valid_3 <= 1'b1;
    end else begin
      if(io_bus_aw_valid) begin
        io_bus_aw_rValid <= 1'b1;
      end
      if(io_bus_aw_halfPipe_fire) begin
        io_bus_aw_rValid <= 1'b0;
      end
      if(unburstify_result_ready) begin
        if(unburstify_buffer_last) begin
          unburstify_buffer_valid <= 1'b0;
        end
      end
      if(!unburstify_buffer_valid) begin
        if(_zz_when) begin
          if(unburstify_result_ready) begin
            unburstify_buffer_valid <= io_bus_aw_halfPipe_valid;
          end
        end
      end
      if(writing_beats_takeWhen_translated_valid) begin
        writing_beats_takeWhen_translated_rValid <= 1'b1;
      end
      if(writing_beats_takeWhen_translated_halfPipe_fire) begin
        writing_beats_takeWhen_translated_rValid <= 1'b0;
      end
      writing_banks <= (writing_beats_fire ? {(_zz_writing_banks == 50'h0000000000080),(_zz_writing_banks_1 == 50'h0)} : 2'b00);
      if(io_bus_ar_valid) begin
        io_bus_ar_rValid <= 1'b1;
      end
      if(io_bus_ar_halfPipe_fire) begin
        io_bus_ar_rValid <= 1'b0;
      end
      if(unburstify_result_ready_1) begin
        if(unburstify_buffer_last_1) begin
          unburstify_buffer_valid_1 <= 1'b0;
        end
      end
      if(!unburstify_buffer_valid_1) begin
        if(_zz_when_2) begin
          if(unburstify_result_ready_1) begin
            unburstify_buffer_valid_1 <= io_bus_ar_halfPipe_valid;
          end
        end
      end
      if(_zz_io_reads_0_enable) begin
        unburstify_result_translated_valid_delay_1 <= unburstify_result_translated_valid;
      end
      if(_zz_io_reads_0_enable) begin
        unburstify_result_translated_valid_delay_2 <= unburstify_result_translated_valid_delay_1;
      end
      if(_zz_io_reads_0_enable) begin
        unburstify_result_translated_valid_delay_3 <= unburstify_result_translated_valid_delay_2;
      end
      if(_zz_io_reads_0_enable) begin
        _zz_io_bus_r_valid_2 <= _zz_io_bus_r_valid;
      end
      if(_zz_io_bus_r_valid_1) begin
        _zz_io_bus_r_valid_3 <= 1'b0;
      end
      if(io_bus_r_ready) begin
        _zz_io_bus_r_valid_3 <= 1'b1;
      end
    end
  end

  always @(posedge CLKOS) begin
    if(io_bus_aw_ready) begin
      io_bus_aw_rData_addr <= io_bus_aw_payload_addr;
      io_bus_aw_rData_id <= io_bus_aw_payload_id;
      io_bus_aw_rData_len <= io_bus_aw_payload_len;
      io_bus_aw_rData_size <= io_bus_aw_payload_size;
      io_bus_aw_rData_burst <= io_bus_aw_payload_burst;
    end
    if(unburstify_result_ready) begin
      unburstify_buffer_beat <= (unburstify_buffer_beat - 8'h01);
      unburstify_buffer_transaction_addr[11 : 0] <= Axi4Incr_result[11 : 0];
    end
    if(!unburstify_buffer_valid) begin
      if(_zz_when) begin
        if(unburstify_result_ready) begin
          unburstify_buffer_transaction_addr <= io_bus_aw_halfPipe_payload_addr;
          unburstify_buffer_transaction_id <= io_bus_aw_halfPipe_payload_id;
          unburstify_buffer_transaction_size <= io_bus_aw_halfPipe_payload_size;
          unburstify_buffer_transaction_burst <= io_bus_aw_halfPipe_payload_burst;
          unburstify_buffer_beat <= io_bus_aw_halfPipe_payload_len;
          unburstify_buffer_len <= io_bus_aw_halfPipe_payload_len;
        end
      end
    end
    if(writing_beats_takeWhen_translated_ready) begin
      writing_beats_takeWhen_translated_rData_id <= writing_beats_takeWhen_translated_payload_id;
      writing_beats_takeWhen_translated_rData_resp <= writing_beats_takeWhen_translated_payload_resp;
    end
    writing_write_row <= unburstify_result_payload_fragment_addr[13 : 3];
    writing_write_mask <= io_bus_w_payload_strb;
    writing_write_data <= (io_bus_w_valid ? io_bus_w_payload_data : 64'h0);
    if(io_bus_ar_ready) begin
      io_bus_ar_rData_addr <= io_bus_ar_payload_addr;
      io_bus_ar_rData_id <= io_bus_ar_payload_id;
      io_bus_ar_rData_len <= io_bus_ar_payload_len;
      io_bus_ar_rData_size <= io_bus_ar_payload_size;
      io_bus_ar_rData_burst <= io_bus_ar_payload_burst;
    end
    if(unburstify_result_ready_1) begin
      unburstify_buffer_beat_1 <= (unburstify_buffer_beat_1 - 8'h01);
      unburstify_buffer_transaction_addr_1[11 : 0] <= Axi4Incr_result_1[11 : 0];
    end
    if(!unburstify_buffer_valid_1) begin
      if(_zz_when_2) begin
        if(unburstify_result_ready_1) begin
          unburstify_buffer_transaction_addr_1 <= io_bus_ar_halfPipe_payload_addr;
          unburstify_buffer_transaction_id_1 <= io_bus_ar_halfPipe_payload_id;
          unburstify_buffer_transaction_size_1 <= io_bus_ar_halfPipe_payload_size;
          unburstify_buffer_transaction_burst_1 <= io_bus_ar_halfPipe_payload_burst;
          unburstify_buffer_beat_1 <= io_bus_ar_halfPipe_payload_len;
          unburstify_buffer_len_1 <= io_bus_ar_halfPipe_payload_len;
        end
      end
    end
    if(_zz_io_reads_0_enable) begin
      unburstify_result_translated_payload_delay_1_id <= unburstify_result_translated_payload_id;
      unburstify_result_translated_payload_delay_1_last <= unburstify_result_translated_payload_last;
      unburstify_result_translated_payload_delay_1_banks <= unburstify_result_translated_payload_banks;
    end
    if(_zz_io_reads_0_enable) begin
      unburstify_result_translated_payload_delay_2_id <= unburstify_result_translated_payload_delay_1_id;
      unburstify_result_translated_payload_delay_2_last <= unburstify_result_translated_payload_delay_1_last;
      unburstify_result_translated_payload_delay_2_banks <= unburstify_result_translated_payload_delay_1_banks;
    end
    if(_zz_io_reads_0_enable) begin
      unburstify_result_translated_payload_delay_3_id <= unburstify_result_translated_payload_delay_2_id;
      unburstify_result_translated_payload_delay_3_last <= unburstify_result_translated_payload_delay_2_last;
      unburstify_result_translated_payload_delay_3_banks <= unburstify_result_translated_payload_delay_2_banks;
    end
    if(_zz_io_reads_0_enable) begin
      _zz_io_bus_r_payload_data_1 <= ((_zz_io_bus_r_payload_data[0] ? io_reads_0_data : 64'h0) | (_zz_io_bus_r_payload_data[1] ? io_reads_1_data : 64'h0));
      _zz_io_bus_r_payload_id <= unburstify_result_translated_payload_delay_3_id;
      _zz_io_bus_r_payload_resp <= 2'b00;
      _zz_io_bus_r_payload_last <= unburstify_result_translated_payload_delay_3_last;
    end
    if(_zz_io_reads_0_enable_1) begin
      _zz_io_bus_r_payload_data_3 <= _zz_io_bus_r_payload_data_2;
      _zz_io_bus_r_payload_id_2 <= _zz_io_bus_r_payload_id_1;
      _zz_io_bus_r_payload_resp_2 <= _zz_io_bus_r_payload_resp_1;
      _zz_io_bus_r_payload_last_2 <= _zz_io_bus_r_payload_last_1;
    end
  end


endmodule

module Dispatcher (
  input  wire          io_batches_valid,
  input  wire [0:0]    io_batches_payload_bank,
  input  wire [7:0]    io_batches_payload_jobs,
  input  wire [9:0]    io_batches_payload_jobLines,
  input  wire [9:0]    io_batches_payload_resultLines,
  output wire          io_overrun_valid,
  output wire [0:0]    io_overrun_payload,
  output wire          io_jobReads_0_0_enable,
  output wire [10:0]   io_jobReads_0_0_row,
  input  wire [63:0]   io_jobReads_0_0_data,
  output wire          io_jobReads_0_1_enable,
  output wire [10:0]   io_jobReads_0_1_row,
  input  wire [63:0]   io_jobReads_0_1_data,
  output wire          io_resultWrites_0_valid,
  output wire [10:0]   io_resultWrites_0_payload_row,
  output wire [63:0]   io_resultWrites_0_payload_data,
  output wire [0:0]    io_resultWrites_0_payload_mask,
  output wire          io_resultWrites_1_valid,
  output wire [10:0]   io_resultWrites_1_payload_row,
  output wire [63:0]   io_resultWrites_1_payload_data,
  output wire [0:0]    io_resultWrites_1_payload_mask,
  output wire          io_cores_0_job_valid,
  input  wire          io_cores_0_job_ready,
  output wire [3:0]    io_cores_0_job_payload_kind,
  output wire [15:0]   io_cores_0_job_payload_r,
  output wire [15:0]   io_cores_0_job_payload_d,
  output wire [15:0]   io_cores_0_job_payload_t,
  output wire [25:0]   io_cores_0_job_payload_slope,
  output wire [37:0]   io_cores_0_job_payload_offset,
  output wire          io_cores_0_job_payload_batch,
  output wire          io_cores_0_operands_valid,
  input  wire          io_cores_0_operands_ready,
  output wire [63:0]   io_cores_0_operands_payload_word,
  output wire          io_cores_0_operands_payload_closes,
  input  wire          io_cores_0_results_valid,
  output wire          io_cores_0_results_ready,
  input  wire [63:0]   io_cores_0_results_payload,
  output wire [1:0]    io_inUse,
  output wire          io_resultWritten,
  input  wire          CLKOS,
  input  wire          softReset_asserted
);
  localparam JobKind_Invert = 4'd0;
  localparam JobKind_Multiply = 4'd1;
  localparam JobKind_Decode = 4'd2;
  localparam JobKind_Keygen = 4'd3;
  localparam JobKind_Encaps = 4'd4;
  localparam JobKind_Decaps = 4'd5;
  localparam JobKind_EncapsV5_2 = 4'd6;
  localparam JobKind_DecapsV5_2 = 4'd7;
  localparam JobKind_DecodeV5_2 = 4'd8;
  localparam JobKind_PublicKey = 4'd9;

  wire                ports_0_io_report_ready;
  wire                writer_io_payload_valid;
  wire       [63:0]   writer_io_payload_payload;
  wire       [0:0]    relay_5_input_1;
  wire                scheduler_1_io_slots_valid;
  wire       [0:0]    scheduler_1_io_slots_payload_bank;
  wire       [10:0]   scheduler_1_io_slots_payload_job_start;
  wire       [12:0]   scheduler_1_io_slots_payload_job_words;
  wire       [10:0]   scheduler_1_io_slots_payload_result_start;
  wire       [12:0]   scheduler_1_io_slots_payload_result_words;
  wire                scheduler_1_io_overrun_valid;
  wire       [0:0]    scheduler_1_io_overrun_payload;
  wire       [1:0]    scheduler_1_io_inUse;
  wire                readers_all_0_io_slots_ready;
  wire                readers_all_0_io_reads_0_enable;
  wire       [10:0]   readers_all_0_io_reads_0_row;
  wire                readers_all_0_io_reads_1_enable;
  wire       [10:0]   readers_all_0_io_reads_1_row;
  wire       [0:0]    readers_all_0_io_job_ticket_bank;
  wire       [10:0]   readers_all_0_io_job_ticket_start;
  wire       [63:0]   readers_all_0_io_job_ticket_tag;
  wire       [7:0]    readers_all_0_io_job_ticket_kind;
  wire       [7:0]    readers_all_0_io_job_ticket_status;
  wire       [15:0]   readers_all_0_io_job_ticket_length;
  wire                readers_all_0_io_job_refused_valid;
  wire                readers_all_0_io_job_accepted_valid;
  wire       [3:0]    readers_all_0_io_job_accepted_payload_kind;
  wire       [15:0]   readers_all_0_io_job_accepted_payload_r;
  wire       [15:0]   readers_all_0_io_job_accepted_payload_d;
  wire       [15:0]   readers_all_0_io_job_accepted_payload_t;
  wire       [25:0]   readers_all_0_io_job_accepted_payload_slope;
  wire       [37:0]   readers_all_0_io_job_accepted_payload_offset;
  wire                readers_all_0_io_job_accepted_payload_batch;
  wire                readers_all_0_io_job_operands_valid;
  wire       [63:0]   readers_all_0_io_job_operands_payload;
  wire                ports_0_io_free;
  wire                ports_0_io_report_valid;
  wire       [0:0]    ports_0_io_report_payload_ticket_bank;
  wire       [10:0]   ports_0_io_report_payload_ticket_start;
  wire       [63:0]   ports_0_io_report_payload_ticket_tag;
  wire       [7:0]    ports_0_io_report_payload_ticket_kind;
  wire       [7:0]    ports_0_io_report_payload_ticket_status;
  wire       [15:0]   ports_0_io_report_payload_ticket_length;
  wire       [31:0]   ports_0_io_report_payload_cycles;
  wire       [1:0]    ports_0_io_inUse;
  wire                writer_io_report_ready;
  wire                writer_io_payload_ready;
  wire                writer_io_writes_0_valid;
  wire       [10:0]   writer_io_writes_0_payload_row;
  wire       [63:0]   writer_io_writes_0_payload_data;
  wire       [0:0]    writer_io_writes_0_payload_mask;
  wire                writer_io_writes_1_valid;
  wire       [10:0]   writer_io_writes_1_payload_row;
  wire       [63:0]   writer_io_writes_1_payload_data;
  wire       [0:0]    writer_io_writes_1_payload_mask;
  wire       [0:0]    relay_5_output_1;
  wire       [0:0]    _zz_fed;
  wire       [0:0]    _zz_free_ohFirst_masked;
  wire       [1:0]    _zz_next_1;
  wire       [1:0]    _zz_turn_waiting_ohFirst_masked;
  wire       [2:0]    _zz_turn_next_1;
  wire       [7:0]    _zz__zz_io_report_payload_cycles;
  wire       [75:0]   _zz__zz_io_report_payload_cycles_1;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_2;
  wire       [75:0]   _zz__zz_io_report_payload_cycles_3;
  wire       [0:0]    readers_job_ticket_bank;
  wire       [10:0]   readers_job_ticket_start;
  wire       [63:0]   readers_job_ticket_tag;
  wire       [7:0]    readers_job_ticket_kind;
  wire       [7:0]    readers_job_ticket_status;
  wire       [15:0]   readers_job_ticket_length;
  wire                readers_job_refused_valid;
  wire                readers_job_refused_ready;
  wire                readers_job_accepted_valid;
  wire                readers_job_accepted_ready;
  wire       [3:0]    readers_job_accepted_payload_kind;
  wire       [15:0]   readers_job_accepted_payload_r;
  wire       [15:0]   readers_job_accepted_payload_d;
  wire       [15:0]   readers_job_accepted_payload_t;
  wire       [25:0]   readers_job_accepted_payload_slope;
  wire       [37:0]   readers_job_accepted_payload_offset;
  wire                readers_job_accepted_payload_batch;
  wire                readers_job_operands_valid;
  wire                readers_job_operands_ready;
  wire       [63:0]   readers_job_operands_payload;
  wire       [1:0]    readers_inUse;
  wire       [1:0]    reading;
  wire                cores_0_job_valid;
  wire                cores_0_job_ready;
  wire       [3:0]    cores_0_job_payload_kind;
  wire       [15:0]   cores_0_job_payload_r;
  wire       [15:0]   cores_0_job_payload_d;
  wire       [15:0]   cores_0_job_payload_t;
  wire       [25:0]   cores_0_job_payload_slope;
  wire       [37:0]   cores_0_job_payload_offset;
  wire                cores_0_job_payload_batch;
  wire                cores_0_operands_valid;
  wire                cores_0_operands_ready;
  wire       [63:0]   cores_0_operands_payload_word;
  wire                cores_0_operands_payload_closes;
  wire                cores_0_results_valid;
  wire                cores_0_results_ready;
  wire       [63:0]   cores_0_results_payload;
  reg                 cores_0_job_valid_regNext;
  reg        [3:0]    cores_0_job_payload_regNext_kind;
  reg        [15:0]   cores_0_job_payload_regNext_r;
  reg        [15:0]   cores_0_job_payload_regNext_d;
  reg        [15:0]   cores_0_job_payload_regNext_t;
  reg        [25:0]   cores_0_job_payload_regNext_slope;
  reg        [37:0]   cores_0_job_payload_regNext_offset;
  reg                 cores_0_job_payload_regNext_batch;
  reg                 io_cores_0_job_ready_regNext;
  wire                cores_0_operands_s2mPipe_valid;
  reg                 cores_0_operands_s2mPipe_ready;
  wire       [63:0]   cores_0_operands_s2mPipe_payload_word;
  wire                cores_0_operands_s2mPipe_payload_closes;
  reg                 cores_0_operands_rValidN;
  reg        [63:0]   cores_0_operands_rData_word;
  reg                 cores_0_operands_rData_closes;
  wire                cores_0_operands_s2mPipe_m2sPipe_valid;
  wire                cores_0_operands_s2mPipe_m2sPipe_ready;
  wire       [63:0]   cores_0_operands_s2mPipe_m2sPipe_payload_word;
  wire                cores_0_operands_s2mPipe_m2sPipe_payload_closes;
  reg                 cores_0_operands_s2mPipe_rValid;
  reg        [63:0]   cores_0_operands_s2mPipe_rData_word;
  reg                 cores_0_operands_s2mPipe_rData_closes;
  wire                io_cores_0_results_s2mPipe_valid;
  reg                 io_cores_0_results_s2mPipe_ready;
  wire       [63:0]   io_cores_0_results_s2mPipe_payload;
  reg                 io_cores_0_results_rValidN;
  reg        [63:0]   io_cores_0_results_rData;
  wire                io_cores_0_results_s2mPipe_m2sPipe_valid;
  wire                io_cores_0_results_s2mPipe_m2sPipe_ready;
  wire       [63:0]   io_cores_0_results_s2mPipe_m2sPipe_payload;
  reg                 io_cores_0_results_s2mPipe_rValid;
  reg        [63:0]   io_cores_0_results_s2mPipe_rData;
  wire       [0:0]    free;
  reg        [0:0]    fed;
  wire       [1:0]    _zz_next;
  wire       [0:0]    free_ohFirst_input;
  wire       [0:0]    free_ohFirst_masked;
  wire       [0:0]    free_ohFirst_value;
  reg        [0:0]    next_1;
  wire                grouper_open;
  wire                grouper_joins;
  wire                grouper_closing_valid;
  wire                grouper_closing_ready;
  wire                starts;
  wire                operands_valid;
  wire                operands_ready;
  wire       [63:0]   operands_payload_word;
  wire                operands_payload_closes;
  reg        [0:0]    ticket_bank;
  reg        [10:0]   ticket_start;
  reg        [63:0]   ticket_tag;
  reg        [7:0]    ticket_kind;
  reg        [7:0]    ticket_status;
  reg        [15:0]   ticket_length;
  reg                 _zz_io_start_valid;
  wire       [0:0]    refusal_ticket_bank;
  wire       [10:0]   refusal_ticket_start;
  wire       [63:0]   refusal_ticket_tag;
  wire       [7:0]    refusal_ticket_kind;
  wire       [7:0]    refusal_ticket_status;
  wire       [15:0]   refusal_ticket_length;
  wire       [31:0]   refusal_cycles;
  wire                reports_1_valid;
  wire                reports_1_ready;
  wire       [0:0]    reports_1_payload_ticket_bank;
  wire       [10:0]   reports_1_payload_ticket_start;
  wire       [63:0]   reports_1_payload_ticket_tag;
  wire       [7:0]    reports_1_payload_ticket_kind;
  wire       [7:0]    reports_1_payload_ticket_status;
  wire       [15:0]   reports_1_payload_ticket_length;
  wire       [31:0]   reports_1_payload_cycles;
  reg        [1:0]    turn_chosen;
  reg        [1:0]    turn_latest;
  reg        [1:0]    turn_waiting;
  wire       [2:0]    _zz_turn_next;
  wire       [1:0]    turn_waiting_ohFirst_input;
  wire       [1:0]    turn_waiting_ohFirst_masked;
  wire       [1:0]    turn_waiting_ohFirst_value;
  reg        [1:0]    turn_next;
  reg                 turn_taken;
  reg                 _zz_io_report_valid;
  wire       [139:0]  _zz_io_report_payload_cycles;
  wire       [107:0]  _zz_io_report_payload_ticket_bank;
  reg        [0:0]    _zz_io_report_payload_ticket_bank_1;
  reg        [10:0]   _zz_io_report_payload_ticket_start;
  reg        [63:0]   _zz_io_report_payload_ticket_tag;
  reg        [7:0]    _zz_io_report_payload_ticket_kind;
  reg        [7:0]    _zz_io_report_payload_ticket_status;
  reg        [15:0]   _zz_io_report_payload_ticket_length;
  reg        [31:0]   _zz_io_report_payload_cycles_1;
  reg        [0:0]    collected;
  wire                writer_io_report_fire;
  reg                 writer_io_report_fire_regNext;
  `ifndef SYNTHESIS
  reg [79:0] io_cores_0_job_payload_kind_string;
  reg [79:0] readers_job_accepted_payload_kind_string;
  reg [79:0] cores_0_job_payload_kind_string;
  reg [79:0] cores_0_job_payload_regNext_kind_string;
  `endif


  assign _zz_fed = 1'b1;
  assign _zz_free_ohFirst_masked = (free_ohFirst_input - 1'b1);
  assign _zz_next_1 = _zz_next;
  assign _zz_turn_waiting_ohFirst_masked = (turn_waiting_ohFirst_input - 2'b01);
  assign _zz_turn_next_1 = _zz_turn_next;
  assign _zz__zz_io_report_payload_cycles = ports_0_io_report_payload_ticket_kind;
  assign _zz__zz_io_report_payload_cycles_1 = {ports_0_io_report_payload_ticket_tag,{ports_0_io_report_payload_ticket_start,ports_0_io_report_payload_ticket_bank}};
  assign _zz__zz_io_report_payload_cycles_2 = reports_1_payload_ticket_kind;
  assign _zz__zz_io_report_payload_cycles_3 = {reports_1_payload_ticket_tag,{reports_1_payload_ticket_start,reports_1_payload_ticket_bank}};
  Scheduler scheduler_1 (
    .io_batches_valid               (io_batches_valid                               ), //i
    .io_batches_payload_bank        (io_batches_payload_bank                        ), //i
    .io_batches_payload_jobs        (io_batches_payload_jobs[7:0]                   ), //i
    .io_batches_payload_jobLines    (io_batches_payload_jobLines[9:0]               ), //i
    .io_batches_payload_resultLines (io_batches_payload_resultLines[9:0]            ), //i
    .io_slots_valid                 (scheduler_1_io_slots_valid                     ), //o
    .io_slots_ready                 (readers_all_0_io_slots_ready                   ), //i
    .io_slots_payload_bank          (scheduler_1_io_slots_payload_bank              ), //o
    .io_slots_payload_job_start     (scheduler_1_io_slots_payload_job_start[10:0]   ), //o
    .io_slots_payload_job_words     (scheduler_1_io_slots_payload_job_words[12:0]   ), //o
    .io_slots_payload_result_start  (scheduler_1_io_slots_payload_result_start[10:0]), //o
    .io_slots_payload_result_words  (scheduler_1_io_slots_payload_result_words[12:0]), //o
    .io_overrun_valid               (scheduler_1_io_overrun_valid                   ), //o
    .io_overrun_payload             (scheduler_1_io_overrun_payload                 ), //o
    .io_inUse                       (scheduler_1_io_inUse[1:0]                      ), //o
    .CLKOS                          (CLKOS                                          ), //i
    .softReset_asserted             (softReset_asserted                             )  //i
  );
  JobReader readers_all_0 (
    .io_slots_valid                 (scheduler_1_io_slots_valid                        ), //i
    .io_slots_ready                 (readers_all_0_io_slots_ready                      ), //o
    .io_slots_payload_bank          (scheduler_1_io_slots_payload_bank                 ), //i
    .io_slots_payload_job_start     (scheduler_1_io_slots_payload_job_start[10:0]      ), //i
    .io_slots_payload_job_words     (scheduler_1_io_slots_payload_job_words[12:0]      ), //i
    .io_slots_payload_result_start  (scheduler_1_io_slots_payload_result_start[10:0]   ), //i
    .io_slots_payload_result_words  (scheduler_1_io_slots_payload_result_words[12:0]   ), //i
    .io_reads_0_enable              (readers_all_0_io_reads_0_enable                   ), //o
    .io_reads_0_row                 (readers_all_0_io_reads_0_row[10:0]                ), //o
    .io_reads_0_data                (io_jobReads_0_0_data[63:0]                        ), //i
    .io_reads_1_enable              (readers_all_0_io_reads_1_enable                   ), //o
    .io_reads_1_row                 (readers_all_0_io_reads_1_row[10:0]                ), //o
    .io_reads_1_data                (io_jobReads_0_1_data[63:0]                        ), //i
    .io_job_ticket_bank             (readers_all_0_io_job_ticket_bank                  ), //o
    .io_job_ticket_start            (readers_all_0_io_job_ticket_start[10:0]           ), //o
    .io_job_ticket_tag              (readers_all_0_io_job_ticket_tag[63:0]             ), //o
    .io_job_ticket_kind             (readers_all_0_io_job_ticket_kind[7:0]             ), //o
    .io_job_ticket_status           (readers_all_0_io_job_ticket_status[7:0]           ), //o
    .io_job_ticket_length           (readers_all_0_io_job_ticket_length[15:0]          ), //o
    .io_job_refused_valid           (readers_all_0_io_job_refused_valid                ), //o
    .io_job_refused_ready           (readers_job_refused_ready                         ), //i
    .io_job_accepted_valid          (readers_all_0_io_job_accepted_valid               ), //o
    .io_job_accepted_ready          (readers_job_accepted_ready                        ), //i
    .io_job_accepted_payload_kind   (readers_all_0_io_job_accepted_payload_kind[3:0]   ), //o
    .io_job_accepted_payload_r      (readers_all_0_io_job_accepted_payload_r[15:0]     ), //o
    .io_job_accepted_payload_d      (readers_all_0_io_job_accepted_payload_d[15:0]     ), //o
    .io_job_accepted_payload_t      (readers_all_0_io_job_accepted_payload_t[15:0]     ), //o
    .io_job_accepted_payload_slope  (readers_all_0_io_job_accepted_payload_slope[25:0] ), //o
    .io_job_accepted_payload_offset (readers_all_0_io_job_accepted_payload_offset[37:0]), //o
    .io_job_accepted_payload_batch  (readers_all_0_io_job_accepted_payload_batch       ), //o
    .io_job_operands_valid          (readers_all_0_io_job_operands_valid               ), //o
    .io_job_operands_ready          (readers_job_operands_ready                        ), //i
    .io_job_operands_payload        (readers_all_0_io_job_operands_payload[63:0]       ), //o
    .CLKOS                          (CLKOS                                             ), //i
    .softReset_asserted             (softReset_asserted                                )  //i
  );
  CorePort ports_0 (
    .io_start_valid                  (_zz_io_start_valid                           ), //i
    .io_start_payload_bank           (ticket_bank                                  ), //i
    .io_start_payload_start          (ticket_start[10:0]                           ), //i
    .io_start_payload_tag            (ticket_tag[63:0]                             ), //i
    .io_start_payload_kind           (ticket_kind[7:0]                             ), //i
    .io_start_payload_status         (ticket_status[7:0]                           ), //i
    .io_start_payload_length         (ticket_length[15:0]                          ), //i
    .io_coreClean                    (cores_0_job_ready                            ), //i
    .io_coreHasResults               (cores_0_results_valid                        ), //i
    .io_free                         (ports_0_io_free                              ), //o
    .io_report_valid                 (ports_0_io_report_valid                      ), //o
    .io_report_ready                 (ports_0_io_report_ready                      ), //i
    .io_report_payload_ticket_bank   (ports_0_io_report_payload_ticket_bank        ), //o
    .io_report_payload_ticket_start  (ports_0_io_report_payload_ticket_start[10:0] ), //o
    .io_report_payload_ticket_tag    (ports_0_io_report_payload_ticket_tag[63:0]   ), //o
    .io_report_payload_ticket_kind   (ports_0_io_report_payload_ticket_kind[7:0]   ), //o
    .io_report_payload_ticket_status (ports_0_io_report_payload_ticket_status[7:0] ), //o
    .io_report_payload_ticket_length (ports_0_io_report_payload_ticket_length[15:0]), //o
    .io_report_payload_cycles        (ports_0_io_report_payload_cycles[31:0]       ), //o
    .io_inUse                        (ports_0_io_inUse[1:0]                        ), //o
    .CLKOS                           (CLKOS                                        ), //i
    .softReset_asserted              (softReset_asserted                           )  //i
  );
  ResultWriter writer (
    .io_report_valid                 (_zz_io_report_valid                      ), //i
    .io_report_ready                 (writer_io_report_ready                   ), //o
    .io_report_payload_ticket_bank   (_zz_io_report_payload_ticket_bank_1      ), //i
    .io_report_payload_ticket_start  (_zz_io_report_payload_ticket_start[10:0] ), //i
    .io_report_payload_ticket_tag    (_zz_io_report_payload_ticket_tag[63:0]   ), //i
    .io_report_payload_ticket_kind   (_zz_io_report_payload_ticket_kind[7:0]   ), //i
    .io_report_payload_ticket_status (_zz_io_report_payload_ticket_status[7:0] ), //i
    .io_report_payload_ticket_length (_zz_io_report_payload_ticket_length[15:0]), //i
    .io_report_payload_cycles        (_zz_io_report_payload_cycles_1[31:0]     ), //i
    .io_payload_valid                (writer_io_payload_valid                  ), //i
    .io_payload_ready                (writer_io_payload_ready                  ), //o
    .io_payload_payload              (writer_io_payload_payload[63:0]          ), //i
    .io_writes_0_valid               (writer_io_writes_0_valid                 ), //o
    .io_writes_0_payload_row         (writer_io_writes_0_payload_row[10:0]     ), //o
    .io_writes_0_payload_data        (writer_io_writes_0_payload_data[63:0]    ), //o
    .io_writes_0_payload_mask        (writer_io_writes_0_payload_mask          ), //o
    .io_writes_1_valid               (writer_io_writes_1_valid                 ), //o
    .io_writes_1_payload_row         (writer_io_writes_1_payload_row[10:0]     ), //o
    .io_writes_1_payload_data        (writer_io_writes_1_payload_data[63:0]    ), //o
    .io_writes_1_payload_mask        (writer_io_writes_1_payload_mask          ), //o
    .CLKOS                           (CLKOS                                    ), //i
    .softReset_asserted              (softReset_asserted                       )  //i
  );
  Relay relay_5 (
    .input_1            (relay_5_input_1   ), //i
    .output_1           (relay_5_output_1  ), //o
    .CLKOS              (CLKOS             ), //i
    .softReset_asserted (softReset_asserted)  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_cores_0_job_payload_kind)
      JobKind_Invert : io_cores_0_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_0_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_0_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_0_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_0_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_0_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_0_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_0_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_0_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_0_job_payload_kind_string = "PublicKey ";
      default : io_cores_0_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(readers_job_accepted_payload_kind)
      JobKind_Invert : readers_job_accepted_payload_kind_string = "Invert    ";
      JobKind_Multiply : readers_job_accepted_payload_kind_string = "Multiply  ";
      JobKind_Decode : readers_job_accepted_payload_kind_string = "Decode    ";
      JobKind_Keygen : readers_job_accepted_payload_kind_string = "Keygen    ";
      JobKind_Encaps : readers_job_accepted_payload_kind_string = "Encaps    ";
      JobKind_Decaps : readers_job_accepted_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : readers_job_accepted_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : readers_job_accepted_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : readers_job_accepted_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : readers_job_accepted_payload_kind_string = "PublicKey ";
      default : readers_job_accepted_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_0_job_payload_kind)
      JobKind_Invert : cores_0_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : cores_0_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : cores_0_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : cores_0_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : cores_0_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : cores_0_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_0_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_0_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_0_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_0_job_payload_kind_string = "PublicKey ";
      default : cores_0_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_0_job_payload_regNext_kind)
      JobKind_Invert : cores_0_job_payload_regNext_kind_string = "Invert    ";
      JobKind_Multiply : cores_0_job_payload_regNext_kind_string = "Multiply  ";
      JobKind_Decode : cores_0_job_payload_regNext_kind_string = "Decode    ";
      JobKind_Keygen : cores_0_job_payload_regNext_kind_string = "Keygen    ";
      JobKind_Encaps : cores_0_job_payload_regNext_kind_string = "Encaps    ";
      JobKind_Decaps : cores_0_job_payload_regNext_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_0_job_payload_regNext_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_0_job_payload_regNext_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_0_job_payload_regNext_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_0_job_payload_regNext_kind_string = "PublicKey ";
      default : cores_0_job_payload_regNext_kind_string = "??????????";
    endcase
  end
  `endif

  assign io_overrun_valid = scheduler_1_io_overrun_valid;
  assign io_overrun_payload = scheduler_1_io_overrun_payload;
  assign io_jobReads_0_0_enable = readers_all_0_io_reads_0_enable;
  assign io_jobReads_0_0_row = readers_all_0_io_reads_0_row;
  assign io_jobReads_0_1_enable = readers_all_0_io_reads_1_enable;
  assign io_jobReads_0_1_row = readers_all_0_io_reads_1_row;
  assign readers_job_ticket_bank = readers_all_0_io_job_ticket_bank;
  assign readers_job_ticket_start = readers_all_0_io_job_ticket_start;
  assign readers_job_ticket_tag = readers_all_0_io_job_ticket_tag;
  assign readers_job_ticket_kind = readers_all_0_io_job_ticket_kind;
  assign readers_job_ticket_status = readers_all_0_io_job_ticket_status;
  assign readers_job_ticket_length = readers_all_0_io_job_ticket_length;
  assign readers_job_refused_valid = readers_all_0_io_job_refused_valid;
  assign readers_job_accepted_valid = readers_all_0_io_job_accepted_valid;
  assign readers_job_accepted_payload_kind = readers_all_0_io_job_accepted_payload_kind;
  assign readers_job_accepted_payload_r = readers_all_0_io_job_accepted_payload_r;
  assign readers_job_accepted_payload_d = readers_all_0_io_job_accepted_payload_d;
  assign readers_job_accepted_payload_t = readers_all_0_io_job_accepted_payload_t;
  assign readers_job_accepted_payload_slope = readers_all_0_io_job_accepted_payload_slope;
  assign readers_job_accepted_payload_offset = readers_all_0_io_job_accepted_payload_offset;
  assign readers_job_accepted_payload_batch = readers_all_0_io_job_accepted_payload_batch;
  assign readers_job_operands_valid = readers_all_0_io_job_operands_valid;
  assign readers_job_operands_payload = readers_all_0_io_job_operands_payload;
  assign readers_inUse = 2'b00;
  assign reading = (scheduler_1_io_inUse | readers_inUse);
  assign io_cores_0_job_valid = cores_0_job_valid_regNext;
  assign io_cores_0_job_payload_kind = cores_0_job_payload_regNext_kind;
  assign io_cores_0_job_payload_r = cores_0_job_payload_regNext_r;
  assign io_cores_0_job_payload_d = cores_0_job_payload_regNext_d;
  assign io_cores_0_job_payload_t = cores_0_job_payload_regNext_t;
  assign io_cores_0_job_payload_slope = cores_0_job_payload_regNext_slope;
  assign io_cores_0_job_payload_offset = cores_0_job_payload_regNext_offset;
  assign io_cores_0_job_payload_batch = cores_0_job_payload_regNext_batch;
  assign cores_0_job_ready = io_cores_0_job_ready_regNext;
  assign cores_0_operands_ready = cores_0_operands_rValidN;
  assign cores_0_operands_s2mPipe_valid = (cores_0_operands_valid || (! cores_0_operands_rValidN));
  assign cores_0_operands_s2mPipe_payload_word = (cores_0_operands_rValidN ? cores_0_operands_payload_word : cores_0_operands_rData_word);
  assign cores_0_operands_s2mPipe_payload_closes = (cores_0_operands_rValidN ? cores_0_operands_payload_closes : cores_0_operands_rData_closes);
  always @(*) begin
    cores_0_operands_s2mPipe_ready = cores_0_operands_s2mPipe_m2sPipe_ready;
    if((! cores_0_operands_s2mPipe_m2sPipe_valid)) begin
      cores_0_operands_s2mPipe_ready = 1'b1;
    end
  end

  assign cores_0_operands_s2mPipe_m2sPipe_valid = cores_0_operands_s2mPipe_rValid;
  assign cores_0_operands_s2mPipe_m2sPipe_payload_word = cores_0_operands_s2mPipe_rData_word;
  assign cores_0_operands_s2mPipe_m2sPipe_payload_closes = cores_0_operands_s2mPipe_rData_closes;
  assign io_cores_0_operands_valid = cores_0_operands_s2mPipe_m2sPipe_valid;
  assign cores_0_operands_s2mPipe_m2sPipe_ready = io_cores_0_operands_ready;
  assign io_cores_0_operands_payload_word = cores_0_operands_s2mPipe_m2sPipe_payload_word;
  assign io_cores_0_operands_payload_closes = cores_0_operands_s2mPipe_m2sPipe_payload_closes;
  assign io_cores_0_results_ready = io_cores_0_results_rValidN;
  assign io_cores_0_results_s2mPipe_valid = (io_cores_0_results_valid || (! io_cores_0_results_rValidN));
  assign io_cores_0_results_s2mPipe_payload = (io_cores_0_results_rValidN ? io_cores_0_results_payload : io_cores_0_results_rData);
  always @(*) begin
    io_cores_0_results_s2mPipe_ready = io_cores_0_results_s2mPipe_m2sPipe_ready;
    if((! io_cores_0_results_s2mPipe_m2sPipe_valid)) begin
      io_cores_0_results_s2mPipe_ready = 1'b1;
    end
  end

  assign io_cores_0_results_s2mPipe_m2sPipe_valid = io_cores_0_results_s2mPipe_rValid;
  assign io_cores_0_results_s2mPipe_m2sPipe_payload = io_cores_0_results_s2mPipe_rData;
  assign cores_0_results_valid = io_cores_0_results_s2mPipe_m2sPipe_valid;
  assign io_cores_0_results_s2mPipe_m2sPipe_ready = cores_0_results_ready;
  assign cores_0_results_payload = io_cores_0_results_s2mPipe_m2sPipe_payload;
  assign free = ports_0_io_free;
  assign _zz_next = ({1'b0,free} - {1'b0,fed[0 : 0]});
  assign free_ohFirst_input = free;
  assign free_ohFirst_masked = (free_ohFirst_input & (~ _zz_free_ohFirst_masked));
  assign free_ohFirst_value = free_ohFirst_masked;
  assign grouper_open = 1'b0;
  assign grouper_joins = 1'b0;
  assign grouper_closing_valid = 1'b0;
  assign starts = ((readers_job_accepted_valid && (! grouper_open)) && (|next_1));
  assign readers_job_accepted_ready = (starts || grouper_joins);
  assign operands_valid = (readers_job_operands_valid || grouper_closing_valid);
  assign operands_payload_word = readers_job_operands_payload;
  assign operands_payload_closes = grouper_closing_valid;
  assign operands_ready = ((fed & cores_0_operands_ready) != 1'b0);
  assign readers_job_operands_ready = operands_ready;
  assign grouper_closing_ready = operands_ready;
  assign cores_0_job_valid = (starts && next_1[0]);
  assign cores_0_job_payload_kind = readers_job_accepted_payload_kind;
  assign cores_0_job_payload_r = readers_job_accepted_payload_r;
  assign cores_0_job_payload_d = readers_job_accepted_payload_d;
  assign cores_0_job_payload_t = readers_job_accepted_payload_t;
  assign cores_0_job_payload_slope = readers_job_accepted_payload_slope;
  assign cores_0_job_payload_offset = readers_job_accepted_payload_offset;
  assign cores_0_job_payload_batch = readers_job_accepted_payload_batch;
  assign cores_0_operands_valid = (operands_valid && fed[0]);
  assign cores_0_operands_payload_word = ((readers_job_operands_valid && fed[0]) ? operands_payload_word : 64'h0);
  assign cores_0_operands_payload_closes = operands_payload_closes;
  assign refusal_ticket_bank = readers_job_ticket_bank;
  assign refusal_ticket_start = readers_job_ticket_start;
  assign refusal_ticket_tag = readers_job_ticket_tag;
  assign refusal_ticket_kind = readers_job_ticket_kind;
  assign refusal_ticket_status = readers_job_ticket_status;
  assign refusal_ticket_length = readers_job_ticket_length;
  assign refusal_cycles = 32'h0;
  assign reports_1_valid = readers_job_refused_valid;
  assign readers_job_refused_ready = reports_1_ready;
  assign reports_1_payload_ticket_bank = refusal_ticket_bank;
  assign reports_1_payload_ticket_start = refusal_ticket_start;
  assign reports_1_payload_ticket_tag = refusal_ticket_tag;
  assign reports_1_payload_ticket_kind = refusal_ticket_kind;
  assign reports_1_payload_ticket_status = refusal_ticket_status;
  assign reports_1_payload_ticket_length = refusal_ticket_length;
  assign reports_1_payload_cycles = refusal_cycles;
  assign io_resultWrites_0_valid = writer_io_writes_0_valid;
  assign io_resultWrites_0_payload_row = writer_io_writes_0_payload_row;
  assign io_resultWrites_0_payload_data = writer_io_writes_0_payload_data;
  assign io_resultWrites_0_payload_mask = writer_io_writes_0_payload_mask;
  assign io_resultWrites_1_valid = writer_io_writes_1_valid;
  assign io_resultWrites_1_payload_row = writer_io_writes_1_payload_row;
  assign io_resultWrites_1_payload_data = writer_io_writes_1_payload_data;
  assign io_resultWrites_1_payload_mask = writer_io_writes_1_payload_mask;
  assign _zz_turn_next = ({1'b0,turn_waiting} - {1'b0,{turn_latest[0 : 0],turn_latest[1 : 1]}});
  assign turn_waiting_ohFirst_input = turn_waiting;
  assign turn_waiting_ohFirst_masked = (turn_waiting_ohFirst_input & (~ _zz_turn_waiting_ohFirst_masked));
  assign turn_waiting_ohFirst_value = turn_waiting_ohFirst_masked;
  assign _zz_io_report_payload_cycles = ((turn_chosen[0] ? {ports_0_io_report_payload_cycles,{ports_0_io_report_payload_ticket_length,{ports_0_io_report_payload_ticket_status,{_zz__zz_io_report_payload_cycles,_zz__zz_io_report_payload_cycles_1}}}} : 140'h0) | (turn_chosen[1] ? {reports_1_payload_cycles,{reports_1_payload_ticket_length,{reports_1_payload_ticket_status,{_zz__zz_io_report_payload_cycles_2,_zz__zz_io_report_payload_cycles_3}}}} : 140'h0));
  assign _zz_io_report_payload_ticket_bank = _zz_io_report_payload_cycles[107 : 0];
  assign ports_0_io_report_ready = (writer_io_report_ready && turn_chosen[0]);
  assign reports_1_ready = (writer_io_report_ready && turn_chosen[1]);
  assign writer_io_payload_valid = ((collected & cores_0_results_valid) != 1'b0);
  assign relay_5_input_1 = turn_chosen[0 : 0];
  assign writer_io_payload_payload = (relay_5_output_1[0] ? cores_0_results_payload : 64'h0);
  assign cores_0_results_ready = (writer_io_payload_ready && collected[0]);
  assign io_inUse = (reading | ports_0_io_inUse);
  assign writer_io_report_fire = (_zz_io_report_valid && writer_io_report_ready);
  assign io_resultWritten = writer_io_report_fire_regNext;
  always @(posedge CLKOS) begin
    if(softReset_asserted) begin
      cores_0_job_valid_regNext <= 1'b0;
      io_cores_0_job_ready_regNext <= 1'b0;
      cores_0_operands_rValidN <= 1'b1;
      cores_0_operands_s2mPipe_rValid <= 1'b0;
      io_cores_0_results_rValidN <= 1'b1;
      io_cores_0_results_s2mPipe_rValid <= 1'b0;
      fed <= _zz_fed[0 : 0];
      next_1 <= 1'b0;
      _zz_io_start_valid <= 1'b0;
      turn_chosen <= 2'b00;
      turn_latest <= 2'b01;
      turn_waiting <= 2'b00;
      turn_next <= 2'b00;
      turn_taken <= 1'b0;
      _zz_io_report_valid <= 1'b0;
      writer_io_report_fire_regNext <= 1'b0;
    end else begin
      cores_0_job_valid_regNext <= cores_0_job_valid;
      io_cores_0_job_ready_regNext <= io_cores_0_job_ready;
      if(cores_0_operands_valid) begin
        cores_0_operands_rValidN <= 1'b0;
      end
      if(cores_0_operands_s2mPipe_ready) begin
        cores_0_operands_rValidN <= 1'b1;
      end
      if(cores_0_operands_s2mPipe_ready) begin
        cores_0_operands_s2mPipe_rValid <= cores_0_operands_s2mPipe_valid;
      end
      if(io_cores_0_results_valid) begin
        io_cores_0_results_rValidN <= 1'b0;
      end
      if(io_cores_0_results_s2mPipe_ready) begin
        io_cores_0_results_rValidN <= 1'b1;
      end
      if(io_cores_0_results_s2mPipe_ready) begin
        io_cores_0_results_s2mPipe_rValid <= io_cores_0_results_s2mPipe_valid;
      end
      next_1 <= (_zz_next[1] ? free_ohFirst_value : (free & (~ _zz_next_1[0 : 0])));
      if(starts) begin
        fed <= next_1;
      end
      _zz_io_start_valid <= (cores_0_job_valid || (grouper_joins && fed[0]));
      turn_waiting <= ({reports_1_valid,ports_0_io_report_valid} & (~ turn_chosen));
      turn_next <= (_zz_turn_next[2] ? turn_waiting_ohFirst_value : (turn_waiting & (~ _zz_turn_next_1[1 : 0])));
      if(((! turn_taken) && (|turn_next))) begin
        turn_taken <= 1'b1;
        turn_chosen <= turn_next;
        turn_latest <= turn_next;
      end
      if(writer_io_report_ready) begin
        turn_taken <= 1'b0;
        turn_chosen <= 2'b00;
      end
      _zz_io_report_valid <= (turn_taken && (! writer_io_report_ready));
      writer_io_report_fire_regNext <= writer_io_report_fire;
    end
  end

  always @(posedge CLKOS) begin
    cores_0_job_payload_regNext_kind <= cores_0_job_payload_kind;
    cores_0_job_payload_regNext_r <= cores_0_job_payload_r;
    cores_0_job_payload_regNext_d <= cores_0_job_payload_d;
    cores_0_job_payload_regNext_t <= cores_0_job_payload_t;
    cores_0_job_payload_regNext_slope <= cores_0_job_payload_slope;
    cores_0_job_payload_regNext_offset <= cores_0_job_payload_offset;
    cores_0_job_payload_regNext_batch <= cores_0_job_payload_batch;
    if(cores_0_operands_ready) begin
      cores_0_operands_rData_word <= cores_0_operands_payload_word;
      cores_0_operands_rData_closes <= cores_0_operands_payload_closes;
    end
    if(cores_0_operands_s2mPipe_ready) begin
      cores_0_operands_s2mPipe_rData_word <= cores_0_operands_s2mPipe_payload_word;
      cores_0_operands_s2mPipe_rData_closes <= cores_0_operands_s2mPipe_payload_closes;
    end
    if(io_cores_0_results_ready) begin
      io_cores_0_results_rData <= io_cores_0_results_payload;
    end
    if(io_cores_0_results_s2mPipe_ready) begin
      io_cores_0_results_s2mPipe_rData <= io_cores_0_results_s2mPipe_payload;
    end
    ticket_bank <= readers_job_ticket_bank;
    ticket_start <= readers_job_ticket_start;
    ticket_tag <= readers_job_ticket_tag;
    ticket_kind <= readers_job_ticket_kind;
    ticket_status <= readers_job_ticket_status;
    ticket_length <= readers_job_ticket_length;
    _zz_io_report_payload_ticket_bank_1 <= _zz_io_report_payload_ticket_bank[0 : 0];
    _zz_io_report_payload_ticket_start <= _zz_io_report_payload_ticket_bank[11 : 1];
    _zz_io_report_payload_ticket_tag <= _zz_io_report_payload_ticket_bank[75 : 12];
    _zz_io_report_payload_ticket_kind <= _zz_io_report_payload_ticket_bank[83 : 76];
    _zz_io_report_payload_ticket_status <= _zz_io_report_payload_ticket_bank[91 : 84];
    _zz_io_report_payload_ticket_length <= _zz_io_report_payload_ticket_bank[107 : 92];
    _zz_io_report_payload_cycles_1 <= _zz_io_report_payload_cycles[139 : 108];
    collected <= turn_chosen[0 : 0];
  end


endmodule

//Bank_1 replaced by Bank

module Bank (
  input  wire          io_hostWrite_valid,
  input  wire [10:0]   io_hostWrite_payload_row,
  input  wire [63:0]   io_hostWrite_payload_data,
  input  wire [7:0]    io_hostWrite_payload_mask,
  input  wire          io_hostRead_enable,
  input  wire [10:0]   io_hostRead_row,
  output wire [63:0]   io_hostRead_data,
  input  wire          io_jobReads_0_enable,
  input  wire [10:0]   io_jobReads_0_row,
  output wire [63:0]   io_jobReads_0_data,
  input  wire          io_resultWrite_valid,
  input  wire [10:0]   io_resultWrite_payload_row,
  input  wire [63:0]   io_resultWrite_payload_data,
  input  wire [0:0]    io_resultWrite_payload_mask,
  input  wire          io_start,
  input  wire          io_inUse,
  input  wire          io_acknowledge,
  input  wire          io_abandon,
  output wire [1:0]    io_state,
  output wire          io_idle,
  output wire          io_busy,
  output wire          io_done,
  output wire          io_clean,
  input  wire          CLKOS,
  input  wire          boot_reset
);

  wire       [63:0]   jobs_0_io_read_data;
  wire                jobs_0_io_clean;
  wire       [63:0]   results_io_read_data;
  wire                results_io_clean;
  wire       [29:0]   _zz_neglect;
  reg        [1:0]    state;
  wire                wiping;
  wire                hostWrite_valid;
  wire       [10:0]   hostWrite_payload_row;
  wire       [63:0]   hostWrite_payload_data;
  wire       [7:0]    hostWrite_payload_mask;
  reg        [29:0]   neglect;
  wire                waits;
  reg                 expires;
  wire                io_resultWrite_takeWhen_valid;
  wire       [10:0]   io_resultWrite_takeWhen_payload_row;
  wire       [63:0]   io_resultWrite_takeWhen_payload_data;
  wire       [0:0]    io_resultWrite_takeWhen_payload_mask;
  reg                 io_done_delay_1;
  reg                 readable;

  assign _zz_neglect = (neglect + 30'h00000001);
  WipedRam jobs_0 (
    .io_write_valid        (hostWrite_valid             ), //i
    .io_write_payload_row  (hostWrite_payload_row[10:0] ), //i
    .io_write_payload_data (hostWrite_payload_data[63:0]), //i
    .io_write_payload_mask (hostWrite_payload_mask[7:0] ), //i
    .io_read_enable        (io_jobReads_0_enable        ), //i
    .io_read_row           (io_jobReads_0_row[10:0]     ), //i
    .io_read_data          (jobs_0_io_read_data[63:0]   ), //o
    .io_wipe               (wiping                      ), //i
    .io_clean              (jobs_0_io_clean             ), //o
    .CLKOS                 (CLKOS                       ), //i
    .boot_reset            (boot_reset                  )  //i
  );
  WipedRam_1 results (
    .io_write_valid        (io_resultWrite_takeWhen_valid             ), //i
    .io_write_payload_row  (io_resultWrite_takeWhen_payload_row[10:0] ), //i
    .io_write_payload_data (io_resultWrite_takeWhen_payload_data[63:0]), //i
    .io_write_payload_mask (io_resultWrite_takeWhen_payload_mask      ), //i
    .io_read_enable        (io_hostRead_enable                        ), //i
    .io_read_row           (io_hostRead_row[10:0]                     ), //i
    .io_read_data          (results_io_read_data[63:0]                ), //o
    .io_wipe               (wiping                                    ), //i
    .io_clean              (results_io_clean                          ), //o
    .CLKOS                 (CLKOS                                     ), //i
    .boot_reset            (boot_reset                                )  //i
  );
  assign io_state = state;
  assign io_idle = (state == 2'b00);
  assign io_busy = (state == 2'b01);
  assign io_done = (state == 2'b10);
  assign wiping = (state == 2'b11);
  assign hostWrite_valid = (io_hostWrite_valid && io_idle);
  assign hostWrite_payload_row = io_hostWrite_payload_row;
  assign hostWrite_payload_data = io_hostWrite_payload_data;
  assign hostWrite_payload_mask = io_hostWrite_payload_mask;
  assign io_jobReads_0_data = jobs_0_io_read_data;
  assign waits = (io_done || ((io_idle && (! jobs_0_io_clean)) && (! io_hostWrite_valid)));
  assign io_resultWrite_takeWhen_valid = (io_resultWrite_valid && io_busy);
  assign io_resultWrite_takeWhen_payload_row = io_resultWrite_payload_row;
  assign io_resultWrite_takeWhen_payload_data = io_resultWrite_payload_data;
  assign io_resultWrite_takeWhen_payload_mask = io_resultWrite_payload_mask;
  assign io_hostRead_data = (readable ? results_io_read_data : 64'h0);
  assign io_clean = (&{jobs_0_io_clean,results_io_clean});
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      state <= 2'b11;
      neglect <= 30'h0;
      expires <= 1'b0;
    end else begin
      expires <= (waits && (neglect == 30'h23c345ff));
      neglect <= (waits ? _zz_neglect : 30'h0);
      if(((io_acknowledge || expires) && (io_idle || io_done))) begin
        state <= 2'b11;
      end
      if(io_start) begin
        state <= 2'b01;
      end
      if((io_busy && (! io_inUse))) begin
        state <= 2'b10;
      end
      if((wiping && io_clean)) begin
        state <= 2'b00;
      end
      if(io_abandon) begin
        state <= 2'b11;
      end
    end
  end

  always @(posedge CLKOS) begin
    if(io_hostRead_enable) begin
      io_done_delay_1 <= io_done;
    end
    if(io_hostRead_enable) begin
      readable <= io_done_delay_1;
    end
  end


endmodule

module UartCtrlRx (
  input  wire [2:0]    io_configFrame_dataLength,
  input  wire [0:0]    io_configFrame_stop,
  input  wire [1:0]    io_configFrame_parity,
  input  wire          io_samplingTick,
  output wire          io_read_valid,
  input  wire          io_read_ready,
  output wire [7:0]    io_read_payload,
  input  wire          io_rxd,
  output wire          io_rts,
  output reg           io_error,
  output wire          io_break,
  input  wire          CLKOS,
  input  wire          boot_reset
);
  localparam UartStopType_ONE = 1'd0;
  localparam UartStopType_TWO = 1'd1;
  localparam UartParityType_NONE = 2'd0;
  localparam UartParityType_EVEN = 2'd1;
  localparam UartParityType_ODD = 2'd2;
  localparam UartCtrlRxState_IDLE = 3'd0;
  localparam UartCtrlRxState_START = 3'd1;
  localparam UartCtrlRxState_DATA = 3'd2;
  localparam UartCtrlRxState_PARITY = 3'd3;
  localparam UartCtrlRxState_STOP = 3'd4;

  wire                io_rxd_buffercc_io_dataOut;
  wire                _zz_when;
  wire                _zz_when_1;
  wire                _zz_when_2;
  wire                _zz_when_3;
  wire                _zz_when_4;
  wire       [2:0]    _zz_when_5;
  wire       [0:0]    _zz_when_6;
  reg                 _zz_io_rts;
  wire                sampler_synchronizer;
  wire                sampler_samples_0;
  reg                 sampler_samples_1;
  reg                 sampler_samples_2;
  reg                 sampler_value;
  reg                 sampler_tick;
  reg        [2:0]    bitTimer_counter;
  reg                 bitTimer_tick;
  reg        [2:0]    bitCounter_value;
  reg        [6:0]    break_counter;
  wire                break_valid;
  reg        [2:0]    stateMachine_state;
  reg                 stateMachine_parity;
  reg        [7:0]    stateMachine_shifter;
  reg                 stateMachine_validReg;
  `ifndef SYNTHESIS
  reg [23:0] io_configFrame_stop_string;
  reg [31:0] io_configFrame_parity_string;
  reg [47:0] stateMachine_state_string;
  `endif


  assign _zz_when_3 = (stateMachine_parity == sampler_value);
  assign _zz_when_4 = (! sampler_value);
  assign _zz_when = (bitTimer_counter == 3'b000);
  assign _zz_when_1 = ((sampler_tick && (! sampler_value)) && (! break_valid));
  assign _zz_when_2 = (bitCounter_value == io_configFrame_dataLength);
  assign _zz_when_6 = ((io_configFrame_stop == UartStopType_ONE) ? 1'b0 : 1'b1);
  assign _zz_when_5 = {2'd0, _zz_when_6};
  (* keep_hierarchy = "TRUE" *) BufferCC io_rxd_buffercc (
    .io_dataIn  (io_rxd                    ), //i
    .io_dataOut (io_rxd_buffercc_io_dataOut), //o
    .CLKOS      (CLKOS                     ), //i
    .boot_reset (boot_reset                )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_configFrame_stop)
      UartStopType_ONE : io_configFrame_stop_string = "ONE";
      UartStopType_TWO : io_configFrame_stop_string = "TWO";
      default : io_configFrame_stop_string = "???";
    endcase
  end
  always @(*) begin
    case(io_configFrame_parity)
      UartParityType_NONE : io_configFrame_parity_string = "NONE";
      UartParityType_EVEN : io_configFrame_parity_string = "EVEN";
      UartParityType_ODD : io_configFrame_parity_string = "ODD ";
      default : io_configFrame_parity_string = "????";
    endcase
  end
  always @(*) begin
    case(stateMachine_state)
      UartCtrlRxState_IDLE : stateMachine_state_string = "IDLE  ";
      UartCtrlRxState_START : stateMachine_state_string = "START ";
      UartCtrlRxState_DATA : stateMachine_state_string = "DATA  ";
      UartCtrlRxState_PARITY : stateMachine_state_string = "PARITY";
      UartCtrlRxState_STOP : stateMachine_state_string = "STOP  ";
      default : stateMachine_state_string = "??????";
    endcase
  end
  `endif

  always @(*) begin
    io_error = 1'b0;
    case(stateMachine_state)
      UartCtrlRxState_IDLE : begin
      end
      UartCtrlRxState_START : begin
      end
      UartCtrlRxState_DATA : begin
      end
      UartCtrlRxState_PARITY : begin
        if(bitTimer_tick) begin
          if(!_zz_when_3) begin
            io_error = 1'b1;
          end
        end
      end
      default : begin
        if(bitTimer_tick) begin
          if(_zz_when_4) begin
            io_error = 1'b1;
          end
        end
      end
    endcase
  end

  assign io_rts = _zz_io_rts;
  assign sampler_synchronizer = io_rxd_buffercc_io_dataOut;
  assign sampler_samples_0 = sampler_synchronizer;
  always @(*) begin
    bitTimer_tick = 1'b0;
    if(sampler_tick) begin
      if(_zz_when) begin
        bitTimer_tick = 1'b1;
      end
    end
  end

  assign break_valid = (break_counter == 7'h41);
  assign io_break = break_valid;
  assign io_read_valid = stateMachine_validReg;
  assign io_read_payload = stateMachine_shifter;
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      _zz_io_rts <= 1'b0;
      sampler_samples_1 <= 1'b1;
      sampler_samples_2 <= 1'b1;
      sampler_value <= 1'b1;
      sampler_tick <= 1'b0;
      break_counter <= 7'h0;
      stateMachine_state <= UartCtrlRxState_IDLE;
      stateMachine_validReg <= 1'b0;
    end else begin
      _zz_io_rts <= (! io_read_ready);
      if(io_samplingTick) begin
        sampler_samples_1 <= sampler_samples_0;
      end
      if(io_samplingTick) begin
        sampler_samples_2 <= sampler_samples_1;
      end
      sampler_value <= (((1'b0 || ((1'b1 && sampler_samples_0) && sampler_samples_1)) || ((1'b1 && sampler_samples_0) && sampler_samples_2)) || ((1'b1 && sampler_samples_1) && sampler_samples_2));
      sampler_tick <= io_samplingTick;
      if(sampler_value) begin
        break_counter <= 7'h0;
      end else begin
        if((io_samplingTick && (! break_valid))) begin
          break_counter <= (break_counter + 7'h01);
        end
      end
      stateMachine_validReg <= 1'b0;
      case(stateMachine_state)
        UartCtrlRxState_IDLE : begin
          if(_zz_when_1) begin
            stateMachine_state <= UartCtrlRxState_START;
          end
        end
        UartCtrlRxState_START : begin
          if(bitTimer_tick) begin
            stateMachine_state <= UartCtrlRxState_DATA;
            if((sampler_value == 1'b1)) begin
              stateMachine_state <= UartCtrlRxState_IDLE;
            end
          end
        end
        UartCtrlRxState_DATA : begin
          if(bitTimer_tick) begin
            if(_zz_when_2) begin
              if((io_configFrame_parity == UartParityType_NONE)) begin
                stateMachine_state <= UartCtrlRxState_STOP;
                stateMachine_validReg <= 1'b1;
              end else begin
                stateMachine_state <= UartCtrlRxState_PARITY;
              end
            end
          end
        end
        UartCtrlRxState_PARITY : begin
          if(bitTimer_tick) begin
            if(_zz_when_3) begin
              stateMachine_state <= UartCtrlRxState_STOP;
              stateMachine_validReg <= 1'b1;
            end else begin
              stateMachine_state <= UartCtrlRxState_IDLE;
            end
          end
        end
        default : begin
          if(bitTimer_tick) begin
            if(_zz_when_4) begin
              stateMachine_state <= UartCtrlRxState_IDLE;
            end else begin
              if((bitCounter_value == _zz_when_5)) begin
                stateMachine_state <= UartCtrlRxState_IDLE;
              end
            end
          end
        end
      endcase
    end
  end

  always @(posedge CLKOS) begin
    if(sampler_tick) begin
      bitTimer_counter <= (bitTimer_counter - 3'b001);
      if(_zz_when) begin
        bitTimer_counter <= 3'b100;
      end
    end
    if(bitTimer_tick) begin
      bitCounter_value <= (bitCounter_value + 3'b001);
    end
    if(bitTimer_tick) begin
      stateMachine_parity <= (stateMachine_parity ^ sampler_value);
    end
    case(stateMachine_state)
      UartCtrlRxState_IDLE : begin
        if(_zz_when_1) begin
          bitTimer_counter <= 3'b001;
        end
      end
      UartCtrlRxState_START : begin
        if(bitTimer_tick) begin
          bitCounter_value <= 3'b000;
          stateMachine_parity <= (io_configFrame_parity == UartParityType_ODD);
        end
      end
      UartCtrlRxState_DATA : begin
        if(bitTimer_tick) begin
          stateMachine_shifter[bitCounter_value] <= sampler_value;
          if(_zz_when_2) begin
            bitCounter_value <= 3'b000;
          end
        end
      end
      UartCtrlRxState_PARITY : begin
        if(bitTimer_tick) begin
          bitCounter_value <= 3'b000;
        end
      end
      default : begin
      end
    endcase
  end


endmodule

module UartCtrlTx (
  input  wire [2:0]    io_configFrame_dataLength,
  input  wire [0:0]    io_configFrame_stop,
  input  wire [1:0]    io_configFrame_parity,
  input  wire          io_samplingTick,
  input  wire          io_write_valid,
  output reg           io_write_ready,
  input  wire [7:0]    io_write_payload,
  input  wire          io_cts,
  output wire          io_txd,
  input  wire          io_break,
  input  wire          CLKOS,
  input  wire          boot_reset
);
  localparam UartStopType_ONE = 1'd0;
  localparam UartStopType_TWO = 1'd1;
  localparam UartParityType_NONE = 2'd0;
  localparam UartParityType_EVEN = 2'd1;
  localparam UartParityType_ODD = 2'd2;
  localparam UartCtrlTxState_IDLE = 3'd0;
  localparam UartCtrlTxState_START = 3'd1;
  localparam UartCtrlTxState_DATA = 3'd2;
  localparam UartCtrlTxState_PARITY = 3'd3;
  localparam UartCtrlTxState_STOP = 3'd4;

  wire       [2:0]    _zz_clockDivider_counter_valueNext;
  wire       [0:0]    _zz_clockDivider_counter_valueNext_1;
  wire                _zz_when;
  wire       [2:0]    _zz_when_1;
  wire       [0:0]    _zz_when_2;
  reg                 clockDivider_counter_willIncrement;
  wire                clockDivider_counter_willDecrement;
  wire                clockDivider_counter_willClear;
  wire                clockDivider_counter_willLoad;
  reg        [2:0]    clockDivider_counter_valueNext;
  reg        [2:0]    clockDivider_counter_value;
  wire                clockDivider_counter_willOverflowIfInc;
  wire                clockDivider_counter_willUnderflowIfDec;
  wire                clockDivider_counter_willOverflow;
  wire                clockDivider_counter_willUnderflow;
  reg        [2:0]    tickCounter_value;
  reg        [2:0]    stateMachine_state;
  reg                 stateMachine_parity;
  reg                 stateMachine_txd;
  wire       [2:0]    _zz_stateMachine_state;
  reg                 _zz_io_txd;
  `ifndef SYNTHESIS
  reg [23:0] io_configFrame_stop_string;
  reg [31:0] io_configFrame_parity_string;
  reg [47:0] stateMachine_state_string;
  reg [47:0] _zz_stateMachine_state_string;
  `endif


  assign _zz_when = (tickCounter_value == io_configFrame_dataLength);
  assign _zz_clockDivider_counter_valueNext_1 = clockDivider_counter_willIncrement;
  assign _zz_clockDivider_counter_valueNext = {2'd0, _zz_clockDivider_counter_valueNext_1};
  assign _zz_when_2 = ((io_configFrame_stop == UartStopType_ONE) ? 1'b0 : 1'b1);
  assign _zz_when_1 = {2'd0, _zz_when_2};
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_configFrame_stop)
      UartStopType_ONE : io_configFrame_stop_string = "ONE";
      UartStopType_TWO : io_configFrame_stop_string = "TWO";
      default : io_configFrame_stop_string = "???";
    endcase
  end
  always @(*) begin
    case(io_configFrame_parity)
      UartParityType_NONE : io_configFrame_parity_string = "NONE";
      UartParityType_EVEN : io_configFrame_parity_string = "EVEN";
      UartParityType_ODD : io_configFrame_parity_string = "ODD ";
      default : io_configFrame_parity_string = "????";
    endcase
  end
  always @(*) begin
    case(stateMachine_state)
      UartCtrlTxState_IDLE : stateMachine_state_string = "IDLE  ";
      UartCtrlTxState_START : stateMachine_state_string = "START ";
      UartCtrlTxState_DATA : stateMachine_state_string = "DATA  ";
      UartCtrlTxState_PARITY : stateMachine_state_string = "PARITY";
      UartCtrlTxState_STOP : stateMachine_state_string = "STOP  ";
      default : stateMachine_state_string = "??????";
    endcase
  end
  always @(*) begin
    case(_zz_stateMachine_state)
      UartCtrlTxState_IDLE : _zz_stateMachine_state_string = "IDLE  ";
      UartCtrlTxState_START : _zz_stateMachine_state_string = "START ";
      UartCtrlTxState_DATA : _zz_stateMachine_state_string = "DATA  ";
      UartCtrlTxState_PARITY : _zz_stateMachine_state_string = "PARITY";
      UartCtrlTxState_STOP : _zz_stateMachine_state_string = "STOP  ";
      default : _zz_stateMachine_state_string = "??????";
    endcase
  end
  `endif

  always @(*) begin
    clockDivider_counter_willIncrement = 1'b0;
    if(io_samplingTick) begin
      clockDivider_counter_willIncrement = 1'b1;
    end
  end

  assign clockDivider_counter_willDecrement = 1'b0;
  assign clockDivider_counter_willClear = 1'b0;
  assign clockDivider_counter_willLoad = 1'b0;
  assign clockDivider_counter_willOverflowIfInc = (clockDivider_counter_value == 3'b100);
  assign clockDivider_counter_willUnderflowIfDec = (clockDivider_counter_value == 3'b000);
  assign clockDivider_counter_willOverflow = (clockDivider_counter_willOverflowIfInc && clockDivider_counter_willIncrement);
  always @(*) begin
    clockDivider_counter_valueNext = (clockDivider_counter_value + _zz_clockDivider_counter_valueNext);
    if(clockDivider_counter_willOverflow) begin
      clockDivider_counter_valueNext = 3'b000;
    end
    if(clockDivider_counter_willClear) begin
      clockDivider_counter_valueNext = 3'b000;
    end
  end

  assign clockDivider_counter_willUnderflow = (clockDivider_counter_willUnderflowIfDec && clockDivider_counter_willDecrement);
  always @(*) begin
    stateMachine_txd = 1'b1;
    case(stateMachine_state)
      UartCtrlTxState_IDLE : begin
      end
      UartCtrlTxState_START : begin
        stateMachine_txd = 1'b0;
      end
      UartCtrlTxState_DATA : begin
        stateMachine_txd = io_write_payload[tickCounter_value];
      end
      UartCtrlTxState_PARITY : begin
        stateMachine_txd = stateMachine_parity;
      end
      default : begin
      end
    endcase
  end

  always @(*) begin
    io_write_ready = io_break;
    case(stateMachine_state)
      UartCtrlTxState_IDLE : begin
      end
      UartCtrlTxState_START : begin
      end
      UartCtrlTxState_DATA : begin
        if(clockDivider_counter_willOverflow) begin
          if(_zz_when) begin
            io_write_ready = 1'b1;
          end
        end
      end
      UartCtrlTxState_PARITY : begin
      end
      default : begin
      end
    endcase
  end

  assign _zz_stateMachine_state = (io_write_valid ? UartCtrlTxState_START : UartCtrlTxState_IDLE);
  assign io_txd = _zz_io_txd;
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      clockDivider_counter_value <= 3'b000;
      stateMachine_state <= UartCtrlTxState_IDLE;
      _zz_io_txd <= 1'b1;
    end else begin
      clockDivider_counter_value <= clockDivider_counter_valueNext;
      case(stateMachine_state)
        UartCtrlTxState_IDLE : begin
          if(((io_write_valid && (! io_cts)) && clockDivider_counter_willOverflow)) begin
            stateMachine_state <= UartCtrlTxState_START;
          end
        end
        UartCtrlTxState_START : begin
          if(clockDivider_counter_willOverflow) begin
            stateMachine_state <= UartCtrlTxState_DATA;
          end
        end
        UartCtrlTxState_DATA : begin
          if(clockDivider_counter_willOverflow) begin
            if(_zz_when) begin
              if((io_configFrame_parity == UartParityType_NONE)) begin
                stateMachine_state <= UartCtrlTxState_STOP;
              end else begin
                stateMachine_state <= UartCtrlTxState_PARITY;
              end
            end
          end
        end
        UartCtrlTxState_PARITY : begin
          if(clockDivider_counter_willOverflow) begin
            stateMachine_state <= UartCtrlTxState_STOP;
          end
        end
        default : begin
          if(clockDivider_counter_willOverflow) begin
            if((tickCounter_value == _zz_when_1)) begin
              stateMachine_state <= _zz_stateMachine_state;
            end
          end
        end
      endcase
      _zz_io_txd <= (stateMachine_txd && (! io_break));
    end
  end

  always @(posedge CLKOS) begin
    if(clockDivider_counter_willOverflow) begin
      tickCounter_value <= (tickCounter_value + 3'b001);
    end
    if(clockDivider_counter_willOverflow) begin
      stateMachine_parity <= (stateMachine_parity ^ stateMachine_txd);
    end
    case(stateMachine_state)
      UartCtrlTxState_IDLE : begin
      end
      UartCtrlTxState_START : begin
        if(clockDivider_counter_willOverflow) begin
          stateMachine_parity <= (io_configFrame_parity == UartParityType_ODD);
          tickCounter_value <= 3'b000;
        end
      end
      UartCtrlTxState_DATA : begin
        if(clockDivider_counter_willOverflow) begin
          if(_zz_when) begin
            tickCounter_value <= 3'b000;
          end
        end
      end
      UartCtrlTxState_PARITY : begin
        if(clockDivider_counter_willOverflow) begin
          tickCounter_value <= 3'b000;
        end
      end
      default : begin
      end
    endcase
  end


endmodule

module DivstepInverter (
  input  wire          io_cmd_valid,
  output wire          io_cmd_ready,
  input  wire [15:0]   io_cmd_payload_r,
  input  wire          io_operand_valid,
  output wire          io_operand_ready,
  input  wire [63:0]   io_operand_payload,
  output wire          io_rsp_valid,
  input  wire          io_rsp_ready,
  output wire          io_rsp_payload_last,
  output wire [63:0]   io_rsp_payload_fragment_word,
  output wire          io_rsp_payload_fragment_invertible,
  input  wire          io_wipe,
  input  wire          CLKOS,
  input  wire          _zz_3
);
  localparam Phase_3_Wipe = 3'd0;
  localparam Phase_3_Idle = 3'd1;
  localparam Phase_3_Load = 3'd2;
  localparam Phase_3_Sweep = 3'd3;
  localparam Phase_3_Unload = 3'd4;

  wire                schedule_io_rewind;
  wire                control_io_lowWords_valid;
  wire                control_io_start;
  reg        [127:0]  memory_spinal_port0;
  wire                schedule_io_launch_ready;
  wire       [10:0]   schedule_io_readAddress;
  wire                schedule_io_writeAddress_valid;
  wire       [10:0]   schedule_io_writeAddress_payload;
  wire                schedule_io_exhausted;
  wire                schedule_io_done;
  wire       [17:0]   schedule_io_surplusSteps;
  wire                control_io_sweep_valid;
  wire                control_io_steps_0_swap;
  wire                control_io_steps_0_add;
  wire                control_io_steps_1_swap;
  wire                control_io_steps_1_add;
  wire                control_io_steps_2_swap;
  wire                control_io_steps_2_add;
  wire                control_io_steps_3_swap;
  wire                control_io_steps_3_add;
  wire                control_io_steps_4_swap;
  wire                control_io_steps_4_add;
  wire                control_io_steps_5_swap;
  wire                control_io_steps_5_add;
  wire                control_io_steps_6_swap;
  wire                control_io_steps_6_add;
  wire                control_io_steps_7_swap;
  wire                control_io_steps_7_add;
  wire                control_io_steps_8_swap;
  wire                control_io_steps_8_add;
  wire                control_io_steps_9_swap;
  wire                control_io_steps_9_add;
  wire                control_io_steps_10_swap;
  wire                control_io_steps_10_add;
  wire                control_io_steps_11_swap;
  wire                control_io_steps_11_add;
  wire                control_io_steps_12_swap;
  wire                control_io_steps_12_add;
  wire                control_io_steps_13_swap;
  wire                control_io_steps_13_add;
  wire                control_io_steps_14_swap;
  wire                control_io_steps_14_add;
  wire                control_io_steps_15_swap;
  wire                control_io_steps_15_add;
  wire       [17:0]   control_io_deltaMinusOne;
  wire       [63:0]   pipeline_io_output_f;
  wire       [63:0]   pipeline_io_output_g;
  wire       [10:0]   _zz__zz_lastAddress;
  wire       [16:0]   _zz__zz_lastAddress_1;
  wire       [10:0]   _zz_lastAddress_2;
  wire       [10:0]   _zz_lastAddress_3;
  wire       [10:0]   _zz_when;
  wire       [16:0]   _zz_when_1;
  wire       [10:0]   _zz_load_top;
  wire       [16:0]   _zz_load_top_1;
  wire       [63:0]   _zz_load_f;
  wire       [10:0]   _zz_load_f_1;
  wire       [16:0]   _zz_load_f_2;
  wire       [5:0]    _zz_load_f_3;
  wire       [63:0]   _zz_load_f_4;
  wire       [63:0]   _zz_load_g;
  wire       [5:0]    _zz_load_g_1;
  wire       [16:0]   _zz_load_g_2;
  wire       [10:0]   _zz_fetch_address;
  wire       [10:0]   _zz_unload_atLast;
  wire       [16:0]   _zz_unload_atLast_1;
  wire       [127:0]  _zz_memory_port;
  reg        [2:0]    phase_4;
  wire                wiping;
  wire                loading;
  wire                sweeping;
  wire                unloading;
  wire                io_cmd_fire;
  reg        [14:0]   halfR;
  wire       [15:0]   r;
  wire       [10:0]   _zz_lastAddress;
  wire       [3:0]    _zz_lastAddress_1;
  reg        [10:0]   lastAddress;
  reg        [10:0]   cursor;
  reg                 invertible;
  reg                 load_wantsOperand;
  wire                load_advances;
  reg        [10:0]   load_top;
  wire       [63:0]   load_f;
  wire       [63:0]   load_g;
  wire                io_rsp_isStall;
  wire                fetch_advances;
  wire       [10:0]   fetch_address;
  wire       [127:0]  _zz_fetch_word_f;
  reg        [63:0]   fetch_word_f;
  reg        [63:0]   fetch_word_g;
  wire       [127:0]  _zz_fetch_word_f_1;
  reg                 unload_issuing;
  wire                unload_atLast;
  wire                unload_advances;
  reg                 unload_inRam;
  reg                 unload_inRam_regNextWhen;
  reg                 unload_atLast_delay_1;
  reg                 unload_atLast_delay_2;
  reg                 write_valid;
  reg        [10:0]   write_address;
  reg        [63:0]   write_word_f;
  reg        [63:0]   write_word_g;
  wire       [127:0]  _zz_write_word_f;
  wire                schedule_io_launch_fire;
  reg                 schedule_io_launch_fire_delay_1;
  reg                 schedule_io_launch_fire_delay_2;
  wire                io_rsp_fire;
  `ifndef SYNTHESIS
  reg [47:0] phase_4_string;
  `endif

  reg [127:0] memory [0:1282];

  assign _zz__zz_lastAddress = (_zz__zz_lastAddress_1 >>> 3'd6);
  assign _zz__zz_lastAddress_1 = ({1'd0,r} <<< 1'd1);
  assign _zz_lastAddress_2 = {7'd0, _zz_lastAddress_1};
  assign _zz_lastAddress_3 = {7'd0, _zz_lastAddress_1};
  assign _zz_when = (_zz_when_1 >>> 3'd6);
  assign _zz_when_1 = {1'd0, r};
  assign _zz_load_top = (_zz_load_top_1 >>> 3'd6);
  assign _zz_load_top_1 = ({1'd0,r} <<< 1'd1);
  assign _zz_load_f = ({63'd0,(loading && (cursor == _zz_load_f_1))} <<< _zz_load_f_3);
  assign _zz_load_f_1 = (_zz_load_f_2 >>> 3'd6);
  assign _zz_load_f_2 = {1'd0, r};
  assign _zz_load_f_3 = r[5:0];
  assign _zz_load_f_4 = ({63'd0,(loading && (cursor == 11'h0))} <<< 6'h0);
  assign _zz_load_g = ({63'd0,(loading && (cursor == load_top))} <<< _zz_load_g_1);
  assign _zz_load_g_2 = ({1'd0,r} <<< 1'd1);
  assign _zz_load_g_1 = _zz_load_g_2[5:0];
  assign _zz_fetch_address = (cursor + 11'h001);
  assign _zz_unload_atLast = (_zz_unload_atLast_1 >>> 3'd6);
  assign _zz_unload_atLast_1 = {1'd0, r};
  assign _zz_memory_port = {write_word_g,write_word_f};
  always @(posedge CLKOS) begin
    if(fetch_advances) begin
      memory_spinal_port0 <= memory[fetch_address];
    end
  end

  always @(posedge CLKOS) begin
    if(write_valid) begin
      memory[write_address] <= _zz_memory_port;
    end
  end

  SweepSchedule schedule (
    .io_r                    (r[15:0]                               ), //i
    .io_rewind               (schedule_io_rewind                    ), //i
    .io_launch_valid         (control_io_sweep_valid                ), //i
    .io_launch_ready         (schedule_io_launch_ready              ), //o
    .io_readAddress          (schedule_io_readAddress[10:0]         ), //o
    .io_writeAddress_valid   (schedule_io_writeAddress_valid        ), //o
    .io_writeAddress_payload (schedule_io_writeAddress_payload[10:0]), //o
    .io_exhausted            (schedule_io_exhausted                 ), //o
    .io_done                 (schedule_io_done                      ), //o
    .io_surplusSteps         (schedule_io_surplusSteps[17:0]        ), //o
    .CLKOS                   (CLKOS                                 ), //i
    ._zz_1                   (_zz_3                                 )  //i
  );
  DivstepControl control (
    .io_lowWords_valid     (control_io_lowWords_valid     ), //i
    .io_lowWords_payload_f (write_word_f[63:0]            ), //i
    .io_lowWords_payload_g (write_word_g[63:0]            ), //i
    .io_start              (control_io_start              ), //i
    .io_sweep_valid        (control_io_sweep_valid        ), //o
    .io_sweep_ready        (schedule_io_launch_ready      ), //i
    .io_steps_0_swap       (control_io_steps_0_swap       ), //o
    .io_steps_0_add        (control_io_steps_0_add        ), //o
    .io_steps_1_swap       (control_io_steps_1_swap       ), //o
    .io_steps_1_add        (control_io_steps_1_add        ), //o
    .io_steps_2_swap       (control_io_steps_2_swap       ), //o
    .io_steps_2_add        (control_io_steps_2_add        ), //o
    .io_steps_3_swap       (control_io_steps_3_swap       ), //o
    .io_steps_3_add        (control_io_steps_3_add        ), //o
    .io_steps_4_swap       (control_io_steps_4_swap       ), //o
    .io_steps_4_add        (control_io_steps_4_add        ), //o
    .io_steps_5_swap       (control_io_steps_5_swap       ), //o
    .io_steps_5_add        (control_io_steps_5_add        ), //o
    .io_steps_6_swap       (control_io_steps_6_swap       ), //o
    .io_steps_6_add        (control_io_steps_6_add        ), //o
    .io_steps_7_swap       (control_io_steps_7_swap       ), //o
    .io_steps_7_add        (control_io_steps_7_add        ), //o
    .io_steps_8_swap       (control_io_steps_8_swap       ), //o
    .io_steps_8_add        (control_io_steps_8_add        ), //o
    .io_steps_9_swap       (control_io_steps_9_swap       ), //o
    .io_steps_9_add        (control_io_steps_9_add        ), //o
    .io_steps_10_swap      (control_io_steps_10_swap      ), //o
    .io_steps_10_add       (control_io_steps_10_add       ), //o
    .io_steps_11_swap      (control_io_steps_11_swap      ), //o
    .io_steps_11_add       (control_io_steps_11_add       ), //o
    .io_steps_12_swap      (control_io_steps_12_swap      ), //o
    .io_steps_12_add       (control_io_steps_12_add       ), //o
    .io_steps_13_swap      (control_io_steps_13_swap      ), //o
    .io_steps_13_add       (control_io_steps_13_add       ), //o
    .io_steps_14_swap      (control_io_steps_14_swap      ), //o
    .io_steps_14_add       (control_io_steps_14_add       ), //o
    .io_steps_15_swap      (control_io_steps_15_swap      ), //o
    .io_steps_15_add       (control_io_steps_15_add       ), //o
    .io_deltaMinusOne      (control_io_deltaMinusOne[17:0]), //o
    .io_clear              (wiping                        ), //i
    .CLKOS                 (CLKOS                         ), //i
    ._zz_1                 (_zz_3                         )  //i
  );
  DivstepPipeline pipeline (
    .io_start         (schedule_io_launch_fire_delay_2), //i
    .io_steps_0_swap  (control_io_steps_0_swap        ), //i
    .io_steps_0_add   (control_io_steps_0_add         ), //i
    .io_steps_1_swap  (control_io_steps_1_swap        ), //i
    .io_steps_1_add   (control_io_steps_1_add         ), //i
    .io_steps_2_swap  (control_io_steps_2_swap        ), //i
    .io_steps_2_add   (control_io_steps_2_add         ), //i
    .io_steps_3_swap  (control_io_steps_3_swap        ), //i
    .io_steps_3_add   (control_io_steps_3_add         ), //i
    .io_steps_4_swap  (control_io_steps_4_swap        ), //i
    .io_steps_4_add   (control_io_steps_4_add         ), //i
    .io_steps_5_swap  (control_io_steps_5_swap        ), //i
    .io_steps_5_add   (control_io_steps_5_add         ), //i
    .io_steps_6_swap  (control_io_steps_6_swap        ), //i
    .io_steps_6_add   (control_io_steps_6_add         ), //i
    .io_steps_7_swap  (control_io_steps_7_swap        ), //i
    .io_steps_7_add   (control_io_steps_7_add         ), //i
    .io_steps_8_swap  (control_io_steps_8_swap        ), //i
    .io_steps_8_add   (control_io_steps_8_add         ), //i
    .io_steps_9_swap  (control_io_steps_9_swap        ), //i
    .io_steps_9_add   (control_io_steps_9_add         ), //i
    .io_steps_10_swap (control_io_steps_10_swap       ), //i
    .io_steps_10_add  (control_io_steps_10_add        ), //i
    .io_steps_11_swap (control_io_steps_11_swap       ), //i
    .io_steps_11_add  (control_io_steps_11_add        ), //i
    .io_steps_12_swap (control_io_steps_12_swap       ), //i
    .io_steps_12_add  (control_io_steps_12_add        ), //i
    .io_steps_13_swap (control_io_steps_13_swap       ), //i
    .io_steps_13_add  (control_io_steps_13_add        ), //i
    .io_steps_14_swap (control_io_steps_14_swap       ), //i
    .io_steps_14_add  (control_io_steps_14_add        ), //i
    .io_steps_15_swap (control_io_steps_15_swap       ), //i
    .io_steps_15_add  (control_io_steps_15_add        ), //i
    .io_input_f       (fetch_word_f[63:0]             ), //i
    .io_input_g       (fetch_word_g[63:0]             ), //i
    .io_output_f      (pipeline_io_output_f[63:0]     ), //o
    .io_output_g      (pipeline_io_output_g[63:0]     ), //o
    .io_clear         (wiping                         ), //i
    .CLKOS            (CLKOS                          ), //i
    ._zz_1            (_zz_3                          )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(phase_4)
      Phase_3_Wipe : phase_4_string = "Wipe  ";
      Phase_3_Idle : phase_4_string = "Idle  ";
      Phase_3_Load : phase_4_string = "Load  ";
      Phase_3_Sweep : phase_4_string = "Sweep ";
      Phase_3_Unload : phase_4_string = "Unload";
      default : phase_4_string = "??????";
    endcase
  end
  `endif

  assign wiping = (phase_4 == Phase_3_Wipe);
  assign loading = (phase_4 == Phase_3_Load);
  assign sweeping = (phase_4 == Phase_3_Sweep);
  assign unloading = (phase_4 == Phase_3_Unload);
  assign io_cmd_fire = (io_cmd_valid && io_cmd_ready);
  assign r = {halfR,1'b1};
  assign _zz_lastAddress = (_zz__zz_lastAddress + 11'h002);
  assign _zz_lastAddress_1 = 4'b1010;
  assign load_advances = (loading && (io_operand_valid || (! load_wantsOperand)));
  assign io_operand_ready = (loading && load_wantsOperand);
  assign load_f = (_zz_load_f | _zz_load_f_4);
  assign load_g = (_zz_load_g | (io_operand_ready ? io_operand_payload : 64'h0));
  assign io_rsp_isStall = (io_rsp_valid && (! io_rsp_ready));
  assign fetch_advances = (! io_rsp_isStall);
  assign fetch_address = (unloading ? _zz_fetch_address : schedule_io_readAddress);
  assign _zz_fetch_word_f = memory_spinal_port0;
  assign _zz_fetch_word_f_1 = 128'h0;
  assign unload_atLast = (cursor == _zz_unload_atLast);
  assign unload_advances = ((unloading && unload_issuing) && fetch_advances);
  assign io_rsp_valid = unload_inRam_regNextWhen;
  assign io_rsp_payload_last = unload_atLast_delay_2;
  assign io_rsp_payload_fragment_word = fetch_word_f;
  assign io_rsp_payload_fragment_invertible = invertible;
  assign _zz_write_word_f = 128'h0;
  assign schedule_io_rewind = (! (sweeping || unloading));
  assign control_io_lowWords_valid = (write_valid && (write_address < 11'h001));
  assign control_io_start = ((write_valid && (write_address == 11'h0)) && (! schedule_io_exhausted));
  assign schedule_io_launch_fire = (control_io_sweep_valid && schedule_io_launch_ready);
  assign io_cmd_ready = (phase_4 == Phase_3_Idle);
  assign io_rsp_fire = (io_rsp_valid && io_rsp_ready);
  always @(posedge CLKOS) begin
    if(_zz_3) begin
      phase_4 <= Phase_3_Wipe;
      halfR <= 15'h5006;
      lastAddress <= 11'h502;
      cursor <= 11'h0;
      unload_inRam <= 1'b0;
      unload_inRam_regNextWhen <= 1'b0;
    end else begin
      if(io_cmd_fire) begin
        halfR <= (io_cmd_payload_r >>> 1'd1);
      end
      lastAddress <= ((_zz_lastAddress < _zz_lastAddress_2) ? _zz_lastAddress_3 : _zz_lastAddress);
      if(fetch_advances) begin
        unload_inRam <= (unloading && unload_issuing);
      end
      if(io_wipe) begin
        unload_inRam <= 1'b0;
      end
      if(fetch_advances) begin
        unload_inRam_regNextWhen <= unload_inRam;
      end
      if(io_wipe) begin
        unload_inRam_regNextWhen <= 1'b0;
      end
      if(((wiping || load_advances) || unload_advances)) begin
        cursor <= (cursor + 11'h001);
      end
      if((wiping && (cursor == lastAddress))) begin
        phase_4 <= Phase_3_Idle;
        cursor <= 11'h0;
      end
      if(io_cmd_fire) begin
        phase_4 <= Phase_3_Load;
        cursor <= 11'h0;
      end
      if((load_advances && (cursor == lastAddress))) begin
        phase_4 <= Phase_3_Sweep;
        cursor <= 11'h0;
      end
      if((sweeping && schedule_io_done)) begin
        phase_4 <= Phase_3_Unload;
        cursor <= 11'h0;
      end
      if(((io_rsp_fire && io_rsp_payload_last) || io_wipe)) begin
        phase_4 <= Phase_3_Wipe;
        cursor <= 11'h0;
      end
    end
  end

  always @(posedge CLKOS) begin
    invertible <= (($signed(control_io_deltaMinusOne) < $signed(schedule_io_surplusSteps)) && (! wiping));
    if((load_advances && (cursor == _zz_when))) begin
      load_wantsOperand <= 1'b0;
    end
    if((! loading)) begin
      load_wantsOperand <= 1'b1;
    end
    load_top <= (_zz_load_top + 11'h001);
    if(fetch_advances) begin
      fetch_word_f <= _zz_fetch_word_f[63 : 0];
      fetch_word_g <= _zz_fetch_word_f[127 : 64];
    end
    if((! (sweeping || (unloading && invertible)))) begin
      fetch_word_f <= _zz_fetch_word_f_1[63 : 0];
      fetch_word_g <= _zz_fetch_word_f_1[127 : 64];
    end
    if((unload_advances && unload_atLast)) begin
      unload_issuing <= 1'b0;
    end
    if((! unloading)) begin
      unload_issuing <= 1'b1;
    end
    if(fetch_advances) begin
      unload_atLast_delay_1 <= unload_atLast;
    end
    if(fetch_advances) begin
      unload_atLast_delay_2 <= unload_atLast_delay_1;
    end
    write_valid <= ((wiping || load_advances) || schedule_io_writeAddress_valid);
    write_address <= (sweeping ? schedule_io_writeAddress_payload : cursor);
    write_word_f <= (pipeline_io_output_f | load_f);
    write_word_g <= (pipeline_io_output_g | load_g);
    if(wiping) begin
      write_word_f <= _zz_write_word_f[63 : 0];
      write_word_g <= _zz_write_word_f[127 : 64];
    end
    schedule_io_launch_fire_delay_1 <= schedule_io_launch_fire;
    schedule_io_launch_fire_delay_2 <= schedule_io_launch_fire_delay_1;
  end


endmodule

module Sampler (
  input  wire          io_cmd_valid,
  output wire          io_cmd_ready,
  input  wire [16:0]   io_cmd_payload_n,
  input  wire [8:0]    io_cmd_payload_k,
  input  wire          io_cmd_payload_fresh,
  input  wire          io_random_valid,
  output wire          io_random_ready,
  input  wire [63:0]   io_random_payload,
  output wire          io_draws_valid,
  input  wire          io_draws_ready,
  output wire          io_draws_payload_last,
  output wire [16:0]   io_draws_payload_fragment_candidate,
  output wire [8:0]    io_draws_payload_fragment_index,
  input  wire          io_wipe,
  input  wire          _zz_clear,
  input  wire          CLKOS
);

  wire       [16:0]   _zz_issue_range;
  wire       [16:0]   _zz_issue_range_1;
  reg        [7:0]    _zz_select_byte;
  wire       [24:0]   _zz_multiply_product;
  wire       [24:0]   _zz_multiply_product_1;
  wire       [24:0]   _zz__zz_accumulate_offset;
  wire       [24:0]   _zz__zz_accumulate_offset_1;
  wire       [16:0]   _zz__zz_accumulate_offset_2;
  wire       [16:0]   _zz__zz_io_draws_payload_fragment_candidate;
  wire                io_draws_isStall;
  wire                advances;
  wire                clear;
  reg                 issue_busy;
  reg        [8:0]    issue_index;
  reg        [16:0]   issue_range;
  reg        [2:0]    issue_byteIndex;
  wire                issue_valid;
  wire                issue_isFirstByte;
  wire                issue_isLastByte;
  wire                io_cmd_fire;
  reg                 select_valid;
  reg        [7:0]    select_byte;
  reg        [16:0]   select_range;
  reg        [8:0]    select_index;
  reg                 select_isFirstByte;
  reg                 select_isLastByte;
  reg                 halves_valid;
  reg        [20:0]   halves_low;
  reg        [20:0]   halves_high;
  reg        [8:0]    halves_index;
  reg                 halves_isFirstByte;
  reg                 halves_isLastByte;
  reg                 multiply_valid;
  reg        [24:0]   multiply_product;
  reg        [8:0]    multiply_index;
  reg                 multiply_isFirstByte;
  reg                 multiply_isLastByte;
  wire       [16:0]   accumulate_offset;
  reg        [16:0]   _zz_accumulate_offset;
  reg                 accumulate_valid;
  reg        [8:0]    accumulate_index;
  reg                 accumulate_valid_regNextWhen;
  reg        [16:0]   _zz_io_draws_payload_fragment_candidate;
  reg        [8:0]    accumulate_index_regNextWhen;
  reg                 _zz_io_draws_payload_last;

  assign _zz_issue_range = (io_cmd_payload_n - _zz_issue_range_1);
  assign _zz_issue_range_1 = {8'd0, io_cmd_payload_k};
  assign _zz_multiply_product = ({4'd0,halves_high} <<< 3'd4);
  assign _zz_multiply_product_1 = {4'd0, halves_low};
  assign _zz__zz_accumulate_offset = (multiply_product + _zz__zz_accumulate_offset_1);
  assign _zz__zz_accumulate_offset_2 = ((! multiply_isFirstByte) ? accumulate_offset : 17'h0);
  assign _zz__zz_accumulate_offset_1 = {8'd0, _zz__zz_accumulate_offset_2};
  assign _zz__zz_io_draws_payload_fragment_candidate = {8'd0, accumulate_index};
  always @(*) begin
    case(issue_byteIndex)
      3'b000 : _zz_select_byte = io_random_payload[7 : 0];
      3'b001 : _zz_select_byte = io_random_payload[15 : 8];
      3'b010 : _zz_select_byte = io_random_payload[23 : 16];
      3'b011 : _zz_select_byte = io_random_payload[31 : 24];
      3'b100 : _zz_select_byte = io_random_payload[39 : 32];
      3'b101 : _zz_select_byte = io_random_payload[47 : 40];
      3'b110 : _zz_select_byte = io_random_payload[55 : 48];
      default : _zz_select_byte = io_random_payload[63 : 56];
    endcase
  end

  assign io_draws_isStall = (io_draws_valid && (! io_draws_ready));
  assign advances = (! io_draws_isStall);
  assign clear = (io_wipe || _zz_clear);
  assign issue_valid = (issue_busy && io_random_valid);
  assign issue_isFirstByte = (issue_byteIndex[1 : 0] == 2'b00);
  assign issue_isLastByte = (&issue_byteIndex[1 : 0]);
  assign io_random_ready = ((issue_busy && advances) && (&issue_byteIndex));
  assign io_cmd_ready = ((! issue_busy) && (! io_wipe));
  assign io_cmd_fire = (io_cmd_valid && io_cmd_ready);
  assign accumulate_offset = _zz_accumulate_offset;
  assign io_draws_valid = accumulate_valid_regNextWhen;
  assign io_draws_payload_fragment_candidate = _zz_io_draws_payload_fragment_candidate;
  assign io_draws_payload_fragment_index = accumulate_index_regNextWhen;
  assign io_draws_payload_last = _zz_io_draws_payload_last;
  always @(posedge CLKOS) begin
    if((issue_valid && advances)) begin
      issue_byteIndex <= (issue_byteIndex + 3'b001);
      if(issue_isLastByte) begin
        issue_index <= (issue_index - 9'h001);
        issue_range <= (issue_range + 17'h00001);
        if((issue_index == 9'h0)) begin
          issue_busy <= 1'b0;
        end
      end
    end
    if(io_cmd_fire) begin
      issue_busy <= 1'b1;
      issue_index <= (io_cmd_payload_k - 9'h001);
      issue_range <= (_zz_issue_range + 17'h00001);
      if(io_cmd_payload_fresh) begin
        issue_byteIndex <= 3'b000;
      end
    end
    if(clear) begin
      issue_busy <= 1'b0;
      issue_index <= 9'h0;
      issue_range <= 17'h0;
      issue_byteIndex <= 3'b000;
    end
    if((advances && 1'b1)) begin
      select_valid <= issue_valid;
    end
    if(clear) begin
      select_valid <= 1'b0;
    end
    if((advances && issue_valid)) begin
      select_byte <= _zz_select_byte;
    end
    if(clear) begin
      select_byte <= 8'h0;
    end
    if((advances && 1'b1)) begin
      select_range <= issue_range;
    end
    if(clear) begin
      select_range <= 17'h0;
    end
    if((advances && 1'b1)) begin
      select_index <= issue_index;
    end
    if(clear) begin
      select_index <= 9'h0;
    end
    if((advances && 1'b1)) begin
      select_isFirstByte <= issue_isFirstByte;
    end
    if(clear) begin
      select_isFirstByte <= 1'b0;
    end
    if((advances && 1'b1)) begin
      select_isLastByte <= issue_isLastByte;
    end
    if(clear) begin
      select_isLastByte <= 1'b0;
    end
    if((advances && 1'b1)) begin
      halves_valid <= select_valid;
    end
    if(clear) begin
      halves_valid <= 1'b0;
    end
    if((advances && 1'b1)) begin
      halves_low <= (select_byte[3 : 0] * select_range);
    end
    if(clear) begin
      halves_low <= 21'h0;
    end
    if((advances && 1'b1)) begin
      halves_high <= (select_byte[7 : 4] * select_range);
    end
    if(clear) begin
      halves_high <= 21'h0;
    end
    if((advances && 1'b1)) begin
      halves_index <= select_index;
    end
    if(clear) begin
      halves_index <= 9'h0;
    end
    if((advances && 1'b1)) begin
      halves_isFirstByte <= select_isFirstByte;
    end
    if(clear) begin
      halves_isFirstByte <= 1'b0;
    end
    if((advances && 1'b1)) begin
      halves_isLastByte <= select_isLastByte;
    end
    if(clear) begin
      halves_isLastByte <= 1'b0;
    end
    if((advances && 1'b1)) begin
      multiply_valid <= halves_valid;
    end
    if(clear) begin
      multiply_valid <= 1'b0;
    end
    if((advances && 1'b1)) begin
      multiply_product <= (_zz_multiply_product + _zz_multiply_product_1);
    end
    if(clear) begin
      multiply_product <= 25'h0;
    end
    if((advances && 1'b1)) begin
      multiply_index <= halves_index;
    end
    if(clear) begin
      multiply_index <= 9'h0;
    end
    if((advances && 1'b1)) begin
      multiply_isFirstByte <= halves_isFirstByte;
    end
    if(clear) begin
      multiply_isFirstByte <= 1'b0;
    end
    if((advances && 1'b1)) begin
      multiply_isLastByte <= halves_isLastByte;
    end
    if(clear) begin
      multiply_isLastByte <= 1'b0;
    end
    if((advances && multiply_valid)) begin
      _zz_accumulate_offset <= (_zz__zz_accumulate_offset >>> 4'd8);
    end
    if(clear) begin
      _zz_accumulate_offset <= 17'h0;
    end
    if((advances && 1'b1)) begin
      accumulate_valid <= (multiply_valid && multiply_isLastByte);
    end
    if(clear) begin
      accumulate_valid <= 1'b0;
    end
    if((advances && 1'b1)) begin
      accumulate_index <= multiply_index;
    end
    if(clear) begin
      accumulate_index <= 9'h0;
    end
    if((advances && 1'b1)) begin
      accumulate_valid_regNextWhen <= accumulate_valid;
    end
    if(clear) begin
      accumulate_valid_regNextWhen <= 1'b0;
    end
    if((advances && 1'b1)) begin
      _zz_io_draws_payload_fragment_candidate <= (accumulate_offset + _zz__zz_io_draws_payload_fragment_candidate);
    end
    if(clear) begin
      _zz_io_draws_payload_fragment_candidate <= 17'h0;
    end
    if((advances && 1'b1)) begin
      accumulate_index_regNextWhen <= accumulate_index;
    end
    if(clear) begin
      accumulate_index_regNextWhen <= 9'h0;
    end
    if((advances && 1'b1)) begin
      _zz_io_draws_payload_last <= (accumulate_index == 9'h0);
    end
    if(clear) begin
      _zz_io_draws_payload_last <= 1'b0;
    end
  end


endmodule

module Sponge (
  input  wire          io_start_valid,
  input  wire [0:0]    io_start_payload,
  input  wire          io_absorb_valid,
  output wire          io_absorb_ready,
  input  wire          io_absorb_payload_last,
  input  wire [63:0]   io_absorb_payload_fragment_data,
  input  wire [3:0]    io_absorb_payload_fragment_bytes,
  output wire          io_squeeze_valid,
  input  wire          io_squeeze_ready,
  output wire [63:0]   io_squeeze_payload,
  input  wire          CLKOS,
  input  wire          _zz_1
);
  localparam SpongeMode_shake256 = 1'd0;
  localparam SpongeMode_sha3_384 = 1'd1;

  wire       [7:0]    packer_io_suffix;
  wire                packer_io_lanes_ready;
  wire                packer_io_message_ready;
  wire                packer_io_lanes_valid;
  wire       [63:0]   packer_io_lanes_payload_data;
  wire                packer_io_lanes_payload_padded;
  reg                 shake;
  reg        [63:0]   state_0;
  reg        [63:0]   state_1;
  reg        [63:0]   state_2;
  reg        [63:0]   state_3;
  reg        [63:0]   state_4;
  reg        [63:0]   state_5;
  reg        [63:0]   state_6;
  reg        [63:0]   state_7;
  reg        [63:0]   state_8;
  reg        [63:0]   state_9;
  reg        [63:0]   state_10;
  reg        [63:0]   state_11;
  reg        [63:0]   state_12;
  reg        [63:0]   state_13;
  reg        [63:0]   state_14;
  reg        [63:0]   state_15;
  reg        [63:0]   state_16;
  reg        [63:0]   state_17;
  reg        [63:0]   state_18;
  reg        [63:0]   state_19;
  reg        [63:0]   state_20;
  reg        [63:0]   state_21;
  reg        [63:0]   state_22;
  reg        [63:0]   state_23;
  reg        [63:0]   state_24;
  reg                 permuting;
  reg                 squeezing;
  reg        [4:0]    count;
  wire                atLastLane;
  wire                packer_io_lanes_fire;
  wire                io_squeeze_fire;
  wire                turns;
  wire                endsPadding;
  wire       [63:0]   entering;
  wire       [63:0]   round_parity_0;
  wire       [63:0]   round_parity_1;
  wire       [63:0]   round_parity_2;
  wire       [63:0]   round_parity_3;
  wire       [63:0]   round_parity_4;
  wire       [63:0]   _zz_round_theta_0_0;
  wire       [63:0]   round_theta_0_0;
  wire       [63:0]   round_theta_0_1;
  wire       [63:0]   round_theta_0_2;
  wire       [63:0]   round_theta_0_3;
  wire       [63:0]   round_theta_0_4;
  wire       [63:0]   _zz_round_theta_1_0;
  wire       [63:0]   round_theta_1_0;
  wire       [63:0]   round_theta_1_1;
  wire       [63:0]   round_theta_1_2;
  wire       [63:0]   round_theta_1_3;
  wire       [63:0]   round_theta_1_4;
  wire       [63:0]   _zz_round_theta_2_0;
  wire       [63:0]   round_theta_2_0;
  wire       [63:0]   round_theta_2_1;
  wire       [63:0]   round_theta_2_2;
  wire       [63:0]   round_theta_2_3;
  wire       [63:0]   round_theta_2_4;
  wire       [63:0]   _zz_round_theta_3_0;
  wire       [63:0]   round_theta_3_0;
  wire       [63:0]   round_theta_3_1;
  wire       [63:0]   round_theta_3_2;
  wire       [63:0]   round_theta_3_3;
  wire       [63:0]   round_theta_3_4;
  wire       [63:0]   _zz_round_theta_4_0;
  wire       [63:0]   round_theta_4_0;
  wire       [63:0]   round_theta_4_1;
  wire       [63:0]   round_theta_4_2;
  wire       [63:0]   round_theta_4_3;
  wire       [63:0]   round_theta_4_4;
  wire       [63:0]   _zz_round_chi_0;
  wire       [63:0]   _zz_round_chi_0_1;
  wire       [63:0]   _zz_round_chi_0_2;
  wire       [63:0]   _zz_round_chi_1;
  wire       [63:0]   _zz_round_chi_2;
  wire       [63:0]   round_chi_0;
  wire       [63:0]   round_chi_1;
  wire       [63:0]   round_chi_2;
  wire       [63:0]   round_chi_3;
  wire       [63:0]   round_chi_4;
  wire       [63:0]   _zz_round_chi_5;
  wire       [63:0]   _zz_round_chi_5_1;
  wire       [63:0]   _zz_round_chi_5_2;
  wire       [63:0]   _zz_round_chi_6;
  wire       [63:0]   _zz_round_chi_7;
  wire       [63:0]   round_chi_5;
  wire       [63:0]   round_chi_6;
  wire       [63:0]   round_chi_7;
  wire       [63:0]   round_chi_8;
  wire       [63:0]   round_chi_9;
  wire       [63:0]   _zz_round_chi_10;
  wire       [63:0]   _zz_round_chi_10_1;
  wire       [63:0]   _zz_round_chi_10_2;
  wire       [63:0]   _zz_round_chi_11;
  wire       [63:0]   _zz_round_chi_12;
  wire       [63:0]   round_chi_10;
  wire       [63:0]   round_chi_11;
  wire       [63:0]   round_chi_12;
  wire       [63:0]   round_chi_13;
  wire       [63:0]   round_chi_14;
  wire       [63:0]   _zz_round_chi_15;
  wire       [63:0]   _zz_round_chi_15_1;
  wire       [63:0]   _zz_round_chi_15_2;
  wire       [63:0]   _zz_round_chi_16;
  wire       [63:0]   _zz_round_chi_17;
  wire       [63:0]   round_chi_15;
  wire       [63:0]   round_chi_16;
  wire       [63:0]   round_chi_17;
  wire       [63:0]   round_chi_18;
  wire       [63:0]   round_chi_19;
  wire       [63:0]   _zz_round_chi_20;
  wire       [63:0]   _zz_round_chi_20_1;
  wire       [63:0]   _zz_round_chi_20_2;
  wire       [63:0]   _zz_round_chi_21;
  wire       [63:0]   _zz_round_chi_22;
  wire       [63:0]   round_chi_20;
  wire       [63:0]   round_chi_21;
  wire       [63:0]   round_chi_22;
  wire       [63:0]   round_chi_23;
  wire       [63:0]   round_chi_24;
  reg        [63:0]   round_constant;
  wire       [63:0]   round_result_0;
  wire       [1599:0] _zz_state_0;
  `ifndef SYNTHESIS
  reg [63:0] io_start_payload_string;
  `endif


  LanePacker packer (
    .io_message_valid                  (io_absorb_valid                      ), //i
    .io_message_ready                  (packer_io_message_ready              ), //o
    .io_message_payload_last           (io_absorb_payload_last               ), //i
    .io_message_payload_fragment_data  (io_absorb_payload_fragment_data[63:0]), //i
    .io_message_payload_fragment_bytes (io_absorb_payload_fragment_bytes[3:0]), //i
    .io_suffix                         (packer_io_suffix[7:0]                ), //i
    .io_lanes_valid                    (packer_io_lanes_valid                ), //o
    .io_lanes_ready                    (packer_io_lanes_ready                ), //i
    .io_lanes_payload_data             (packer_io_lanes_payload_data[63:0]   ), //o
    .io_lanes_payload_padded           (packer_io_lanes_payload_padded       ), //o
    .io_clear                          (io_start_valid                       ), //i
    .CLKOS                             (CLKOS                                ), //i
    ._zz_1                             (_zz_1                                )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_start_payload)
      SpongeMode_shake256 : io_start_payload_string = "shake256";
      SpongeMode_sha3_384 : io_start_payload_string = "sha3_384";
      default : io_start_payload_string = "????????";
    endcase
  end
  `endif

  assign io_absorb_ready = packer_io_message_ready;
  assign packer_io_suffix = (shake ? 8'h1f : 8'h06);
  assign atLastLane = (count == (shake ? 5'h10 : 5'h0c));
  assign packer_io_lanes_ready = ((! permuting) && (! squeezing));
  assign io_squeeze_valid = ((! permuting) && squeezing);
  assign io_squeeze_payload = state_0;
  assign packer_io_lanes_fire = (packer_io_lanes_valid && packer_io_lanes_ready);
  assign io_squeeze_fire = (io_squeeze_valid && io_squeeze_ready);
  assign turns = (packer_io_lanes_fire || io_squeeze_fire);
  assign endsPadding = ((atLastLane && packer_io_lanes_payload_padded) && (! squeezing));
  assign entering = ((state_0 ^ packer_io_lanes_payload_data) ^ {endsPadding,63'h0});
  assign round_parity_0 = ((((state_0 ^ state_5) ^ state_10) ^ state_15) ^ state_20);
  assign round_parity_1 = ((((state_1 ^ state_6) ^ state_11) ^ state_16) ^ state_21);
  assign round_parity_2 = ((((state_2 ^ state_7) ^ state_12) ^ state_17) ^ state_22);
  assign round_parity_3 = ((((state_3 ^ state_8) ^ state_13) ^ state_18) ^ state_23);
  assign round_parity_4 = ((((state_4 ^ state_9) ^ state_14) ^ state_19) ^ state_24);
  assign _zz_round_theta_0_0 = {round_parity_1[62 : 0],round_parity_1[63 : 63]};
  assign round_theta_0_0 = (state_0 ^ (round_parity_4 ^ _zz_round_theta_0_0));
  assign round_theta_0_1 = (state_5 ^ (round_parity_4 ^ _zz_round_theta_0_0));
  assign round_theta_0_2 = (state_10 ^ (round_parity_4 ^ _zz_round_theta_0_0));
  assign round_theta_0_3 = (state_15 ^ (round_parity_4 ^ _zz_round_theta_0_0));
  assign round_theta_0_4 = (state_20 ^ (round_parity_4 ^ _zz_round_theta_0_0));
  assign _zz_round_theta_1_0 = {round_parity_2[62 : 0],round_parity_2[63 : 63]};
  assign round_theta_1_0 = (state_1 ^ (round_parity_0 ^ _zz_round_theta_1_0));
  assign round_theta_1_1 = (state_6 ^ (round_parity_0 ^ _zz_round_theta_1_0));
  assign round_theta_1_2 = (state_11 ^ (round_parity_0 ^ _zz_round_theta_1_0));
  assign round_theta_1_3 = (state_16 ^ (round_parity_0 ^ _zz_round_theta_1_0));
  assign round_theta_1_4 = (state_21 ^ (round_parity_0 ^ _zz_round_theta_1_0));
  assign _zz_round_theta_2_0 = {round_parity_3[62 : 0],round_parity_3[63 : 63]};
  assign round_theta_2_0 = (state_2 ^ (round_parity_1 ^ _zz_round_theta_2_0));
  assign round_theta_2_1 = (state_7 ^ (round_parity_1 ^ _zz_round_theta_2_0));
  assign round_theta_2_2 = (state_12 ^ (round_parity_1 ^ _zz_round_theta_2_0));
  assign round_theta_2_3 = (state_17 ^ (round_parity_1 ^ _zz_round_theta_2_0));
  assign round_theta_2_4 = (state_22 ^ (round_parity_1 ^ _zz_round_theta_2_0));
  assign _zz_round_theta_3_0 = {round_parity_4[62 : 0],round_parity_4[63 : 63]};
  assign round_theta_3_0 = (state_3 ^ (round_parity_2 ^ _zz_round_theta_3_0));
  assign round_theta_3_1 = (state_8 ^ (round_parity_2 ^ _zz_round_theta_3_0));
  assign round_theta_3_2 = (state_13 ^ (round_parity_2 ^ _zz_round_theta_3_0));
  assign round_theta_3_3 = (state_18 ^ (round_parity_2 ^ _zz_round_theta_3_0));
  assign round_theta_3_4 = (state_23 ^ (round_parity_2 ^ _zz_round_theta_3_0));
  assign _zz_round_theta_4_0 = {round_parity_0[62 : 0],round_parity_0[63 : 63]};
  assign round_theta_4_0 = (state_4 ^ (round_parity_3 ^ _zz_round_theta_4_0));
  assign round_theta_4_1 = (state_9 ^ (round_parity_3 ^ _zz_round_theta_4_0));
  assign round_theta_4_2 = (state_14 ^ (round_parity_3 ^ _zz_round_theta_4_0));
  assign round_theta_4_3 = (state_19 ^ (round_parity_3 ^ _zz_round_theta_4_0));
  assign round_theta_4_4 = (state_24 ^ (round_parity_3 ^ _zz_round_theta_4_0));
  assign _zz_round_chi_0 = round_theta_0_0[63 : 0];
  assign _zz_round_chi_0_1 = {round_theta_1_1[19 : 0],round_theta_1_1[63 : 20]};
  assign _zz_round_chi_0_2 = {round_theta_2_2[20 : 0],round_theta_2_2[63 : 21]};
  assign _zz_round_chi_1 = {round_theta_3_3[42 : 0],round_theta_3_3[63 : 43]};
  assign _zz_round_chi_2 = {round_theta_4_4[49 : 0],round_theta_4_4[63 : 50]};
  assign round_chi_0 = (_zz_round_chi_0 ^ ((~ _zz_round_chi_0_1) & _zz_round_chi_0_2));
  assign round_chi_1 = (_zz_round_chi_0_1 ^ ((~ _zz_round_chi_0_2) & _zz_round_chi_1));
  assign round_chi_2 = (_zz_round_chi_0_2 ^ ((~ _zz_round_chi_1) & _zz_round_chi_2));
  assign round_chi_3 = (_zz_round_chi_1 ^ ((~ _zz_round_chi_2) & _zz_round_chi_0));
  assign round_chi_4 = (_zz_round_chi_2 ^ ((~ _zz_round_chi_0) & _zz_round_chi_0_1));
  assign _zz_round_chi_5 = {round_theta_3_0[35 : 0],round_theta_3_0[63 : 36]};
  assign _zz_round_chi_5_1 = {round_theta_4_1[43 : 0],round_theta_4_1[63 : 44]};
  assign _zz_round_chi_5_2 = {round_theta_0_2[60 : 0],round_theta_0_2[63 : 61]};
  assign _zz_round_chi_6 = {round_theta_1_3[18 : 0],round_theta_1_3[63 : 19]};
  assign _zz_round_chi_7 = {round_theta_2_4[2 : 0],round_theta_2_4[63 : 3]};
  assign round_chi_5 = (_zz_round_chi_5 ^ ((~ _zz_round_chi_5_1) & _zz_round_chi_5_2));
  assign round_chi_6 = (_zz_round_chi_5_1 ^ ((~ _zz_round_chi_5_2) & _zz_round_chi_6));
  assign round_chi_7 = (_zz_round_chi_5_2 ^ ((~ _zz_round_chi_6) & _zz_round_chi_7));
  assign round_chi_8 = (_zz_round_chi_6 ^ ((~ _zz_round_chi_7) & _zz_round_chi_5));
  assign round_chi_9 = (_zz_round_chi_7 ^ ((~ _zz_round_chi_5) & _zz_round_chi_5_1));
  assign _zz_round_chi_10 = {round_theta_1_0[62 : 0],round_theta_1_0[63 : 63]};
  assign _zz_round_chi_10_1 = {round_theta_2_1[57 : 0],round_theta_2_1[63 : 58]};
  assign _zz_round_chi_10_2 = {round_theta_3_2[38 : 0],round_theta_3_2[63 : 39]};
  assign _zz_round_chi_11 = {round_theta_4_3[55 : 0],round_theta_4_3[63 : 56]};
  assign _zz_round_chi_12 = {round_theta_0_4[45 : 0],round_theta_0_4[63 : 46]};
  assign round_chi_10 = (_zz_round_chi_10 ^ ((~ _zz_round_chi_10_1) & _zz_round_chi_10_2));
  assign round_chi_11 = (_zz_round_chi_10_1 ^ ((~ _zz_round_chi_10_2) & _zz_round_chi_11));
  assign round_chi_12 = (_zz_round_chi_10_2 ^ ((~ _zz_round_chi_11) & _zz_round_chi_12));
  assign round_chi_13 = (_zz_round_chi_11 ^ ((~ _zz_round_chi_12) & _zz_round_chi_10));
  assign round_chi_14 = (_zz_round_chi_12 ^ ((~ _zz_round_chi_10) & _zz_round_chi_10_1));
  assign _zz_round_chi_15 = {round_theta_4_0[36 : 0],round_theta_4_0[63 : 37]};
  assign _zz_round_chi_15_1 = {round_theta_0_1[27 : 0],round_theta_0_1[63 : 28]};
  assign _zz_round_chi_15_2 = {round_theta_1_2[53 : 0],round_theta_1_2[63 : 54]};
  assign _zz_round_chi_16 = {round_theta_2_3[48 : 0],round_theta_2_3[63 : 49]};
  assign _zz_round_chi_17 = {round_theta_3_4[7 : 0],round_theta_3_4[63 : 8]};
  assign round_chi_15 = (_zz_round_chi_15 ^ ((~ _zz_round_chi_15_1) & _zz_round_chi_15_2));
  assign round_chi_16 = (_zz_round_chi_15_1 ^ ((~ _zz_round_chi_15_2) & _zz_round_chi_16));
  assign round_chi_17 = (_zz_round_chi_15_2 ^ ((~ _zz_round_chi_16) & _zz_round_chi_17));
  assign round_chi_18 = (_zz_round_chi_16 ^ ((~ _zz_round_chi_17) & _zz_round_chi_15));
  assign round_chi_19 = (_zz_round_chi_17 ^ ((~ _zz_round_chi_15) & _zz_round_chi_15_1));
  assign _zz_round_chi_20 = {round_theta_2_0[1 : 0],round_theta_2_0[63 : 2]};
  assign _zz_round_chi_20_1 = {round_theta_3_1[8 : 0],round_theta_3_1[63 : 9]};
  assign _zz_round_chi_20_2 = {round_theta_4_2[24 : 0],round_theta_4_2[63 : 25]};
  assign _zz_round_chi_21 = {round_theta_0_3[22 : 0],round_theta_0_3[63 : 23]};
  assign _zz_round_chi_22 = {round_theta_1_4[61 : 0],round_theta_1_4[63 : 62]};
  assign round_chi_20 = (_zz_round_chi_20 ^ ((~ _zz_round_chi_20_1) & _zz_round_chi_20_2));
  assign round_chi_21 = (_zz_round_chi_20_1 ^ ((~ _zz_round_chi_20_2) & _zz_round_chi_21));
  assign round_chi_22 = (_zz_round_chi_20_2 ^ ((~ _zz_round_chi_21) & _zz_round_chi_22));
  assign round_chi_23 = (_zz_round_chi_21 ^ ((~ _zz_round_chi_22) & _zz_round_chi_20));
  assign round_chi_24 = (_zz_round_chi_22 ^ ((~ _zz_round_chi_20) & _zz_round_chi_20_1));
  always @(*) begin
    round_constant = 64'bxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx;
    case(count)
      5'h0 : begin
        round_constant = 64'h0000000000000001;
      end
      5'h01 : begin
        round_constant = 64'h0000000000008082;
      end
      5'h02 : begin
        round_constant = 64'h800000000000808a;
      end
      5'h03 : begin
        round_constant = 64'h8000000080008000;
      end
      5'h04 : begin
        round_constant = 64'h000000000000808b;
      end
      5'h05 : begin
        round_constant = 64'h0000000080000001;
      end
      5'h06 : begin
        round_constant = 64'h8000000080008081;
      end
      5'h07 : begin
        round_constant = 64'h8000000000008009;
      end
      5'h08 : begin
        round_constant = 64'h000000000000008a;
      end
      5'h09 : begin
        round_constant = 64'h0000000000000088;
      end
      5'h0a : begin
        round_constant = 64'h0000000080008009;
      end
      5'h0b : begin
        round_constant = 64'h000000008000000a;
      end
      5'h0c : begin
        round_constant = 64'h000000008000808b;
      end
      5'h0d : begin
        round_constant = 64'h800000000000008b;
      end
      5'h0e : begin
        round_constant = 64'h8000000000008089;
      end
      5'h0f : begin
        round_constant = 64'h8000000000008003;
      end
      5'h10 : begin
        round_constant = 64'h8000000000008002;
      end
      5'h11 : begin
        round_constant = 64'h8000000000000080;
      end
      5'h12 : begin
        round_constant = 64'h000000000000800a;
      end
      5'h13 : begin
        round_constant = 64'h800000008000000a;
      end
      5'h14 : begin
        round_constant = 64'h8000000080008081;
      end
      5'h15 : begin
        round_constant = 64'h8000000000008080;
      end
      5'h16 : begin
        round_constant = 64'h0000000080000001;
      end
      5'h17 : begin
        round_constant = 64'h8000000080008008;
      end
      default : begin
      end
    endcase
  end

  assign round_result_0 = (round_chi_0 ^ round_constant);
  assign _zz_state_0 = 1600'h0;
  always @(posedge CLKOS) begin
    if(_zz_1) begin
      shake <= 1'b0;
    end else begin
      if(io_start_valid) begin
        shake <= (io_start_payload == SpongeMode_shake256);
      end
    end
  end

  always @(posedge CLKOS) begin
    if((permuting || (turns && 1'b1))) begin
      state_0 <= (permuting ? round_result_0 : state_1);
    end
    if((permuting || (turns && 1'b1))) begin
      state_1 <= (permuting ? round_chi_1 : state_2);
    end
    if((permuting || (turns && 1'b1))) begin
      state_2 <= (permuting ? round_chi_2 : state_3);
    end
    if((permuting || (turns && 1'b1))) begin
      state_3 <= (permuting ? round_chi_3 : state_4);
    end
    if((permuting || (turns && 1'b1))) begin
      state_4 <= (permuting ? round_chi_4 : state_5);
    end
    if((permuting || (turns && 1'b1))) begin
      state_5 <= (permuting ? round_chi_5 : state_6);
    end
    if((permuting || (turns && 1'b1))) begin
      state_6 <= (permuting ? round_chi_6 : state_7);
    end
    if((permuting || (turns && 1'b1))) begin
      state_7 <= (permuting ? round_chi_7 : state_8);
    end
    if((permuting || (turns && 1'b1))) begin
      state_8 <= (permuting ? round_chi_8 : state_9);
    end
    if((permuting || (turns && 1'b1))) begin
      state_9 <= (permuting ? round_chi_9 : state_10);
    end
    if((permuting || (turns && 1'b1))) begin
      state_10 <= (permuting ? round_chi_10 : state_11);
    end
    if((permuting || (turns && 1'b1))) begin
      state_11 <= (permuting ? round_chi_11 : state_12);
    end
    if((permuting || (turns && 1'b1))) begin
      state_12 <= (permuting ? round_chi_12 : (shake ? state_13 : entering));
    end
    if((permuting || (turns && shake))) begin
      state_13 <= (permuting ? round_chi_13 : state_14);
    end
    if((permuting || (turns && shake))) begin
      state_14 <= (permuting ? round_chi_14 : state_15);
    end
    if((permuting || (turns && shake))) begin
      state_15 <= (permuting ? round_chi_15 : state_16);
    end
    if((permuting || (turns && shake))) begin
      state_16 <= (permuting ? round_chi_16 : entering);
    end
    if(permuting) begin
      state_17 <= round_chi_17;
    end
    if(permuting) begin
      state_18 <= round_chi_18;
    end
    if(permuting) begin
      state_19 <= round_chi_19;
    end
    if(permuting) begin
      state_20 <= round_chi_20;
    end
    if(permuting) begin
      state_21 <= round_chi_21;
    end
    if(permuting) begin
      state_22 <= round_chi_22;
    end
    if(permuting) begin
      state_23 <= round_chi_23;
    end
    if(permuting) begin
      state_24 <= round_chi_24;
    end
    if((permuting || turns)) begin
      count <= (count + 5'h01);
    end
    if((turns && atLastLane)) begin
      permuting <= 1'b1;
      if(packer_io_lanes_payload_padded) begin
        squeezing <= 1'b1;
      end
      count <= 5'h0;
    end
    if((count == 5'h17)) begin
      permuting <= 1'b0;
      count <= 5'h0;
    end
    if(io_start_valid) begin
      state_0 <= _zz_state_0[63 : 0];
      state_1 <= _zz_state_0[127 : 64];
      state_2 <= _zz_state_0[191 : 128];
      state_3 <= _zz_state_0[255 : 192];
      state_4 <= _zz_state_0[319 : 256];
      state_5 <= _zz_state_0[383 : 320];
      state_6 <= _zz_state_0[447 : 384];
      state_7 <= _zz_state_0[511 : 448];
      state_8 <= _zz_state_0[575 : 512];
      state_9 <= _zz_state_0[639 : 576];
      state_10 <= _zz_state_0[703 : 640];
      state_11 <= _zz_state_0[767 : 704];
      state_12 <= _zz_state_0[831 : 768];
      state_13 <= _zz_state_0[895 : 832];
      state_14 <= _zz_state_0[959 : 896];
      state_15 <= _zz_state_0[1023 : 960];
      state_16 <= _zz_state_0[1087 : 1024];
      state_17 <= _zz_state_0[1151 : 1088];
      state_18 <= _zz_state_0[1215 : 1152];
      state_19 <= _zz_state_0[1279 : 1216];
      state_20 <= _zz_state_0[1343 : 1280];
      state_21 <= _zz_state_0[1407 : 1344];
      state_22 <= _zz_state_0[1471 : 1408];
      state_23 <= _zz_state_0[1535 : 1472];
      state_24 <= _zz_state_0[1599 : 1536];
      permuting <= 1'b0;
      squeezing <= 1'b0;
      count <= 5'h0;
    end
  end


endmodule

module Flipper (
  input  wire          io_counting,
  input  wire          io_inFirstPass,
  input  wire [63:0]   io_lastWordMask,
  input  wire [7:0]    io_flipFrom,
  input  wire [7:0]    io_grayFrom,
  input  wire          io_sums_valid,
  input  wire [63:0]   io_sums_payload_planes_0,
  input  wire [63:0]   io_sums_payload_planes_1,
  input  wire [63:0]   io_sums_payload_planes_2,
  input  wire [63:0]   io_sums_payload_planes_3,
  input  wire [63:0]   io_sums_payload_planes_4,
  input  wire [63:0]   io_sums_payload_planes_5,
  input  wire [63:0]   io_sums_payload_planes_6,
  input  wire [63:0]   io_sums_payload_planes_7,
  input  wire [9:0]    io_sums_payload_index,
  input  wire          io_sums_payload_last,
  output wire          io_swept_valid,
  output wire [63:0]   io_swept_payload_word,
  output wire [63:0]   io_swept_payload_gray,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [63:0]   _zz_reached;
  wire       [63:0]   _zz_reached_1;
  wire       [63:0]   _zz_reached_2;
  wire       [63:0]   _zz_reached_3;
  wire       [4:0]    _zz_reached_4;
  wire       [63:0]   _zz_reached_5;
  wire       [63:0]   _zz_reached_6;
  wire       [63:0]   _zz_reached_7;
  wire       [63:0]   _zz_reached_8;
  wire       [63:0]   reached;
  reg        [63:0]   word;
  wire       [63:0]   _zz_reachedGray;
  wire       [63:0]   _zz_reachedGray_1;
  wire       [63:0]   _zz_reachedGray_2;
  wire       [63:0]   _zz_reachedGray_3;
  wire       [4:0]    _zz_reachedGray_4;
  wire       [63:0]   _zz_reachedGray_5;
  wire       [63:0]   _zz_reachedGray_6;
  wire       [63:0]   _zz_reachedGray_7;
  wire       [63:0]   _zz_reachedGray_8;
  reg        [63:0]   reachedGray;
  reg                 io_sums_valid_delay_1;

  assign _zz_reached = 64'hffffffffffffffff;
  assign _zz_reached_1 = (io_flipFrom[0] ? (io_sums_payload_planes_0 & _zz_reached) : (io_sums_payload_planes_0 | _zz_reached));
  assign _zz_reached_2 = (io_flipFrom[1] ? (io_sums_payload_planes_1 & _zz_reached_1) : (io_sums_payload_planes_1 | _zz_reached_1));
  assign _zz_reached_3 = (io_flipFrom[2] ? (io_sums_payload_planes_2 & _zz_reached_2) : (io_sums_payload_planes_2 | _zz_reached_2));
  assign _zz_reached_4 = (io_flipFrom >>> 2'd3);
  assign _zz_reached_5 = (_zz_reached_4[0] ? (io_sums_payload_planes_3 & _zz_reached_3) : (io_sums_payload_planes_3 | _zz_reached_3));
  assign _zz_reached_6 = (_zz_reached_4[1] ? (io_sums_payload_planes_4 & _zz_reached_5) : (io_sums_payload_planes_4 | _zz_reached_5));
  assign _zz_reached_7 = (_zz_reached_4[2] ? (io_sums_payload_planes_5 & _zz_reached_6) : (io_sums_payload_planes_5 | _zz_reached_6));
  assign _zz_reached_8 = (_zz_reached_4[3] ? (io_sums_payload_planes_6 & _zz_reached_7) : (io_sums_payload_planes_6 | _zz_reached_7));
  assign reached = ((_zz_reached_4[4] ? (io_sums_payload_planes_7 & _zz_reached_8) : (io_sums_payload_planes_7 | _zz_reached_8)) & ((! io_sums_payload_last) ? 64'hffffffffffffffff : io_lastWordMask));
  assign _zz_reachedGray = 64'hffffffffffffffff;
  assign _zz_reachedGray_1 = (io_grayFrom[0] ? (io_sums_payload_planes_0 & _zz_reachedGray) : (io_sums_payload_planes_0 | _zz_reachedGray));
  assign _zz_reachedGray_2 = (io_grayFrom[1] ? (io_sums_payload_planes_1 & _zz_reachedGray_1) : (io_sums_payload_planes_1 | _zz_reachedGray_1));
  assign _zz_reachedGray_3 = (io_grayFrom[2] ? (io_sums_payload_planes_2 & _zz_reachedGray_2) : (io_sums_payload_planes_2 | _zz_reachedGray_2));
  assign _zz_reachedGray_4 = (io_grayFrom >>> 2'd3);
  assign _zz_reachedGray_5 = (_zz_reachedGray_4[0] ? (io_sums_payload_planes_3 & _zz_reachedGray_3) : (io_sums_payload_planes_3 | _zz_reachedGray_3));
  assign _zz_reachedGray_6 = (_zz_reachedGray_4[1] ? (io_sums_payload_planes_4 & _zz_reachedGray_5) : (io_sums_payload_planes_4 | _zz_reachedGray_5));
  assign _zz_reachedGray_7 = (_zz_reachedGray_4[2] ? (io_sums_payload_planes_5 & _zz_reachedGray_6) : (io_sums_payload_planes_5 | _zz_reachedGray_6));
  assign _zz_reachedGray_8 = (_zz_reachedGray_4[3] ? (io_sums_payload_planes_6 & _zz_reachedGray_7) : (io_sums_payload_planes_6 | _zz_reachedGray_7));
  assign io_swept_valid = io_sums_valid_delay_1;
  assign io_swept_payload_word = word;
  assign io_swept_payload_gray = (reachedGray & (~ word));
  always @(posedge CLKOS) begin
    word <= (io_counting ? reached : io_sums_payload_planes_0);
    reachedGray <= (_zz_reachedGray_4[4] ? (io_sums_payload_planes_7 & _zz_reachedGray_8) : (io_sums_payload_planes_7 | _zz_reachedGray_8));
    if((! io_inFirstPass)) begin
      reachedGray <= 64'h0;
    end
  end

  always @(posedge CLKOS) begin
    if(_zz_1) begin
      io_sums_valid_delay_1 <= 1'b0;
    end else begin
      io_sums_valid_delay_1 <= io_sums_valid;
    end
  end


endmodule

module Threshold (
  input  wire [7:0]    io_d,
  input  wire [25:0]   io_slope,
  input  wire [37:0]   io_offset,
  input  wire          io_wipe,
  input  wire          io_syndrome_valid,
  input  wire          io_syndrome_payload_last,
  input  wire [63:0]   io_syndrome_payload_fragment,
  output wire          io_busy,
  input  wire          io_masked,
  output wire [7:0]    io_flipFrom,
  output wire [7:0]    io_grayFrom,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [0:0]    _zz_wordWeight_5;
  wire       [1:0]    _zz_wordWeight_6;
  wire       [3:0]    _zz_step_valueNext;
  wire       [0:0]    _zz_step_valueNext_1;
  wire       [15:0]   _zz_weight;
  wire       [38:0]   _zz_line;
  wire       [38:0]   _zz_line_1;
  wire       [26:0]   _zz_line_2;
  wire       [8:0]    _zz_lowest;
  wire       [8:0]    _zz_lowest_1;
  wire       [1:0]    _zz_lowest_2;
  wire       [7:0]    _zz__zz_io_flipFrom;
  wire       [8:0]    _zz__zz_io_grayFrom;
  wire       [2:0]    _zz__zz_io_grayFrom_1;
  wire       [0:0]    _zz_heap_3_0;
  wire       [0:0]    _zz_heap_3_0_1;
  wire       [0:0]    _zz_heap_3_0_2;
  wire       [0:0]    _zz_heap_0_0;
  wire       [0:0]    _zz_heap_0_0_1;
  wire       [0:0]    _zz_heap_0_0_2;
  wire       [0:0]    _zz_heap_3_0_3;
  wire       [0:0]    _zz_heap_3_0_4;
  wire       [0:0]    _zz_heap_3_0_5;
  wire       [0:0]    _zz_heap_0_0_3;
  wire       [0:0]    _zz_heap_0_0_4;
  wire       [0:0]    _zz_heap_0_0_5;
  wire       [0:0]    _zz_heap_3_0_6;
  wire       [0:0]    _zz_heap_3_0_7;
  wire       [0:0]    _zz_heap_3_0_8;
  wire       [0:0]    _zz_heap_0_0_6;
  wire       [0:0]    _zz_heap_0_0_7;
  wire       [0:0]    _zz_heap_0_0_8;
  wire       [0:0]    _zz_heap_0_0_9;
  wire       [0:0]    _zz_heap_0_0_10;
  wire       [0:0]    _zz_heap_0_0_11;
  wire       [0:0]    _zz_heap_0_0_12;
  wire       [0:0]    _zz_heap_0_0_13;
  wire       [0:0]    _zz_heap_0_0_14;
  wire       [0:0]    _zz_heap_0_0_15;
  wire       [0:0]    _zz_heap_0_0_16;
  wire       [0:0]    _zz_heap_0_0_17;
  wire       [0:0]    _zz_heap_0_0_18;
  wire       [0:0]    _zz_heap_0_0_19;
  wire       [0:0]    _zz_heap_0_0_20;
  wire       [0:0]    _zz_heap_0_0_21;
  wire       [0:0]    _zz_heap_0_0_22;
  wire       [0:0]    _zz_heap_0_0_23;
  wire       [0:0]    _zz_heap_0_0_24;
  wire       [0:0]    _zz_heap_0_0_25;
  wire       [0:0]    _zz_heap_0_0_26;
  wire       [0:0]    _zz_heap_1_0;
  wire       [0:0]    _zz_heap_1_0_1;
  wire       [0:0]    _zz_heap_1_0_2;
  wire       [0:0]    _zz_heap_0_1;
  wire       [0:0]    _zz_heap_0_1_1;
  wire       [0:0]    _zz_heap_0_1_2;
  wire       [0:0]    _zz_heap_1_0_3;
  wire       [0:0]    _zz_heap_1_0_4;
  wire       [0:0]    _zz_heap_1_0_5;
  wire       [0:0]    _zz_heap_0_1_3;
  wire       [0:0]    _zz_heap_0_1_4;
  wire       [0:0]    _zz_heap_0_1_5;
  wire       [0:0]    _zz_heap_1_0_6;
  wire       [0:0]    _zz_heap_1_0_7;
  wire       [0:0]    _zz_heap_1_0_8;
  wire       [0:0]    _zz_heap_0_1_6;
  wire       [0:0]    _zz_heap_0_1_7;
  wire       [0:0]    _zz_heap_0_1_8;
  wire       [0:0]    _zz_heap_1_0_9;
  wire       [0:0]    _zz_heap_1_0_10;
  wire       [0:0]    _zz_heap_1_0_11;
  wire       [0:0]    _zz_heap_0_1_9;
  wire       [0:0]    _zz_heap_0_1_10;
  wire       [0:0]    _zz_heap_0_1_11;
  wire       [0:0]    _zz_heap_0_1_12;
  wire       [0:0]    _zz_heap_0_1_13;
  wire       [0:0]    _zz_heap_0_1_14;
  wire       [0:0]    _zz_heap_0_1_15;
  wire       [0:0]    _zz_heap_0_0_27;
  wire       [0:0]    _zz_heap_3_0_9;
  wire       [0:0]    _zz_heap_0_0_28;
  wire       [0:0]    _zz_heap_3_0_10;
  wire       [0:0]    _zz_heap_3_0_11;
  wire       [0:0]    _zz_heap_0_0_29;
  wire       [0:0]    _zz_heap_3_0_12;
  wire       [0:0]    _zz_heap_0_0_30;
  wire       [0:0]    _zz_heap_3_0_13;
  wire       [0:0]    _zz_heap_3_0_14;
  wire       [0:0]    _zz_heap_0_0_31;
  wire       [0:0]    _zz_heap_3_0_15;
  wire       [0:0]    _zz_heap_0_0_32;
  wire       [0:0]    _zz_heap_3_0_16;
  wire       [0:0]    _zz_heap_3_0_17;
  wire       [0:0]    _zz_heap_0_0_33;
  wire       [0:0]    _zz_heap_1_0_12;
  wire       [0:0]    _zz_heap_0_0_34;
  wire       [0:0]    _zz_heap_1_0_13;
  wire       [0:0]    _zz_heap_1_0_14;
  wire       [0:0]    _zz_heap_0_0_35;
  wire       [0:0]    _zz_heap_1_0_15;
  wire       [0:0]    _zz_heap_0_0_36;
  wire       [0:0]    _zz_heap_1_0_16;
  wire       [0:0]    _zz_heap_1_0_17;
  wire       [0:0]    _zz_heap_0_0_37;
  wire       [0:0]    _zz_heap_1_0_18;
  wire       [0:0]    _zz_heap_0_0_38;
  wire       [0:0]    _zz_heap_1_0_19;
  wire       [0:0]    _zz_heap_1_0_20;
  wire       [0:0]    _zz_heap_0_1_16;
  wire       [0:0]    _zz_heap_1_0_21;
  wire       [0:0]    _zz_heap_0_1_17;
  wire       [0:0]    _zz_heap_1_0_22;
  wire       [0:0]    _zz_heap_1_0_23;
  wire       [0:0]    _zz_heap_0_1_18;
  wire       [0:0]    _zz_heap_1_0_24;
  wire       [0:0]    _zz_heap_0_1_19;
  wire       [0:0]    _zz_heap_1_0_25;
  wire       [0:0]    _zz_heap_1_0_26;
  wire       [0:0]    _zz_heap_0_1_20;
  wire       [0:0]    _zz_heap_1_0_27;
  wire       [0:0]    _zz_heap_0_1_21;
  wire       [0:0]    _zz_heap_1_0_28;
  wire       [0:0]    _zz_heap_1_0_29;
  wire       [0:0]    _zz_heap_0_1_22;
  wire       [0:0]    _zz_heap_1_0_30;
  wire       [0:0]    _zz_heap_0_1_23;
  wire       [0:0]    _zz_heap_1_0_31;
  wire       [0:0]    _zz_heap_1_0_32;
  wire       [0:0]    _zz_heap_0_1_24;
  wire       [0:0]    _zz_heap_1_0_33;
  wire       [0:0]    _zz_heap_1_0_34;
  reg        [0:0]    _zz_heap_0_0_39;
  reg        [0:0]    _zz_heap_0_0_40;
  reg        [0:0]    _zz_heap_0_0_41;
  reg        [0:0]    _zz_heap_0_0_42;
  reg        [0:0]    _zz_heap_0_0_43;
  reg        [0:0]    _zz_heap_0_0_44;
  reg        [0:0]    _zz_heap_0_1_25;
  reg        [0:0]    _zz_heap_0_1_26;
  reg        [0:0]    _zz_heap_0_1_27;
  reg        [0:0]    _zz_heap_0_1_28;
  reg        [0:0]    _zz_heap_0_1_29;
  reg        [0:0]    _zz_heap_3_0_18;
  reg        [0:0]    _zz_heap_3_0_19;
  reg        [0:0]    _zz_heap_3_0_20;
  reg        [0:0]    _zz_heap_1_0_35;
  reg        [0:0]    _zz_heap_1_0_36;
  reg        [0:0]    _zz_heap_1_0_37;
  reg        [0:0]    _zz_heap_1_0_38;
  reg        [0:0]    _zz_heap_1_0_39;
  reg        [0:0]    _zz_heap_1_0_40;
  reg        [0:0]    _zz_heap_1_0_41;
  reg        [0:0]    _zz_heap_1_0_42;
  reg        [0:0]    _zz_heap_3_0_21;
  reg        [0:0]    _zz_heap_3_0_22;
  reg        [0:0]    _zz_heap_3_0_23;
  reg        [0:0]    _zz_heap_2_1;
  reg        [0:0]    _zz_heap_2_1_1;
  reg        [0:0]    _zz_heap_2_1_2;
  reg        [0:0]    _zz_heap_2_1_3;
  reg        [0:0]    _zz_heap_2_1_4;
  reg        [0:0]    _zz_heap_2_1_5;
  reg        [0:0]    _zz_heap_2_1_6;
  reg        [0:0]    _zz_heap_2_1_7;
  wire       [0:0]    _zz_heap_0_0_45;
  wire       [0:0]    _zz_heap_1_0_43;
  wire       [0:0]    _zz_heap_0_0_46;
  wire       [0:0]    _zz_heap_1_0_44;
  wire       [0:0]    _zz_heap_1_0_45;
  wire       [0:0]    _zz_heap_0_1_30;
  wire       [0:0]    _zz_heap_1_0_46;
  wire       [0:0]    _zz_heap_1_0_47;
  wire       [0:0]    _zz_heap_1_0_48;
  wire       [0:0]    _zz_heap_3_0_24;
  wire       [0:0]    _zz_heap_1_0_49;
  wire       [0:0]    _zz_heap_3_0_25;
  wire       [0:0]    _zz_heap_3_0_26;
  wire       [0:0]    _zz_heap_1_0_50;
  wire       [0:0]    _zz_heap_2_1_8;
  wire       [0:0]    _zz_heap_2_1_9;
  wire       [0:0]    _zz_heap_2_1_10;
  wire       [0:0]    _zz_heap_3_0_27;
  wire       [0:0]    _zz_heap_2_1_11;
  wire       [0:0]    _zz_heap_3_0_28;
  wire       [0:0]    _zz_heap_3_0_29;
  wire       [0:0]    _zz_heap_2_1_12;
  wire       [0:0]    _zz_heap_3_0_30;
  wire       [0:0]    _zz_heap_3_0_31;
  reg        [0:0]    _zz_heap_0_0_47;
  reg        [0:0]    _zz_heap_0_1_31;
  reg        [0:0]    _zz_heap_1_0_51;
  reg        [0:0]    _zz_heap_1_0_52;
  reg        [0:0]    _zz_heap_1_0_53;
  reg        [0:0]    _zz_heap_1_0_54;
  reg        [0:0]    _zz_heap_3_0_32;
  reg        [0:0]    _zz_heap_3_0_33;
  reg        [0:0]    _zz_heap_3_0_34;
  reg        [0:0]    _zz_heap_2_1_13;
  reg        [0:0]    _zz_heap_2_1_14;
  reg        [0:0]    _zz_heap_2_1_15;
  reg        [0:0]    _zz_heap_3_0_35;
  reg        [0:0]    _zz_heap_3_0_36;
  reg        [0:0]    _zz_heap_3_0_37;
  reg        [0:0]    _zz_heap_3_0_38;
  reg        [0:0]    _zz_heap_4_1;
  reg        [0:0]    _zz_heap_4_1_1;
  wire       [0:0]    _zz_heap_1_0_55;
  wire       [0:0]    _zz_heap_2_0;
  wire       [0:0]    _zz_heap_2_0_1;
  wire       [0:0]    _zz_heap_2_1_16;
  wire       [0:0]    _zz_heap_3_0_39;
  wire       [0:0]    _zz_heap_2_1_17;
  wire       [0:0]    _zz_heap_3_0_40;
  wire       [0:0]    _zz_heap_3_0_41;
  wire       [0:0]    _zz_heap_3_0_42;
  wire       [0:0]    _zz_heap_5_1;
  wire       [0:0]    _zz_heap_5_1_1;
  reg        [0:0]    _zz_heap_0_0_48;
  reg        [0:0]    _zz_heap_0_1_32;
  reg        [0:0]    _zz_heap_1_0_56;
  reg        [0:0]    _zz_heap_2_0_2;
  reg        [0:0]    _zz_heap_2_1_18;
  reg        [0:0]    _zz_heap_3_0_43;
  reg        [0:0]    _zz_heap_3_0_44;
  reg        [0:0]    _zz_heap_3_0_45;
  reg        [0:0]    _zz_heap_4_1_2;
  reg        [0:0]    _zz_heap_4_1_3;
  reg        [0:0]    _zz_heap_4_1_4;
  reg        [0:0]    _zz_heap_4_1_5;
  reg        [0:0]    _zz_heap_5_1_2;
  wire       [0:0]    _zz_heap_4_1_6;
  wire       [0:0]    _zz_heap_5_0;
  wire       [0:0]    _zz_heap_5_0_1;
  reg        [0:0]    heap_0_0;
  reg        [0:0]    heap_0_1;
  reg        [0:0]    heap_1_0;
  reg        [0:0]    heap_2_0;
  reg        [0:0]    heap_2_1;
  reg        [0:0]    heap_3_0;
  reg        [0:0]    heap_4_0;
  reg        [0:0]    heap_4_1;
  reg        [0:0]    heap_5_0;
  reg        [0:0]    heap_5_1;
  reg        [0:0]    heap_6_0;
  wire       [0:0]    _zz_wordWeight;
  wire       [0:0]    _zz_wordWeight_1;
  wire       [0:0]    _zz_wordWeight_2;
  wire       [0:0]    _zz_wordWeight_3;
  wire       [0:0]    _zz_wordWeight_4;
  reg        [6:0]    wordWeight;
  reg                 io_syndrome_valid_delay_1;
  reg                 io_syndrome_valid_delay_2;
  reg                 io_syndrome_valid_delay_3;
  reg                 io_syndrome_valid_delay_4;
  reg                 adds;
  reg                 _zz_weighed;
  reg                 _zz_weighed_1;
  reg                 _zz_weighed_2;
  reg                 _zz_weighed_3;
  reg                 weighed;
  reg        [15:0]   weight;
  reg                 multiplying;
  reg                 step_willIncrement;
  wire                step_willDecrement;
  wire                step_willClear;
  wire                step_willLoad;
  reg        [3:0]    step_valueNext;
  reg        [3:0]    step_value;
  wire                step_willOverflowIfInc;
  wire                step_willUnderflowIfDec;
  wire                step_willOverflow;
  wire                step_willUnderflow;
  reg        [37:0]   line;
  reg        [7:0]    lowest;
  wire       [21:0]   onLine;
  reg        [7:0]    _zz_saturated;
  reg        [7:0]    saturated;
  reg        [7:0]    _zz_io_flipFrom;
  wire       [8:0]    _zz_io_grayFrom;
  reg        [7:0]    _zz_io_grayFrom_1;
  reg        [7:0]    _zz_io_grayFrom_2;
  reg                 _zz_io_busy;

  assign _zz_step_valueNext_1 = step_willIncrement;
  assign _zz_step_valueNext = {3'd0, _zz_step_valueNext_1};
  assign _zz_weight = {9'd0, wordWeight};
  assign _zz_line = ({1'b0,line} + _zz_line_1);
  assign _zz_line_2 = {1'b0,(weight[0] ? io_slope : 26'h0)};
  assign _zz_line_1 = {12'd0, _zz_line_2};
  assign _zz_lowest = ({1'b0,io_d} + _zz_lowest_1);
  assign _zz_lowest_2 = {1'b0,1'b1};
  assign _zz_lowest_1 = {7'd0, _zz_lowest_2};
  assign _zz__zz_io_flipFrom = (lowest + 8'h01);
  assign _zz__zz_io_grayFrom_1 = {1'b0,2'b11};
  assign _zz__zz_io_grayFrom = {6'd0, _zz__zz_io_grayFrom_1};
  assign _zz_wordWeight_5 = ((heap_2_0 ^ heap_2_1) ^ _zz_wordWeight_1);
  assign _zz_wordWeight_6 = {(heap_1_0 ^ _zz_wordWeight),(heap_0_0 ^ heap_0_1)};
  assign _zz_heap_3_0 = io_syndrome_payload_fragment[0 : 0];
  assign _zz_heap_3_0_1 = io_syndrome_payload_fragment[1 : 1];
  assign _zz_heap_3_0_2 = io_syndrome_payload_fragment[2 : 2];
  assign _zz_heap_0_0 = io_syndrome_payload_fragment[3 : 3];
  assign _zz_heap_0_0_1 = io_syndrome_payload_fragment[4 : 4];
  assign _zz_heap_0_0_2 = io_syndrome_payload_fragment[5 : 5];
  assign _zz_heap_3_0_3 = io_syndrome_payload_fragment[6 : 6];
  assign _zz_heap_3_0_4 = io_syndrome_payload_fragment[7 : 7];
  assign _zz_heap_3_0_5 = io_syndrome_payload_fragment[8 : 8];
  assign _zz_heap_0_0_3 = io_syndrome_payload_fragment[9 : 9];
  assign _zz_heap_0_0_4 = io_syndrome_payload_fragment[10 : 10];
  assign _zz_heap_0_0_5 = io_syndrome_payload_fragment[11 : 11];
  assign _zz_heap_3_0_6 = io_syndrome_payload_fragment[12 : 12];
  assign _zz_heap_3_0_7 = io_syndrome_payload_fragment[13 : 13];
  assign _zz_heap_3_0_8 = io_syndrome_payload_fragment[14 : 14];
  assign _zz_heap_0_0_6 = io_syndrome_payload_fragment[15 : 15];
  assign _zz_heap_0_0_7 = io_syndrome_payload_fragment[16 : 16];
  assign _zz_heap_0_0_8 = io_syndrome_payload_fragment[17 : 17];
  assign _zz_heap_0_0_9 = io_syndrome_payload_fragment[18 : 18];
  assign _zz_heap_0_0_10 = io_syndrome_payload_fragment[19 : 19];
  assign _zz_heap_0_0_11 = io_syndrome_payload_fragment[20 : 20];
  assign _zz_heap_0_0_12 = io_syndrome_payload_fragment[21 : 21];
  assign _zz_heap_0_0_13 = io_syndrome_payload_fragment[22 : 22];
  assign _zz_heap_0_0_14 = io_syndrome_payload_fragment[23 : 23];
  assign _zz_heap_0_0_15 = io_syndrome_payload_fragment[24 : 24];
  assign _zz_heap_0_0_16 = io_syndrome_payload_fragment[25 : 25];
  assign _zz_heap_0_0_17 = io_syndrome_payload_fragment[26 : 26];
  assign _zz_heap_0_0_18 = io_syndrome_payload_fragment[27 : 27];
  assign _zz_heap_0_0_19 = io_syndrome_payload_fragment[28 : 28];
  assign _zz_heap_0_0_20 = io_syndrome_payload_fragment[29 : 29];
  assign _zz_heap_0_0_21 = io_syndrome_payload_fragment[30 : 30];
  assign _zz_heap_0_0_22 = io_syndrome_payload_fragment[31 : 31];
  assign _zz_heap_0_0_23 = io_syndrome_payload_fragment[32 : 32];
  assign _zz_heap_0_0_24 = io_syndrome_payload_fragment[33 : 33];
  assign _zz_heap_0_0_25 = io_syndrome_payload_fragment[34 : 34];
  assign _zz_heap_0_0_26 = io_syndrome_payload_fragment[35 : 35];
  assign _zz_heap_1_0 = io_syndrome_payload_fragment[36 : 36];
  assign _zz_heap_1_0_1 = io_syndrome_payload_fragment[37 : 37];
  assign _zz_heap_1_0_2 = io_syndrome_payload_fragment[38 : 38];
  assign _zz_heap_0_1 = io_syndrome_payload_fragment[39 : 39];
  assign _zz_heap_0_1_1 = io_syndrome_payload_fragment[40 : 40];
  assign _zz_heap_0_1_2 = io_syndrome_payload_fragment[41 : 41];
  assign _zz_heap_1_0_3 = io_syndrome_payload_fragment[42 : 42];
  assign _zz_heap_1_0_4 = io_syndrome_payload_fragment[43 : 43];
  assign _zz_heap_1_0_5 = io_syndrome_payload_fragment[44 : 44];
  assign _zz_heap_0_1_3 = io_syndrome_payload_fragment[45 : 45];
  assign _zz_heap_0_1_4 = io_syndrome_payload_fragment[46 : 46];
  assign _zz_heap_0_1_5 = io_syndrome_payload_fragment[47 : 47];
  assign _zz_heap_1_0_6 = io_syndrome_payload_fragment[48 : 48];
  assign _zz_heap_1_0_7 = io_syndrome_payload_fragment[49 : 49];
  assign _zz_heap_1_0_8 = io_syndrome_payload_fragment[50 : 50];
  assign _zz_heap_0_1_6 = io_syndrome_payload_fragment[51 : 51];
  assign _zz_heap_0_1_7 = io_syndrome_payload_fragment[52 : 52];
  assign _zz_heap_0_1_8 = io_syndrome_payload_fragment[53 : 53];
  assign _zz_heap_1_0_9 = io_syndrome_payload_fragment[54 : 54];
  assign _zz_heap_1_0_10 = io_syndrome_payload_fragment[55 : 55];
  assign _zz_heap_1_0_11 = io_syndrome_payload_fragment[56 : 56];
  assign _zz_heap_0_1_9 = io_syndrome_payload_fragment[57 : 57];
  assign _zz_heap_0_1_10 = io_syndrome_payload_fragment[58 : 58];
  assign _zz_heap_0_1_11 = io_syndrome_payload_fragment[59 : 59];
  assign _zz_heap_0_1_12 = io_syndrome_payload_fragment[60 : 60];
  assign _zz_heap_0_1_13 = io_syndrome_payload_fragment[61 : 61];
  assign _zz_heap_0_1_14 = io_syndrome_payload_fragment[62 : 62];
  assign _zz_heap_0_1_15 = io_syndrome_payload_fragment[63 : 63];
  assign _zz_heap_0_0_27 = ((_zz_heap_3_0 ^ _zz_heap_3_0_1) ^ _zz_heap_3_0_2);
  assign _zz_heap_3_0_9 = ((_zz_heap_3_0 & _zz_heap_3_0_1) | (_zz_heap_3_0_2 & (_zz_heap_3_0 ^ _zz_heap_3_0_1)));
  assign _zz_heap_0_0_28 = ((_zz_heap_0_0_27 ^ _zz_heap_0_0) ^ _zz_heap_0_0_1);
  assign _zz_heap_3_0_10 = ((_zz_heap_0_0_27 & _zz_heap_0_0) | (_zz_heap_0_0_1 & (_zz_heap_0_0_27 ^ _zz_heap_0_0)));
  assign _zz_heap_3_0_11 = (_zz_heap_0_0_28 & _zz_heap_0_0_2);
  assign _zz_heap_0_0_29 = ((_zz_heap_3_0_3 ^ _zz_heap_3_0_4) ^ _zz_heap_3_0_5);
  assign _zz_heap_3_0_12 = ((_zz_heap_3_0_3 & _zz_heap_3_0_4) | (_zz_heap_3_0_5 & (_zz_heap_3_0_3 ^ _zz_heap_3_0_4)));
  assign _zz_heap_0_0_30 = ((_zz_heap_0_0_29 ^ _zz_heap_0_0_3) ^ _zz_heap_0_0_4);
  assign _zz_heap_3_0_13 = ((_zz_heap_0_0_29 & _zz_heap_0_0_3) | (_zz_heap_0_0_4 & (_zz_heap_0_0_29 ^ _zz_heap_0_0_3)));
  assign _zz_heap_3_0_14 = (_zz_heap_0_0_30 & _zz_heap_0_0_5);
  assign _zz_heap_0_0_31 = ((_zz_heap_3_0_6 ^ _zz_heap_3_0_7) ^ _zz_heap_3_0_8);
  assign _zz_heap_3_0_15 = ((_zz_heap_3_0_6 & _zz_heap_3_0_7) | (_zz_heap_3_0_8 & (_zz_heap_3_0_6 ^ _zz_heap_3_0_7)));
  assign _zz_heap_0_0_32 = ((_zz_heap_0_0_31 ^ _zz_heap_0_0_6) ^ _zz_heap_0_0_7);
  assign _zz_heap_3_0_16 = ((_zz_heap_0_0_31 & _zz_heap_0_0_6) | (_zz_heap_0_0_7 & (_zz_heap_0_0_31 ^ _zz_heap_0_0_6)));
  assign _zz_heap_3_0_17 = (_zz_heap_0_0_32 & _zz_heap_0_0_8);
  assign _zz_heap_0_0_33 = ((_zz_heap_0_0_9 ^ _zz_heap_0_0_10) ^ _zz_heap_0_0_11);
  assign _zz_heap_1_0_12 = ((_zz_heap_0_0_9 & _zz_heap_0_0_10) | (_zz_heap_0_0_11 & (_zz_heap_0_0_9 ^ _zz_heap_0_0_10)));
  assign _zz_heap_0_0_34 = ((_zz_heap_0_0_33 ^ _zz_heap_0_0_12) ^ _zz_heap_0_0_13);
  assign _zz_heap_1_0_13 = ((_zz_heap_0_0_33 & _zz_heap_0_0_12) | (_zz_heap_0_0_13 & (_zz_heap_0_0_33 ^ _zz_heap_0_0_12)));
  assign _zz_heap_1_0_14 = (_zz_heap_0_0_34 & _zz_heap_0_0_14);
  assign _zz_heap_0_0_35 = ((_zz_heap_0_0_15 ^ _zz_heap_0_0_16) ^ _zz_heap_0_0_17);
  assign _zz_heap_1_0_15 = ((_zz_heap_0_0_15 & _zz_heap_0_0_16) | (_zz_heap_0_0_17 & (_zz_heap_0_0_15 ^ _zz_heap_0_0_16)));
  assign _zz_heap_0_0_36 = ((_zz_heap_0_0_35 ^ _zz_heap_0_0_18) ^ _zz_heap_0_0_19);
  assign _zz_heap_1_0_16 = ((_zz_heap_0_0_35 & _zz_heap_0_0_18) | (_zz_heap_0_0_19 & (_zz_heap_0_0_35 ^ _zz_heap_0_0_18)));
  assign _zz_heap_1_0_17 = (_zz_heap_0_0_36 & _zz_heap_0_0_20);
  assign _zz_heap_0_0_37 = ((_zz_heap_0_0_21 ^ _zz_heap_0_0_22) ^ _zz_heap_0_0_23);
  assign _zz_heap_1_0_18 = ((_zz_heap_0_0_21 & _zz_heap_0_0_22) | (_zz_heap_0_0_23 & (_zz_heap_0_0_21 ^ _zz_heap_0_0_22)));
  assign _zz_heap_0_0_38 = ((_zz_heap_0_0_37 ^ _zz_heap_0_0_24) ^ _zz_heap_0_0_25);
  assign _zz_heap_1_0_19 = ((_zz_heap_0_0_37 & _zz_heap_0_0_24) | (_zz_heap_0_0_25 & (_zz_heap_0_0_37 ^ _zz_heap_0_0_24)));
  assign _zz_heap_1_0_20 = (_zz_heap_0_0_38 & _zz_heap_0_0_26);
  assign _zz_heap_0_1_16 = ((_zz_heap_1_0 ^ _zz_heap_1_0_1) ^ _zz_heap_1_0_2);
  assign _zz_heap_1_0_21 = ((_zz_heap_1_0 & _zz_heap_1_0_1) | (_zz_heap_1_0_2 & (_zz_heap_1_0 ^ _zz_heap_1_0_1)));
  assign _zz_heap_0_1_17 = ((_zz_heap_0_1_16 ^ _zz_heap_0_1) ^ _zz_heap_0_1_1);
  assign _zz_heap_1_0_22 = ((_zz_heap_0_1_16 & _zz_heap_0_1) | (_zz_heap_0_1_1 & (_zz_heap_0_1_16 ^ _zz_heap_0_1)));
  assign _zz_heap_1_0_23 = (_zz_heap_0_1_17 & _zz_heap_0_1_2);
  assign _zz_heap_0_1_18 = ((_zz_heap_1_0_3 ^ _zz_heap_1_0_4) ^ _zz_heap_1_0_5);
  assign _zz_heap_1_0_24 = ((_zz_heap_1_0_3 & _zz_heap_1_0_4) | (_zz_heap_1_0_5 & (_zz_heap_1_0_3 ^ _zz_heap_1_0_4)));
  assign _zz_heap_0_1_19 = ((_zz_heap_0_1_18 ^ _zz_heap_0_1_3) ^ _zz_heap_0_1_4);
  assign _zz_heap_1_0_25 = ((_zz_heap_0_1_18 & _zz_heap_0_1_3) | (_zz_heap_0_1_4 & (_zz_heap_0_1_18 ^ _zz_heap_0_1_3)));
  assign _zz_heap_1_0_26 = (_zz_heap_0_1_19 & _zz_heap_0_1_5);
  assign _zz_heap_0_1_20 = ((_zz_heap_1_0_6 ^ _zz_heap_1_0_7) ^ _zz_heap_1_0_8);
  assign _zz_heap_1_0_27 = ((_zz_heap_1_0_6 & _zz_heap_1_0_7) | (_zz_heap_1_0_8 & (_zz_heap_1_0_6 ^ _zz_heap_1_0_7)));
  assign _zz_heap_0_1_21 = ((_zz_heap_0_1_20 ^ _zz_heap_0_1_6) ^ _zz_heap_0_1_7);
  assign _zz_heap_1_0_28 = ((_zz_heap_0_1_20 & _zz_heap_0_1_6) | (_zz_heap_0_1_7 & (_zz_heap_0_1_20 ^ _zz_heap_0_1_6)));
  assign _zz_heap_1_0_29 = (_zz_heap_0_1_21 & _zz_heap_0_1_8);
  assign _zz_heap_0_1_22 = ((_zz_heap_1_0_9 ^ _zz_heap_1_0_10) ^ _zz_heap_1_0_11);
  assign _zz_heap_1_0_30 = ((_zz_heap_1_0_9 & _zz_heap_1_0_10) | (_zz_heap_1_0_11 & (_zz_heap_1_0_9 ^ _zz_heap_1_0_10)));
  assign _zz_heap_0_1_23 = ((_zz_heap_0_1_22 ^ _zz_heap_0_1_9) ^ _zz_heap_0_1_10);
  assign _zz_heap_1_0_31 = ((_zz_heap_0_1_22 & _zz_heap_0_1_9) | (_zz_heap_0_1_10 & (_zz_heap_0_1_22 ^ _zz_heap_0_1_9)));
  assign _zz_heap_1_0_32 = (_zz_heap_0_1_23 & _zz_heap_0_1_11);
  assign _zz_heap_0_1_24 = ((_zz_heap_0_1_12 ^ _zz_heap_0_1_13) ^ _zz_heap_0_1_14);
  assign _zz_heap_1_0_33 = ((_zz_heap_0_1_12 & _zz_heap_0_1_13) | (_zz_heap_0_1_14 & (_zz_heap_0_1_12 ^ _zz_heap_0_1_13)));
  assign _zz_heap_1_0_34 = (_zz_heap_0_1_24 & _zz_heap_0_1_15);
  assign _zz_heap_0_0_45 = ((_zz_heap_0_0_39 ^ _zz_heap_0_0_40) ^ _zz_heap_0_0_41);
  assign _zz_heap_1_0_43 = ((_zz_heap_0_0_39 & _zz_heap_0_0_40) | (_zz_heap_0_0_41 & (_zz_heap_0_0_39 ^ _zz_heap_0_0_40)));
  assign _zz_heap_0_0_46 = ((_zz_heap_0_0_45 ^ _zz_heap_0_0_42) ^ _zz_heap_0_0_43);
  assign _zz_heap_1_0_44 = ((_zz_heap_0_0_45 & _zz_heap_0_0_42) | (_zz_heap_0_0_43 & (_zz_heap_0_0_45 ^ _zz_heap_0_0_42)));
  assign _zz_heap_1_0_45 = (_zz_heap_0_0_46 & _zz_heap_0_0_44);
  assign _zz_heap_0_1_30 = ((_zz_heap_0_1_25 ^ _zz_heap_0_1_26) ^ _zz_heap_0_1_27);
  assign _zz_heap_1_0_46 = ((_zz_heap_0_1_25 & _zz_heap_0_1_26) | (_zz_heap_0_1_27 & (_zz_heap_0_1_25 ^ _zz_heap_0_1_26)));
  assign _zz_heap_1_0_47 = ((_zz_heap_0_1_30 & _zz_heap_0_1_28) | (_zz_heap_0_1_29 & (_zz_heap_0_1_30 ^ _zz_heap_0_1_28)));
  assign _zz_heap_1_0_48 = ((_zz_heap_3_0_18 ^ _zz_heap_3_0_19) ^ _zz_heap_3_0_20);
  assign _zz_heap_3_0_24 = ((_zz_heap_3_0_18 & _zz_heap_3_0_19) | (_zz_heap_3_0_20 & (_zz_heap_3_0_18 ^ _zz_heap_3_0_19)));
  assign _zz_heap_1_0_49 = ((_zz_heap_1_0_48 ^ _zz_heap_1_0_35) ^ _zz_heap_1_0_36);
  assign _zz_heap_3_0_25 = ((_zz_heap_1_0_48 & _zz_heap_1_0_35) | (_zz_heap_1_0_36 & (_zz_heap_1_0_48 ^ _zz_heap_1_0_35)));
  assign _zz_heap_3_0_26 = (_zz_heap_1_0_49 & _zz_heap_1_0_37);
  assign _zz_heap_1_0_50 = ((_zz_heap_1_0_38 ^ _zz_heap_1_0_39) ^ _zz_heap_1_0_40);
  assign _zz_heap_2_1_8 = ((_zz_heap_1_0_38 & _zz_heap_1_0_39) | (_zz_heap_1_0_40 & (_zz_heap_1_0_38 ^ _zz_heap_1_0_39)));
  assign _zz_heap_2_1_9 = ((_zz_heap_1_0_50 & _zz_heap_1_0_41) | (_zz_heap_1_0_42 & (_zz_heap_1_0_50 ^ _zz_heap_1_0_41)));
  assign _zz_heap_2_1_10 = ((_zz_heap_3_0_21 ^ _zz_heap_3_0_22) ^ _zz_heap_3_0_23);
  assign _zz_heap_3_0_27 = ((_zz_heap_3_0_21 & _zz_heap_3_0_22) | (_zz_heap_3_0_23 & (_zz_heap_3_0_21 ^ _zz_heap_3_0_22)));
  assign _zz_heap_2_1_11 = ((_zz_heap_2_1_10 ^ _zz_heap_2_1) ^ _zz_heap_2_1_1);
  assign _zz_heap_3_0_28 = ((_zz_heap_2_1_10 & _zz_heap_2_1) | (_zz_heap_2_1_1 & (_zz_heap_2_1_10 ^ _zz_heap_2_1)));
  assign _zz_heap_3_0_29 = (_zz_heap_2_1_11 & _zz_heap_2_1_2);
  assign _zz_heap_2_1_12 = ((_zz_heap_2_1_3 ^ _zz_heap_2_1_4) ^ _zz_heap_2_1_5);
  assign _zz_heap_3_0_30 = ((_zz_heap_2_1_3 & _zz_heap_2_1_4) | (_zz_heap_2_1_5 & (_zz_heap_2_1_3 ^ _zz_heap_2_1_4)));
  assign _zz_heap_3_0_31 = ((_zz_heap_2_1_12 & _zz_heap_2_1_6) | (_zz_heap_2_1_7 & (_zz_heap_2_1_12 ^ _zz_heap_2_1_6)));
  assign _zz_heap_1_0_55 = ((_zz_heap_1_0_51 ^ _zz_heap_1_0_52) ^ _zz_heap_1_0_53);
  assign _zz_heap_2_0 = ((_zz_heap_1_0_51 & _zz_heap_1_0_52) | (_zz_heap_1_0_53 & (_zz_heap_1_0_51 ^ _zz_heap_1_0_52)));
  assign _zz_heap_2_0_1 = (_zz_heap_1_0_55 & _zz_heap_1_0_54);
  assign _zz_heap_2_1_16 = ((_zz_heap_3_0_32 ^ _zz_heap_3_0_33) ^ _zz_heap_3_0_34);
  assign _zz_heap_3_0_39 = ((_zz_heap_3_0_32 & _zz_heap_3_0_33) | (_zz_heap_3_0_34 & (_zz_heap_3_0_32 ^ _zz_heap_3_0_33)));
  assign _zz_heap_2_1_17 = ((_zz_heap_2_1_16 ^ _zz_heap_2_1_13) ^ _zz_heap_2_1_14);
  assign _zz_heap_3_0_40 = ((_zz_heap_2_1_16 & _zz_heap_2_1_13) | (_zz_heap_2_1_14 & (_zz_heap_2_1_16 ^ _zz_heap_2_1_13)));
  assign _zz_heap_3_0_41 = (_zz_heap_2_1_17 & _zz_heap_2_1_15);
  assign _zz_heap_3_0_42 = ((_zz_heap_3_0_35 ^ _zz_heap_3_0_36) ^ _zz_heap_3_0_37);
  assign _zz_heap_5_1 = ((_zz_heap_3_0_35 & _zz_heap_3_0_36) | (_zz_heap_3_0_37 & (_zz_heap_3_0_35 ^ _zz_heap_3_0_36)));
  assign _zz_heap_5_1_1 = (_zz_heap_3_0_42 & _zz_heap_3_0_38);
  assign _zz_heap_4_1_6 = ((_zz_heap_4_1_2 ^ _zz_heap_4_1_3) ^ _zz_heap_4_1_4);
  assign _zz_heap_5_0 = ((_zz_heap_4_1_2 & _zz_heap_4_1_3) | (_zz_heap_4_1_4 & (_zz_heap_4_1_2 ^ _zz_heap_4_1_3)));
  assign _zz_heap_5_0_1 = (_zz_heap_4_1_6 & _zz_heap_4_1_5);
  assign _zz_wordWeight = (heap_0_0 & heap_0_1);
  assign _zz_wordWeight_1 = (heap_1_0 & _zz_wordWeight);
  assign _zz_wordWeight_2 = ((heap_2_0 & heap_2_1) | (_zz_wordWeight_1 & (heap_2_0 ^ heap_2_1)));
  assign _zz_wordWeight_3 = (heap_3_0 & _zz_wordWeight_2);
  assign _zz_wordWeight_4 = ((heap_4_0 & heap_4_1) | (_zz_wordWeight_3 & (heap_4_0 ^ heap_4_1)));
  always @(*) begin
    step_willIncrement = 1'b0;
    if(multiplying) begin
      step_willIncrement = 1'b1;
    end
  end

  assign step_willDecrement = 1'b0;
  assign step_willClear = 1'b0;
  assign step_willLoad = 1'b0;
  assign step_willOverflowIfInc = (step_value == 4'b1111);
  assign step_willUnderflowIfDec = (step_value == 4'b0000);
  assign step_willOverflow = (step_willOverflowIfInc && step_willIncrement);
  always @(*) begin
    step_valueNext = (step_value + _zz_step_valueNext);
    if(step_willClear) begin
      step_valueNext = 4'b0000;
    end
  end

  assign step_willUnderflow = (step_willUnderflowIfDec && step_willDecrement);
  assign onLine = (line >>> 5'd16);
  always @(*) begin
    if((|onLine[21 : 8])) begin
      _zz_saturated = 8'hff;
    end else begin
      _zz_saturated = onLine[7 : 0];
    end
  end

  assign io_flipFrom = _zz_io_flipFrom;
  assign _zz_io_grayFrom = ({1'b0,io_flipFrom} - _zz__zz_io_grayFrom);
  always @(*) begin
    if(_zz_io_grayFrom[8]) begin
      _zz_io_grayFrom_1 = 8'h0;
    end else begin
      _zz_io_grayFrom_1 = _zz_io_grayFrom[7 : 0];
    end
  end

  assign io_grayFrom = _zz_io_grayFrom_2;
  assign io_busy = _zz_io_busy;
  always @(posedge CLKOS) begin
    _zz_heap_0_0_39 <= (_zz_heap_0_0_28 ^ _zz_heap_0_0_2);
    _zz_heap_0_0_40 <= (_zz_heap_0_0_30 ^ _zz_heap_0_0_5);
    _zz_heap_0_0_41 <= (_zz_heap_0_0_32 ^ _zz_heap_0_0_8);
    _zz_heap_0_0_42 <= (_zz_heap_0_0_34 ^ _zz_heap_0_0_14);
    _zz_heap_0_0_43 <= (_zz_heap_0_0_36 ^ _zz_heap_0_0_20);
    _zz_heap_0_0_44 <= (_zz_heap_0_0_38 ^ _zz_heap_0_0_26);
    _zz_heap_0_1_25 <= (_zz_heap_0_1_17 ^ _zz_heap_0_1_2);
    _zz_heap_0_1_26 <= (_zz_heap_0_1_19 ^ _zz_heap_0_1_5);
    _zz_heap_0_1_27 <= (_zz_heap_0_1_21 ^ _zz_heap_0_1_8);
    _zz_heap_0_1_28 <= (_zz_heap_0_1_23 ^ _zz_heap_0_1_11);
    _zz_heap_0_1_29 <= (_zz_heap_0_1_24 ^ _zz_heap_0_1_15);
    _zz_heap_3_0_18 <= ((_zz_heap_3_0_9 ^ _zz_heap_3_0_10) ^ _zz_heap_3_0_11);
    _zz_heap_3_0_19 <= ((_zz_heap_3_0_12 ^ _zz_heap_3_0_13) ^ _zz_heap_3_0_14);
    _zz_heap_3_0_20 <= ((_zz_heap_3_0_15 ^ _zz_heap_3_0_16) ^ _zz_heap_3_0_17);
    _zz_heap_1_0_35 <= ((_zz_heap_1_0_12 ^ _zz_heap_1_0_13) ^ _zz_heap_1_0_14);
    _zz_heap_1_0_36 <= ((_zz_heap_1_0_15 ^ _zz_heap_1_0_16) ^ _zz_heap_1_0_17);
    _zz_heap_1_0_37 <= ((_zz_heap_1_0_18 ^ _zz_heap_1_0_19) ^ _zz_heap_1_0_20);
    _zz_heap_1_0_38 <= ((_zz_heap_1_0_21 ^ _zz_heap_1_0_22) ^ _zz_heap_1_0_23);
    _zz_heap_1_0_39 <= ((_zz_heap_1_0_24 ^ _zz_heap_1_0_25) ^ _zz_heap_1_0_26);
    _zz_heap_1_0_40 <= ((_zz_heap_1_0_27 ^ _zz_heap_1_0_28) ^ _zz_heap_1_0_29);
    _zz_heap_1_0_41 <= ((_zz_heap_1_0_30 ^ _zz_heap_1_0_31) ^ _zz_heap_1_0_32);
    _zz_heap_1_0_42 <= (_zz_heap_1_0_33 ^ _zz_heap_1_0_34);
    _zz_heap_3_0_21 <= ((_zz_heap_3_0_9 & _zz_heap_3_0_10) | (_zz_heap_3_0_11 & (_zz_heap_3_0_9 ^ _zz_heap_3_0_10)));
    _zz_heap_3_0_22 <= ((_zz_heap_3_0_12 & _zz_heap_3_0_13) | (_zz_heap_3_0_14 & (_zz_heap_3_0_12 ^ _zz_heap_3_0_13)));
    _zz_heap_3_0_23 <= ((_zz_heap_3_0_15 & _zz_heap_3_0_16) | (_zz_heap_3_0_17 & (_zz_heap_3_0_15 ^ _zz_heap_3_0_16)));
    _zz_heap_2_1 <= ((_zz_heap_1_0_12 & _zz_heap_1_0_13) | (_zz_heap_1_0_14 & (_zz_heap_1_0_12 ^ _zz_heap_1_0_13)));
    _zz_heap_2_1_1 <= ((_zz_heap_1_0_15 & _zz_heap_1_0_16) | (_zz_heap_1_0_17 & (_zz_heap_1_0_15 ^ _zz_heap_1_0_16)));
    _zz_heap_2_1_2 <= ((_zz_heap_1_0_18 & _zz_heap_1_0_19) | (_zz_heap_1_0_20 & (_zz_heap_1_0_18 ^ _zz_heap_1_0_19)));
    _zz_heap_2_1_3 <= ((_zz_heap_1_0_21 & _zz_heap_1_0_22) | (_zz_heap_1_0_23 & (_zz_heap_1_0_21 ^ _zz_heap_1_0_22)));
    _zz_heap_2_1_4 <= ((_zz_heap_1_0_24 & _zz_heap_1_0_25) | (_zz_heap_1_0_26 & (_zz_heap_1_0_24 ^ _zz_heap_1_0_25)));
    _zz_heap_2_1_5 <= ((_zz_heap_1_0_27 & _zz_heap_1_0_28) | (_zz_heap_1_0_29 & (_zz_heap_1_0_27 ^ _zz_heap_1_0_28)));
    _zz_heap_2_1_6 <= ((_zz_heap_1_0_30 & _zz_heap_1_0_31) | (_zz_heap_1_0_32 & (_zz_heap_1_0_30 ^ _zz_heap_1_0_31)));
    _zz_heap_2_1_7 <= (_zz_heap_1_0_33 & _zz_heap_1_0_34);
    _zz_heap_0_0_47 <= (_zz_heap_0_0_46 ^ _zz_heap_0_0_44);
    _zz_heap_0_1_31 <= ((_zz_heap_0_1_30 ^ _zz_heap_0_1_28) ^ _zz_heap_0_1_29);
    _zz_heap_1_0_51 <= ((_zz_heap_1_0_43 ^ _zz_heap_1_0_44) ^ _zz_heap_1_0_45);
    _zz_heap_1_0_52 <= (_zz_heap_1_0_46 ^ _zz_heap_1_0_47);
    _zz_heap_1_0_53 <= (_zz_heap_1_0_49 ^ _zz_heap_1_0_37);
    _zz_heap_1_0_54 <= ((_zz_heap_1_0_50 ^ _zz_heap_1_0_41) ^ _zz_heap_1_0_42);
    _zz_heap_3_0_32 <= ((_zz_heap_1_0_43 & _zz_heap_1_0_44) | (_zz_heap_1_0_45 & (_zz_heap_1_0_43 ^ _zz_heap_1_0_44)));
    _zz_heap_3_0_33 <= (_zz_heap_1_0_46 & _zz_heap_1_0_47);
    _zz_heap_3_0_34 <= ((_zz_heap_3_0_24 ^ _zz_heap_3_0_25) ^ _zz_heap_3_0_26);
    _zz_heap_2_1_13 <= (_zz_heap_2_1_8 ^ _zz_heap_2_1_9);
    _zz_heap_2_1_14 <= (_zz_heap_2_1_11 ^ _zz_heap_2_1_2);
    _zz_heap_2_1_15 <= ((_zz_heap_2_1_12 ^ _zz_heap_2_1_6) ^ _zz_heap_2_1_7);
    _zz_heap_3_0_35 <= ((_zz_heap_3_0_24 & _zz_heap_3_0_25) | (_zz_heap_3_0_26 & (_zz_heap_3_0_24 ^ _zz_heap_3_0_25)));
    _zz_heap_3_0_36 <= (_zz_heap_2_1_8 & _zz_heap_2_1_9);
    _zz_heap_3_0_37 <= ((_zz_heap_3_0_27 ^ _zz_heap_3_0_28) ^ _zz_heap_3_0_29);
    _zz_heap_3_0_38 <= (_zz_heap_3_0_30 ^ _zz_heap_3_0_31);
    _zz_heap_4_1 <= ((_zz_heap_3_0_27 & _zz_heap_3_0_28) | (_zz_heap_3_0_29 & (_zz_heap_3_0_27 ^ _zz_heap_3_0_28)));
    _zz_heap_4_1_1 <= (_zz_heap_3_0_30 & _zz_heap_3_0_31);
    _zz_heap_0_0_48 <= _zz_heap_0_0_47;
    _zz_heap_0_1_32 <= _zz_heap_0_1_31;
    _zz_heap_1_0_56 <= (_zz_heap_1_0_55 ^ _zz_heap_1_0_54);
    _zz_heap_2_0_2 <= (_zz_heap_2_0 ^ _zz_heap_2_0_1);
    _zz_heap_2_1_18 <= (_zz_heap_2_1_17 ^ _zz_heap_2_1_15);
    _zz_heap_3_0_43 <= (_zz_heap_2_0 & _zz_heap_2_0_1);
    _zz_heap_3_0_44 <= ((_zz_heap_3_0_39 ^ _zz_heap_3_0_40) ^ _zz_heap_3_0_41);
    _zz_heap_3_0_45 <= (_zz_heap_3_0_42 ^ _zz_heap_3_0_38);
    _zz_heap_4_1_2 <= ((_zz_heap_3_0_39 & _zz_heap_3_0_40) | (_zz_heap_3_0_41 & (_zz_heap_3_0_39 ^ _zz_heap_3_0_40)));
    _zz_heap_4_1_3 <= (_zz_heap_5_1 ^ _zz_heap_5_1_1);
    _zz_heap_4_1_4 <= _zz_heap_4_1;
    _zz_heap_4_1_5 <= _zz_heap_4_1_1;
    _zz_heap_5_1_2 <= (_zz_heap_5_1 & _zz_heap_5_1_1);
    heap_0_0 <= _zz_heap_0_0_48;
    heap_0_1 <= _zz_heap_0_1_32;
    heap_1_0 <= _zz_heap_1_0_56;
    heap_2_0 <= _zz_heap_2_0_2;
    heap_2_1 <= _zz_heap_2_1_18;
    heap_3_0 <= ((_zz_heap_3_0_43 ^ _zz_heap_3_0_44) ^ _zz_heap_3_0_45);
    heap_4_0 <= ((_zz_heap_3_0_43 & _zz_heap_3_0_44) | (_zz_heap_3_0_45 & (_zz_heap_3_0_43 ^ _zz_heap_3_0_44)));
    heap_4_1 <= (_zz_heap_4_1_6 ^ _zz_heap_4_1_5);
    heap_5_0 <= (_zz_heap_5_0 ^ _zz_heap_5_0_1);
    heap_5_1 <= _zz_heap_5_1_2;
    heap_6_0 <= (_zz_heap_5_0 & _zz_heap_5_0_1);
    wordWeight <= {(heap_6_0 ^ ((heap_5_0 & heap_5_1) | (_zz_wordWeight_4 & (heap_5_0 ^ heap_5_1)))),{((heap_5_0 ^ heap_5_1) ^ _zz_wordWeight_4),{((heap_4_0 ^ heap_4_1) ^ _zz_wordWeight_3),{(heap_3_0 ^ _zz_wordWeight_2),{_zz_wordWeight_5,_zz_wordWeight_6}}}}};
    if(adds) begin
      weight <= (weight + _zz_weight);
      line <= io_offset;
    end
    if(multiplying) begin
      weight <= (weight >>> 1);
      line <= (_zz_line >>> 1'd1);
    end
    if(io_wipe) begin
      weight <= 16'h0;
      line <= 38'h0;
    end
    lowest <= (_zz_lowest >>> 1'd1);
    saturated <= _zz_saturated;
    _zz_io_flipFrom <= (io_masked ? _zz__zz_io_flipFrom : ((saturated < lowest) ? lowest : saturated));
    _zz_io_grayFrom_2 <= _zz_io_grayFrom_1;
  end

  always @(posedge CLKOS) begin
    if(_zz_1) begin
      io_syndrome_valid_delay_1 <= 1'b0;
      io_syndrome_valid_delay_2 <= 1'b0;
      io_syndrome_valid_delay_3 <= 1'b0;
      io_syndrome_valid_delay_4 <= 1'b0;
      adds <= 1'b0;
      _zz_weighed <= 1'b0;
      _zz_weighed_1 <= 1'b0;
      _zz_weighed_2 <= 1'b0;
      _zz_weighed_3 <= 1'b0;
      weighed <= 1'b0;
      multiplying <= 1'b0;
      step_value <= 4'b0000;
      _zz_io_busy <= 1'b0;
    end else begin
      io_syndrome_valid_delay_1 <= io_syndrome_valid;
      io_syndrome_valid_delay_2 <= io_syndrome_valid_delay_1;
      io_syndrome_valid_delay_3 <= io_syndrome_valid_delay_2;
      io_syndrome_valid_delay_4 <= io_syndrome_valid_delay_3;
      adds <= io_syndrome_valid_delay_4;
      _zz_weighed <= (io_syndrome_valid && io_syndrome_payload_last);
      _zz_weighed_1 <= _zz_weighed;
      _zz_weighed_2 <= _zz_weighed_1;
      _zz_weighed_3 <= _zz_weighed_2;
      weighed <= _zz_weighed_3;
      step_value <= step_valueNext;
      if(weighed) begin
        multiplying <= 1'b1;
      end
      if(step_willOverflow) begin
        multiplying <= 1'b0;
      end
      if(io_syndrome_valid) begin
        _zz_io_busy <= 1'b1;
      end
      if(step_willOverflow) begin
        _zz_io_busy <= 1'b0;
      end
    end
  end


endmodule

module LaneArray (
  input  wire [15:0]   io_shape_r,
  input  wire [9:0]    io_shape_lastWord,
  input  wire [5:0]    io_shape_lastBit,
  input  wire [9:0]    io_shape_words,
  input  wire          io_wipe_valid,
  input  wire [10:0]   io_wipe_payload,
  input  wire          io_element_valid,
  input  wire [63:0]   io_element_payload_data,
  input  wire [0:0]    io_element_payload_slot,
  input  wire          io_element_payload_ofOne,
  input  wire          io_list_valid,
  input  wire [7:0]    io_list_payload_firstRow,
  input  wire          io_list_payload_isError,
  input  wire          io_list_payload_counts,
  input  wire          io_position_valid,
  output wire          io_position_ready,
  input  wire [16:0]   io_position_payload,
  input  wire          io_sweep_valid,
  input  wire [7:0]    io_sweep_payload_firstRow,
  input  wire [8:0]    io_sweep_payload_weight,
  input  wire [0:0]    io_sweep_payload_slot,
  input  wire          io_sweep_payload_counting,
  output wire          io_sums_valid,
  output wire [63:0]   io_sums_payload_planes_0,
  output wire [63:0]   io_sums_payload_planes_1,
  output wire [63:0]   io_sums_payload_planes_2,
  output wire [63:0]   io_sums_payload_planes_3,
  output wire [63:0]   io_sums_payload_planes_4,
  output wire [63:0]   io_sums_payload_planes_5,
  output wire [63:0]   io_sums_payload_planes_6,
  output wire [63:0]   io_sums_payload_planes_7,
  output wire [9:0]    io_sums_payload_index,
  output wire          io_sums_payload_last,
  output reg  [63:0]   io_lastWordMask,
  output wire          io_outOfRange,
  output wire          io_busy,
  input  wire          CLKOS,
  input  wire          _zz_3
);

  wire                lane_0_io_enters;
  wire                lane_0_io_enable;
  wire                lane_1_1_io_enters;
  wire                lane_1_1_io_enable;
  reg        [511:0]  accumulator_memory_spinal_port0;
  wire                elementWriter_1_io_store_valid;
  wire       [10:0]   elementWriter_1_io_store_payload_address;
  wire       [63:0]   elementWriter_1_io_store_payload_data;
  wire       [63:0]   elementWriter_1_io_heads_0;
  wire       [63:0]   elementWriter_1_io_heads_1;
  wire                elementWriter_1_io_busy;
  wire                positionWriter_1_io_position_ready;
  wire       [8:0]    positionWriter_1_io_enter_address;
  wire       [15:0]   positionWriter_1_io_enter_data_offset;
  wire                positionWriter_1_io_enter_data_ofOne;
  wire       [1:0]    positionWriter_1_io_enterLanes;
  wire                positionWriter_1_io_outOfRange;
  wire                positionWriter_1_io_busy;
  wire       [63:0]   lane_0_io_window;
  wire       [63:0]   lane_1_1_io_window;
  wire       [5:0]    _zz_io_lastWordMask;
  wire                _zz_io_lastWordMask_1;
  wire       [0:0]    _zz_io_lastWordMask_2;
  wire       [55:0]   _zz_io_lastWordMask_3;
  wire       [5:0]    _zz_io_lastWordMask_4;
  wire                _zz_io_lastWordMask_5;
  wire       [0:0]    _zz_io_lastWordMask_6;
  wire       [47:0]   _zz_io_lastWordMask_7;
  wire       [5:0]    _zz_io_lastWordMask_8;
  wire                _zz_io_lastWordMask_9;
  wire       [0:0]    _zz_io_lastWordMask_10;
  wire       [39:0]   _zz_io_lastWordMask_11;
  wire       [5:0]    _zz_io_lastWordMask_12;
  wire                _zz_io_lastWordMask_13;
  wire       [0:0]    _zz_io_lastWordMask_14;
  wire       [31:0]   _zz_io_lastWordMask_15;
  wire       [5:0]    _zz_io_lastWordMask_16;
  wire                _zz_io_lastWordMask_17;
  wire       [0:0]    _zz_io_lastWordMask_18;
  wire       [23:0]   _zz_io_lastWordMask_19;
  wire       [5:0]    _zz_io_lastWordMask_20;
  wire                _zz_io_lastWordMask_21;
  wire       [0:0]    _zz_io_lastWordMask_22;
  wire       [15:0]   _zz_io_lastWordMask_23;
  wire       [5:0]    _zz_io_lastWordMask_24;
  wire                _zz_io_lastWordMask_25;
  wire       [0:0]    _zz_io_lastWordMask_26;
  wire       [7:0]    _zz_io_lastWordMask_27;
  wire       [5:0]    _zz_io_lastWordMask_28;
  wire       [5:0]    _zz_io_lastWordMask_29;
  reg        [63:0]   _zz__zz_feed_head;
  wire                _zz_accumulator_memory_port;
  wire                _zz__zz_accumulator_earlierRows_0_1;
  wire       [9:0]    _zz_accumulator_address;
  wire       [511:0]  _zz_accumulator_memory_port_1;
  wire                _zz_accumulator_memory_port_2;
  wire                io_wipe_map_valid;
  wire       [10:0]   io_wipe_map_payload;
  wire                io_wipe_map_valid_1;
  wire       [8:0]    io_wipe_map_payload_1;
  reg        [7:0]    schedule_row;
  reg        [8:0]    schedule_unswept;
  reg        [0:0]    schedule_slot;
  reg                 schedule_counting;
  reg                 schedule_word_valid;
  reg        [9:0]    schedule_word_index;
  reg                 schedule_word_last;
  reg                 schedule_word_firstRow;
  reg                 schedule_word_lastRow;
  wire       [9:0]    schedule_nextIndex;
  reg                 io_sweep_valid_delay_1;
  reg                 schedule_opens;
  wire                schedule_rowEnds;
  wire                schedule_rowStarts;
  reg                 schedule_priming;
  wire                schedule_load;
  wire       [15:0]   feed_shape_r;
  wire       [9:0]    feed_shape_lastWord;
  wire       [5:0]    feed_shape_lastBit;
  wire       [9:0]    feed_shape_words;
  wire                feed_store_valid;
  wire       [10:0]   feed_store_payload_address;
  wire       [63:0]   feed_store_payload_data;
  wire       [8:0]    feed_enter_address;
  wire       [15:0]   feed_enter_data_offset;
  wire                feed_enter_data_ofOne;
  wire       [8:0]    feed_entry;
  wire                feed_load;
  wire       [0:0]    feed_slot;
  wire       [63:0]   feed_head;
  reg        [63:0]   _zz_feed_head;
  reg                 schedule_word_regNext_valid;
  reg        [9:0]    schedule_word_regNext_index;
  reg                 schedule_word_regNext_last;
  reg                 schedule_word_regNext_firstRow;
  reg                 schedule_word_regNext_lastRow;
  reg                 accumulator_addressed_valid;
  reg        [9:0]    accumulator_addressed_index;
  reg                 accumulator_addressed_last;
  reg                 accumulator_addressed_firstRow;
  reg                 accumulator_addressed_lastRow;
  reg                 accumulator_read_valid;
  reg        [9:0]    accumulator_read_index;
  reg                 accumulator_read_last;
  reg                 accumulator_read_firstRow;
  reg                 accumulator_read_lastRow;
  reg                 accumulator_read_regNext_valid;
  reg        [9:0]    accumulator_read_regNext_index;
  reg                 accumulator_read_regNext_last;
  reg                 accumulator_read_regNext_firstRow;
  reg                 accumulator_read_regNext_lastRow;
  reg                 accumulator_summed_valid;
  reg        [9:0]    accumulator_summed_index;
  reg                 accumulator_summed_last;
  reg                 accumulator_summed_firstRow;
  reg                 accumulator_summed_lastRow;
  wire       [9:0]    _zz_accumulator_earlierRows_0;
  wire       [511:0]  _zz_accumulator_earlierRows_0_1;
  reg        [63:0]   accumulator_earlierRows_0;
  reg        [63:0]   accumulator_earlierRows_1;
  reg        [63:0]   accumulator_earlierRows_2;
  reg        [63:0]   accumulator_earlierRows_3;
  reg        [63:0]   accumulator_earlierRows_4;
  reg        [63:0]   accumulator_earlierRows_5;
  reg        [63:0]   accumulator_earlierRows_6;
  reg        [63:0]   accumulator_earlierRows_7;
  wire       [511:0]  _zz_accumulator_earlierRows_0_2;
  reg        [63:0]   accumulator_inRing;
  wire       [63:0]   accumulator_total_0;
  wire       [63:0]   _zz_accumulator_total_1;
  wire       [63:0]   accumulator_total_1;
  wire       [63:0]   _zz_accumulator_total_2;
  wire       [63:0]   accumulator_total_2;
  wire       [63:0]   _zz_accumulator_total_3;
  wire       [63:0]   accumulator_total_3;
  wire       [63:0]   _zz_accumulator_total_4;
  wire       [63:0]   accumulator_total_4;
  wire       [63:0]   _zz_accumulator_total_5;
  wire       [63:0]   accumulator_total_5;
  wire       [63:0]   _zz_accumulator_total_6;
  wire       [63:0]   accumulator_total_6;
  wire       [63:0]   accumulator_total_7;
  reg        [63:0]   accumulator_sums_0;
  reg        [63:0]   accumulator_sums_1;
  reg        [63:0]   accumulator_sums_2;
  reg        [63:0]   accumulator_sums_3;
  reg        [63:0]   accumulator_sums_4;
  reg        [63:0]   accumulator_sums_5;
  reg        [63:0]   accumulator_sums_6;
  reg        [63:0]   accumulator_sums_7;
  wire       [511:0]  _zz_accumulator_sums_0;
  reg                 accumulator_wipe_valid;
  reg        [10:0]   accumulator_wipe_payload;
  wire       [9:0]    accumulator_address;
  reg [511:0] accumulator_memory [0:640];

  assign _zz_accumulator_address = accumulator_wipe_payload[9:0];
  assign _zz__zz_accumulator_earlierRows_0_1 = 1'b1;
  assign _zz_accumulator_memory_port_1 = {accumulator_sums_7,{accumulator_sums_6,{accumulator_sums_5,{accumulator_sums_4,{accumulator_sums_3,{accumulator_sums_2,{accumulator_sums_1,accumulator_sums_0}}}}}}};
  assign _zz_accumulator_memory_port_2 = (accumulator_summed_valid || accumulator_wipe_valid);
  assign _zz_io_lastWordMask = 6'h3a;
  assign _zz_io_lastWordMask_1 = (6'h39 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_2 = (6'h38 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_3 = {(6'h37 <= io_shape_lastBit),{(6'h36 <= io_shape_lastBit),{(6'h35 <= io_shape_lastBit),{(6'h34 <= io_shape_lastBit),{(6'h33 <= io_shape_lastBit),{(_zz_io_lastWordMask_4 <= io_shape_lastBit),{_zz_io_lastWordMask_5,{_zz_io_lastWordMask_6,_zz_io_lastWordMask_7}}}}}}}};
  assign _zz_io_lastWordMask_4 = 6'h32;
  assign _zz_io_lastWordMask_5 = (6'h31 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_6 = (6'h30 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_7 = {(6'h2f <= io_shape_lastBit),{(6'h2e <= io_shape_lastBit),{(6'h2d <= io_shape_lastBit),{(6'h2c <= io_shape_lastBit),{(6'h2b <= io_shape_lastBit),{(_zz_io_lastWordMask_8 <= io_shape_lastBit),{_zz_io_lastWordMask_9,{_zz_io_lastWordMask_10,_zz_io_lastWordMask_11}}}}}}}};
  assign _zz_io_lastWordMask_8 = 6'h2a;
  assign _zz_io_lastWordMask_9 = (6'h29 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_10 = (6'h28 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_11 = {(6'h27 <= io_shape_lastBit),{(6'h26 <= io_shape_lastBit),{(6'h25 <= io_shape_lastBit),{(6'h24 <= io_shape_lastBit),{(6'h23 <= io_shape_lastBit),{(_zz_io_lastWordMask_12 <= io_shape_lastBit),{_zz_io_lastWordMask_13,{_zz_io_lastWordMask_14,_zz_io_lastWordMask_15}}}}}}}};
  assign _zz_io_lastWordMask_12 = 6'h22;
  assign _zz_io_lastWordMask_13 = (6'h21 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_14 = (6'h20 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_15 = {(6'h1f <= io_shape_lastBit),{(6'h1e <= io_shape_lastBit),{(6'h1d <= io_shape_lastBit),{(6'h1c <= io_shape_lastBit),{(6'h1b <= io_shape_lastBit),{(_zz_io_lastWordMask_16 <= io_shape_lastBit),{_zz_io_lastWordMask_17,{_zz_io_lastWordMask_18,_zz_io_lastWordMask_19}}}}}}}};
  assign _zz_io_lastWordMask_16 = 6'h1a;
  assign _zz_io_lastWordMask_17 = (6'h19 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_18 = (6'h18 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_19 = {(6'h17 <= io_shape_lastBit),{(6'h16 <= io_shape_lastBit),{(6'h15 <= io_shape_lastBit),{(6'h14 <= io_shape_lastBit),{(6'h13 <= io_shape_lastBit),{(_zz_io_lastWordMask_20 <= io_shape_lastBit),{_zz_io_lastWordMask_21,{_zz_io_lastWordMask_22,_zz_io_lastWordMask_23}}}}}}}};
  assign _zz_io_lastWordMask_20 = 6'h12;
  assign _zz_io_lastWordMask_21 = (6'h11 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_22 = (6'h10 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_23 = {(6'h0f <= io_shape_lastBit),{(6'h0e <= io_shape_lastBit),{(6'h0d <= io_shape_lastBit),{(6'h0c <= io_shape_lastBit),{(6'h0b <= io_shape_lastBit),{(_zz_io_lastWordMask_24 <= io_shape_lastBit),{_zz_io_lastWordMask_25,{_zz_io_lastWordMask_26,_zz_io_lastWordMask_27}}}}}}}};
  assign _zz_io_lastWordMask_24 = 6'h0a;
  assign _zz_io_lastWordMask_25 = (6'h09 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_26 = (6'h08 <= io_shape_lastBit);
  assign _zz_io_lastWordMask_27 = {(6'h07 <= io_shape_lastBit),{(6'h06 <= io_shape_lastBit),{(6'h05 <= io_shape_lastBit),{(6'h04 <= io_shape_lastBit),{(6'h03 <= io_shape_lastBit),{(6'h02 <= io_shape_lastBit),{(_zz_io_lastWordMask_28 <= io_shape_lastBit),(_zz_io_lastWordMask_29 <= io_shape_lastBit)}}}}}}};
  assign _zz_io_lastWordMask_28 = 6'h01;
  assign _zz_io_lastWordMask_29 = 6'h0;
  always @(posedge CLKOS) begin
    if(_zz__zz_accumulator_earlierRows_0_1) begin
      accumulator_memory_spinal_port0 <= accumulator_memory[_zz_accumulator_earlierRows_0];
    end
  end

  always @(posedge CLKOS) begin
    if(_zz_accumulator_memory_port_2) begin
      accumulator_memory[accumulator_address] <= _zz_accumulator_memory_port_1;
    end
  end

  ElementWriter elementWriter_1 (
    .io_shape_r               (io_shape_r[15:0]                              ), //i
    .io_shape_lastWord        (io_shape_lastWord[9:0]                        ), //i
    .io_shape_lastBit         (io_shape_lastBit[5:0]                         ), //i
    .io_shape_words           (io_shape_words[9:0]                           ), //i
    .io_lastWordMask          (io_lastWordMask[63:0]                         ), //i
    .io_wipe_valid            (io_wipe_map_valid                             ), //i
    .io_wipe_payload          (io_wipe_map_payload[10:0]                     ), //i
    .io_word_valid            (io_element_valid                              ), //i
    .io_word_payload_data     (io_element_payload_data[63:0]                 ), //i
    .io_word_payload_slot     (io_element_payload_slot                       ), //i
    .io_word_payload_ofOne    (io_element_payload_ofOne                      ), //i
    .io_store_valid           (elementWriter_1_io_store_valid                ), //o
    .io_store_payload_address (elementWriter_1_io_store_payload_address[10:0]), //o
    .io_store_payload_data    (elementWriter_1_io_store_payload_data[63:0]   ), //o
    .io_heads_0               (elementWriter_1_io_heads_0[63:0]              ), //o
    .io_heads_1               (elementWriter_1_io_heads_1[63:0]              ), //o
    .io_busy                  (elementWriter_1_io_busy                       ), //o
    .CLKOS                    (CLKOS                                         ), //i
    ._zz_2                    (_zz_3                                         )  //i
  );
  PositionWriter positionWriter_1 (
    .io_r                     (io_shape_r[15:0]                           ), //i
    .io_wipe_valid            (io_wipe_map_valid_1                        ), //i
    .io_wipe_payload          (io_wipe_map_payload_1[8:0]                 ), //i
    .io_list_valid            (io_list_valid                              ), //i
    .io_list_payload_firstRow (io_list_payload_firstRow[7:0]              ), //i
    .io_list_payload_isError  (io_list_payload_isError                    ), //i
    .io_list_payload_counts   (io_list_payload_counts                     ), //i
    .io_position_valid        (io_position_valid                          ), //i
    .io_position_ready        (positionWriter_1_io_position_ready         ), //o
    .io_position_payload      (io_position_payload[16:0]                  ), //i
    .io_enter_address         (positionWriter_1_io_enter_address[8:0]     ), //o
    .io_enter_data_offset     (positionWriter_1_io_enter_data_offset[15:0]), //o
    .io_enter_data_ofOne      (positionWriter_1_io_enter_data_ofOne       ), //o
    .io_enterLanes            (positionWriter_1_io_enterLanes[1:0]        ), //o
    .io_outOfRange            (positionWriter_1_io_outOfRange             ), //o
    .io_busy                  (positionWriter_1_io_busy                   ), //o
    .CLKOS                    (CLKOS                                      ), //i
    ._zz_1                    (_zz_3                                      )  //i
  );
  Lane lane_0 (
    .io_feed_shape_r               (feed_shape_r[15:0]              ), //i
    .io_feed_shape_lastWord        (feed_shape_lastWord[9:0]        ), //i
    .io_feed_shape_lastBit         (feed_shape_lastBit[5:0]         ), //i
    .io_feed_shape_words           (feed_shape_words[9:0]           ), //i
    .io_feed_store_valid           (feed_store_valid                ), //i
    .io_feed_store_payload_address (feed_store_payload_address[10:0]), //i
    .io_feed_store_payload_data    (feed_store_payload_data[63:0]   ), //i
    .io_feed_enter_address         (feed_enter_address[8:0]         ), //i
    .io_feed_enter_data_offset     (feed_enter_data_offset[15:0]    ), //i
    .io_feed_enter_data_ofOne      (feed_enter_data_ofOne           ), //i
    .io_feed_entry                 (feed_entry[8:0]                 ), //i
    .io_feed_load                  (feed_load                       ), //i
    .io_feed_slot                  (feed_slot                       ), //i
    .io_feed_head                  (feed_head[63:0]                 ), //i
    .io_enters                     (lane_0_io_enters                ), //i
    .io_enable                     (lane_0_io_enable                ), //i
    .io_window                     (lane_0_io_window[63:0]          ), //o
    .CLKOS                         (CLKOS                           ), //i
    ._zz_6                         (_zz_3                           )  //i
  );
  Lane lane_1_1 (
    .io_feed_shape_r               (feed_shape_r[15:0]              ), //i
    .io_feed_shape_lastWord        (feed_shape_lastWord[9:0]        ), //i
    .io_feed_shape_lastBit         (feed_shape_lastBit[5:0]         ), //i
    .io_feed_shape_words           (feed_shape_words[9:0]           ), //i
    .io_feed_store_valid           (feed_store_valid                ), //i
    .io_feed_store_payload_address (feed_store_payload_address[10:0]), //i
    .io_feed_store_payload_data    (feed_store_payload_data[63:0]   ), //i
    .io_feed_enter_address         (feed_enter_address[8:0]         ), //i
    .io_feed_enter_data_offset     (feed_enter_data_offset[15:0]    ), //i
    .io_feed_enter_data_ofOne      (feed_enter_data_ofOne           ), //i
    .io_feed_entry                 (feed_entry[8:0]                 ), //i
    .io_feed_load                  (feed_load                       ), //i
    .io_feed_slot                  (feed_slot                       ), //i
    .io_feed_head                  (feed_head[63:0]                 ), //i
    .io_enters                     (lane_1_1_io_enters              ), //i
    .io_enable                     (lane_1_1_io_enable              ), //i
    .io_window                     (lane_1_1_io_window[63:0]        ), //o
    .CLKOS                         (CLKOS                           ), //i
    ._zz_6                         (_zz_3                           )  //i
  );
  always @(*) begin
    case(schedule_slot)
      1'b0 : _zz__zz_feed_head = elementWriter_1_io_heads_0;
      default : _zz__zz_feed_head = elementWriter_1_io_heads_1;
    endcase
  end

  assign io_wipe_map_valid = io_wipe_valid;
  assign io_wipe_map_payload = io_wipe_payload;
  assign io_wipe_map_valid_1 = io_wipe_valid;
  assign io_wipe_map_payload_1 = io_wipe_payload[8:0];
  assign io_position_ready = positionWriter_1_io_position_ready;
  assign io_outOfRange = positionWriter_1_io_outOfRange;
  assign io_busy = (elementWriter_1_io_busy || positionWriter_1_io_busy);
  assign schedule_nextIndex = (schedule_word_index + 10'h001);
  assign schedule_rowEnds = (schedule_word_valid && schedule_word_last);
  assign schedule_rowStarts = (schedule_opens || (schedule_rowEnds && (! schedule_word_lastRow)));
  assign schedule_load = (schedule_rowEnds || (! (schedule_priming || schedule_word_valid)));
  assign feed_shape_r = io_shape_r;
  assign feed_shape_lastWord = io_shape_lastWord;
  assign feed_shape_lastBit = io_shape_lastBit;
  assign feed_shape_words = io_shape_words;
  assign feed_store_valid = elementWriter_1_io_store_valid;
  assign feed_store_payload_address = elementWriter_1_io_store_payload_address;
  assign feed_store_payload_data = elementWriter_1_io_store_payload_data;
  assign feed_enter_address = positionWriter_1_io_enter_address;
  assign feed_enter_data_offset = positionWriter_1_io_enter_data_offset;
  assign feed_enter_data_ofOne = positionWriter_1_io_enter_data_ofOne;
  assign feed_entry = {schedule_row,schedule_counting};
  assign feed_load = schedule_load;
  assign feed_slot = schedule_slot;
  assign feed_head = _zz_feed_head;
  assign lane_0_io_enters = positionWriter_1_io_enterLanes[0];
  assign lane_0_io_enable = (9'h0 < schedule_unswept);
  assign lane_1_1_io_enters = positionWriter_1_io_enterLanes[1];
  assign lane_1_1_io_enable = (9'h001 < schedule_unswept);
  assign _zz_accumulator_earlierRows_0 = accumulator_addressed_index;
  assign _zz_accumulator_earlierRows_0_1 = accumulator_memory_spinal_port0;
  assign _zz_accumulator_earlierRows_0_2 = 512'h0;
  assign accumulator_total_0 = ((lane_0_io_window ^ lane_1_1_io_window) ^ accumulator_earlierRows_0);
  assign _zz_accumulator_total_1 = ((lane_0_io_window & lane_1_1_io_window) | (accumulator_earlierRows_0 & (lane_0_io_window ^ lane_1_1_io_window)));
  assign accumulator_total_1 = (accumulator_earlierRows_1 ^ _zz_accumulator_total_1);
  assign _zz_accumulator_total_2 = (accumulator_earlierRows_1 & _zz_accumulator_total_1);
  assign accumulator_total_2 = (accumulator_earlierRows_2 ^ _zz_accumulator_total_2);
  assign _zz_accumulator_total_3 = (accumulator_earlierRows_2 & _zz_accumulator_total_2);
  assign accumulator_total_3 = (accumulator_earlierRows_3 ^ _zz_accumulator_total_3);
  assign _zz_accumulator_total_4 = (accumulator_earlierRows_3 & _zz_accumulator_total_3);
  assign accumulator_total_4 = (accumulator_earlierRows_4 ^ _zz_accumulator_total_4);
  assign _zz_accumulator_total_5 = (accumulator_earlierRows_4 & _zz_accumulator_total_4);
  assign accumulator_total_5 = (accumulator_earlierRows_5 ^ _zz_accumulator_total_5);
  assign _zz_accumulator_total_6 = (accumulator_earlierRows_5 & _zz_accumulator_total_5);
  assign accumulator_total_6 = (accumulator_earlierRows_6 ^ _zz_accumulator_total_6);
  assign accumulator_total_7 = (accumulator_earlierRows_7 ^ (accumulator_earlierRows_6 & _zz_accumulator_total_6));
  assign _zz_accumulator_sums_0 = 512'h0;
  assign accumulator_address = (accumulator_wipe_valid ? _zz_accumulator_address : accumulator_summed_index);
  assign io_sums_valid = (accumulator_summed_valid && accumulator_summed_lastRow);
  assign io_sums_payload_planes_0 = accumulator_sums_0;
  assign io_sums_payload_planes_1 = accumulator_sums_1;
  assign io_sums_payload_planes_2 = accumulator_sums_2;
  assign io_sums_payload_planes_3 = accumulator_sums_3;
  assign io_sums_payload_planes_4 = accumulator_sums_4;
  assign io_sums_payload_planes_5 = accumulator_sums_5;
  assign io_sums_payload_planes_6 = accumulator_sums_6;
  assign io_sums_payload_planes_7 = accumulator_sums_7;
  assign io_sums_payload_index = accumulator_summed_index;
  assign io_sums_payload_last = accumulator_summed_last;
  always @(posedge CLKOS) begin
    io_lastWordMask <= {(6'h3f <= io_shape_lastBit),{(6'h3e <= io_shape_lastBit),{(6'h3d <= io_shape_lastBit),{(6'h3c <= io_shape_lastBit),{(6'h3b <= io_shape_lastBit),{(_zz_io_lastWordMask <= io_shape_lastBit),{_zz_io_lastWordMask_1,{_zz_io_lastWordMask_2,_zz_io_lastWordMask_3}}}}}}}};
    schedule_word_last <= (schedule_nextIndex == io_shape_lastWord);
    if(schedule_rowStarts) begin
      schedule_word_firstRow <= schedule_opens;
      schedule_word_lastRow <= (schedule_unswept <= 9'h002);
    end
    _zz_feed_head <= _zz__zz_feed_head;
    schedule_word_regNext_index <= schedule_word_index;
    schedule_word_regNext_last <= schedule_word_last;
    schedule_word_regNext_firstRow <= schedule_word_firstRow;
    schedule_word_regNext_lastRow <= schedule_word_lastRow;
    accumulator_addressed_index <= schedule_word_regNext_index;
    accumulator_addressed_last <= schedule_word_regNext_last;
    accumulator_addressed_firstRow <= schedule_word_regNext_firstRow;
    accumulator_addressed_lastRow <= schedule_word_regNext_lastRow;
    accumulator_read_index <= accumulator_addressed_index;
    accumulator_read_last <= accumulator_addressed_last;
    accumulator_read_firstRow <= accumulator_addressed_firstRow;
    accumulator_read_lastRow <= accumulator_addressed_lastRow;
    accumulator_read_regNext_index <= accumulator_read_index;
    accumulator_read_regNext_last <= accumulator_read_last;
    accumulator_read_regNext_firstRow <= accumulator_read_firstRow;
    accumulator_read_regNext_lastRow <= accumulator_read_lastRow;
    accumulator_summed_index <= accumulator_read_regNext_index;
    accumulator_summed_last <= accumulator_read_regNext_last;
    accumulator_summed_firstRow <= accumulator_read_regNext_firstRow;
    accumulator_summed_lastRow <= accumulator_read_regNext_lastRow;
    accumulator_earlierRows_0 <= _zz_accumulator_earlierRows_0_1[63 : 0];
    accumulator_earlierRows_1 <= _zz_accumulator_earlierRows_0_1[127 : 64];
    accumulator_earlierRows_2 <= _zz_accumulator_earlierRows_0_1[191 : 128];
    accumulator_earlierRows_3 <= _zz_accumulator_earlierRows_0_1[255 : 192];
    accumulator_earlierRows_4 <= _zz_accumulator_earlierRows_0_1[319 : 256];
    accumulator_earlierRows_5 <= _zz_accumulator_earlierRows_0_1[383 : 320];
    accumulator_earlierRows_6 <= _zz_accumulator_earlierRows_0_1[447 : 384];
    accumulator_earlierRows_7 <= _zz_accumulator_earlierRows_0_1[511 : 448];
    if((accumulator_read_firstRow || (! accumulator_read_valid))) begin
      accumulator_earlierRows_0 <= _zz_accumulator_earlierRows_0_2[63 : 0];
      accumulator_earlierRows_1 <= _zz_accumulator_earlierRows_0_2[127 : 64];
      accumulator_earlierRows_2 <= _zz_accumulator_earlierRows_0_2[191 : 128];
      accumulator_earlierRows_3 <= _zz_accumulator_earlierRows_0_2[255 : 192];
      accumulator_earlierRows_4 <= _zz_accumulator_earlierRows_0_2[319 : 256];
      accumulator_earlierRows_5 <= _zz_accumulator_earlierRows_0_2[383 : 320];
      accumulator_earlierRows_6 <= _zz_accumulator_earlierRows_0_2[447 : 384];
      accumulator_earlierRows_7 <= _zz_accumulator_earlierRows_0_2[511 : 448];
    end
    accumulator_inRing <= io_lastWordMask;
    if((! accumulator_read_last)) begin
      accumulator_inRing <= 64'hffffffffffffffff;
    end
    accumulator_sums_0 <= (accumulator_total_0 & accumulator_inRing);
    accumulator_sums_1 <= accumulator_total_1;
    accumulator_sums_2 <= accumulator_total_2;
    accumulator_sums_3 <= accumulator_total_3;
    accumulator_sums_4 <= accumulator_total_4;
    accumulator_sums_5 <= accumulator_total_5;
    accumulator_sums_6 <= accumulator_total_6;
    accumulator_sums_7 <= accumulator_total_7;
    if(io_wipe_valid) begin
      accumulator_sums_0 <= _zz_accumulator_sums_0[63 : 0];
      accumulator_sums_1 <= _zz_accumulator_sums_0[127 : 64];
      accumulator_sums_2 <= _zz_accumulator_sums_0[191 : 128];
      accumulator_sums_3 <= _zz_accumulator_sums_0[255 : 192];
      accumulator_sums_4 <= _zz_accumulator_sums_0[319 : 256];
      accumulator_sums_5 <= _zz_accumulator_sums_0[383 : 320];
      accumulator_sums_6 <= _zz_accumulator_sums_0[447 : 384];
      accumulator_sums_7 <= _zz_accumulator_sums_0[511 : 448];
    end
    accumulator_wipe_payload <= io_wipe_payload;
  end

  always @(posedge CLKOS) begin
    if(_zz_3) begin
      schedule_row <= 8'h0;
      schedule_unswept <= 9'h0;
      schedule_slot <= 1'b0;
      schedule_counting <= 1'b0;
      schedule_word_valid <= 1'b0;
      schedule_word_index <= 10'h0;
      io_sweep_valid_delay_1 <= 1'b0;
      schedule_opens <= 1'b0;
      schedule_priming <= 1'b0;
      schedule_word_regNext_valid <= 1'b0;
      accumulator_addressed_valid <= 1'b0;
      accumulator_read_valid <= 1'b0;
      accumulator_read_regNext_valid <= 1'b0;
      accumulator_summed_valid <= 1'b0;
      accumulator_wipe_valid <= 1'b0;
    end else begin
      if(io_sweep_valid) begin
        schedule_slot <= io_sweep_payload_slot;
      end
      if(io_sweep_valid) begin
        schedule_counting <= io_sweep_payload_counting;
      end
      io_sweep_valid_delay_1 <= io_sweep_valid;
      schedule_opens <= io_sweep_valid_delay_1;
      schedule_priming <= schedule_rowStarts;
      if(schedule_priming) begin
        schedule_word_valid <= 1'b1;
      end
      if(schedule_rowEnds) begin
        schedule_word_valid <= 1'b0;
      end
      if(schedule_word_valid) begin
        schedule_word_index <= schedule_nextIndex;
      end
      if(schedule_rowEnds) begin
        schedule_word_index <= 10'h0;
      end
      if(schedule_rowStarts) begin
        schedule_row <= (schedule_row + 8'h01);
        schedule_unswept <= (schedule_unswept - 9'h002);
      end
      if(io_sweep_valid) begin
        schedule_row <= io_sweep_payload_firstRow;
        schedule_unswept <= io_sweep_payload_weight;
      end
      if(io_wipe_valid) begin
        schedule_row <= 8'h0;
      end
      schedule_word_regNext_valid <= schedule_word_valid;
      accumulator_addressed_valid <= schedule_word_regNext_valid;
      accumulator_read_valid <= accumulator_addressed_valid;
      accumulator_read_regNext_valid <= accumulator_read_valid;
      accumulator_summed_valid <= accumulator_read_regNext_valid;
      accumulator_wipe_valid <= io_wipe_valid;
    end
  end


endmodule

module Marker (
  input  wire [15:0]   io_r,
  input  wire          io_inSecondHalf,
  input  wire          io_draws_valid,
  output wire          io_draws_ready,
  input  wire          io_draws_payload_last,
  input  wire [16:0]   io_draws_payload_fragment_candidate,
  input  wire [8:0]    io_draws_payload_fragment_index,
  input  wire          io_wipe,
  output wire [11:0]   io_address,
  input  wire [63:0]   io_word,
  output wire          io_write_valid,
  output wire [11:0]   io_write_payload_address,
  output wire [63:0]   io_write_payload_data,
  output wire          io_position_valid,
  output wire [16:0]   io_position_payload,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [16:0]   _zz_locate_value;
  wire       [17:0]   _zz_locate_lessR;
  wire       [16:0]   _zz_locate_lessR_1;
  wire       [15:0]   _zz_locate_exponent;
  wire       [15:0]   _zz_locate_exponent_1;
  wire       [9:0]    _zz_io_address;
  wire       [1:0]    _zz_io_address_1;
  wire       [0:0]    _zz_io_address_2;
  wire       [63:0]   _zz_io_write_payload_data;
  wire                age_0;
  wire                age_1;
  wire                age_2;
  wire                age_3;
  wire                age_4;
  wire                age_5;
  reg                 age_0_regNext;
  reg                 age_1_regNext;
  reg                 age_2_regNext;
  reg                 age_3_regNext;
  reg                 age_4_regNext;
  wire       [16:0]   locate_value;
  reg        [16:0]   locate_position;
  wire       [17:0]   locate_lessR;
  wire                locate_belowR;
  wire       [15:0]   locate_exponent;
  reg        [16:0]   locate_position_delay_1;
  reg        [16:0]   set_position;
  reg        [5:0]    _zz_set_bit;
  reg        [5:0]    set_bit;
  reg                 set_duplicate;
  reg        [11:0]   io_address_delay_1;
  reg        [11:0]   io_address_delay_2;
  reg        [16:0]   set_position_regNextWhen;

  assign _zz_locate_value = {8'd0, io_draws_payload_fragment_index};
  assign _zz_locate_lessR_1 = {1'b0,io_r};
  assign _zz_locate_lessR = {1'd0, _zz_locate_lessR_1};
  assign _zz_locate_exponent = locate_position[15:0];
  assign _zz_locate_exponent_1 = locate_lessR[15:0];
  assign _zz_io_address = (locate_exponent >>> 3'd6);
  assign _zz_io_address_2 = ((! locate_belowR) || io_inSecondHalf);
  assign _zz_io_address_1 = {1'd0, _zz_io_address_2};
  assign _zz_io_write_payload_data = (64'h0000000000000001 <<< set_bit);
  assign age_0 = (io_draws_valid && (! (|{age_4,{age_3,{age_2,age_1}}})));
  assign age_1 = age_0_regNext;
  assign age_2 = age_1_regNext;
  assign age_3 = age_2_regNext;
  assign age_4 = age_3_regNext;
  assign age_5 = age_4_regNext;
  assign io_draws_ready = age_1;
  assign locate_value = (age_1 ? _zz_locate_value : io_draws_payload_fragment_candidate);
  assign locate_lessR = ({1'b0,locate_position} - _zz_locate_lessR);
  assign locate_belowR = locate_lessR[17];
  assign locate_exponent = (locate_belowR ? _zz_locate_exponent : _zz_locate_exponent_1);
  assign io_address = {_zz_io_address,_zz_io_address_1};
  assign io_write_valid = (age_3 || (age_4 && set_duplicate));
  assign io_write_payload_address = io_address_delay_2;
  assign io_write_payload_data = (io_word | _zz_io_write_payload_data);
  assign io_position_valid = age_5;
  assign io_position_payload = set_position_regNextWhen;
  always @(posedge CLKOS) begin
    if(_zz_1) begin
      age_0_regNext <= 1'b0;
      age_1_regNext <= 1'b0;
      age_2_regNext <= 1'b0;
      age_3_regNext <= 1'b0;
      age_4_regNext <= 1'b0;
    end else begin
      age_0_regNext <= age_0;
      age_1_regNext <= age_1;
      age_2_regNext <= age_2;
      age_3_regNext <= age_3;
      age_4_regNext <= age_4;
    end
  end

  always @(posedge CLKOS) begin
    if((age_0 || age_1)) begin
      locate_position <= locate_value;
    end
    if(io_wipe) begin
      locate_position <= 17'h0;
    end
    locate_position_delay_1 <= locate_position;
    set_position <= locate_position_delay_1;
    _zz_set_bit <= locate_exponent[5:0];
    set_bit <= _zz_set_bit;
    if(age_3) begin
      set_duplicate <= io_word[set_bit];
    end
    if(io_wipe) begin
      set_duplicate <= 1'b0;
    end
    io_address_delay_1 <= io_address;
    io_address_delay_2 <= io_address_delay_1;
    if((io_write_valid || io_wipe)) begin
      set_position_regNextWhen <= set_position;
    end
  end


endmodule

//ElementBank_1 replaced by ElementBank

module ElementBank (
  input  wire          io_wipe_valid,
  input  wire [11:0]   io_wipe_payload,
  input  wire          io_write_valid,
  input  wire [11:0]   io_write_payload_address,
  input  wire [63:0]   io_write_payload_data,
  input  wire          io_advance,
  input  wire [11:0]   io_address,
  input  wire          io_used,
  output reg  [63:0]   io_word,
  input  wire          CLKOS,
  input  wire          _zz_3
);

  reg        [63:0]   memory_spinal_port1;
  reg                 writes;
  reg        [11:0]   write_address;
  reg        [63:0]   write_data;
  wire       [63:0]   read;
  reg [63:0] memory [0:2563];

  always @(posedge CLKOS) begin
    if(writes) begin
      memory[write_address] <= write_data;
    end
  end

  always @(posedge CLKOS) begin
    if(io_advance) begin
      memory_spinal_port1 <= memory[io_address];
    end
  end

  assign read = memory_spinal_port1;
  always @(posedge CLKOS) begin
    if(_zz_3) begin
      writes <= 1'b0;
    end else begin
      writes <= (io_write_valid || io_wipe_valid);
    end
  end

  always @(posedge CLKOS) begin
    write_address <= io_write_payload_address;
    write_data <= io_write_payload_data;
    if(io_wipe_valid) begin
      write_address <= io_wipe_payload;
      write_data <= 64'h0;
    end
    if(io_advance) begin
      io_word <= read;
    end
    if((! io_used)) begin
      io_word <= 64'h0;
    end
  end


endmodule

module Mover (
  input  wire [15:0]   io_shape_r,
  input  wire [9:0]    io_shape_lastWord,
  input  wire [5:0]    io_shape_lastBit,
  input  wire [9:0]    io_shape_words,
  input  wire          io_start,
  input  wire          io_isBlock,
  input  wire          io_wipe,
  output wire          io_busy,
  output reg  [9:0]    io_readIndex,
  output wire          io_advance,
  input  wire          io_sum_valid,
  output wire          io_sum_ready,
  input  wire [63:0]   io_sum_payload,
  output wire          io_sumIsLast,
  output wire          io_bus_valid,
  input  wire          io_bus_ready,
  output wire          io_bus_payload_last,
  output wire [63:0]   io_bus_payload_fragment,
  output reg  [9:0]    io_busIndex,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [9:0]    lastIndex;
  reg                 addressing;
  reg                 reading;
  reg                 adding;
  wire                io_bus_isFree;
  wire                io_sum_fire;
  reg        [63:0]   data;
  reg                 io_sum_fire_regNextWhen;
  reg                 io_sumIsLast_regNextWhen;
  wire                io_bus_fire;

  assign lastIndex = (io_isBlock ? 10'h003 : io_shape_lastWord);
  assign io_bus_isFree = ((! io_bus_valid) || io_bus_ready);
  assign io_sum_ready = (adding && io_bus_isFree);
  assign io_sumIsLast = (! reading);
  assign io_sum_fire = (io_sum_valid && io_sum_ready);
  assign io_advance = ((! adding) || io_sum_fire);
  assign io_bus_payload_fragment = data;
  assign io_bus_valid = io_sum_fire_regNextWhen;
  assign io_bus_payload_last = io_sumIsLast_regNextWhen;
  assign io_bus_fire = (io_bus_valid && io_bus_ready);
  assign io_busy = (((addressing || reading) || adding) || io_bus_valid);
  always @(posedge CLKOS) begin
    if(_zz_1) begin
      io_readIndex <= 10'h0;
      io_busIndex <= 10'h0;
      addressing <= 1'b0;
      reading <= 1'b0;
      adding <= 1'b0;
      io_sum_fire_regNextWhen <= 1'b0;
      io_sumIsLast_regNextWhen <= 1'b0;
    end else begin
      if(io_start) begin
        addressing <= 1'b1;
      end
      if((addressing && io_advance)) begin
        io_readIndex <= (io_readIndex + 10'h001);
        if((io_readIndex == lastIndex)) begin
          io_readIndex <= 10'h0;
          addressing <= 1'b0;
        end
      end
      if(io_advance) begin
        reading <= addressing;
      end
      if(io_advance) begin
        adding <= reading;
      end
      if(io_bus_isFree) begin
        io_sum_fire_regNextWhen <= io_sum_fire;
      end
      if(io_sum_fire) begin
        io_sumIsLast_regNextWhen <= io_sumIsLast;
      end
      if(io_bus_fire) begin
        io_busIndex <= (io_busIndex + 10'h001);
      end
      if((io_bus_fire && io_bus_payload_last)) begin
        io_busIndex <= 10'h0;
      end
    end
  end

  always @(posedge CLKOS) begin
    if(io_sum_fire) begin
      data <= io_sum_payload;
    end
    if(io_wipe) begin
      data <= 64'h0;
    end
  end


endmodule

module Sequencer (
  input  wire          io_job_valid,
  input  wire [3:0]    io_job_payload,
  output wire          io_control_ends,
  output wire          io_control_holds_0,
  output wire          io_control_holds_1,
  output wire          io_control_holds_2,
  output wire [3:0]    io_control_jump_condition,
  output wire          io_control_jump_unless,
  output wire [6:0]    io_control_jump_target,
  output wire [4:0]    io_control_group_turn,
  output wire          io_control_group_awaitsOperand,
  output wire          io_control_port_takesOperands,
  output wire          io_control_port_givesResults,
  output wire          io_control_mover_moves,
  output wire          io_control_mover_isBlock,
  output wire          io_control_banks_reads_0_used,
  output wire [1:0]    io_control_banks_reads_0_column,
  output wire [1:0]    io_control_banks_reads_0_block,
  output wire          io_control_banks_reads_0_atTop,
  output wire          io_control_banks_reads_1_used,
  output wire [1:0]    io_control_banks_reads_1_column,
  output wire [1:0]    io_control_banks_reads_1_block,
  output wire          io_control_banks_reads_1_atTop,
  output wire          io_control_banks_writes_0_used,
  output wire [1:0]    io_control_banks_writes_0_column,
  output wire [1:0]    io_control_banks_writes_0_block,
  output wire          io_control_banks_writes_0_atTop,
  output wire          io_control_banks_writes_1_used,
  output wire [1:0]    io_control_banks_writes_1_column,
  output wire [1:0]    io_control_banks_writes_1_block,
  output wire          io_control_banks_writes_1_atTop,
  output wire          io_control_banks_readsSigmaIfRejected,
  output wire          io_control_filling_list_ofH1,
  output wire          io_control_filling_list_ofError,
  output wire          io_control_filling_reads,
  output wire          io_control_filling_samples,
  output wire          io_control_filling_enters,
  output wire          io_control_hash_opens,
  output wire          io_control_hash_absorbs,
  output wire          io_control_hash_closes,
  output wire          io_control_hash_seeds,
  output wire          io_control_hash_digests,
  output wire          io_control_decoder_stores,
  output wire          io_control_decoder_storesOne,
  output wire          io_control_decoder_weighs,
  output wire [0:0]    io_control_decoder_storedSlot,
  output wire          io_control_sweep_multiplies,
  output wire          io_control_sweep_flips,
  output wire          io_control_sweep_list_ofH1,
  output wire          io_control_sweep_list_ofError,
  output wire [0:0]    io_control_sweep_slot,
  output wire          io_control_sweep_inFirstPass,
  output wire          io_control_sweep_inBlackPass,
  output wire          io_control_sweep_inGrayPass,
  output wire          io_control_inverter_loads,
  output wire          io_control_inverter_unloads,
  output wire          io_control_rejects_unlessZero,
  output wire          io_control_rejects_padding,
  output reg           io_starts,
  input  wire          io_busy,
  input  wire          io_taken,
  output wire          io_idle,
  input  wire          CLKOS,
  input  wire          _zz_1
);
  localparam JobKind_Invert = 4'd0;
  localparam JobKind_Multiply = 4'd1;
  localparam JobKind_Decode = 4'd2;
  localparam JobKind_Keygen = 4'd3;
  localparam JobKind_Encaps = 4'd4;
  localparam JobKind_Decaps = 4'd5;
  localparam JobKind_EncapsV5_2 = 4'd6;
  localparam JobKind_DecapsV5_2 = 4'd7;
  localparam JobKind_DecodeV5_2 = 4'd8;
  localparam JobKind_PublicKey = 4'd9;

  wire       [127:0]  _zz_atRest_ends;
  wire       [127:0]  _zz__zz_io_control_ends;
  wire       [127:0]  _zz__zz_io_control_holds_0;
  wire       [127:0]  _zz__zz_io_control_holds_1;
  wire       [127:0]  _zz__zz_io_control_holds_2;
  wire       [127:0]  _zz__zz_io_control_port_takesOperands;
  wire       [127:0]  _zz__zz_io_control_port_givesResults;
  wire       [127:0]  _zz__zz_io_control_mover_moves;
  wire       [127:0]  _zz__zz_io_control_mover_isBlock;
  wire       [127:0]  _zz__zz_io_control_banks_reads_0_used;
  wire       [127:0]  _zz__zz_io_control_banks_reads_0_column;
  wire       [127:0]  _zz__zz_io_control_banks_reads_0_column_1;
  wire       [127:0]  _zz__zz_io_control_banks_reads_1_used;
  wire       [127:0]  _zz__zz_io_control_banks_reads_1_column;
  wire       [127:0]  _zz__zz_io_control_banks_reads_1_column_1;
  wire       [127:0]  _zz__zz_io_control_banks_reads_1_block;
  wire       [127:0]  _zz__zz_io_control_banks_reads_1_block_1;
  wire       [127:0]  _zz__zz_io_control_banks_writes_0_used;
  wire       [127:0]  _zz__zz_io_control_banks_writes_0_column;
  wire       [127:0]  _zz__zz_io_control_banks_writes_0_column_1;
  wire       [127:0]  _zz__zz_io_control_banks_writes_1_used;
  wire       [127:0]  _zz__zz_io_control_banks_writes_1_column;
  wire       [127:0]  _zz__zz_io_control_banks_writes_1_column_1;
  wire       [127:0]  _zz__zz_io_control_banks_writes_1_block;
  wire       [127:0]  _zz__zz_io_control_banks_writes_1_block_1;
  wire       [127:0]  _zz__zz_io_control_banks_readsSigmaIfRejected;
  wire       [127:0]  _zz__zz_io_control_filling_list_ofH1;
  wire       [127:0]  _zz__zz_io_control_filling_list_ofError;
  wire       [127:0]  _zz__zz_io_control_filling_reads;
  wire       [127:0]  _zz__zz_io_control_filling_samples;
  wire       [127:0]  _zz__zz_io_control_hash_opens;
  wire       [127:0]  _zz__zz_io_control_hash_absorbs;
  wire       [127:0]  _zz__zz_io_control_hash_closes;
  wire       [127:0]  _zz__zz_io_control_hash_seeds;
  wire       [127:0]  _zz__zz_io_control_hash_digests;
  wire       [127:0]  _zz__zz_io_control_decoder_stores;
  wire       [127:0]  _zz__zz_io_control_decoder_storesOne;
  wire       [127:0]  _zz__zz_io_control_decoder_weighs;
  wire       [127:0]  _zz__zz_io_control_decoder_storedSlot;
  wire       [127:0]  _zz__zz_io_control_sweep_multiplies;
  wire       [127:0]  _zz__zz_io_control_sweep_flips;
  wire       [127:0]  _zz__zz_io_control_sweep_list_ofH1;
  wire       [127:0]  _zz__zz_io_control_sweep_list_ofError;
  wire       [127:0]  _zz__zz_io_control_sweep_slot;
  wire       [127:0]  _zz__zz_io_control_sweep_inFirstPass;
  wire       [127:0]  _zz__zz_io_control_sweep_inBlackPass;
  wire       [127:0]  _zz__zz_io_control_sweep_inGrayPass;
  wire       [127:0]  _zz__zz_io_control_inverter_loads;
  wire       [127:0]  _zz__zz_io_control_inverter_unloads;
  wire       [127:0]  _zz__zz_io_control_rejects_unlessZero;
  wire       [127:0]  _zz__zz_io_control_rejects_padding;
  reg        [6:0]    counter;
  reg                 opens;
  wire                advances;
  wire                atRest_ends;
  wire                atRest_holds_0;
  wire                atRest_holds_1;
  wire                atRest_holds_2;
  wire       [3:0]    atRest_jump_condition;
  wire                atRest_jump_unless;
  reg        [6:0]    atRest_jump_target;
  wire       [4:0]    atRest_group_turn;
  wire                atRest_group_awaitsOperand;
  wire                atRest_port_takesOperands;
  wire                atRest_port_givesResults;
  wire                atRest_mover_moves;
  wire                atRest_mover_isBlock;
  wire                atRest_banks_reads_0_used;
  wire       [1:0]    atRest_banks_reads_0_column;
  wire       [1:0]    atRest_banks_reads_0_block;
  wire                atRest_banks_reads_0_atTop;
  wire                atRest_banks_reads_1_used;
  wire       [1:0]    atRest_banks_reads_1_column;
  wire       [1:0]    atRest_banks_reads_1_block;
  wire                atRest_banks_reads_1_atTop;
  wire                atRest_banks_writes_0_used;
  wire       [1:0]    atRest_banks_writes_0_column;
  wire       [1:0]    atRest_banks_writes_0_block;
  wire                atRest_banks_writes_0_atTop;
  wire                atRest_banks_writes_1_used;
  wire       [1:0]    atRest_banks_writes_1_column;
  wire       [1:0]    atRest_banks_writes_1_block;
  wire                atRest_banks_writes_1_atTop;
  wire                atRest_banks_readsSigmaIfRejected;
  wire                atRest_filling_list_ofH1;
  wire                atRest_filling_list_ofError;
  wire                atRest_filling_reads;
  wire                atRest_filling_samples;
  wire                atRest_filling_enters;
  wire                atRest_hash_opens;
  wire                atRest_hash_absorbs;
  wire                atRest_hash_closes;
  wire                atRest_hash_seeds;
  wire                atRest_hash_digests;
  wire                atRest_decoder_stores;
  wire                atRest_decoder_storesOne;
  wire                atRest_decoder_weighs;
  wire       [0:0]    atRest_decoder_storedSlot;
  wire                atRest_sweep_multiplies;
  wire                atRest_sweep_flips;
  wire                atRest_sweep_list_ofH1;
  wire                atRest_sweep_list_ofError;
  wire       [0:0]    atRest_sweep_slot;
  wire                atRest_sweep_inFirstPass;
  wire                atRest_sweep_inBlackPass;
  wire                atRest_sweep_inGrayPass;
  wire                atRest_inverter_loads;
  wire                atRest_inverter_unloads;
  wire                atRest_rejects_unlessZero;
  wire                atRest_rejects_padding;
  reg        [6:0]    _zz_io_control_jump_target;
  reg                 _zz_io_control_ends;
  reg                 _zz_io_control_holds_0;
  reg                 _zz_io_control_holds_1;
  reg                 _zz_io_control_holds_2;
  reg        [3:0]    _zz_io_control_jump_condition;
  reg                 _zz_io_control_jump_unless;
  reg        [6:0]    _zz_io_control_jump_target_1;
  reg        [4:0]    _zz_io_control_group_turn;
  reg                 _zz_io_control_group_awaitsOperand;
  reg                 _zz_io_control_port_takesOperands;
  reg                 _zz_io_control_port_givesResults;
  reg                 _zz_io_control_mover_moves;
  reg                 _zz_io_control_mover_isBlock;
  reg                 _zz_io_control_banks_reads_0_used;
  reg        [1:0]    _zz_io_control_banks_reads_0_column;
  reg        [1:0]    _zz_io_control_banks_reads_0_block;
  reg                 _zz_io_control_banks_reads_0_atTop;
  reg                 _zz_io_control_banks_reads_1_used;
  reg        [1:0]    _zz_io_control_banks_reads_1_column;
  reg        [1:0]    _zz_io_control_banks_reads_1_block;
  reg                 _zz_io_control_banks_reads_1_atTop;
  reg                 _zz_io_control_banks_writes_0_used;
  reg        [1:0]    _zz_io_control_banks_writes_0_column;
  reg        [1:0]    _zz_io_control_banks_writes_0_block;
  reg                 _zz_io_control_banks_writes_0_atTop;
  reg                 _zz_io_control_banks_writes_1_used;
  reg        [1:0]    _zz_io_control_banks_writes_1_column;
  reg        [1:0]    _zz_io_control_banks_writes_1_block;
  reg                 _zz_io_control_banks_writes_1_atTop;
  reg                 _zz_io_control_banks_readsSigmaIfRejected;
  reg                 _zz_io_control_filling_list_ofH1;
  reg                 _zz_io_control_filling_list_ofError;
  reg                 _zz_io_control_filling_reads;
  reg                 _zz_io_control_filling_samples;
  reg                 _zz_io_control_filling_enters;
  reg                 _zz_io_control_hash_opens;
  reg                 _zz_io_control_hash_absorbs;
  reg                 _zz_io_control_hash_closes;
  reg                 _zz_io_control_hash_seeds;
  reg                 _zz_io_control_hash_digests;
  reg                 _zz_io_control_decoder_stores;
  reg                 _zz_io_control_decoder_storesOne;
  reg                 _zz_io_control_decoder_weighs;
  reg        [0:0]    _zz_io_control_decoder_storedSlot;
  reg                 _zz_io_control_sweep_multiplies;
  reg                 _zz_io_control_sweep_flips;
  reg                 _zz_io_control_sweep_list_ofH1;
  reg                 _zz_io_control_sweep_list_ofError;
  reg        [0:0]    _zz_io_control_sweep_slot;
  reg                 _zz_io_control_sweep_inFirstPass;
  reg                 _zz_io_control_sweep_inBlackPass;
  reg                 _zz_io_control_sweep_inGrayPass;
  reg                 _zz_io_control_inverter_loads;
  reg                 _zz_io_control_inverter_unloads;
  reg                 _zz_io_control_rejects_unlessZero;
  reg                 _zz_io_control_rejects_padding;
  `ifndef SYNTHESIS
  reg [79:0] io_job_payload_string;
  `endif

  function [6:0] zz_atRest_jump_target(input dummy);
    begin
      zz_atRest_jump_target[0] = 1'b0;
      zz_atRest_jump_target[1] = 1'b0;
      zz_atRest_jump_target[2] = 1'b0;
      zz_atRest_jump_target[3] = 1'b0;
      zz_atRest_jump_target[4] = 1'b0;
      zz_atRest_jump_target[5] = 1'b0;
      zz_atRest_jump_target[6] = 1'b0;
    end
  endfunction
  wire [6:0] _zz_2;
  function [6:0] zz__zz_io_control_jump_target(input dummy);
    begin
      zz__zz_io_control_jump_target[0] = 1'b0;
      zz__zz_io_control_jump_target[1] = 1'b0;
      zz__zz_io_control_jump_target[2] = 1'b0;
      zz__zz_io_control_jump_target[3] = 1'b0;
      zz__zz_io_control_jump_target[4] = 1'b0;
      zz__zz_io_control_jump_target[5] = 1'b0;
      zz__zz_io_control_jump_target[6] = 1'b0;
    end
  endfunction
  wire [6:0] _zz_3;

  assign _zz_atRest_ends = 128'h00000000000000000000000000000001;
  assign _zz__zz_io_control_ends = 128'h01000000000004000100400000001020;
  assign _zz__zz_io_control_holds_0 = 128'h00fffffffffffbfffeffbfffffffefdf;
  assign _zz__zz_io_control_holds_1 = 128'h00fffffffffffbfffeffbfffffffefdf;
  assign _zz__zz_io_control_holds_2 = 128'h00fffffffffffbfffeffbfffffffefdf;
  assign _zz__zz_io_control_port_takesOperands = 128'h000000000001c0000c01000000010102;
  assign _zz__zz_io_control_port_givesResults = 128'h00800000000003800080300000000810;
  assign _zz__zz_io_control_mover_moves = 128'h00feffffffffc3ffdcf33fffffff0f1e;
  assign _zz__zz_io_control_mover_isBlock = 128'h00e8c000000143691403000000000000;
  assign _zz__zz_io_control_banks_reads_0_used = 128'h00063ffffffc000000003ffffffc0000;
  assign _zz__zz_io_control_banks_reads_0_column = 128'h000002aaaaa80000000002aaaaa80000;
  assign _zz__zz_io_control_banks_reads_0_column_1 = 128'h00042b333330000000002b3333300000;
  assign _zz__zz_io_control_banks_reads_1_used = 128'h00becd55555403b9d0920d5555540814;
  assign _zz__zz_io_control_banks_reads_1_column = 128'h00b8c000000003b91082000000000814;
  assign _zz__zz_io_control_banks_reads_1_column_1 = 128'h00acc911111003299002091111100000;
  assign _zz__zz_io_control_banks_reads_1_block = 128'h00a04000000003200000000000000000;
  assign _zz__zz_io_control_banks_reads_1_block_1 = 128'h00800000000002000000000000000000;
  assign _zz__zz_io_control_banks_writes_0_used = 128'h00000dddddde000000000dddddde0000;
  assign _zz__zz_io_control_banks_writes_0_column = 128'h00000088888a000000000088888a0000;
  assign _zz__zz_io_control_banks_writes_0_column_1 = 128'h00000999999800000000099999980000;
  assign _zz__zz_io_control_banks_writes_1_used = 128'h004040001415c0450c4100001415050a;
  assign _zz__zz_io_control_banks_writes_1_column = 128'h004040000001c0450c4100000001050a;
  assign _zz__zz_io_control_banks_writes_1_column_1 = 128'h00404000101140410401000010100000;
  assign _zz__zz_io_control_banks_writes_1_block = 128'h00400000000100410000000000000000;
  assign _zz__zz_io_control_banks_writes_1_block_1 = 128'h00400000000040400000000000000000;
  assign _zz__zz_io_control_banks_readsSigmaIfRejected = 128'h00080000000000000000000000000000;
  assign _zz__zz_io_control_filling_list_ofH1 = 128'h00000000000020000008000000008000;
  assign _zz__zz_io_control_filling_list_ofError = 128'h00010000000000002000000000000080;
  assign _zz__zz_io_control_filling_reads = 128'h0000000000003000000000000000c080;
  assign _zz__zz_io_control_filling_samples = 128'h0001000000000000200c000000000000;
  assign _zz__zz_io_control_hash_opens = 128'h00089000000000085002000000000000;
  assign _zz__zz_io_control_hash_absorbs = 128'h0038b00000000038d002000000000000;
  assign _zz__zz_io_control_hash_closes = 128'h0020a000000000209002000000000000;
  assign _zz__zz_io_control_hash_seeds = 128'h00008000000000001002000000000000;
  assign _zz__zz_io_control_hash_digests = 128'h00404000000000410000000000000000;
  assign _zz__zz_io_control_decoder_stores = 128'h00000f777776800208200f7777770300;
  assign _zz__zz_io_control_decoder_storesOne = 128'h00000000000000020000000000000200;
  assign _zz__zz_io_control_decoder_weighs = 128'h00000222200200000000022220020000;
  assign _zz__zz_io_control_decoder_storedSlot = 128'h00000d555554800200000d5555550200;
  assign _zz__zz_io_control_sweep_multiplies = 128'h000002aaaaaa0004004002aaaaaa0400;
  assign _zz__zz_io_control_sweep_flips = 128'h00000d555554000000000d5555540000;
  assign _zz__zz_io_control_sweep_list_ofH1 = 128'h00000b333330000000400b3333300000;
  assign _zz__zz_io_control_sweep_list_ofError = 128'h00000000000000040000000000000400;
  assign _zz__zz_io_control_sweep_slot = 128'h000002aaaaaa0000000002aaaaaa0000;
  assign _zz__zz_io_control_sweep_inFirstPass = 128'h00000000001400000000000000140000;
  assign _zz__zz_io_control_sweep_inBlackPass = 128'h00000000014000000000000001400000;
  assign _zz__zz_io_control_sweep_inGrayPass = 128'h00000000140000000000000014000000;
  assign _zz__zz_io_control_inverter_loads = 128'h00000000000000000010000000000004;
  assign _zz__zz_io_control_inverter_unloads = 128'h00000000000000000020000000000008;
  assign _zz__zz_io_control_rejects_unlessZero = 128'h00060000000000000000000000000000;
  assign _zz__zz_io_control_rejects_padding = 128'h00000000000080000000000000000000;
  `ifndef SYNTHESIS
  always @(*) begin
    case(io_job_payload)
      JobKind_Invert : io_job_payload_string = "Invert    ";
      JobKind_Multiply : io_job_payload_string = "Multiply  ";
      JobKind_Decode : io_job_payload_string = "Decode    ";
      JobKind_Keygen : io_job_payload_string = "Keygen    ";
      JobKind_Encaps : io_job_payload_string = "Encaps    ";
      JobKind_Decaps : io_job_payload_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_job_payload_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_job_payload_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_job_payload_string = "DecodeV5_2";
      JobKind_PublicKey : io_job_payload_string = "PublicKey ";
      default : io_job_payload_string = "??????????";
    endcase
  end
  `endif

  assign advances = (opens || (! ((io_control_ends || io_starts) || io_busy)));
  assign atRest_ends = _zz_atRest_ends[7'h0];
  assign atRest_holds_0 = 1'b0;
  assign atRest_holds_1 = 1'b0;
  assign atRest_holds_2 = 1'b0;
  assign atRest_jump_condition = {1'b0,{1'b0,{1'b0,1'b0}}};
  assign atRest_jump_unless = 1'b0;
  assign _zz_2 = zz_atRest_jump_target(1'b0);
  always @(*) atRest_jump_target = _zz_2;
  assign atRest_group_turn = {1'b0,{1'b0,{1'b0,{1'b0,1'b0}}}};
  assign atRest_group_awaitsOperand = 1'b0;
  assign atRest_port_takesOperands = 1'b0;
  assign atRest_port_givesResults = 1'b0;
  assign atRest_mover_moves = 1'b0;
  assign atRest_mover_isBlock = 1'b0;
  assign atRest_banks_reads_0_used = 1'b0;
  assign atRest_banks_reads_0_column = {1'b0,1'b0};
  assign atRest_banks_reads_0_block = {1'b0,1'b0};
  assign atRest_banks_reads_0_atTop = 1'b0;
  assign atRest_banks_writes_0_used = 1'b0;
  assign atRest_banks_writes_0_column = {1'b0,1'b0};
  assign atRest_banks_writes_0_block = {1'b0,1'b0};
  assign atRest_banks_writes_0_atTop = 1'b0;
  assign atRest_banks_reads_1_used = 1'b0;
  assign atRest_banks_reads_1_column = {1'b0,1'b0};
  assign atRest_banks_reads_1_block = {1'b0,1'b0};
  assign atRest_banks_reads_1_atTop = 1'b0;
  assign atRest_banks_writes_1_used = 1'b0;
  assign atRest_banks_writes_1_column = {1'b0,1'b0};
  assign atRest_banks_writes_1_block = {1'b0,1'b0};
  assign atRest_banks_writes_1_atTop = 1'b0;
  assign atRest_banks_readsSigmaIfRejected = 1'b0;
  assign atRest_filling_list_ofH1 = 1'b0;
  assign atRest_filling_list_ofError = 1'b0;
  assign atRest_filling_reads = 1'b0;
  assign atRest_filling_samples = 1'b0;
  assign atRest_filling_enters = 1'b0;
  assign atRest_hash_opens = 1'b0;
  assign atRest_hash_absorbs = 1'b0;
  assign atRest_hash_closes = 1'b0;
  assign atRest_hash_seeds = 1'b0;
  assign atRest_hash_digests = 1'b0;
  assign atRest_decoder_stores = 1'b0;
  assign atRest_decoder_storesOne = 1'b0;
  assign atRest_decoder_weighs = 1'b0;
  assign atRest_decoder_storedSlot = 1'b0;
  assign atRest_sweep_multiplies = 1'b0;
  assign atRest_sweep_flips = 1'b0;
  assign atRest_sweep_list_ofH1 = 1'b0;
  assign atRest_sweep_list_ofError = 1'b0;
  assign atRest_sweep_slot = 1'b0;
  assign atRest_sweep_inFirstPass = 1'b0;
  assign atRest_sweep_inBlackPass = 1'b0;
  assign atRest_sweep_inGrayPass = 1'b0;
  assign atRest_inverter_loads = 1'b0;
  assign atRest_inverter_unloads = 1'b0;
  assign atRest_rejects_unlessZero = 1'b0;
  assign atRest_rejects_padding = 1'b0;
  assign _zz_3 = zz__zz_io_control_jump_target(1'b0);
  always @(*) _zz_io_control_jump_target = _zz_3;
  assign io_control_ends = _zz_io_control_ends;
  assign io_control_holds_0 = _zz_io_control_holds_0;
  assign io_control_holds_1 = _zz_io_control_holds_1;
  assign io_control_holds_2 = _zz_io_control_holds_2;
  assign io_control_jump_condition = _zz_io_control_jump_condition;
  assign io_control_jump_unless = _zz_io_control_jump_unless;
  assign io_control_jump_target = _zz_io_control_jump_target_1;
  assign io_control_group_turn = _zz_io_control_group_turn;
  assign io_control_group_awaitsOperand = _zz_io_control_group_awaitsOperand;
  assign io_control_port_takesOperands = _zz_io_control_port_takesOperands;
  assign io_control_port_givesResults = _zz_io_control_port_givesResults;
  assign io_control_mover_moves = _zz_io_control_mover_moves;
  assign io_control_mover_isBlock = _zz_io_control_mover_isBlock;
  assign io_control_banks_reads_0_used = _zz_io_control_banks_reads_0_used;
  assign io_control_banks_reads_0_column = _zz_io_control_banks_reads_0_column;
  assign io_control_banks_reads_0_block = _zz_io_control_banks_reads_0_block;
  assign io_control_banks_reads_0_atTop = _zz_io_control_banks_reads_0_atTop;
  assign io_control_banks_reads_1_used = _zz_io_control_banks_reads_1_used;
  assign io_control_banks_reads_1_column = _zz_io_control_banks_reads_1_column;
  assign io_control_banks_reads_1_block = _zz_io_control_banks_reads_1_block;
  assign io_control_banks_reads_1_atTop = _zz_io_control_banks_reads_1_atTop;
  assign io_control_banks_writes_0_used = _zz_io_control_banks_writes_0_used;
  assign io_control_banks_writes_0_column = _zz_io_control_banks_writes_0_column;
  assign io_control_banks_writes_0_block = _zz_io_control_banks_writes_0_block;
  assign io_control_banks_writes_0_atTop = _zz_io_control_banks_writes_0_atTop;
  assign io_control_banks_writes_1_used = _zz_io_control_banks_writes_1_used;
  assign io_control_banks_writes_1_column = _zz_io_control_banks_writes_1_column;
  assign io_control_banks_writes_1_block = _zz_io_control_banks_writes_1_block;
  assign io_control_banks_writes_1_atTop = _zz_io_control_banks_writes_1_atTop;
  assign io_control_banks_readsSigmaIfRejected = _zz_io_control_banks_readsSigmaIfRejected;
  assign io_control_filling_list_ofH1 = _zz_io_control_filling_list_ofH1;
  assign io_control_filling_list_ofError = _zz_io_control_filling_list_ofError;
  assign io_control_filling_reads = _zz_io_control_filling_reads;
  assign io_control_filling_samples = _zz_io_control_filling_samples;
  assign io_control_filling_enters = _zz_io_control_filling_enters;
  assign io_control_hash_opens = _zz_io_control_hash_opens;
  assign io_control_hash_absorbs = _zz_io_control_hash_absorbs;
  assign io_control_hash_closes = _zz_io_control_hash_closes;
  assign io_control_hash_seeds = _zz_io_control_hash_seeds;
  assign io_control_hash_digests = _zz_io_control_hash_digests;
  assign io_control_decoder_stores = _zz_io_control_decoder_stores;
  assign io_control_decoder_storesOne = _zz_io_control_decoder_storesOne;
  assign io_control_decoder_weighs = _zz_io_control_decoder_weighs;
  assign io_control_decoder_storedSlot = _zz_io_control_decoder_storedSlot;
  assign io_control_sweep_multiplies = _zz_io_control_sweep_multiplies;
  assign io_control_sweep_flips = _zz_io_control_sweep_flips;
  assign io_control_sweep_list_ofH1 = _zz_io_control_sweep_list_ofH1;
  assign io_control_sweep_list_ofError = _zz_io_control_sweep_list_ofError;
  assign io_control_sweep_slot = _zz_io_control_sweep_slot;
  assign io_control_sweep_inFirstPass = _zz_io_control_sweep_inFirstPass;
  assign io_control_sweep_inBlackPass = _zz_io_control_sweep_inBlackPass;
  assign io_control_sweep_inGrayPass = _zz_io_control_sweep_inGrayPass;
  assign io_control_inverter_loads = _zz_io_control_inverter_loads;
  assign io_control_inverter_unloads = _zz_io_control_inverter_unloads;
  assign io_control_rejects_unlessZero = _zz_io_control_rejects_unlessZero;
  assign io_control_rejects_padding = _zz_io_control_rejects_padding;
  assign io_idle = ((io_control_ends && (! opens)) && (! io_starts));
  always @(posedge CLKOS) begin
    if(_zz_1) begin
      io_starts <= 1'b0;
      counter <= 7'h0;
      opens <= 1'b0;
      _zz_io_control_ends <= atRest_ends;
      _zz_io_control_holds_0 <= atRest_holds_0;
      _zz_io_control_holds_1 <= atRest_holds_1;
      _zz_io_control_holds_2 <= atRest_holds_2;
      _zz_io_control_jump_condition <= atRest_jump_condition;
      _zz_io_control_jump_unless <= atRest_jump_unless;
      _zz_io_control_jump_target_1 <= atRest_jump_target;
      _zz_io_control_group_turn <= atRest_group_turn;
      _zz_io_control_group_awaitsOperand <= atRest_group_awaitsOperand;
      _zz_io_control_port_takesOperands <= atRest_port_takesOperands;
      _zz_io_control_port_givesResults <= atRest_port_givesResults;
      _zz_io_control_mover_moves <= atRest_mover_moves;
      _zz_io_control_mover_isBlock <= atRest_mover_isBlock;
      _zz_io_control_banks_reads_0_used <= atRest_banks_reads_0_used;
      _zz_io_control_banks_reads_0_column <= atRest_banks_reads_0_column;
      _zz_io_control_banks_reads_0_block <= atRest_banks_reads_0_block;
      _zz_io_control_banks_reads_0_atTop <= atRest_banks_reads_0_atTop;
      _zz_io_control_banks_reads_1_used <= atRest_banks_reads_1_used;
      _zz_io_control_banks_reads_1_column <= atRest_banks_reads_1_column;
      _zz_io_control_banks_reads_1_block <= atRest_banks_reads_1_block;
      _zz_io_control_banks_reads_1_atTop <= atRest_banks_reads_1_atTop;
      _zz_io_control_banks_writes_0_used <= atRest_banks_writes_0_used;
      _zz_io_control_banks_writes_0_column <= atRest_banks_writes_0_column;
      _zz_io_control_banks_writes_0_block <= atRest_banks_writes_0_block;
      _zz_io_control_banks_writes_0_atTop <= atRest_banks_writes_0_atTop;
      _zz_io_control_banks_writes_1_used <= atRest_banks_writes_1_used;
      _zz_io_control_banks_writes_1_column <= atRest_banks_writes_1_column;
      _zz_io_control_banks_writes_1_block <= atRest_banks_writes_1_block;
      _zz_io_control_banks_writes_1_atTop <= atRest_banks_writes_1_atTop;
      _zz_io_control_banks_readsSigmaIfRejected <= atRest_banks_readsSigmaIfRejected;
      _zz_io_control_filling_list_ofH1 <= atRest_filling_list_ofH1;
      _zz_io_control_filling_list_ofError <= atRest_filling_list_ofError;
      _zz_io_control_filling_reads <= atRest_filling_reads;
      _zz_io_control_filling_samples <= atRest_filling_samples;
      _zz_io_control_filling_enters <= atRest_filling_enters;
      _zz_io_control_hash_opens <= atRest_hash_opens;
      _zz_io_control_hash_absorbs <= atRest_hash_absorbs;
      _zz_io_control_hash_closes <= atRest_hash_closes;
      _zz_io_control_hash_seeds <= atRest_hash_seeds;
      _zz_io_control_hash_digests <= atRest_hash_digests;
      _zz_io_control_decoder_stores <= atRest_decoder_stores;
      _zz_io_control_decoder_storesOne <= atRest_decoder_storesOne;
      _zz_io_control_decoder_weighs <= atRest_decoder_weighs;
      _zz_io_control_decoder_storedSlot <= atRest_decoder_storedSlot;
      _zz_io_control_sweep_multiplies <= atRest_sweep_multiplies;
      _zz_io_control_sweep_flips <= atRest_sweep_flips;
      _zz_io_control_sweep_list_ofH1 <= atRest_sweep_list_ofH1;
      _zz_io_control_sweep_list_ofError <= atRest_sweep_list_ofError;
      _zz_io_control_sweep_slot <= atRest_sweep_slot;
      _zz_io_control_sweep_inFirstPass <= atRest_sweep_inFirstPass;
      _zz_io_control_sweep_inBlackPass <= atRest_sweep_inBlackPass;
      _zz_io_control_sweep_inGrayPass <= atRest_sweep_inGrayPass;
      _zz_io_control_inverter_loads <= atRest_inverter_loads;
      _zz_io_control_inverter_unloads <= atRest_inverter_unloads;
      _zz_io_control_rejects_unlessZero <= atRest_rejects_unlessZero;
      _zz_io_control_rejects_padding <= atRest_rejects_padding;
    end else begin
      opens <= io_job_valid;
      if(advances) begin
        _zz_io_control_ends <= _zz__zz_io_control_ends[counter];
        _zz_io_control_holds_0 <= _zz__zz_io_control_holds_0[counter];
        _zz_io_control_holds_1 <= _zz__zz_io_control_holds_1[counter];
        _zz_io_control_holds_2 <= _zz__zz_io_control_holds_2[counter];
        _zz_io_control_jump_condition <= {1'b0,{1'b0,{1'b0,1'b0}}};
        _zz_io_control_jump_unless <= 1'b0;
        _zz_io_control_jump_target_1 <= _zz_io_control_jump_target;
        _zz_io_control_group_turn <= {1'b0,{1'b0,{1'b0,{1'b0,1'b0}}}};
        _zz_io_control_group_awaitsOperand <= 1'b0;
        _zz_io_control_port_takesOperands <= _zz__zz_io_control_port_takesOperands[counter];
        _zz_io_control_port_givesResults <= _zz__zz_io_control_port_givesResults[counter];
        _zz_io_control_mover_moves <= _zz__zz_io_control_mover_moves[counter];
        _zz_io_control_mover_isBlock <= _zz__zz_io_control_mover_isBlock[counter];
        _zz_io_control_banks_reads_0_used <= _zz__zz_io_control_banks_reads_0_used[counter];
        _zz_io_control_banks_reads_0_column <= {_zz__zz_io_control_banks_reads_0_column[counter],_zz__zz_io_control_banks_reads_0_column_1[counter]};
        _zz_io_control_banks_reads_0_block <= {1'b0,1'b0};
        _zz_io_control_banks_reads_0_atTop <= 1'b0;
        _zz_io_control_banks_reads_1_used <= _zz__zz_io_control_banks_reads_1_used[counter];
        _zz_io_control_banks_reads_1_column <= {_zz__zz_io_control_banks_reads_1_column[counter],_zz__zz_io_control_banks_reads_1_column_1[counter]};
        _zz_io_control_banks_reads_1_block <= {_zz__zz_io_control_banks_reads_1_block[counter],_zz__zz_io_control_banks_reads_1_block_1[counter]};
        _zz_io_control_banks_reads_1_atTop <= 1'b0;
        _zz_io_control_banks_writes_0_used <= _zz__zz_io_control_banks_writes_0_used[counter];
        _zz_io_control_banks_writes_0_column <= {_zz__zz_io_control_banks_writes_0_column[counter],_zz__zz_io_control_banks_writes_0_column_1[counter]};
        _zz_io_control_banks_writes_0_block <= {1'b0,1'b0};
        _zz_io_control_banks_writes_0_atTop <= 1'b0;
        _zz_io_control_banks_writes_1_used <= _zz__zz_io_control_banks_writes_1_used[counter];
        _zz_io_control_banks_writes_1_column <= {_zz__zz_io_control_banks_writes_1_column[counter],_zz__zz_io_control_banks_writes_1_column_1[counter]};
        _zz_io_control_banks_writes_1_block <= {_zz__zz_io_control_banks_writes_1_block[counter],_zz__zz_io_control_banks_writes_1_block_1[counter]};
        _zz_io_control_banks_writes_1_atTop <= 1'b0;
        _zz_io_control_banks_readsSigmaIfRejected <= _zz__zz_io_control_banks_readsSigmaIfRejected[counter];
        _zz_io_control_filling_list_ofH1 <= _zz__zz_io_control_filling_list_ofH1[counter];
        _zz_io_control_filling_list_ofError <= _zz__zz_io_control_filling_list_ofError[counter];
        _zz_io_control_filling_reads <= _zz__zz_io_control_filling_reads[counter];
        _zz_io_control_filling_samples <= _zz__zz_io_control_filling_samples[counter];
        _zz_io_control_filling_enters <= 1'b0;
        _zz_io_control_hash_opens <= _zz__zz_io_control_hash_opens[counter];
        _zz_io_control_hash_absorbs <= _zz__zz_io_control_hash_absorbs[counter];
        _zz_io_control_hash_closes <= _zz__zz_io_control_hash_closes[counter];
        _zz_io_control_hash_seeds <= _zz__zz_io_control_hash_seeds[counter];
        _zz_io_control_hash_digests <= _zz__zz_io_control_hash_digests[counter];
        _zz_io_control_decoder_stores <= _zz__zz_io_control_decoder_stores[counter];
        _zz_io_control_decoder_storesOne <= _zz__zz_io_control_decoder_storesOne[counter];
        _zz_io_control_decoder_weighs <= _zz__zz_io_control_decoder_weighs[counter];
        _zz_io_control_decoder_storedSlot <= _zz__zz_io_control_decoder_storedSlot[counter];
        _zz_io_control_sweep_multiplies <= _zz__zz_io_control_sweep_multiplies[counter];
        _zz_io_control_sweep_flips <= _zz__zz_io_control_sweep_flips[counter];
        _zz_io_control_sweep_list_ofH1 <= _zz__zz_io_control_sweep_list_ofH1[counter];
        _zz_io_control_sweep_list_ofError <= _zz__zz_io_control_sweep_list_ofError[counter];
        _zz_io_control_sweep_slot <= _zz__zz_io_control_sweep_slot[counter];
        _zz_io_control_sweep_inFirstPass <= _zz__zz_io_control_sweep_inFirstPass[counter];
        _zz_io_control_sweep_inBlackPass <= _zz__zz_io_control_sweep_inBlackPass[counter];
        _zz_io_control_sweep_inGrayPass <= _zz__zz_io_control_sweep_inGrayPass[counter];
        _zz_io_control_inverter_loads <= _zz__zz_io_control_inverter_loads[counter];
        _zz_io_control_inverter_unloads <= _zz__zz_io_control_inverter_unloads[counter];
        _zz_io_control_rejects_unlessZero <= _zz__zz_io_control_rejects_unlessZero[counter];
        _zz_io_control_rejects_padding <= _zz__zz_io_control_rejects_padding[counter];
      end
      io_starts <= advances;
      if(advances) begin
        counter <= (counter + 7'h01);
      end
      if((io_starts && io_taken)) begin
        counter <= io_control_jump_target;
      end
      if((io_job_valid && (io_job_payload == JobKind_Invert))) begin
        counter <= 7'h0;
      end
      if((io_job_valid && (io_job_payload == JobKind_Multiply))) begin
        counter <= 7'h06;
      end
      if((io_job_valid && (io_job_payload == JobKind_Decode))) begin
        counter <= 7'h0d;
      end
      if((io_job_valid && (io_job_payload == JobKind_Keygen))) begin
        counter <= 7'h2f;
      end
      if((io_job_valid && (io_job_payload == JobKind_Encaps))) begin
        counter <= 7'h39;
      end
      if((io_job_valid && (io_job_payload == JobKind_Decaps))) begin
        counter <= 7'h4b;
      end
    end
  end


endmodule

module Relay (
  input  wire [0:0]    input_1,
  (* keep = "true" *) output reg  [0:0]    output_1,
  input  wire          CLKOS,
  input  wire          softReset_asserted
);


  always @(posedge CLKOS) begin
    output_1 <= input_1;
  end


endmodule

module ResultWriter (
  input  wire          io_report_valid,
  output wire          io_report_ready,
  input  wire [0:0]    io_report_payload_ticket_bank,
  input  wire [10:0]   io_report_payload_ticket_start,
  input  wire [63:0]   io_report_payload_ticket_tag,
  input  wire [7:0]    io_report_payload_ticket_kind,
  input  wire [7:0]    io_report_payload_ticket_status,
  input  wire [15:0]   io_report_payload_ticket_length,
  input  wire [31:0]   io_report_payload_cycles,
  input  wire          io_payload_valid,
  output wire          io_payload_ready,
  input  wire [63:0]   io_payload_payload,
  output wire          io_writes_0_valid,
  output wire [10:0]   io_writes_0_payload_row,
  output wire [63:0]   io_writes_0_payload_data,
  output wire [0:0]    io_writes_0_payload_mask,
  output wire          io_writes_1_valid,
  output wire [10:0]   io_writes_1_payload_row,
  output wire [63:0]   io_writes_1_payload_data,
  output wire [0:0]    io_writes_1_payload_mask,
  input  wire          CLKOS,
  input  wire          softReset_asserted
);
  localparam Phase_2_idle = 2'd0;
  localparam Phase_2_header = 2'd1;
  localparam Phase_2_payload = 2'd2;
  localparam Phase_2_checksum = 2'd3;

  reg        [63:0]   _zz_word_payload;
  wire       [63:0]   _zz_summing_checksum_folded;
  wire       [63:0]   _zz_summing_checksum_folded_1;
  wire       [63:0]   _zz_summing_checksum_folded_2;
  wire       [63:0]   _zz_summing_checksum_state;
  wire       [63:0]   _zz_summing_checksum_state_1;
  wire       [63:0]   _zz_summing_checksum_state_2;
  wire       [1:0]    _zz_staged_banks;
  reg        [1:0]    phase_4;
  reg        [63:0]   header_0;
  reg        [63:0]   header_1;
  reg        [10:0]   address;
  reg                 headerWord_willIncrement;
  wire                headerWord_willDecrement;
  wire                headerWord_willClear;
  wire                headerWord_willLoad;
  reg        [0:0]    headerWord_valueNext;
  reg        [0:0]    headerWord_value;
  wire                headerWord_willOverflowIfInc;
  wire                headerWord_willUnderflowIfDec;
  wire                headerWord_willOverflow;
  wire                headerWord_willUnderflow;
  reg        [15:0]   payloadLeft;
  reg                 word_valid;
  reg        [63:0]   word_payload;
  wire       [1:0]    _zz_phase;
  wire                io_payload_asFlow_valid;
  wire       [63:0]   io_payload_asFlow_payload;
  reg                 summing_taken_valid;
  reg        [63:0]   summing_taken_payload;
  reg                 _zz_1;
  reg        [63:0]   summing_checksum_state;
  wire       [63:0]   summing_checksum_sum;
  wire       [63:0]   summing_checksum_folded;
  reg                 _zz_summing_data;
  wire       [63:0]   summing_data;
  reg        [0:0]    io_report_payload_ticket_bank_regNext;
  reg        [1:0]    staged_banks;
  reg        [10:0]   address_delay_1;
  reg        [10:0]   staged_at;
  reg        [63:0]   staged_data;
  `ifndef SYNTHESIS
  reg [63:0] phase_4_string;
  reg [63:0] _zz_phase_string;
  `endif


  assign _zz_summing_checksum_folded = (summing_checksum_sum <<< 63);
  assign _zz_summing_checksum_folded_1 = (summing_checksum_sum <<< 61);
  assign _zz_summing_checksum_folded_2 = (summing_checksum_sum <<< 60);
  assign _zz_summing_checksum_state = (summing_checksum_folded >>> 1);
  assign _zz_summing_checksum_state_1 = (summing_checksum_folded >>> 3);
  assign _zz_summing_checksum_state_2 = (summing_checksum_folded >>> 4);
  assign _zz_staged_banks = (2'b01 <<< io_report_payload_ticket_bank_regNext);
  always @(*) begin
    case(headerWord_value)
      1'b0 : _zz_word_payload = header_0;
      default : _zz_word_payload = header_1;
    endcase
  end

  `ifndef SYNTHESIS
  always @(*) begin
    case(phase_4)
      Phase_2_idle : phase_4_string = "idle    ";
      Phase_2_header : phase_4_string = "header  ";
      Phase_2_payload : phase_4_string = "payload ";
      Phase_2_checksum : phase_4_string = "checksum";
      default : phase_4_string = "????????";
    endcase
  end
  always @(*) begin
    case(_zz_phase)
      Phase_2_idle : _zz_phase_string = "idle    ";
      Phase_2_header : _zz_phase_string = "header  ";
      Phase_2_payload : _zz_phase_string = "payload ";
      Phase_2_checksum : _zz_phase_string = "checksum";
      default : _zz_phase_string = "????????";
    endcase
  end
  `endif

  always @(*) begin
    header_0 = 64'h0;
    header_0[63 : 0] = io_report_payload_ticket_tag;
  end

  always @(*) begin
    header_1 = 64'h0;
    header_1[7 : 0] = io_report_payload_ticket_kind;
    header_1[15 : 8] = io_report_payload_ticket_status;
    header_1[31 : 16] = io_report_payload_ticket_length;
    header_1[63 : 32] = io_report_payload_cycles;
  end

  always @(*) begin
    headerWord_willIncrement = 1'b0;
    case(phase_4)
      Phase_2_idle : begin
      end
      Phase_2_header : begin
        headerWord_willIncrement = 1'b1;
      end
      Phase_2_payload : begin
      end
      default : begin
      end
    endcase
  end

  assign headerWord_willDecrement = 1'b0;
  assign headerWord_willClear = 1'b0;
  assign headerWord_willLoad = 1'b0;
  assign headerWord_willOverflowIfInc = (headerWord_value == 1'b1);
  assign headerWord_willUnderflowIfDec = (headerWord_value == 1'b0);
  assign headerWord_willOverflow = (headerWord_willOverflowIfInc && headerWord_willIncrement);
  always @(*) begin
    headerWord_valueNext = (headerWord_value + headerWord_willIncrement);
    if(headerWord_willClear) begin
      headerWord_valueNext = 1'b0;
    end
  end

  assign headerWord_willUnderflow = (headerWord_willUnderflowIfDec && headerWord_willDecrement);
  always @(*) begin
    word_valid = 1'b0;
    case(phase_4)
      Phase_2_idle : begin
      end
      Phase_2_header : begin
        word_valid = 1'b1;
      end
      Phase_2_payload : begin
        word_valid = io_payload_asFlow_valid;
      end
      default : begin
        word_valid = 1'b1;
      end
    endcase
  end

  always @(*) begin
    word_payload = 64'h0;
    case(phase_4)
      Phase_2_idle : begin
      end
      Phase_2_header : begin
        word_payload = _zz_word_payload;
      end
      Phase_2_payload : begin
        word_payload = io_payload_asFlow_payload;
      end
      default : begin
      end
    endcase
  end

  assign io_payload_ready = (phase_4 == Phase_2_payload);
  assign io_report_ready = (phase_4 == Phase_2_checksum);
  assign _zz_phase = ((payloadLeft == 16'h0) ? Phase_2_checksum : Phase_2_payload);
  assign io_payload_asFlow_valid = io_payload_valid;
  assign io_payload_asFlow_payload = io_payload_payload;
  assign summing_checksum_sum = (summing_checksum_state ^ summing_taken_payload);
  assign summing_checksum_folded = (((summing_checksum_sum ^ _zz_summing_checksum_folded) ^ _zz_summing_checksum_folded_1) ^ _zz_summing_checksum_folded_2);
  assign summing_data = (_zz_summing_data ? (~ summing_checksum_state) : summing_taken_payload);
  assign io_writes_0_valid = staged_banks[0];
  assign io_writes_0_payload_row = staged_at;
  assign io_writes_0_payload_mask = 1'b1;
  assign io_writes_0_payload_data = {1{staged_data}};
  assign io_writes_1_valid = staged_banks[1];
  assign io_writes_1_payload_row = staged_at;
  assign io_writes_1_payload_mask = 1'b1;
  assign io_writes_1_payload_data = {1{staged_data}};
  always @(posedge CLKOS) begin
    if(softReset_asserted) begin
      phase_4 <= Phase_2_idle;
      headerWord_value <= 1'b0;
      summing_taken_valid <= 1'b0;
      _zz_1 <= 1'b1;
      _zz_summing_data <= 1'b0;
      staged_banks <= 2'b00;
    end else begin
      headerWord_value <= headerWord_valueNext;
      case(phase_4)
        Phase_2_idle : begin
          if(io_report_valid) begin
            phase_4 <= Phase_2_header;
          end
        end
        Phase_2_header : begin
          if(headerWord_willOverflow) begin
            phase_4 <= _zz_phase;
          end
        end
        Phase_2_payload : begin
          if(io_payload_valid) begin
            if((payloadLeft == 16'h0001)) begin
              phase_4 <= Phase_2_checksum;
            end
          end
        end
        default : begin
          phase_4 <= Phase_2_idle;
        end
      endcase
      summing_taken_valid <= word_valid;
      _zz_1 <= (phase_4 == Phase_2_idle);
      _zz_summing_data <= (phase_4 == Phase_2_checksum);
      staged_banks <= (summing_taken_valid ? _zz_staged_banks : 2'b00);
    end
  end

  always @(posedge CLKOS) begin
    if(word_valid) begin
      address <= (address + 11'h001);
    end
    case(phase_4)
      Phase_2_idle : begin
        address <= io_report_payload_ticket_start;
        payloadLeft <= io_report_payload_ticket_length;
      end
      Phase_2_header : begin
      end
      Phase_2_payload : begin
        if(io_payload_valid) begin
          payloadLeft <= (payloadLeft - 16'h0001);
        end
      end
      default : begin
      end
    endcase
    summing_taken_payload <= word_payload;
    if(summing_taken_valid) begin
      summing_checksum_state <= (((summing_checksum_folded ^ _zz_summing_checksum_state) ^ _zz_summing_checksum_state_1) ^ _zz_summing_checksum_state_2);
    end
    if(_zz_1) begin
      summing_checksum_state <= 64'hffffffffffffffff;
    end
    io_report_payload_ticket_bank_regNext <= io_report_payload_ticket_bank;
    address_delay_1 <= address;
    staged_at <= address_delay_1;
    staged_data <= summing_data;
  end


endmodule

module CorePort (
  input  wire          io_start_valid,
  input  wire [0:0]    io_start_payload_bank,
  input  wire [10:0]   io_start_payload_start,
  input  wire [63:0]   io_start_payload_tag,
  input  wire [7:0]    io_start_payload_kind,
  input  wire [7:0]    io_start_payload_status,
  input  wire [15:0]   io_start_payload_length,
  input  wire          io_coreClean,
  input  wire          io_coreHasResults,
  output wire          io_free,
  output wire          io_report_valid,
  input  wire          io_report_ready,
  output wire [0:0]    io_report_payload_ticket_bank,
  output wire [10:0]   io_report_payload_ticket_start,
  output wire [63:0]   io_report_payload_ticket_tag,
  output wire [7:0]    io_report_payload_ticket_kind,
  output wire [7:0]    io_report_payload_ticket_status,
  output wire [15:0]   io_report_payload_ticket_length,
  output wire [31:0]   io_report_payload_cycles,
  output wire [1:0]    io_inUse,
  input  wire          CLKOS,
  input  wire          softReset_asserted
);
  localparam Phase_1_free = 3'd0;
  localparam Phase_1_running = 3'd1;
  localparam Phase_1_reporting = 3'd2;
  localparam Phase_1_following = 3'd3;
  localparam Phase_1_wiping = 3'd4;

  wire       [1:0]    _zz_io_inUse;
  reg        [2:0]    phase_4;
  reg        [0:0]    report_ticket_bank;
  reg        [10:0]   report_ticket_start;
  reg        [63:0]   report_ticket_tag;
  reg        [7:0]    report_ticket_kind;
  reg        [7:0]    report_ticket_status;
  reg        [15:0]   report_ticket_length;
  reg        [31:0]   report_cycles;
  `ifndef SYNTHESIS
  reg [71:0] phase_4_string;
  `endif


  assign _zz_io_inUse = (2'b01 <<< report_ticket_bank);
  `ifndef SYNTHESIS
  always @(*) begin
    case(phase_4)
      Phase_1_free : phase_4_string = "free     ";
      Phase_1_running : phase_4_string = "running  ";
      Phase_1_reporting : phase_4_string = "reporting";
      Phase_1_following : phase_4_string = "following";
      Phase_1_wiping : phase_4_string = "wiping   ";
      default : phase_4_string = "?????????";
    endcase
  end
  `endif

  assign io_free = ((phase_4 == Phase_1_free) && io_coreClean);
  assign io_report_valid = (phase_4 == Phase_1_reporting);
  assign io_report_payload_ticket_bank = report_ticket_bank;
  assign io_report_payload_ticket_start = report_ticket_start;
  assign io_report_payload_ticket_tag = report_ticket_tag;
  assign io_report_payload_ticket_kind = report_ticket_kind;
  assign io_report_payload_ticket_status = report_ticket_status;
  assign io_report_payload_ticket_length = report_ticket_length;
  assign io_report_payload_cycles = report_cycles;
  assign io_inUse = ((phase_4 != Phase_1_free) ? _zz_io_inUse : 2'b00);
  always @(posedge CLKOS) begin
    if(softReset_asserted) begin
      phase_4 <= Phase_1_free;
    end else begin
      case(phase_4)
        Phase_1_free : begin
          if(io_start_valid) begin
            phase_4 <= Phase_1_running;
          end
        end
        Phase_1_running : begin
          if(io_coreHasResults) begin
            phase_4 <= Phase_1_reporting;
          end
        end
        Phase_1_reporting : begin
          if(io_report_ready) begin
            phase_4 <= Phase_1_wiping;
          end
        end
        Phase_1_wiping : begin
          if(io_coreClean) begin
            phase_4 <= Phase_1_free;
          end
        end
        default : begin
        end
      endcase
    end
  end

  always @(posedge CLKOS) begin
    case(phase_4)
      Phase_1_free : begin
        report_cycles <= 32'h0;
        report_ticket_bank <= io_start_payload_bank;
        report_ticket_start <= io_start_payload_start;
        report_ticket_tag <= io_start_payload_tag;
        report_ticket_kind <= io_start_payload_kind;
        report_ticket_status <= io_start_payload_status;
        report_ticket_length <= io_start_payload_length;
      end
      Phase_1_running : begin
        report_cycles <= (report_cycles + 32'h00000001);
      end
      default : begin
      end
    endcase
  end


endmodule

module JobReader (
  input  wire          io_slots_valid,
  output wire          io_slots_ready,
  input  wire [0:0]    io_slots_payload_bank,
  input  wire [10:0]   io_slots_payload_job_start,
  input  wire [12:0]   io_slots_payload_job_words,
  input  wire [10:0]   io_slots_payload_result_start,
  input  wire [12:0]   io_slots_payload_result_words,
  output wire          io_reads_0_enable,
  output wire [10:0]   io_reads_0_row,
  input  wire [63:0]   io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [10:0]   io_reads_1_row,
  input  wire [63:0]   io_reads_1_data,
  output wire [0:0]    io_job_ticket_bank,
  output wire [10:0]   io_job_ticket_start,
  output wire [63:0]   io_job_ticket_tag,
  output wire [7:0]    io_job_ticket_kind,
  output wire [7:0]    io_job_ticket_status,
  output wire [15:0]   io_job_ticket_length,
  output wire          io_job_refused_valid,
  input  wire          io_job_refused_ready,
  output wire          io_job_accepted_valid,
  input  wire          io_job_accepted_ready,
  output wire [3:0]    io_job_accepted_payload_kind,
  output wire [15:0]   io_job_accepted_payload_r,
  output wire [15:0]   io_job_accepted_payload_d,
  output wire [15:0]   io_job_accepted_payload_t,
  output wire [25:0]   io_job_accepted_payload_slope,
  output wire [37:0]   io_job_accepted_payload_offset,
  output wire          io_job_accepted_payload_batch,
  output wire          io_job_operands_valid,
  input  wire          io_job_operands_ready,
  output wire [63:0]   io_job_operands_payload,
  input  wire          CLKOS,
  input  wire          softReset_asserted
);
  localparam JobKind_Invert = 4'd0;
  localparam JobKind_Multiply = 4'd1;
  localparam JobKind_Decode = 4'd2;
  localparam JobKind_Keygen = 4'd3;
  localparam JobKind_Encaps = 4'd4;
  localparam JobKind_Decaps = 4'd5;
  localparam JobKind_EncapsV5_2 = 4'd6;
  localparam JobKind_DecapsV5_2 = 4'd7;
  localparam JobKind_DecodeV5_2 = 4'd8;
  localparam JobKind_PublicKey = 4'd9;
  localparam Phase_idle = 4'd0;
  localparam Phase_header = 4'd1;
  localparam Phase_settle = 4'd2;
  localparam Phase_payload = 4'd3;
  localparam Phase_judge = 4'd4;
  localparam Phase_offer = 4'd5;
  localparam Phase_taken = 4'd6;
  localparam Phase_feed = 4'd7;
  localparam Phase_done = 4'd8;

  reg                 fetcher_io_span_valid;
  reg        [10:0]   fetcher_io_span_payload_start;
  reg        [12:0]   fetcher_io_span_payload_words;
  wire                fetcher_io_words_ready;
  wire                fetcher_io_reads_0_enable;
  wire       [10:0]   fetcher_io_reads_0_row;
  wire                fetcher_io_reads_1_enable;
  wire       [10:0]   fetcher_io_reads_1_row;
  wire                fetcher_io_words_valid;
  wire                fetcher_io_words_payload_last;
  wire       [63:0]   fetcher_io_words_payload_fragment;
  wire       [15:0]   _zz_shape_elementWords;
  wire       [9:0]    _zz_shape_elementWords_1;
  wire       [15:0]   _zz_shape_errorWords;
  wire       [15:0]   _zz_shape_errorWords_1;
  wire       [0:0]    _zz_shape_errorWords_2;
  wire       [15:0]   _zz_shape_operandWords_6;
  wire       [15:0]   _zz_shape_operandWords_7;
  wire       [15:0]   _zz_shape_operandWords_8;
  wire       [15:0]   _zz_shape_operandWords_9;
  wire       [15:0]   _zz_shape_operandWords_10;
  wire       [15:0]   _zz_shape_operandWords_11;
  wire       [15:0]   _zz_shape_operandWords_12;
  wire       [15:0]   _zz_shape_resultWords;
  wire       [15:0]   _zz_shape_resultWords_1;
  wire       [15:0]   _zz_shape_resultWords_2;
  wire       [16:0]   _zz_shape_badT;
  wire       [16:0]   _zz_shape_badT_1;
  wire       [0:0]    _zz_shape_badWeight;
  wire                _zz_shape_badWeight_1;
  wire                _zz_shape_badWeight_2;
  wire                _zz_shape_badWeight_3;
  wire                _zz_shape_badWeight_4;
  wire       [0:0]    _zz_shape_badWeight_5;
  wire                _zz_shape_badWeight_6;
  wire                _zz_shape_badWeight_7;
  wire                _zz_shape_badWeight_8;
  wire                _zz_shape_badWeight_9;
  wire       [0:0]    _zz_cursor_inElement;
  wire                _zz_cursor_inElement_1;
  wire                _zz_cursor_inElement_2;
  wire                _zz_cursor_inElement_3;
  wire                _zz_cursor_inElement_4;
  wire       [0:0]    _zz_cursor_inElement_5;
  wire       [0:0]    _zz_cursor_inReceivedElement;
  wire                _zz_cursor_inReceivedElement_1;
  wire                _zz_cursor_inReceivedElement_2;
  wire                _zz_cursor_inReceivedElement_3;
  wire                _zz_cursor_inReceivedElement_4;
  wire       [0:0]    _zz_cursor_inReceivedElement_5;
  wire       [0:0]    _zz_cursor_inBlock;
  wire                _zz_cursor_inBlock_1;
  wire                _zz_cursor_inBlock_2;
  wire                _zz_cursor_inBlock_3;
  wire                _zz_cursor_inBlock_4;
  wire       [0:0]    _zz_cursor_inBlock_5;
  wire       [1:0]    _zz_cursor_inBlock_6;
  wire       [0:0]    _zz_cursor_inKeyPositions;
  wire                _zz_cursor_inKeyPositions_1;
  wire                _zz_cursor_inKeyPositions_2;
  wire                _zz_cursor_inKeyPositions_3;
  wire                _zz_cursor_inKeyPositions_4;
  wire       [0:0]    _zz_cursor_inKeyPositions_5;
  wire       [0:0]    _zz_cursor_inErrorPositions;
  wire                _zz_cursor_inErrorPositions_1;
  wire                _zz_cursor_inErrorPositions_2;
  wire                _zz_cursor_inErrorPositions_3;
  wire                _zz_cursor_inErrorPositions_4;
  wire       [15:0]   _zz_cursor_ends_1;
  wire       [15:0]   _zz_cursor_ends_2;
  wire       [15:0]   _zz_cursor_ends_3;
  wire       [15:0]   _zz_cursor_ends_4;
  wire       [15:0]   _zz_cursor_ends_5;
  wire       [16:0]   _zz_cursor_positionBound;
  wire       [63:0]   _zz_cursor_padding_afterLastByte;
  wire       [63:0]   _zz_checksum_folded;
  wire       [63:0]   _zz_checksum_folded_1;
  wire       [63:0]   _zz_checksum_folded_2;
  wire       [63:0]   _zz_checksum_state;
  wire       [63:0]   _zz_checksum_state_1;
  wire       [63:0]   _zz_checksum_state_2;
  wire       [31:0]   _zz_faults_outOfRange_0;
  wire       [31:0]   _zz_faults_outOfRange_1;
  wire       [16:0]   _zz_faults_badLength;
  wire       [16:0]   _zz_faults_badLength_1;
  wire       [16:0]   _zz_faults_badLength_2;
  wire       [2:0]    _zz_faults_badLength_3;
  reg        [31:0]   _zz_feeding_beats_payload;
  wire       [0:0]    _zz_feeding_beats_payload_1;
  wire       [16:0]   _zz_fitsSlot;
  wire       [16:0]   _zz_fitsSlot_1;
  wire       [3:0]    _zz_fitsSlot_2;
  wire       [16:0]   _zz_fitsSlot_3;
  wire       [2:0]    _zz_io_span_payload_words;
  wire                _zz_when;
  wire       [15:0]   _zz_io_span_payload_words_1;
  reg        [3:0]    phase_4;
  wire                lastWord;
  reg        [63:0]   header_0;
  reg        [63:0]   header_1;
  reg        [63:0]   header_2;
  reg        [63:0]   header_3;
  wire       [63:0]   shape_tag;
  wire       [7:0]    shape_kindCode;
  wire       [15:0]   shape_length;
  reg        [5:0]    shape_isKind;
  reg        [3:0]    shape_job_kind;
  wire       [15:0]   shape_job_r;
  wire       [15:0]   shape_job_d;
  wire       [15:0]   shape_job_t;
  wire       [25:0]   shape_job_slope;
  wire       [37:0]   shape_job_offset;
  wire                shape_job_batch;
  reg        [15:0]   shape_elementWords;
  reg        [15:0]   shape_errorWords;
  wire                _zz_shape_operandWords;
  wire                _zz_shape_operandWords_1;
  wire                _zz_shape_operandWords_2;
  wire                _zz_shape_operandWords_3;
  wire                _zz_shape_operandWords_4;
  wire                _zz_shape_operandWords_5;
  reg        [15:0]   shape_operandWords;
  reg        [15:0]   shape_resultWords;
  wire                shape_badKind;
  reg                 shape_badRing;
  wire                shape_badD;
  wire                shape_badT;
  reg                 shape_badWeight;
  wire                reading;
  wire                _zz_1;
  wire                fetcher_io_words_fire;
  reg        [3:0]    cursor_section;
  reg        [15:0]   cursor_following;
  wire                cursor_inElement;
  wire                cursor_inReceivedElement;
  wire                cursor_inBlock;
  wire                cursor_inKeyPositions;
  wire                cursor_inErrorPositions;
  reg        [4:0]    cursor_ends;
  wire                cursor_last;
  wire       [0:0]    _zz_cursor_ends;
  wire                cursor_holdsPositions;
  wire                cursor_endsInOnePosition;
  wire                cursor_holdsOnePosition;
  wire       [16:0]   cursor_positionBound;
  wire       [5:0]    cursor_padding_usedBits;
  reg        [63:0]   cursor_padding_afterElement;
  reg        [63:0]   cursor_padding_afterLastByte;
  reg        [63:0]   cursor_padding_mask;
  wire                fetcher_io_words_asFlow_valid;
  wire                fetcher_io_words_asFlow_payload_last;
  wire       [63:0]   fetcher_io_words_asFlow_payload_fragment;
  wire                fetcher_io_words_asFlow_map_valid;
  wire       [63:0]   fetcher_io_words_asFlow_map_payload;
  reg        [63:0]   checksum_state;
  wire       [63:0]   checksum_sum;
  wire       [63:0]   checksum_folded;
  wire       [31:0]   halves_0;
  wire       [31:0]   halves_1;
  wire                faults_checking;
  wire                faults_outOfRange_0;
  wire                faults_outOfRange_1;
  reg                 faults_damaged;
  reg                 faults_badPosition;
  reg                 faults_badPadding;
  reg                 _zz_2;
  reg                 _zz_3;
  reg                 _zz_4;
  reg                 _zz_5;
  reg                 _zz_6;
  wire                faults_badLength;
  reg        [7:0]    faults_status;
  wire                sound;
  wire                feeding_active;
  reg                 feeding_upperHalf;
  wire                feeding_wordEnds;
  wire                feeding_beats_valid;
  wire                feeding_beats_ready;
  reg        [63:0]   feeding_beats_payload;
  wire                feeding_beats_fire;
  wire                feeding_beats_s2mPipe_valid;
  reg                 feeding_beats_s2mPipe_ready;
  wire       [63:0]   feeding_beats_s2mPipe_payload;
  reg                 feeding_beats_rValidN;
  reg        [63:0]   feeding_beats_rData;
  wire                feeding_beats_s2mPipe_m2sPipe_valid;
  wire                feeding_beats_s2mPipe_m2sPipe_ready;
  wire       [63:0]   feeding_beats_s2mPipe_m2sPipe_payload;
  reg                 feeding_beats_s2mPipe_rValid;
  reg        [63:0]   feeding_beats_s2mPipe_rData;
  reg                 _zz_settled;
  reg                 settled;
  reg                 fitsSlot;
  wire                io_job_accepted_fire;
  wire                io_job_refused_fire;
  `ifndef SYNTHESIS
  reg [79:0] io_job_accepted_payload_kind_string;
  reg [55:0] phase_4_string;
  reg [79:0] shape_job_kind_string;
  `endif


  assign _zz_when = (settled && fitsSlot);
  assign _zz_shape_elementWords_1 = (shape_job_r >>> 3'd6);
  assign _zz_shape_elementWords = {6'd0, _zz_shape_elementWords_1};
  assign _zz_shape_errorWords = (shape_job_t >>> 1);
  assign _zz_shape_errorWords_2 = shape_job_t[0];
  assign _zz_shape_errorWords_1 = {15'd0, _zz_shape_errorWords_2};
  assign _zz_shape_operandWords_6 = (shape_errorWords + shape_elementWords);
  assign _zz_shape_operandWords_7 = (shape_job_d + shape_elementWords);
  assign _zz_shape_operandWords_9 = (16'h0004 + shape_elementWords);
  assign _zz_shape_operandWords_10 = (_zz_shape_operandWords_11 + _zz_shape_operandWords_12);
  assign _zz_shape_operandWords_11 = (shape_job_d + 16'h0004);
  assign _zz_shape_operandWords_12 = (shape_elementWords + 16'h0004);
  assign _zz_shape_resultWords = (shape_elementWords + shape_elementWords);
  assign _zz_shape_resultWords_1 = (_zz_shape_resultWords_2 + 16'h0004);
  assign _zz_shape_resultWords_2 = (shape_elementWords + 16'h0004);
  assign _zz_shape_badT = ({1'd0,shape_job_r} <<< 1'd1);
  assign _zz_shape_badT_1 = {1'd0, shape_job_t};
  assign _zz_shape_badWeight = ((((_zz_shape_operandWords ? _zz_shape_badWeight_1 : 1'b0) | (_zz_shape_operandWords_1 ? _zz_shape_badWeight_2 : 1'b0)) | ((_zz_shape_operandWords_2 ? _zz_shape_badWeight_3 : 1'b0) | (_zz_shape_operandWords_3 ? _zz_shape_badWeight_4 : 1'b0))) | ((_zz_shape_operandWords_4 ? 1'b0 : 1'b0) | (_zz_shape_operandWords_5 ? 1'b1 : 1'b0)));
  assign _zz_shape_badWeight_5 = ((((_zz_shape_operandWords ? _zz_shape_badWeight_6 : 1'b0) | (_zz_shape_operandWords_1 ? _zz_shape_badWeight_7 : 1'b0)) | ((_zz_shape_operandWords_2 ? _zz_shape_badWeight_8 : 1'b0) | (_zz_shape_operandWords_3 ? _zz_shape_badWeight_9 : 1'b0))) | ((_zz_shape_operandWords_4 ? 1'b1 : 1'b0) | (_zz_shape_operandWords_5 ? 1'b1 : 1'b0)));
  assign _zz_cursor_inElement = ((((_zz_shape_operandWords ? _zz_cursor_inElement_1 : 1'b0) | (_zz_shape_operandWords_1 ? _zz_cursor_inElement_2 : 1'b0)) | ((_zz_shape_operandWords_2 ? _zz_cursor_inElement_3 : 1'b0) | (_zz_shape_operandWords_3 ? _zz_cursor_inElement_4 : 1'b0))) | ((_zz_shape_operandWords_4 ? (|_zz_cursor_inElement_5) : 1'b0) | (_zz_shape_operandWords_5 ? 1'b0 : 1'b0)));
  assign _zz_cursor_inReceivedElement = ((((_zz_shape_operandWords ? _zz_cursor_inReceivedElement_1 : 1'b0) | (_zz_shape_operandWords_1 ? _zz_cursor_inReceivedElement_2 : 1'b0)) | ((_zz_shape_operandWords_2 ? _zz_cursor_inReceivedElement_3 : 1'b0) | (_zz_shape_operandWords_3 ? _zz_cursor_inReceivedElement_4 : 1'b0))) | ((_zz_shape_operandWords_4 ? 1'b0 : 1'b0) | (_zz_shape_operandWords_5 ? (|_zz_cursor_inReceivedElement_5) : 1'b0)));
  assign _zz_cursor_inBlock = ((((_zz_shape_operandWords ? _zz_cursor_inBlock_1 : 1'b0) | (_zz_shape_operandWords_1 ? _zz_cursor_inBlock_2 : 1'b0)) | ((_zz_shape_operandWords_2 ? _zz_cursor_inBlock_3 : 1'b0) | (_zz_shape_operandWords_3 ? _zz_cursor_inBlock_4 : 1'b0))) | ((_zz_shape_operandWords_4 ? (|_zz_cursor_inBlock_5) : 1'b0) | (_zz_shape_operandWords_5 ? (|_zz_cursor_inBlock_6) : 1'b0)));
  assign _zz_cursor_inKeyPositions = ((((_zz_shape_operandWords ? _zz_cursor_inKeyPositions_1 : 1'b0) | (_zz_shape_operandWords_1 ? _zz_cursor_inKeyPositions_2 : 1'b0)) | ((_zz_shape_operandWords_2 ? _zz_cursor_inKeyPositions_3 : 1'b0) | (_zz_shape_operandWords_3 ? _zz_cursor_inKeyPositions_4 : 1'b0))) | ((_zz_shape_operandWords_4 ? 1'b0 : 1'b0) | (_zz_shape_operandWords_5 ? (|_zz_cursor_inKeyPositions_5) : 1'b0)));
  assign _zz_cursor_inErrorPositions = ((((_zz_shape_operandWords ? _zz_cursor_inErrorPositions_1 : 1'b0) | (_zz_shape_operandWords_1 ? _zz_cursor_inErrorPositions_2 : 1'b0)) | ((_zz_shape_operandWords_2 ? _zz_cursor_inErrorPositions_3 : 1'b0) | (_zz_shape_operandWords_3 ? _zz_cursor_inErrorPositions_4 : 1'b0))) | ((_zz_shape_operandWords_4 ? 1'b0 : 1'b0) | (_zz_shape_operandWords_5 ? 1'b0 : 1'b0)));
  assign _zz_cursor_ends_1 = {15'd0, _zz_cursor_ends};
  assign _zz_cursor_ends_2 = {15'd0, _zz_cursor_ends};
  assign _zz_cursor_ends_3 = {15'd0, _zz_cursor_ends};
  assign _zz_cursor_ends_4 = {15'd0, _zz_cursor_ends};
  assign _zz_cursor_ends_5 = {15'd0, _zz_cursor_ends};
  assign _zz_cursor_positionBound = ({1'd0,shape_job_r} <<< 1'd1);
  assign _zz_cursor_padding_afterLastByte = (64'hffffffffffffffff <<< (cursor_padding_usedBits | 6'h07));
  assign _zz_checksum_folded = (checksum_sum <<< 63);
  assign _zz_checksum_folded_1 = (checksum_sum <<< 61);
  assign _zz_checksum_folded_2 = (checksum_sum <<< 60);
  assign _zz_checksum_state = (checksum_folded >>> 1);
  assign _zz_checksum_state_1 = (checksum_folded >>> 3);
  assign _zz_checksum_state_2 = (checksum_folded >>> 4);
  assign _zz_faults_outOfRange_0 = {15'd0, cursor_positionBound};
  assign _zz_faults_outOfRange_1 = {15'd0, cursor_positionBound};
  assign _zz_faults_badLength = {4'd0, io_slots_payload_result_words};
  assign _zz_faults_badLength_1 = ({1'b0,shape_resultWords} + _zz_faults_badLength_2);
  assign _zz_faults_badLength_3 = {1'b0,2'b10};
  assign _zz_faults_badLength_2 = {14'd0, _zz_faults_badLength_3};
  assign _zz_fitsSlot = ({1'b0,shape_length} + _zz_fitsSlot_1);
  assign _zz_fitsSlot_2 = {1'b0,3'b100};
  assign _zz_fitsSlot_1 = {13'd0, _zz_fitsSlot_2};
  assign _zz_fitsSlot_3 = {4'd0, io_slots_payload_job_words};
  assign _zz_io_span_payload_words = 3'b100;
  assign _zz_io_span_payload_words_1 = (shape_length + 16'h0001);
  assign _zz_feeding_beats_payload_1 = feeding_upperHalf;
  assign _zz_shape_operandWords_8 = 16'h0004;
  assign _zz_shape_badWeight_1 = 1'b0;
  assign _zz_shape_badWeight_2 = 1'b0;
  assign _zz_shape_badWeight_3 = 1'b1;
  assign _zz_shape_badWeight_4 = 1'b1;
  assign _zz_shape_badWeight_6 = 1'b0;
  assign _zz_shape_badWeight_7 = 1'b1;
  assign _zz_shape_badWeight_8 = 1'b0;
  assign _zz_shape_badWeight_9 = 1'b0;
  assign _zz_cursor_inElement_1 = (|cursor_section[0]);
  assign _zz_cursor_inElement_2 = (|cursor_section[1]);
  assign _zz_cursor_inElement_3 = (|cursor_section[1]);
  assign _zz_cursor_inElement_4 = 1'b0;
  assign _zz_cursor_inElement_5 = cursor_section[1];
  assign _zz_cursor_inReceivedElement_1 = 1'b0;
  assign _zz_cursor_inReceivedElement_2 = 1'b0;
  assign _zz_cursor_inReceivedElement_3 = 1'b0;
  assign _zz_cursor_inReceivedElement_4 = 1'b0;
  assign _zz_cursor_inReceivedElement_5 = cursor_section[2];
  assign _zz_cursor_inBlock_1 = 1'b0;
  assign _zz_cursor_inBlock_2 = 1'b0;
  assign _zz_cursor_inBlock_3 = 1'b0;
  assign _zz_cursor_inBlock_4 = (|cursor_section[0]);
  assign _zz_cursor_inBlock_5 = cursor_section[0];
  assign _zz_cursor_inBlock_6 = {cursor_section[3],cursor_section[1]};
  assign _zz_cursor_inKeyPositions_1 = 1'b0;
  assign _zz_cursor_inKeyPositions_2 = 1'b0;
  assign _zz_cursor_inKeyPositions_3 = (|cursor_section[0]);
  assign _zz_cursor_inKeyPositions_4 = 1'b0;
  assign _zz_cursor_inKeyPositions_5 = cursor_section[0];
  assign _zz_cursor_inErrorPositions_1 = 1'b0;
  assign _zz_cursor_inErrorPositions_2 = (|cursor_section[0]);
  assign _zz_cursor_inErrorPositions_3 = 1'b0;
  assign _zz_cursor_inErrorPositions_4 = 1'b0;
  WordFetcher fetcher (
    .io_bank                   (io_slots_payload_bank                  ), //i
    .io_span_valid             (fetcher_io_span_valid                  ), //i
    .io_span_payload_start     (fetcher_io_span_payload_start[10:0]    ), //i
    .io_span_payload_words     (fetcher_io_span_payload_words[12:0]    ), //i
    .io_reads_0_enable         (fetcher_io_reads_0_enable              ), //o
    .io_reads_0_row            (fetcher_io_reads_0_row[10:0]           ), //o
    .io_reads_0_data           (io_reads_0_data[63:0]                  ), //i
    .io_reads_1_enable         (fetcher_io_reads_1_enable              ), //o
    .io_reads_1_row            (fetcher_io_reads_1_row[10:0]           ), //o
    .io_reads_1_data           (io_reads_1_data[63:0]                  ), //i
    .io_words_valid            (fetcher_io_words_valid                 ), //o
    .io_words_ready            (fetcher_io_words_ready                 ), //i
    .io_words_payload_last     (fetcher_io_words_payload_last          ), //o
    .io_words_payload_fragment (fetcher_io_words_payload_fragment[63:0]), //o
    .CLKOS                     (CLKOS                                  ), //i
    .softReset_asserted        (softReset_asserted                     )  //i
  );
  always @(*) begin
    case(_zz_feeding_beats_payload_1)
      1'b0 : _zz_feeding_beats_payload = halves_0;
      default : _zz_feeding_beats_payload = halves_1;
    endcase
  end

  `ifndef SYNTHESIS
  always @(*) begin
    case(io_job_accepted_payload_kind)
      JobKind_Invert : io_job_accepted_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_job_accepted_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_job_accepted_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_job_accepted_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_job_accepted_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_job_accepted_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_job_accepted_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_job_accepted_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_job_accepted_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_job_accepted_payload_kind_string = "PublicKey ";
      default : io_job_accepted_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(phase_4)
      Phase_idle : phase_4_string = "idle   ";
      Phase_header : phase_4_string = "header ";
      Phase_settle : phase_4_string = "settle ";
      Phase_payload : phase_4_string = "payload";
      Phase_judge : phase_4_string = "judge  ";
      Phase_offer : phase_4_string = "offer  ";
      Phase_taken : phase_4_string = "taken  ";
      Phase_feed : phase_4_string = "feed   ";
      Phase_done : phase_4_string = "done   ";
      default : phase_4_string = "???????";
    endcase
  end
  always @(*) begin
    case(shape_job_kind)
      JobKind_Invert : shape_job_kind_string = "Invert    ";
      JobKind_Multiply : shape_job_kind_string = "Multiply  ";
      JobKind_Decode : shape_job_kind_string = "Decode    ";
      JobKind_Keygen : shape_job_kind_string = "Keygen    ";
      JobKind_Encaps : shape_job_kind_string = "Encaps    ";
      JobKind_Decaps : shape_job_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : shape_job_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : shape_job_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : shape_job_kind_string = "DecodeV5_2";
      JobKind_PublicKey : shape_job_kind_string = "PublicKey ";
      default : shape_job_kind_string = "??????????";
    endcase
  end
  `endif

  assign io_reads_0_enable = fetcher_io_reads_0_enable;
  assign io_reads_0_row = fetcher_io_reads_0_row;
  assign io_reads_1_enable = fetcher_io_reads_1_enable;
  assign io_reads_1_row = fetcher_io_reads_1_row;
  always @(*) begin
    fetcher_io_span_valid = 1'b0;
    case(phase_4)
      Phase_idle : begin
        if(io_slots_valid) begin
          fetcher_io_span_valid = 1'b1;
        end
      end
      Phase_header : begin
      end
      Phase_settle : begin
        if(_zz_when) begin
          fetcher_io_span_valid = 1'b1;
        end
      end
      Phase_payload : begin
      end
      Phase_judge : begin
      end
      Phase_offer : begin
      end
      Phase_taken : begin
        fetcher_io_span_valid = 1'b1;
      end
      Phase_feed : begin
      end
      default : begin
      end
    endcase
  end

  always @(*) begin
    fetcher_io_span_payload_start = 11'bxxxxxxxxxxx;
    case(phase_4)
      Phase_idle : begin
        if(io_slots_valid) begin
          fetcher_io_span_payload_start = (io_slots_payload_job_start + 11'h0);
        end
      end
      Phase_header : begin
      end
      Phase_settle : begin
        if(_zz_when) begin
          fetcher_io_span_payload_start = (io_slots_payload_job_start + 11'h004);
        end
      end
      Phase_payload : begin
      end
      Phase_judge : begin
      end
      Phase_offer : begin
      end
      Phase_taken : begin
        fetcher_io_span_payload_start = (io_slots_payload_job_start + 11'h004);
      end
      Phase_feed : begin
      end
      default : begin
      end
    endcase
  end

  always @(*) begin
    fetcher_io_span_payload_words = 13'bxxxxxxxxxxxxx;
    case(phase_4)
      Phase_idle : begin
        if(io_slots_valid) begin
          fetcher_io_span_payload_words = {10'd0, _zz_io_span_payload_words};
        end
      end
      Phase_header : begin
      end
      Phase_settle : begin
        if(_zz_when) begin
          fetcher_io_span_payload_words = _zz_io_span_payload_words_1[12:0];
        end
      end
      Phase_payload : begin
      end
      Phase_judge : begin
      end
      Phase_offer : begin
      end
      Phase_taken : begin
        fetcher_io_span_payload_words = shape_length[12:0];
      end
      Phase_feed : begin
      end
      default : begin
      end
    endcase
  end

  assign lastWord = (fetcher_io_words_valid && fetcher_io_words_payload_last);
  assign shape_tag = header_0[63 : 0];
  assign shape_kindCode = header_1[7 : 0];
  assign shape_length = header_1[31 : 16];
  always @(*) begin
    shape_job_kind = JobKind_Invert;
    if(shape_isKind[1]) begin
      shape_job_kind = JobKind_Multiply;
    end
    if(shape_isKind[2]) begin
      shape_job_kind = JobKind_Decode;
    end
    if(shape_isKind[3]) begin
      shape_job_kind = JobKind_Keygen;
    end
    if(shape_isKind[4]) begin
      shape_job_kind = JobKind_Encaps;
    end
    if(shape_isKind[5]) begin
      shape_job_kind = JobKind_Decaps;
    end
  end

  assign shape_job_r = header_2[15 : 0];
  assign shape_job_d = header_2[31 : 16];
  assign shape_job_t = header_2[47 : 32];
  assign shape_job_slope = header_3[25 : 0];
  assign shape_job_offset = header_3[63 : 26];
  assign shape_job_batch = io_slots_payload_bank[0];
  assign _zz_shape_operandWords = shape_isKind[0];
  assign _zz_shape_operandWords_1 = shape_isKind[1];
  assign _zz_shape_operandWords_2 = shape_isKind[2];
  assign _zz_shape_operandWords_3 = shape_isKind[3];
  assign _zz_shape_operandWords_4 = shape_isKind[4];
  assign _zz_shape_operandWords_5 = shape_isKind[5];
  assign shape_badKind = (shape_isKind == 6'h0);
  assign shape_badD = (((shape_job_d == 16'h0) || (16'h0089 < shape_job_d)) || (shape_job_r < shape_job_d));
  assign shape_badT = (((shape_job_t == 16'h0) || (16'h0108 < shape_job_t)) || (_zz_shape_badT < _zz_shape_badT_1));
  assign reading = ((phase_4 == Phase_payload) || (phase_4 == Phase_feed));
  assign _zz_1 = (! reading);
  assign fetcher_io_words_fire = (fetcher_io_words_valid && fetcher_io_words_ready);
  assign cursor_inElement = _zz_cursor_inElement[0];
  assign cursor_inReceivedElement = _zz_cursor_inReceivedElement[0];
  assign cursor_inBlock = _zz_cursor_inBlock[0];
  assign cursor_inKeyPositions = _zz_cursor_inKeyPositions[0];
  assign cursor_inErrorPositions = _zz_cursor_inErrorPositions[0];
  assign cursor_last = (|({cursor_inErrorPositions,{cursor_inKeyPositions,{cursor_inBlock,{cursor_inReceivedElement,cursor_inElement}}}} & cursor_ends));
  assign _zz_cursor_ends = 1'b1;
  assign cursor_holdsPositions = (cursor_inKeyPositions || cursor_inErrorPositions);
  assign cursor_endsInOnePosition = (cursor_inErrorPositions && shape_job_t[0]);
  assign cursor_holdsOnePosition = (cursor_endsInOnePosition && cursor_ends[4]);
  assign cursor_positionBound = (cursor_inErrorPositions ? _zz_cursor_positionBound : {1'b0,shape_job_r});
  assign cursor_padding_usedBits = shape_job_r[5:0];
  always @(*) begin
    cursor_padding_mask = 64'h0;
    if(cursor_inElement) begin
      cursor_padding_mask = cursor_padding_afterElement;
    end
    if(cursor_inReceivedElement) begin
      cursor_padding_mask = cursor_padding_afterLastByte;
    end
    if(cursor_endsInOnePosition) begin
      cursor_padding_mask[63 : 32] = 32'hffffffff;
    end
  end

  assign fetcher_io_words_asFlow_valid = fetcher_io_words_valid;
  assign fetcher_io_words_asFlow_payload_last = fetcher_io_words_payload_last;
  assign fetcher_io_words_asFlow_payload_fragment = fetcher_io_words_payload_fragment;
  assign fetcher_io_words_asFlow_map_valid = fetcher_io_words_asFlow_valid;
  assign fetcher_io_words_asFlow_map_payload = fetcher_io_words_asFlow_payload_fragment;
  assign checksum_sum = (checksum_state ^ fetcher_io_words_asFlow_map_payload);
  assign checksum_folded = (((checksum_sum ^ _zz_checksum_folded) ^ _zz_checksum_folded_1) ^ _zz_checksum_folded_2);
  assign halves_0 = fetcher_io_words_payload_fragment[31 : 0];
  assign halves_1 = fetcher_io_words_payload_fragment[63 : 32];
  assign faults_checking = (((phase_4 == Phase_payload) && fetcher_io_words_valid) && (! fetcher_io_words_payload_last));
  assign faults_outOfRange_0 = (_zz_faults_outOfRange_0 <= halves_0);
  assign faults_outOfRange_1 = (_zz_faults_outOfRange_1 <= halves_1);
  assign faults_badLength = ((shape_length != shape_operandWords) || (_zz_faults_badLength <= _zz_faults_badLength_1));
  assign sound = (faults_status == 8'h0);
  assign io_job_ticket_bank = io_slots_payload_bank;
  assign io_job_ticket_start = io_slots_payload_result_start;
  assign io_job_ticket_status = faults_status;
  assign io_job_ticket_length = (sound ? shape_resultWords : 16'h0);
  assign io_job_ticket_tag = ((! faults_damaged) ? shape_tag : 64'h0);
  assign io_job_ticket_kind = ((! faults_damaged) ? shape_kindCode : 8'h0);
  assign io_job_refused_valid = ((phase_4 == Phase_offer) && (! sound));
  assign io_job_accepted_valid = ((phase_4 == Phase_offer) && sound);
  assign io_job_accepted_payload_kind = shape_job_kind;
  assign io_job_accepted_payload_r = shape_job_r;
  assign io_job_accepted_payload_d = shape_job_d;
  assign io_job_accepted_payload_t = shape_job_t;
  assign io_job_accepted_payload_slope = shape_job_slope;
  assign io_job_accepted_payload_offset = shape_job_offset;
  assign io_job_accepted_payload_batch = shape_job_batch;
  assign feeding_active = (phase_4 == Phase_feed);
  assign feeding_wordEnds = (((! cursor_holdsPositions) || cursor_holdsOnePosition) || feeding_upperHalf);
  assign feeding_beats_valid = (feeding_active && fetcher_io_words_valid);
  always @(*) begin
    feeding_beats_payload = fetcher_io_words_payload_fragment;
    if(cursor_holdsPositions) begin
      feeding_beats_payload = {32'd0, _zz_feeding_beats_payload};
    end
  end

  assign feeding_beats_fire = (feeding_beats_valid && feeding_beats_ready);
  assign fetcher_io_words_ready = ((! feeding_active) || (feeding_beats_ready && feeding_wordEnds));
  assign feeding_beats_ready = feeding_beats_rValidN;
  assign feeding_beats_s2mPipe_valid = (feeding_beats_valid || (! feeding_beats_rValidN));
  assign feeding_beats_s2mPipe_payload = (feeding_beats_rValidN ? feeding_beats_payload : feeding_beats_rData);
  always @(*) begin
    feeding_beats_s2mPipe_ready = feeding_beats_s2mPipe_m2sPipe_ready;
    if((! feeding_beats_s2mPipe_m2sPipe_valid)) begin
      feeding_beats_s2mPipe_ready = 1'b1;
    end
  end

  assign feeding_beats_s2mPipe_m2sPipe_valid = feeding_beats_s2mPipe_rValid;
  assign feeding_beats_s2mPipe_m2sPipe_payload = feeding_beats_s2mPipe_rData;
  assign io_job_operands_valid = feeding_beats_s2mPipe_m2sPipe_valid;
  assign feeding_beats_s2mPipe_m2sPipe_ready = io_job_operands_ready;
  assign io_job_operands_payload = feeding_beats_s2mPipe_m2sPipe_payload;
  assign io_slots_ready = ((phase_4 == Phase_done) && (! io_job_operands_valid));
  assign io_job_accepted_fire = (io_job_accepted_valid && io_job_accepted_ready);
  assign io_job_refused_fire = (io_job_refused_valid && io_job_refused_ready);
  always @(posedge CLKOS) begin
    if(softReset_asserted) begin
      phase_4 <= Phase_idle;
      feeding_upperHalf <= 1'b0;
      feeding_beats_rValidN <= 1'b1;
      feeding_beats_s2mPipe_rValid <= 1'b0;
      _zz_settled <= 1'b0;
      settled <= 1'b0;
    end else begin
      if(feeding_beats_fire) begin
        feeding_upperHalf <= (! feeding_wordEnds);
      end
      if(feeding_beats_valid) begin
        feeding_beats_rValidN <= 1'b0;
      end
      if(feeding_beats_s2mPipe_ready) begin
        feeding_beats_rValidN <= 1'b1;
      end
      if(feeding_beats_s2mPipe_ready) begin
        feeding_beats_s2mPipe_rValid <= feeding_beats_s2mPipe_valid;
      end
      _zz_settled <= (phase_4 == Phase_settle);
      settled <= _zz_settled;
      case(phase_4)
        Phase_idle : begin
          if(io_slots_valid) begin
            phase_4 <= Phase_header;
          end
        end
        Phase_header : begin
          if(lastWord) begin
            phase_4 <= Phase_settle;
          end
        end
        Phase_settle : begin
          if(_zz_when) begin
            phase_4 <= Phase_payload;
          end
          if((settled && (! fitsSlot))) begin
            phase_4 <= Phase_judge;
          end
        end
        Phase_payload : begin
          if(lastWord) begin
            phase_4 <= Phase_judge;
          end
        end
        Phase_judge : begin
          phase_4 <= Phase_offer;
        end
        Phase_offer : begin
          if(io_job_accepted_fire) begin
            phase_4 <= Phase_taken;
          end
          if(io_job_refused_fire) begin
            phase_4 <= Phase_done;
          end
        end
        Phase_taken : begin
          phase_4 <= Phase_feed;
        end
        Phase_feed : begin
          if((fetcher_io_words_fire && fetcher_io_words_payload_last)) begin
            phase_4 <= Phase_done;
          end
        end
        default : begin
          if(io_slots_ready) begin
            phase_4 <= Phase_idle;
          end
        end
      endcase
    end
  end

  always @(posedge CLKOS) begin
    if(((phase_4 == Phase_header) && fetcher_io_words_valid)) begin
      header_0 <= header_1;
      header_1 <= header_2;
      header_2 <= header_3;
      header_3 <= fetcher_io_words_payload_fragment;
    end
    if((phase_4 == Phase_idle)) begin
      header_0 <= 64'h0;
      header_1 <= 64'h0;
      header_2 <= 64'h0;
      header_3 <= 64'h0;
    end
    shape_isKind <= {(shape_kindCode == 8'h06),{(shape_kindCode == 8'h05),{(shape_kindCode == 8'h04),{(shape_kindCode == 8'h03),{(shape_kindCode == 8'h02),(shape_kindCode == 8'h01)}}}}};
    shape_elementWords <= (_zz_shape_elementWords + 16'h0001);
    shape_errorWords <= (_zz_shape_errorWords + _zz_shape_errorWords_1);
    shape_operandWords <= ((((_zz_shape_operandWords ? shape_elementWords : 16'h0) | (_zz_shape_operandWords_1 ? _zz_shape_operandWords_6 : 16'h0)) | ((_zz_shape_operandWords_2 ? _zz_shape_operandWords_7 : 16'h0) | (_zz_shape_operandWords_3 ? _zz_shape_operandWords_8 : 16'h0))) | ((_zz_shape_operandWords_4 ? _zz_shape_operandWords_9 : 16'h0) | (_zz_shape_operandWords_5 ? _zz_shape_operandWords_10 : 16'h0)));
    shape_resultWords <= ((((_zz_shape_operandWords ? shape_elementWords : 16'h0) | (_zz_shape_operandWords_1 ? shape_elementWords : 16'h0)) | ((_zz_shape_operandWords_2 ? _zz_shape_resultWords : 16'h0) | (_zz_shape_operandWords_3 ? shape_elementWords : 16'h0))) | ((_zz_shape_operandWords_4 ? _zz_shape_resultWords_1 : 16'h0) | (_zz_shape_operandWords_5 ? 16'h0004 : 16'h0)));
    shape_badRing <= (((! shape_job_r[0]) || (shape_job_r < 16'h0081)) || (16'ha00d < shape_job_r));
    shape_badWeight <= ((shape_badD && _zz_shape_badWeight[0]) || (shape_badT && _zz_shape_badWeight_5[0]));
    if(fetcher_io_words_fire) begin
      cursor_following <= (cursor_following + 16'h0001);
      cursor_ends <= {(cursor_following == shape_errorWords),{(cursor_following == shape_job_d),{(cursor_following == 16'h0004),{(cursor_following == shape_elementWords),(cursor_following == shape_elementWords)}}}};
      if(cursor_last) begin
        cursor_section <= (cursor_section <<< 1);
      end
    end
    if((_zz_1 || (fetcher_io_words_fire && cursor_last))) begin
      cursor_following <= 16'h0002;
      cursor_ends <= {(_zz_cursor_ends_1 == shape_errorWords),{(_zz_cursor_ends_2 == shape_job_d),{(_zz_cursor_ends_3 == 16'h0004),{(_zz_cursor_ends_4 == shape_elementWords),(_zz_cursor_ends_5 == shape_elementWords)}}}};
    end
    if(_zz_1) begin
      cursor_section <= 4'b0001;
    end
    cursor_padding_afterElement <= (64'hffffffffffffffff <<< cursor_padding_usedBits);
    cursor_padding_afterLastByte <= (_zz_cursor_padding_afterLastByte <<< 1);
    if(fetcher_io_words_asFlow_map_valid) begin
      checksum_state <= (((checksum_folded ^ _zz_checksum_state) ^ _zz_checksum_state_1) ^ _zz_checksum_state_2);
    end
    if((phase_4 == Phase_idle)) begin
      checksum_state <= 64'hffffffffffffffff;
    end
    _zz_2 <= (faults_checking && (cursor_holdsPositions && faults_outOfRange_0));
    if(_zz_2) begin
      faults_badPosition <= 1'b1;
    end
    _zz_3 <= (faults_checking && (cursor_holdsPositions && faults_outOfRange_1));
    _zz_4 <= (faults_checking && cursor_holdsOnePosition);
    if((_zz_3 && (! _zz_4))) begin
      faults_badPosition <= 1'b1;
    end
    _zz_5 <= (faults_checking && cursor_last);
    _zz_6 <= (faults_checking && ((fetcher_io_words_payload_fragment & cursor_padding_mask) != 64'h0));
    if((_zz_5 && _zz_6)) begin
      faults_badPadding <= 1'b1;
    end
    if(((phase_4 == Phase_payload) && lastWord)) begin
      faults_damaged <= (fetcher_io_words_payload_fragment != (~ checksum_state));
    end
    if((phase_4 == Phase_idle)) begin
      faults_damaged <= 1'b1;
      faults_badPosition <= 1'b0;
      faults_badPadding <= 1'b0;
    end
    faults_status <= 8'h0;
    if(faults_badPadding) begin
      faults_status <= 8'h07;
    end
    if(faults_badPosition) begin
      faults_status <= 8'h06;
    end
    if(faults_badLength) begin
      faults_status <= 8'h05;
    end
    if(shape_badWeight) begin
      faults_status <= 8'h04;
    end
    if(shape_badRing) begin
      faults_status <= 8'h03;
    end
    if(shape_badKind) begin
      faults_status <= 8'h02;
    end
    if(faults_damaged) begin
      faults_status <= 8'h01;
    end
    if(feeding_beats_ready) begin
      feeding_beats_rData <= feeding_beats_payload;
    end
    if(feeding_beats_s2mPipe_ready) begin
      feeding_beats_s2mPipe_rData <= feeding_beats_s2mPipe_payload;
    end
    fitsSlot <= (_zz_fitsSlot < _zz_fitsSlot_3);
  end


endmodule

module Scheduler (
  input  wire          io_batches_valid,
  input  wire [0:0]    io_batches_payload_bank,
  input  wire [7:0]    io_batches_payload_jobs,
  input  wire [9:0]    io_batches_payload_jobLines,
  input  wire [9:0]    io_batches_payload_resultLines,
  output wire          io_slots_valid,
  input  wire          io_slots_ready,
  output wire [0:0]    io_slots_payload_bank,
  output wire [10:0]   io_slots_payload_job_start,
  output wire [12:0]   io_slots_payload_job_words,
  output wire [10:0]   io_slots_payload_result_start,
  output wire [12:0]   io_slots_payload_result_words,
  output reg           io_overrun_valid,
  output wire [0:0]    io_overrun_payload,
  output wire [1:0]    io_inUse,
  input  wire          CLKOS,
  input  wire          softReset_asserted
);

  wire       [10:0]   _zz_jobs_end;
  wire       [9:0]    _zz_jobs_end_1;
  wire       [11:0]   _zz_io_slots_payload_job_start;
  wire       [10:0]   _zz_results_end;
  wire       [9:0]    _zz_results_end_1;
  wire       [11:0]   _zz_io_slots_payload_result_start;
  wire                _zz_when;
  wire                _zz_when_1;
  wire       [1:0]    _zz_io_inUse;
  wire       [1:0]    _zz_io_inUse_1;
  wire                io_batches_toStream_valid;
  reg                 io_batches_toStream_ready;
  wire       [0:0]    io_batches_toStream_payload_bank;
  wire       [7:0]    io_batches_toStream_payload_jobs;
  wire       [9:0]    io_batches_toStream_payload_jobLines;
  wire       [9:0]    io_batches_toStream_payload_resultLines;
  wire                waiting_valid;
  wire                waiting_ready;
  wire       [0:0]    waiting_payload_bank;
  wire       [7:0]    waiting_payload_jobs;
  wire       [9:0]    waiting_payload_jobLines;
  wire       [9:0]    waiting_payload_resultLines;
  reg                 io_batches_toStream_rValid;
  reg        [0:0]    io_batches_toStream_rData_bank;
  reg        [7:0]    io_batches_toStream_rData_jobs;
  reg        [9:0]    io_batches_toStream_rData_jobLines;
  reg        [9:0]    io_batches_toStream_rData_resultLines;
  reg                 active;
  reg        [0:0]    batch_bank;
  reg        [7:0]    batch_jobs;
  reg        [9:0]    batch_jobLines;
  reg        [9:0]    batch_resultLines;
  reg        [8:0]    jobs_line;
  wire       [10:0]   jobs_end;
  wire                jobs_fits;
  wire                io_slots_fire;
  reg        [8:0]    results_line;
  wire       [10:0]   results_end;
  wire                results_fits;
  reg                 offering;

  assign _zz_when = (! active);
  assign _zz_when_1 = (((batch_jobs != 8'h0) && jobs_fits) && results_fits);
  assign _zz_jobs_end_1 = {1'b0,jobs_line};
  assign _zz_jobs_end = {1'd0, _zz_jobs_end_1};
  assign _zz_io_slots_payload_job_start = ({3'd0,jobs_line} <<< 2'd3);
  assign _zz_results_end_1 = {1'b0,results_line};
  assign _zz_results_end = {1'd0, _zz_results_end_1};
  assign _zz_io_slots_payload_result_start = ({3'd0,results_line} <<< 2'd3);
  assign _zz_io_inUse = (2'b01 <<< waiting_payload_bank);
  assign _zz_io_inUse_1 = (2'b01 <<< batch_bank);
  assign io_batches_toStream_valid = io_batches_valid;
  assign io_batches_toStream_payload_bank = io_batches_payload_bank;
  assign io_batches_toStream_payload_jobs = io_batches_payload_jobs;
  assign io_batches_toStream_payload_jobLines = io_batches_payload_jobLines;
  assign io_batches_toStream_payload_resultLines = io_batches_payload_resultLines;
  always @(*) begin
    io_batches_toStream_ready = waiting_ready;
    if((! waiting_valid)) begin
      io_batches_toStream_ready = 1'b1;
    end
  end

  assign waiting_valid = io_batches_toStream_rValid;
  assign waiting_payload_bank = io_batches_toStream_rData_bank;
  assign waiting_payload_jobs = io_batches_toStream_rData_jobs;
  assign waiting_payload_jobLines = io_batches_toStream_rData_jobLines;
  assign waiting_payload_resultLines = io_batches_toStream_rData_resultLines;
  assign jobs_end = (_zz_jobs_end + {1'b0,batch_jobLines});
  assign jobs_fits = ((batch_jobLines != 10'h0) && (jobs_end <= 11'h100));
  assign io_slots_payload_job_start = _zz_io_slots_payload_job_start[10:0];
  assign io_slots_payload_job_words = ({3'd0,batch_jobLines} <<< 2'd3);
  assign io_slots_fire = (io_slots_valid && io_slots_ready);
  assign results_end = (_zz_results_end + {1'b0,batch_resultLines});
  assign results_fits = ((batch_resultLines != 10'h0) && (results_end <= 11'h100));
  assign io_slots_payload_result_start = _zz_io_slots_payload_result_start[10:0];
  assign io_slots_payload_result_words = ({3'd0,batch_resultLines} <<< 2'd3);
  assign io_slots_valid = offering;
  assign io_slots_payload_bank = batch_bank;
  always @(*) begin
    io_overrun_valid = 1'b0;
    if(!_zz_when) begin
      if(!offering) begin
        if(!_zz_when_1) begin
          io_overrun_valid = (batch_jobs != 8'h0);
        end
      end
    end
  end

  assign io_overrun_payload = batch_bank;
  assign waiting_ready = (! active);
  assign io_inUse = ((waiting_valid ? _zz_io_inUse : 2'b00) | (active ? _zz_io_inUse_1 : 2'b00));
  always @(posedge CLKOS) begin
    if(softReset_asserted) begin
      io_batches_toStream_rValid <= 1'b0;
      active <= 1'b0;
      offering <= 1'b0;
    end else begin
      if(io_batches_toStream_ready) begin
        io_batches_toStream_rValid <= io_batches_toStream_valid;
      end
      if(_zz_when) begin
        active <= waiting_valid;
      end else begin
        if(offering) begin
          if(io_slots_ready) begin
            offering <= 1'b0;
          end
        end else begin
          if(_zz_when_1) begin
            offering <= 1'b1;
          end else begin
            active <= 1'b0;
          end
        end
      end
    end
  end

  always @(posedge CLKOS) begin
    if(io_batches_toStream_ready) begin
      io_batches_toStream_rData_bank <= io_batches_toStream_payload_bank;
      io_batches_toStream_rData_jobs <= io_batches_toStream_payload_jobs;
      io_batches_toStream_rData_jobLines <= io_batches_toStream_payload_jobLines;
      io_batches_toStream_rData_resultLines <= io_batches_toStream_payload_resultLines;
    end
    if(io_slots_fire) begin
      jobs_line <= jobs_end[8:0];
    end
    if((! active)) begin
      jobs_line <= 9'h0;
    end
    if(io_slots_fire) begin
      results_line <= results_end[8:0];
    end
    if((! active)) begin
      results_line <= 9'h0;
    end
    if(_zz_when) begin
      batch_bank <= waiting_payload_bank;
      batch_jobs <= waiting_payload_jobs;
      batch_jobLines <= waiting_payload_jobLines;
      batch_resultLines <= waiting_payload_resultLines;
    end else begin
      if(offering) begin
        if(io_slots_ready) begin
          batch_jobs <= (batch_jobs - 8'h01);
        end
      end
    end
  end


endmodule

//WipedRam_3 replaced by WipedRam_1

//WipedRam_2 replaced by WipedRam

module WipedRam_1 (
  input  wire          io_write_valid,
  input  wire [10:0]   io_write_payload_row,
  input  wire [63:0]   io_write_payload_data,
  input  wire [0:0]    io_write_payload_mask,
  input  wire          io_read_enable,
  input  wire [10:0]   io_read_row,
  output wire [63:0]   io_read_data,
  input  wire          io_wipe,
  output wire          io_clean,
  input  wire          CLKOS,
  input  wire          boot_reset
);

  reg        [63:0]   rows_spinal_port1;
  wire                _zz_rows_port;
  reg                 clean;
  reg        [10:0]   lastDirty;
  reg        [10:0]   write_row;
  reg        [63:0]   write_data;
  reg        [0:0]    write_mask;
  reg        [10:0]   readRow;
  reg        [63:0]   _zz_io_read_data;
  wire                _zz_io_clean;
  reg                 _zz_io_clean_1;
  reg                 _zz_io_clean_2;
  reg                 _zz_io_clean_3;
  reg [63:0] rows [0:2047];

  assign _zz_rows_port = 1'b1;
  always @(posedge CLKOS) begin
    if(write_mask[0] && _zz_rows_port) begin
      rows[write_row] <= write_data;
    end
  end

  always @(posedge CLKOS) begin
    if(io_read_enable) begin
      rows_spinal_port1 <= rows[readRow];
    end
  end

  assign io_read_data = _zz_io_read_data;
  assign _zz_io_clean = clean;
  assign io_clean = (&{_zz_io_clean_3,{_zz_io_clean_2,{_zz_io_clean_1,_zz_io_clean}}});
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      clean <= 1'b0;
      lastDirty <= 11'h7ff;
      _zz_io_clean_1 <= 1'b0;
      _zz_io_clean_2 <= 1'b0;
      _zz_io_clean_3 <= 1'b0;
    end else begin
      if(io_write_valid) begin
        clean <= 1'b0;
        if((lastDirty < io_write_payload_row)) begin
          lastDirty <= io_write_payload_row;
        end
      end
      if(io_wipe) begin
        if((lastDirty == 11'h0)) begin
          clean <= 1'b1;
        end else begin
          lastDirty <= (lastDirty - 11'h001);
        end
      end
      _zz_io_clean_1 <= _zz_io_clean;
      _zz_io_clean_2 <= _zz_io_clean_1;
      _zz_io_clean_3 <= _zz_io_clean_2;
    end
  end

  always @(posedge CLKOS) begin
    write_row <= (io_wipe ? lastDirty : io_write_payload_row);
    write_data <= ((! io_wipe) ? io_write_payload_data : 64'h0);
    write_mask <= (io_wipe ? 1'b1 : (io_write_valid ? io_write_payload_mask : 1'b0));
    if(io_read_enable) begin
      readRow <= io_read_row;
    end
    if(io_read_enable) begin
      _zz_io_read_data <= rows_spinal_port1;
    end
  end


endmodule

module WipedRam (
  input  wire          io_write_valid,
  input  wire [10:0]   io_write_payload_row,
  input  wire [63:0]   io_write_payload_data,
  input  wire [7:0]    io_write_payload_mask,
  input  wire          io_read_enable,
  input  wire [10:0]   io_read_row,
  output wire [63:0]   io_read_data,
  input  wire          io_wipe,
  output wire          io_clean,
  input  wire          CLKOS,
  input  wire          boot_reset
);

  reg        [63:0]   rows_spinal_port1;
  wire                _zz_rows_port;
  reg                 clean;
  reg        [10:0]   lastDirty;
  reg        [10:0]   write_row;
  reg        [63:0]   write_data;
  reg        [7:0]    write_mask;
  reg        [10:0]   readRow;
  reg        [63:0]   _zz_io_read_data;
  wire                _zz_io_clean;
  reg                 _zz_io_clean_1;
  reg                 _zz_io_clean_2;
  reg                 _zz_io_clean_3;
  reg [7:0] rows_symbol0 [0:2047];
  reg [7:0] rows_symbol1 [0:2047];
  reg [7:0] rows_symbol2 [0:2047];
  reg [7:0] rows_symbol3 [0:2047];
  reg [7:0] rows_symbol4 [0:2047];
  reg [7:0] rows_symbol5 [0:2047];
  reg [7:0] rows_symbol6 [0:2047];
  reg [7:0] rows_symbol7 [0:2047];
  reg [7:0] _zz_rowssymbol_read;
  reg [7:0] _zz_rowssymbol_read_1;
  reg [7:0] _zz_rowssymbol_read_2;
  reg [7:0] _zz_rowssymbol_read_3;
  reg [7:0] _zz_rowssymbol_read_4;
  reg [7:0] _zz_rowssymbol_read_5;
  reg [7:0] _zz_rowssymbol_read_6;
  reg [7:0] _zz_rowssymbol_read_7;

  assign _zz_rows_port = 1'b1;
  always @(*) begin
    rows_spinal_port1 = {_zz_rowssymbol_read_7, _zz_rowssymbol_read_6, _zz_rowssymbol_read_5, _zz_rowssymbol_read_4, _zz_rowssymbol_read_3, _zz_rowssymbol_read_2, _zz_rowssymbol_read_1, _zz_rowssymbol_read};
  end
  always @(posedge CLKOS) begin
    if(write_mask[0] && _zz_rows_port) begin
      rows_symbol0[write_row] <= write_data[7 : 0];
    end
    if(write_mask[1] && _zz_rows_port) begin
      rows_symbol1[write_row] <= write_data[15 : 8];
    end
    if(write_mask[2] && _zz_rows_port) begin
      rows_symbol2[write_row] <= write_data[23 : 16];
    end
    if(write_mask[3] && _zz_rows_port) begin
      rows_symbol3[write_row] <= write_data[31 : 24];
    end
    if(write_mask[4] && _zz_rows_port) begin
      rows_symbol4[write_row] <= write_data[39 : 32];
    end
    if(write_mask[5] && _zz_rows_port) begin
      rows_symbol5[write_row] <= write_data[47 : 40];
    end
    if(write_mask[6] && _zz_rows_port) begin
      rows_symbol6[write_row] <= write_data[55 : 48];
    end
    if(write_mask[7] && _zz_rows_port) begin
      rows_symbol7[write_row] <= write_data[63 : 56];
    end
  end

  always @(posedge CLKOS) begin
    if(io_read_enable) begin
      _zz_rowssymbol_read <= rows_symbol0[readRow];
      _zz_rowssymbol_read_1 <= rows_symbol1[readRow];
      _zz_rowssymbol_read_2 <= rows_symbol2[readRow];
      _zz_rowssymbol_read_3 <= rows_symbol3[readRow];
      _zz_rowssymbol_read_4 <= rows_symbol4[readRow];
      _zz_rowssymbol_read_5 <= rows_symbol5[readRow];
      _zz_rowssymbol_read_6 <= rows_symbol6[readRow];
      _zz_rowssymbol_read_7 <= rows_symbol7[readRow];
    end
  end

  assign io_read_data = _zz_io_read_data;
  assign _zz_io_clean = clean;
  assign io_clean = (&{_zz_io_clean_3,{_zz_io_clean_2,{_zz_io_clean_1,_zz_io_clean}}});
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      clean <= 1'b0;
      lastDirty <= 11'h7ff;
      _zz_io_clean_1 <= 1'b0;
      _zz_io_clean_2 <= 1'b0;
      _zz_io_clean_3 <= 1'b0;
    end else begin
      if(io_write_valid) begin
        clean <= 1'b0;
        if((lastDirty < io_write_payload_row)) begin
          lastDirty <= io_write_payload_row;
        end
      end
      if(io_wipe) begin
        if((lastDirty == 11'h0)) begin
          clean <= 1'b1;
        end else begin
          lastDirty <= (lastDirty - 11'h001);
        end
      end
      _zz_io_clean_1 <= _zz_io_clean;
      _zz_io_clean_2 <= _zz_io_clean_1;
      _zz_io_clean_3 <= _zz_io_clean_2;
    end
  end

  always @(posedge CLKOS) begin
    write_row <= (io_wipe ? lastDirty : io_write_payload_row);
    write_data <= ((! io_wipe) ? io_write_payload_data : 64'h0);
    write_mask <= (io_wipe ? 8'hff : (io_write_valid ? io_write_payload_mask : 8'h0));
    if(io_read_enable) begin
      readRow <= io_read_row;
    end
    if(io_read_enable) begin
      _zz_io_read_data <= rows_spinal_port1;
    end
  end


endmodule

module BufferCC (
  input  wire          io_dataIn,
  output wire          io_dataOut,
  input  wire          CLKOS,
  input  wire          boot_reset
);

  (* async_reg = "true" , altera_attribute = "-name ADV_NETLIST_OPT_ALLOWED NEVER_ALLOW" *) reg                 buffers_0;
  (* async_reg = "true" *) reg                 buffers_1;

  assign io_dataOut = buffers_1;
  always @(posedge CLKOS) begin
    if(boot_reset) begin
      buffers_0 <= 1'b0;
      buffers_1 <= 1'b0;
    end else begin
      buffers_0 <= io_dataIn;
      buffers_1 <= buffers_0;
    end
  end


endmodule

module DivstepPipeline (
  input  wire          io_start,
  input  wire          io_steps_0_swap,
  input  wire          io_steps_0_add,
  input  wire          io_steps_1_swap,
  input  wire          io_steps_1_add,
  input  wire          io_steps_2_swap,
  input  wire          io_steps_2_add,
  input  wire          io_steps_3_swap,
  input  wire          io_steps_3_add,
  input  wire          io_steps_4_swap,
  input  wire          io_steps_4_add,
  input  wire          io_steps_5_swap,
  input  wire          io_steps_5_add,
  input  wire          io_steps_6_swap,
  input  wire          io_steps_6_add,
  input  wire          io_steps_7_swap,
  input  wire          io_steps_7_add,
  input  wire          io_steps_8_swap,
  input  wire          io_steps_8_add,
  input  wire          io_steps_9_swap,
  input  wire          io_steps_9_add,
  input  wire          io_steps_10_swap,
  input  wire          io_steps_10_add,
  input  wire          io_steps_11_swap,
  input  wire          io_steps_11_add,
  input  wire          io_steps_12_swap,
  input  wire          io_steps_12_add,
  input  wire          io_steps_13_swap,
  input  wire          io_steps_13_add,
  input  wire          io_steps_14_swap,
  input  wire          io_steps_14_add,
  input  wire          io_steps_15_swap,
  input  wire          io_steps_15_add,
  input  wire [63:0]   io_input_f,
  input  wire [63:0]   io_input_g,
  output wire [63:0]   io_output_f,
  output wire [63:0]   io_output_g,
  input  wire          io_clear,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [127:0]  _zz_io_output_f;
  wire       [127:0]  _zz_io_output_g;
  wire                startAtStage_0;
  reg                 startAtStage_1;
  reg                 startAtStage_2;
  reg                 startAtStage_3;
  reg                 step_0_step_swap;
  reg                 step_0_step_add;
  wire       [1:0]    _zz_step_0_step_swap;
  wire       [0:0]    _zz_step_0_f;
  wire       [63:0]   step_0_f;
  wire       [63:0]   step_0_g;
  reg                 step_0_carry;
  wire       [63:0]   step_0_after_f;
  wire       [63:0]   step_0_after_g;
  reg                 step_1_step_swap;
  reg                 step_1_step_add;
  wire       [1:0]    _zz_step_1_step_swap;
  wire       [0:0]    _zz_step_1_f;
  wire       [63:0]   step_1_f;
  wire       [63:0]   step_1_g;
  reg                 step_1_carry;
  wire       [63:0]   step_1_after_f;
  wire       [63:0]   step_1_after_g;
  reg                 step_2_step_swap;
  reg                 step_2_step_add;
  wire       [1:0]    _zz_step_2_step_swap;
  wire       [0:0]    _zz_step_2_f;
  wire       [63:0]   step_2_f;
  wire       [63:0]   step_2_g;
  reg                 step_2_carry;
  wire       [63:0]   step_2_after_f;
  wire       [63:0]   step_2_after_g;
  reg                 step_3_step_swap;
  reg                 step_3_step_add;
  wire       [1:0]    _zz_step_3_step_swap;
  wire       [0:0]    _zz_step_3_f;
  wire       [63:0]   step_3_f;
  wire       [63:0]   step_3_g;
  reg                 step_3_carry;
  wire       [63:0]   step_3_after_f;
  wire       [63:0]   step_3_after_g;
  reg        [63:0]   stage_0_f;
  reg        [63:0]   stage_0_g;
  reg                 step_4_step_swap;
  reg                 step_4_step_add;
  wire       [1:0]    _zz_step_4_step_swap;
  wire       [0:0]    _zz_step_4_f;
  wire       [63:0]   step_4_f;
  wire       [63:0]   step_4_g;
  reg                 step_4_carry;
  wire       [63:0]   step_4_after_f;
  wire       [63:0]   step_4_after_g;
  reg                 step_5_step_swap;
  reg                 step_5_step_add;
  wire       [1:0]    _zz_step_5_step_swap;
  wire       [0:0]    _zz_step_5_f;
  wire       [63:0]   step_5_f;
  wire       [63:0]   step_5_g;
  reg                 step_5_carry;
  wire       [63:0]   step_5_after_f;
  wire       [63:0]   step_5_after_g;
  reg                 step_6_step_swap;
  reg                 step_6_step_add;
  wire       [1:0]    _zz_step_6_step_swap;
  wire       [0:0]    _zz_step_6_f;
  wire       [63:0]   step_6_f;
  wire       [63:0]   step_6_g;
  reg                 step_6_carry;
  wire       [63:0]   step_6_after_f;
  wire       [63:0]   step_6_after_g;
  reg                 step_7_step_swap;
  reg                 step_7_step_add;
  wire       [1:0]    _zz_step_7_step_swap;
  wire       [0:0]    _zz_step_7_f;
  wire       [63:0]   step_7_f;
  wire       [63:0]   step_7_g;
  reg                 step_7_carry;
  wire       [63:0]   step_7_after_f;
  wire       [63:0]   step_7_after_g;
  reg        [63:0]   stage_1_f;
  reg        [63:0]   stage_1_g;
  reg                 step_8_step_swap;
  reg                 step_8_step_add;
  wire       [1:0]    _zz_step_8_step_swap;
  wire       [0:0]    _zz_step_8_f;
  wire       [63:0]   step_8_f;
  wire       [63:0]   step_8_g;
  reg                 step_8_carry;
  wire       [63:0]   step_8_after_f;
  wire       [63:0]   step_8_after_g;
  reg                 step_9_step_swap;
  reg                 step_9_step_add;
  wire       [1:0]    _zz_step_9_step_swap;
  wire       [0:0]    _zz_step_9_f;
  wire       [63:0]   step_9_f;
  wire       [63:0]   step_9_g;
  reg                 step_9_carry;
  wire       [63:0]   step_9_after_f;
  wire       [63:0]   step_9_after_g;
  reg                 step_10_step_swap;
  reg                 step_10_step_add;
  wire       [1:0]    _zz_step_10_step_swap;
  wire       [0:0]    _zz_step_10_f;
  wire       [63:0]   step_10_f;
  wire       [63:0]   step_10_g;
  reg                 step_10_carry;
  wire       [63:0]   step_10_after_f;
  wire       [63:0]   step_10_after_g;
  reg                 step_11_step_swap;
  reg                 step_11_step_add;
  wire       [1:0]    _zz_step_11_step_swap;
  wire       [0:0]    _zz_step_11_f;
  wire       [63:0]   step_11_f;
  wire       [63:0]   step_11_g;
  reg                 step_11_carry;
  wire       [63:0]   step_11_after_f;
  wire       [63:0]   step_11_after_g;
  reg        [63:0]   stage_2_f;
  reg        [63:0]   stage_2_g;
  reg                 step_12_step_swap;
  reg                 step_12_step_add;
  wire       [1:0]    _zz_step_12_step_swap;
  wire       [0:0]    _zz_step_12_f;
  wire       [63:0]   step_12_f;
  wire       [63:0]   step_12_g;
  reg                 step_12_carry;
  wire       [63:0]   step_12_after_f;
  wire       [63:0]   step_12_after_g;
  reg                 step_13_step_swap;
  reg                 step_13_step_add;
  wire       [1:0]    _zz_step_13_step_swap;
  wire       [0:0]    _zz_step_13_f;
  wire       [63:0]   step_13_f;
  wire       [63:0]   step_13_g;
  reg                 step_13_carry;
  wire       [63:0]   step_13_after_f;
  wire       [63:0]   step_13_after_g;
  reg                 step_14_step_swap;
  reg                 step_14_step_add;
  wire       [1:0]    _zz_step_14_step_swap;
  wire       [0:0]    _zz_step_14_f;
  wire       [63:0]   step_14_f;
  wire       [63:0]   step_14_g;
  reg                 step_14_carry;
  wire       [63:0]   step_14_after_f;
  wire       [63:0]   step_14_after_g;
  reg                 step_15_step_swap;
  reg                 step_15_step_add;
  wire       [1:0]    _zz_step_15_step_swap;
  wire       [0:0]    _zz_step_15_f;
  wire       [63:0]   step_15_f;
  wire       [63:0]   step_15_g;
  reg                 step_15_carry;
  wire       [63:0]   step_15_after_f;
  wire       [63:0]   step_15_after_g;
  reg        [63:0]   stage_3_f;
  reg        [63:0]   stage_3_g;
  reg        [63:0]   previous_f;
  reg        [63:0]   previous_g;

  assign _zz_io_output_f = {stage_3_f,previous_f};
  assign _zz_io_output_g = {stage_3_g,previous_g};
  assign startAtStage_0 = io_start;
  assign _zz_step_0_step_swap = 2'b00;
  assign _zz_step_0_f = step_0_step_swap;
  assign step_0_f = (({64{_zz_step_0_f}} & io_input_g) ^ ((~ {64{_zz_step_0_f}}) & io_input_f));
  assign step_0_g = (io_input_g ^ ({64{step_0_step_add}} & io_input_f));
  assign step_0_after_f = {step_0_f[62 : 0],step_0_carry};
  assign step_0_after_g = step_0_g;
  assign _zz_step_1_step_swap = 2'b00;
  assign _zz_step_1_f = step_1_step_swap;
  assign step_1_f = (({64{_zz_step_1_f}} & step_0_after_g) ^ ((~ {64{_zz_step_1_f}}) & step_0_after_f));
  assign step_1_g = (step_0_after_g ^ ({64{step_1_step_add}} & step_0_after_f));
  assign step_1_after_f = {step_1_f[62 : 0],step_1_carry};
  assign step_1_after_g = step_1_g;
  assign _zz_step_2_step_swap = 2'b00;
  assign _zz_step_2_f = step_2_step_swap;
  assign step_2_f = (({64{_zz_step_2_f}} & step_1_after_g) ^ ((~ {64{_zz_step_2_f}}) & step_1_after_f));
  assign step_2_g = (step_1_after_g ^ ({64{step_2_step_add}} & step_1_after_f));
  assign step_2_after_f = {step_2_f[62 : 0],step_2_carry};
  assign step_2_after_g = step_2_g;
  assign _zz_step_3_step_swap = 2'b00;
  assign _zz_step_3_f = step_3_step_swap;
  assign step_3_f = (({64{_zz_step_3_f}} & step_2_after_g) ^ ((~ {64{_zz_step_3_f}}) & step_2_after_f));
  assign step_3_g = (step_2_after_g ^ ({64{step_3_step_add}} & step_2_after_f));
  assign step_3_after_f = {step_3_f[62 : 0],step_3_carry};
  assign step_3_after_g = step_3_g;
  assign _zz_step_4_step_swap = 2'b00;
  assign _zz_step_4_f = step_4_step_swap;
  assign step_4_f = (({64{_zz_step_4_f}} & stage_0_g) ^ ((~ {64{_zz_step_4_f}}) & stage_0_f));
  assign step_4_g = (stage_0_g ^ ({64{step_4_step_add}} & stage_0_f));
  assign step_4_after_f = {step_4_f[62 : 0],step_4_carry};
  assign step_4_after_g = step_4_g;
  assign _zz_step_5_step_swap = 2'b00;
  assign _zz_step_5_f = step_5_step_swap;
  assign step_5_f = (({64{_zz_step_5_f}} & step_4_after_g) ^ ((~ {64{_zz_step_5_f}}) & step_4_after_f));
  assign step_5_g = (step_4_after_g ^ ({64{step_5_step_add}} & step_4_after_f));
  assign step_5_after_f = {step_5_f[62 : 0],step_5_carry};
  assign step_5_after_g = step_5_g;
  assign _zz_step_6_step_swap = 2'b00;
  assign _zz_step_6_f = step_6_step_swap;
  assign step_6_f = (({64{_zz_step_6_f}} & step_5_after_g) ^ ((~ {64{_zz_step_6_f}}) & step_5_after_f));
  assign step_6_g = (step_5_after_g ^ ({64{step_6_step_add}} & step_5_after_f));
  assign step_6_after_f = {step_6_f[62 : 0],step_6_carry};
  assign step_6_after_g = step_6_g;
  assign _zz_step_7_step_swap = 2'b00;
  assign _zz_step_7_f = step_7_step_swap;
  assign step_7_f = (({64{_zz_step_7_f}} & step_6_after_g) ^ ((~ {64{_zz_step_7_f}}) & step_6_after_f));
  assign step_7_g = (step_6_after_g ^ ({64{step_7_step_add}} & step_6_after_f));
  assign step_7_after_f = {step_7_f[62 : 0],step_7_carry};
  assign step_7_after_g = step_7_g;
  assign _zz_step_8_step_swap = 2'b00;
  assign _zz_step_8_f = step_8_step_swap;
  assign step_8_f = (({64{_zz_step_8_f}} & stage_1_g) ^ ((~ {64{_zz_step_8_f}}) & stage_1_f));
  assign step_8_g = (stage_1_g ^ ({64{step_8_step_add}} & stage_1_f));
  assign step_8_after_f = {step_8_f[62 : 0],step_8_carry};
  assign step_8_after_g = step_8_g;
  assign _zz_step_9_step_swap = 2'b00;
  assign _zz_step_9_f = step_9_step_swap;
  assign step_9_f = (({64{_zz_step_9_f}} & step_8_after_g) ^ ((~ {64{_zz_step_9_f}}) & step_8_after_f));
  assign step_9_g = (step_8_after_g ^ ({64{step_9_step_add}} & step_8_after_f));
  assign step_9_after_f = {step_9_f[62 : 0],step_9_carry};
  assign step_9_after_g = step_9_g;
  assign _zz_step_10_step_swap = 2'b00;
  assign _zz_step_10_f = step_10_step_swap;
  assign step_10_f = (({64{_zz_step_10_f}} & step_9_after_g) ^ ((~ {64{_zz_step_10_f}}) & step_9_after_f));
  assign step_10_g = (step_9_after_g ^ ({64{step_10_step_add}} & step_9_after_f));
  assign step_10_after_f = {step_10_f[62 : 0],step_10_carry};
  assign step_10_after_g = step_10_g;
  assign _zz_step_11_step_swap = 2'b00;
  assign _zz_step_11_f = step_11_step_swap;
  assign step_11_f = (({64{_zz_step_11_f}} & step_10_after_g) ^ ((~ {64{_zz_step_11_f}}) & step_10_after_f));
  assign step_11_g = (step_10_after_g ^ ({64{step_11_step_add}} & step_10_after_f));
  assign step_11_after_f = {step_11_f[62 : 0],step_11_carry};
  assign step_11_after_g = step_11_g;
  assign _zz_step_12_step_swap = 2'b00;
  assign _zz_step_12_f = step_12_step_swap;
  assign step_12_f = (({64{_zz_step_12_f}} & stage_2_g) ^ ((~ {64{_zz_step_12_f}}) & stage_2_f));
  assign step_12_g = (stage_2_g ^ ({64{step_12_step_add}} & stage_2_f));
  assign step_12_after_f = {step_12_f[62 : 0],step_12_carry};
  assign step_12_after_g = step_12_g;
  assign _zz_step_13_step_swap = 2'b00;
  assign _zz_step_13_f = step_13_step_swap;
  assign step_13_f = (({64{_zz_step_13_f}} & step_12_after_g) ^ ((~ {64{_zz_step_13_f}}) & step_12_after_f));
  assign step_13_g = (step_12_after_g ^ ({64{step_13_step_add}} & step_12_after_f));
  assign step_13_after_f = {step_13_f[62 : 0],step_13_carry};
  assign step_13_after_g = step_13_g;
  assign _zz_step_14_step_swap = 2'b00;
  assign _zz_step_14_f = step_14_step_swap;
  assign step_14_f = (({64{_zz_step_14_f}} & step_13_after_g) ^ ((~ {64{_zz_step_14_f}}) & step_13_after_f));
  assign step_14_g = (step_13_after_g ^ ({64{step_14_step_add}} & step_13_after_f));
  assign step_14_after_f = {step_14_f[62 : 0],step_14_carry};
  assign step_14_after_g = step_14_g;
  assign _zz_step_15_step_swap = 2'b00;
  assign _zz_step_15_f = step_15_step_swap;
  assign step_15_f = (({64{_zz_step_15_f}} & step_14_after_g) ^ ((~ {64{_zz_step_15_f}}) & step_14_after_f));
  assign step_15_g = (step_14_after_g ^ ({64{step_15_step_add}} & step_14_after_f));
  assign step_15_after_f = {step_15_f[62 : 0],step_15_carry};
  assign step_15_after_g = step_15_g;
  assign io_output_f = _zz_io_output_f[79 : 16];
  assign io_output_g = _zz_io_output_g[79 : 16];
  always @(posedge CLKOS) begin
    startAtStage_1 <= startAtStage_0;
    startAtStage_2 <= startAtStage_1;
    startAtStage_3 <= startAtStage_2;
    if(startAtStage_0) begin
      step_0_step_swap <= io_steps_0_swap;
      step_0_step_add <= io_steps_0_add;
    end
    if(io_clear) begin
      step_0_step_swap <= _zz_step_0_step_swap[0];
      step_0_step_add <= _zz_step_0_step_swap[1];
    end
    step_0_carry <= step_0_f[63];
    if(startAtStage_0) begin
      step_1_step_swap <= io_steps_1_swap;
      step_1_step_add <= io_steps_1_add;
    end
    if(io_clear) begin
      step_1_step_swap <= _zz_step_1_step_swap[0];
      step_1_step_add <= _zz_step_1_step_swap[1];
    end
    step_1_carry <= step_1_f[63];
    if(startAtStage_0) begin
      step_2_step_swap <= io_steps_2_swap;
      step_2_step_add <= io_steps_2_add;
    end
    if(io_clear) begin
      step_2_step_swap <= _zz_step_2_step_swap[0];
      step_2_step_add <= _zz_step_2_step_swap[1];
    end
    step_2_carry <= step_2_f[63];
    if(startAtStage_0) begin
      step_3_step_swap <= io_steps_3_swap;
      step_3_step_add <= io_steps_3_add;
    end
    if(io_clear) begin
      step_3_step_swap <= _zz_step_3_step_swap[0];
      step_3_step_add <= _zz_step_3_step_swap[1];
    end
    step_3_carry <= step_3_f[63];
    stage_0_f <= step_3_after_f;
    stage_0_g <= step_3_after_g;
    if(startAtStage_1) begin
      step_4_step_swap <= io_steps_4_swap;
      step_4_step_add <= io_steps_4_add;
    end
    if(io_clear) begin
      step_4_step_swap <= _zz_step_4_step_swap[0];
      step_4_step_add <= _zz_step_4_step_swap[1];
    end
    step_4_carry <= step_4_f[63];
    if(startAtStage_1) begin
      step_5_step_swap <= io_steps_5_swap;
      step_5_step_add <= io_steps_5_add;
    end
    if(io_clear) begin
      step_5_step_swap <= _zz_step_5_step_swap[0];
      step_5_step_add <= _zz_step_5_step_swap[1];
    end
    step_5_carry <= step_5_f[63];
    if(startAtStage_1) begin
      step_6_step_swap <= io_steps_6_swap;
      step_6_step_add <= io_steps_6_add;
    end
    if(io_clear) begin
      step_6_step_swap <= _zz_step_6_step_swap[0];
      step_6_step_add <= _zz_step_6_step_swap[1];
    end
    step_6_carry <= step_6_f[63];
    if(startAtStage_1) begin
      step_7_step_swap <= io_steps_7_swap;
      step_7_step_add <= io_steps_7_add;
    end
    if(io_clear) begin
      step_7_step_swap <= _zz_step_7_step_swap[0];
      step_7_step_add <= _zz_step_7_step_swap[1];
    end
    step_7_carry <= step_7_f[63];
    stage_1_f <= step_7_after_f;
    stage_1_g <= step_7_after_g;
    if(startAtStage_2) begin
      step_8_step_swap <= io_steps_8_swap;
      step_8_step_add <= io_steps_8_add;
    end
    if(io_clear) begin
      step_8_step_swap <= _zz_step_8_step_swap[0];
      step_8_step_add <= _zz_step_8_step_swap[1];
    end
    step_8_carry <= step_8_f[63];
    if(startAtStage_2) begin
      step_9_step_swap <= io_steps_9_swap;
      step_9_step_add <= io_steps_9_add;
    end
    if(io_clear) begin
      step_9_step_swap <= _zz_step_9_step_swap[0];
      step_9_step_add <= _zz_step_9_step_swap[1];
    end
    step_9_carry <= step_9_f[63];
    if(startAtStage_2) begin
      step_10_step_swap <= io_steps_10_swap;
      step_10_step_add <= io_steps_10_add;
    end
    if(io_clear) begin
      step_10_step_swap <= _zz_step_10_step_swap[0];
      step_10_step_add <= _zz_step_10_step_swap[1];
    end
    step_10_carry <= step_10_f[63];
    if(startAtStage_2) begin
      step_11_step_swap <= io_steps_11_swap;
      step_11_step_add <= io_steps_11_add;
    end
    if(io_clear) begin
      step_11_step_swap <= _zz_step_11_step_swap[0];
      step_11_step_add <= _zz_step_11_step_swap[1];
    end
    step_11_carry <= step_11_f[63];
    stage_2_f <= step_11_after_f;
    stage_2_g <= step_11_after_g;
    if(startAtStage_3) begin
      step_12_step_swap <= io_steps_12_swap;
      step_12_step_add <= io_steps_12_add;
    end
    if(io_clear) begin
      step_12_step_swap <= _zz_step_12_step_swap[0];
      step_12_step_add <= _zz_step_12_step_swap[1];
    end
    step_12_carry <= step_12_f[63];
    if(startAtStage_3) begin
      step_13_step_swap <= io_steps_13_swap;
      step_13_step_add <= io_steps_13_add;
    end
    if(io_clear) begin
      step_13_step_swap <= _zz_step_13_step_swap[0];
      step_13_step_add <= _zz_step_13_step_swap[1];
    end
    step_13_carry <= step_13_f[63];
    if(startAtStage_3) begin
      step_14_step_swap <= io_steps_14_swap;
      step_14_step_add <= io_steps_14_add;
    end
    if(io_clear) begin
      step_14_step_swap <= _zz_step_14_step_swap[0];
      step_14_step_add <= _zz_step_14_step_swap[1];
    end
    step_14_carry <= step_14_f[63];
    if(startAtStage_3) begin
      step_15_step_swap <= io_steps_15_swap;
      step_15_step_add <= io_steps_15_add;
    end
    if(io_clear) begin
      step_15_step_swap <= _zz_step_15_step_swap[0];
      step_15_step_add <= _zz_step_15_step_swap[1];
    end
    step_15_carry <= step_15_f[63];
    stage_3_f <= step_15_after_f;
    stage_3_g <= step_15_after_g;
    previous_f <= stage_3_f;
    previous_g <= stage_3_g;
  end


endmodule

module DivstepControl (
  input  wire          io_lowWords_valid,
  input  wire [63:0]   io_lowWords_payload_f,
  input  wire [63:0]   io_lowWords_payload_g,
  input  wire          io_start,
  output wire          io_sweep_valid,
  input  wire          io_sweep_ready,
  output wire          io_steps_0_swap,
  output wire          io_steps_0_add,
  output wire          io_steps_1_swap,
  output wire          io_steps_1_add,
  output wire          io_steps_2_swap,
  output wire          io_steps_2_add,
  output wire          io_steps_3_swap,
  output wire          io_steps_3_add,
  output wire          io_steps_4_swap,
  output wire          io_steps_4_add,
  output wire          io_steps_5_swap,
  output wire          io_steps_5_add,
  output wire          io_steps_6_swap,
  output wire          io_steps_6_add,
  output wire          io_steps_7_swap,
  output wire          io_steps_7_add,
  output wire          io_steps_8_swap,
  output wire          io_steps_8_add,
  output wire          io_steps_9_swap,
  output wire          io_steps_9_add,
  output wire          io_steps_10_swap,
  output wire          io_steps_10_add,
  output wire          io_steps_11_swap,
  output wire          io_steps_11_add,
  output wire          io_steps_12_swap,
  output wire          io_steps_12_add,
  output wire          io_steps_13_swap,
  output wire          io_steps_13_add,
  output wire          io_steps_14_swap,
  output wire          io_steps_14_add,
  output wire          io_steps_15_swap,
  output wire          io_steps_15_add,
  output wire [17:0]   io_deltaMinusOne,
  input  wire          io_clear,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [16:0]   _zz_magnitude;
  wire       [16:0]   _zz_magnitude_1;
  wire       [16:0]   _zz_magnitude_2;
  reg                 sinceStart_1;
  reg                 sinceStart_2;
  reg                 sinceStart_3;
  reg                 sinceStart_4;
  reg                 sinceStart_5;
  reg                 sinceStart_6;
  reg                 sinceStart_7;
  reg                 sinceStart_8;
  reg                 sinceStart_9;
  reg                 sinceStart_10;
  reg                 sinceStart_11;
  reg                 sinceStart_12;
  reg                 sinceStart_13;
  reg                 sinceStart_14;
  reg                 sinceStart_15;
  reg                 sinceStart_16;
  reg                 sinceStart_17;
  reg                 running;
  reg        [63:0]   window_f;
  reg        [63:0]   window_g;
  reg                 positive;
  reg        [16:0]   magnitude;
  wire       [15:0]   _zz_decisions_0_f;
  wire       [15:0]   _zz_decisions_0_step_swap;
  wire                _zz_decisions_0_shrinks;
  wire                decisions_0_step_swap;
  wire                decisions_0_step_add;
  wire                decisions_0_grows;
  wire                decisions_0_shrinks;
  wire       [1:0]    decisions_0_change;
  wire                decisions_0_nowPositive;
  wire       [0:0]    _zz_decisions_0_f_1;
  wire       [15:0]   decisions_0_f;
  wire       [15:0]   decisions_0_g;
  wire       [15:0]   decisions_0_after_f;
  wire       [15:0]   decisions_0_after_g;
  wire       [63:0]   loading_shiftedIn_f;
  wire       [63:0]   loading_shiftedIn_g;
  wire       [0:0]    _zz_loading_f;
  wire       [15:0]   loading_f;
  wire       [15:0]   loading_g;
  reg                 decided_0_swap;
  reg                 decided_0_add;
  reg                 steps_0_swap;
  reg                 steps_0_add;
  reg                 steps_1_swap;
  reg                 steps_1_add;
  reg                 steps_2_swap;
  reg                 steps_2_add;
  reg                 steps_3_swap;
  reg                 steps_3_add;
  reg                 steps_4_swap;
  reg                 steps_4_add;
  reg                 steps_5_swap;
  reg                 steps_5_add;
  reg                 steps_6_swap;
  reg                 steps_6_add;
  reg                 steps_7_swap;
  reg                 steps_7_add;
  reg                 steps_8_swap;
  reg                 steps_8_add;
  reg                 steps_9_swap;
  reg                 steps_9_add;
  reg                 steps_10_swap;
  reg                 steps_10_add;
  reg                 steps_11_swap;
  reg                 steps_11_add;
  reg                 steps_12_swap;
  reg                 steps_12_add;
  reg                 steps_13_swap;
  reg                 steps_13_add;
  reg                 steps_14_swap;
  reg                 steps_14_add;
  reg                 steps_15_swap;
  reg                 steps_15_add;
  reg                 offering;

  assign _zz_magnitude = ($signed(_zz_magnitude_1) + $signed(_zz_magnitude_2));
  assign _zz_magnitude_1 = magnitude;
  assign _zz_magnitude_2 = {{15{decisions_0_change[1]}}, decisions_0_change};
  assign io_deltaMinusOne = {(! positive),(positive ? magnitude : (~ magnitude))};
  assign _zz_decisions_0_f = window_f[15 : 0];
  assign _zz_decisions_0_step_swap = window_g[15 : 0];
  assign _zz_decisions_0_shrinks = (magnitude == 17'h0);
  assign decisions_0_step_add = _zz_decisions_0_step_swap[0];
  assign decisions_0_step_swap = (_zz_decisions_0_step_swap[0] && positive);
  assign decisions_0_grows = (positive && (! decisions_0_step_add));
  assign decisions_0_shrinks = ((! positive) && (! _zz_decisions_0_shrinks));
  assign decisions_0_change = {decisions_0_shrinks,(decisions_0_grows || decisions_0_shrinks)};
  assign decisions_0_nowPositive = (positive ? (! decisions_0_step_add) : _zz_decisions_0_shrinks);
  assign _zz_decisions_0_f_1 = decisions_0_step_swap;
  assign decisions_0_f = (({16{_zz_decisions_0_f_1}} & _zz_decisions_0_step_swap) ^ ((~ {16{_zz_decisions_0_f_1}}) & _zz_decisions_0_f));
  assign decisions_0_g = (_zz_decisions_0_step_swap ^ ({16{decisions_0_step_add}} & _zz_decisions_0_f));
  assign decisions_0_after_f = decisions_0_f;
  assign decisions_0_after_g = (decisions_0_g >>> 1);
  assign loading_shiftedIn_f = io_lowWords_payload_f;
  assign loading_shiftedIn_g = io_lowWords_payload_g;
  assign _zz_loading_f = io_lowWords_valid;
  assign loading_f = (({16{_zz_loading_f}} & loading_shiftedIn_f[15 : 0]) ^ ((~ {16{_zz_loading_f}}) & decisions_0_after_f));
  assign loading_g = (({16{_zz_loading_f}} & loading_shiftedIn_g[15 : 0]) ^ ((~ {16{_zz_loading_f}}) & decisions_0_after_g));
  assign io_steps_0_swap = steps_0_swap;
  assign io_steps_0_add = steps_0_add;
  assign io_steps_1_swap = steps_1_swap;
  assign io_steps_1_add = steps_1_add;
  assign io_steps_2_swap = steps_2_swap;
  assign io_steps_2_add = steps_2_add;
  assign io_steps_3_swap = steps_3_swap;
  assign io_steps_3_add = steps_3_add;
  assign io_steps_4_swap = steps_4_swap;
  assign io_steps_4_add = steps_4_add;
  assign io_steps_5_swap = steps_5_swap;
  assign io_steps_5_add = steps_5_add;
  assign io_steps_6_swap = steps_6_swap;
  assign io_steps_6_add = steps_6_add;
  assign io_steps_7_swap = steps_7_swap;
  assign io_steps_7_add = steps_7_add;
  assign io_steps_8_swap = steps_8_swap;
  assign io_steps_8_add = steps_8_add;
  assign io_steps_9_swap = steps_9_swap;
  assign io_steps_9_add = steps_9_add;
  assign io_steps_10_swap = steps_10_swap;
  assign io_steps_10_add = steps_10_add;
  assign io_steps_11_swap = steps_11_swap;
  assign io_steps_11_add = steps_11_add;
  assign io_steps_12_swap = steps_12_swap;
  assign io_steps_12_add = steps_12_add;
  assign io_steps_13_swap = steps_13_swap;
  assign io_steps_13_add = steps_13_add;
  assign io_steps_14_swap = steps_14_swap;
  assign io_steps_14_add = steps_14_add;
  assign io_steps_15_swap = steps_15_swap;
  assign io_steps_15_add = steps_15_add;
  assign io_sweep_valid = offering;
  always @(posedge CLKOS) begin
    sinceStart_1 <= io_start;
    sinceStart_2 <= sinceStart_1;
    sinceStart_3 <= sinceStart_2;
    sinceStart_4 <= sinceStart_3;
    sinceStart_5 <= sinceStart_4;
    sinceStart_6 <= sinceStart_5;
    sinceStart_7 <= sinceStart_6;
    sinceStart_8 <= sinceStart_7;
    sinceStart_9 <= sinceStart_8;
    sinceStart_10 <= sinceStart_9;
    sinceStart_11 <= sinceStart_10;
    sinceStart_12 <= sinceStart_11;
    sinceStart_13 <= sinceStart_12;
    sinceStart_14 <= sinceStart_13;
    sinceStart_15 <= sinceStart_14;
    sinceStart_16 <= sinceStart_15;
    sinceStart_17 <= sinceStart_16;
    if(sinceStart_16) begin
      running <= 1'b0;
    end
    if(io_start) begin
      running <= 1'b1;
    end
    if(running) begin
      positive <= decisions_0_nowPositive;
      magnitude <= _zz_magnitude;
    end
    if((io_lowWords_valid || running)) begin
      window_f <= {loading_shiftedIn_f[63 : 16],loading_f};
      window_g <= {loading_shiftedIn_g[63 : 16],loading_g};
    end
    decided_0_swap <= decisions_0_step_swap;
    decided_0_add <= decisions_0_step_add;
    if(sinceStart_2) begin
      steps_0_swap <= decided_0_swap;
      steps_0_add <= decided_0_add;
    end
    if(sinceStart_3) begin
      steps_1_swap <= decided_0_swap;
      steps_1_add <= decided_0_add;
    end
    if(sinceStart_4) begin
      steps_2_swap <= decided_0_swap;
      steps_2_add <= decided_0_add;
    end
    if(sinceStart_5) begin
      steps_3_swap <= decided_0_swap;
      steps_3_add <= decided_0_add;
    end
    if(sinceStart_6) begin
      steps_4_swap <= decided_0_swap;
      steps_4_add <= decided_0_add;
    end
    if(sinceStart_7) begin
      steps_5_swap <= decided_0_swap;
      steps_5_add <= decided_0_add;
    end
    if(sinceStart_8) begin
      steps_6_swap <= decided_0_swap;
      steps_6_add <= decided_0_add;
    end
    if(sinceStart_9) begin
      steps_7_swap <= decided_0_swap;
      steps_7_add <= decided_0_add;
    end
    if(sinceStart_10) begin
      steps_8_swap <= decided_0_swap;
      steps_8_add <= decided_0_add;
    end
    if(sinceStart_11) begin
      steps_9_swap <= decided_0_swap;
      steps_9_add <= decided_0_add;
    end
    if(sinceStart_12) begin
      steps_10_swap <= decided_0_swap;
      steps_10_add <= decided_0_add;
    end
    if(sinceStart_13) begin
      steps_11_swap <= decided_0_swap;
      steps_11_add <= decided_0_add;
    end
    if(sinceStart_14) begin
      steps_12_swap <= decided_0_swap;
      steps_12_add <= decided_0_add;
    end
    if(sinceStart_15) begin
      steps_13_swap <= decided_0_swap;
      steps_13_add <= decided_0_add;
    end
    if(sinceStart_16) begin
      steps_14_swap <= decided_0_swap;
      steps_14_add <= decided_0_add;
    end
    if(sinceStart_17) begin
      steps_15_swap <= decided_0_swap;
      steps_15_add <= decided_0_add;
    end
    if(io_sweep_ready) begin
      offering <= 1'b0;
    end
    if(sinceStart_12) begin
      offering <= 1'b1;
    end
    if(io_clear) begin
      running <= 1'b0;
      offering <= 1'b0;
      positive <= 1'b0;
      window_f <= 64'h0;
      window_g <= 64'h0;
      decided_0_swap <= 1'b0;
      decided_0_add <= 1'b0;
      steps_0_swap <= 1'b0;
      steps_0_add <= 1'b0;
      steps_1_swap <= 1'b0;
      steps_1_add <= 1'b0;
      steps_2_swap <= 1'b0;
      steps_2_add <= 1'b0;
      steps_3_swap <= 1'b0;
      steps_3_add <= 1'b0;
      steps_4_swap <= 1'b0;
      steps_4_add <= 1'b0;
      steps_5_swap <= 1'b0;
      steps_5_add <= 1'b0;
      steps_6_swap <= 1'b0;
      steps_6_add <= 1'b0;
      steps_7_swap <= 1'b0;
      steps_7_add <= 1'b0;
      steps_8_swap <= 1'b0;
      steps_8_add <= 1'b0;
      steps_9_swap <= 1'b0;
      steps_9_add <= 1'b0;
      steps_10_swap <= 1'b0;
      steps_10_add <= 1'b0;
      steps_11_swap <= 1'b0;
      steps_11_add <= 1'b0;
      steps_12_swap <= 1'b0;
      steps_12_add <= 1'b0;
      steps_13_swap <= 1'b0;
      steps_13_add <= 1'b0;
      steps_14_swap <= 1'b0;
      steps_14_add <= 1'b0;
      steps_15_swap <= 1'b0;
      steps_15_add <= 1'b0;
      sinceStart_1 <= 1'b0;
      sinceStart_2 <= 1'b0;
      sinceStart_3 <= 1'b0;
      sinceStart_4 <= 1'b0;
      sinceStart_5 <= 1'b0;
      sinceStart_6 <= 1'b0;
      sinceStart_7 <= 1'b0;
      sinceStart_8 <= 1'b0;
      sinceStart_9 <= 1'b0;
      sinceStart_10 <= 1'b0;
      sinceStart_11 <= 1'b0;
      sinceStart_12 <= 1'b0;
      sinceStart_13 <= 1'b0;
      sinceStart_14 <= 1'b0;
      sinceStart_15 <= 1'b0;
      sinceStart_16 <= 1'b0;
      sinceStart_17 <= 1'b0;
      magnitude <= 17'h00001;
    end
  end


endmodule

module SweepSchedule (
  input  wire [15:0]   io_r,
  input  wire          io_rewind,
  input  wire          io_launch_valid,
  output wire          io_launch_ready,
  output wire [10:0]   io_readAddress,
  output wire          io_writeAddress_valid,
  output wire [10:0]   io_writeAddress_payload,
  output wire          io_exhausted,
  output wire          io_done,
  output wire [17:0]   io_surplusSteps,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [17:0]   _zz_cofactorSpan_1;
  wire       [17:0]   _zz_cofactorSpan_2;
  wire       [10:0]   _zz_nextTop;
  wire       [16:0]   _zz_nextTop_1;
  wire       [18:0]   _zz_nextTop_2;
  wire       [18:0]   _zz_nextTop_3;
  wire       [16:0]   _zz_nextTop_4;
  wire       [16:0]   _zz_gapStart;
  wire       [10:0]   _zz_address;
  wire       [16:0]   _zz_gapEnd;
  wire       [17:0]   _zz_gapEnd_1;
  wire       [17:0]   _zz_front;
  wire       [16:0]   _zz_front_1;
  reg        [17:0]   front;
  wire       [17:0]   _zz_cofactorSpan;
  reg        [17:0]   cofactorSpan;
  reg        [10:0]   nextTop;
  reg        [10:0]   gapEnd;
  wire       [10:0]   gapStart;
  reg        [10:0]   top;
  reg        [10:0]   address;
  reg                 reading;
  reg                 rewriting;
  wire                atTop;
  reg                 atEnd;
  wire                io_launch_fire;
  reg                 rewriting_delay_1;
  reg                 rewriting_delay_2;
  reg                 rewriting_delay_3;
  reg                 rewriting_delay_4;
  reg                 rewriting_delay_5;
  reg                 rewriting_delay_6;
  reg                 rewriting_delay_7;
  reg        [10:0]   address_delay_1;
  reg        [10:0]   address_delay_2;
  reg        [10:0]   address_delay_3;
  reg        [10:0]   address_delay_4;
  reg        [10:0]   address_delay_5;
  reg        [10:0]   address_delay_6;
  reg        [10:0]   address_delay_7;
  reg                 _zz_io_done;
  reg                 _zz_io_done_1;
  reg                 _zz_io_done_2;
  reg                 _zz_io_done_3;
  reg                 _zz_io_done_4;
  reg                 _zz_io_done_5;
  reg                 _zz_io_done_6;
  reg                 _zz_io_done_7;

  assign _zz_cofactorSpan_1 = {2'd0, io_r};
  assign _zz_cofactorSpan_2 = {2'd0, io_r};
  assign _zz_nextTop = (_zz_nextTop_1 >>> 3'd6);
  assign _zz_nextTop_2 = ({1'b0,cofactorSpan} + _zz_nextTop_3);
  assign _zz_nextTop_1 = _zz_nextTop_2[16:0];
  assign _zz_nextTop_4 = {1'b0,io_r};
  assign _zz_nextTop_3 = {2'd0, _zz_nextTop_4};
  assign _zz_gapStart = {1'd0, io_r};
  assign _zz_address = (address + 11'h001);
  assign _zz_gapEnd_1 = front;
  assign _zz_gapEnd = _zz_gapEnd_1[16:0];
  assign _zz_front_1 = ({1'd0,io_r} <<< 1'd1);
  assign _zz_front = {1'd0, _zz_front_1};
  assign io_exhausted = front[17];
  assign io_surplusSteps = (~ front);
  assign _zz_cofactorSpan = front;
  assign gapStart = (_zz_gapStart >>> 3'd6);
  assign atTop = (rewriting && (address == top));
  assign io_launch_ready = (((! reading) || atEnd) && (! io_rewind));
  assign io_launch_fire = (io_launch_valid && io_launch_ready);
  assign io_readAddress = address;
  assign io_writeAddress_valid = rewriting_delay_7;
  assign io_writeAddress_payload = address_delay_7;
  assign io_done = _zz_io_done_7;
  always @(posedge CLKOS) begin
    cofactorSpan <= ((_zz_cofactorSpan < _zz_cofactorSpan_1) ? _zz_cofactorSpan : _zz_cofactorSpan_2);
    nextTop <= (_zz_nextTop + 11'h001);
    atEnd <= atTop;
    if(reading) begin
      address <= (((address == gapStart) && (gapStart < gapEnd)) ? gapEnd : _zz_address);
    end
    if(atTop) begin
      rewriting <= 1'b0;
    end
    if(atEnd) begin
      reading <= 1'b0;
      address <= 11'h0;
    end
    if(io_launch_fire) begin
      reading <= 1'b1;
      rewriting <= 1'b1;
      gapEnd <= (_zz_gapEnd >>> 3'd6);
      top <= nextTop;
      front <= ($signed(front) - $signed(18'h00010));
    end
    if(io_rewind) begin
      reading <= 1'b0;
      rewriting <= 1'b0;
      address <= 11'h0;
      front <= _zz_front;
    end
    rewriting_delay_1 <= rewriting;
    rewriting_delay_2 <= rewriting_delay_1;
    rewriting_delay_3 <= rewriting_delay_2;
    rewriting_delay_4 <= rewriting_delay_3;
    rewriting_delay_5 <= rewriting_delay_4;
    rewriting_delay_6 <= rewriting_delay_5;
    rewriting_delay_7 <= rewriting_delay_6;
    address_delay_1 <= address;
    address_delay_2 <= address_delay_1;
    address_delay_3 <= address_delay_2;
    address_delay_4 <= address_delay_3;
    address_delay_5 <= address_delay_4;
    address_delay_6 <= address_delay_5;
    address_delay_7 <= address_delay_6;
    _zz_io_done <= (atTop && io_exhausted);
    _zz_io_done_1 <= _zz_io_done;
    _zz_io_done_2 <= _zz_io_done_1;
    _zz_io_done_3 <= _zz_io_done_2;
    _zz_io_done_4 <= _zz_io_done_3;
    _zz_io_done_5 <= _zz_io_done_4;
    _zz_io_done_6 <= _zz_io_done_5;
    _zz_io_done_7 <= _zz_io_done_6;
  end


endmodule

module LanePacker (
  input  wire          io_message_valid,
  output wire          io_message_ready,
  input  wire          io_message_payload_last,
  input  wire [63:0]   io_message_payload_fragment_data,
  input  wire [3:0]    io_message_payload_fragment_bytes,
  input  wire [7:0]    io_suffix,
  output wire          io_lanes_valid,
  input  wire          io_lanes_ready,
  output wire [63:0]   io_lanes_payload_data,
  output wire          io_lanes_payload_padded,
  input  wire          io_clear,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [7:0]    _zz_beat_data_2;
  wire       [3:0]    _zz_total;
  reg        [63:0]   _zz_aligned_0;
  reg        [63:0]   _zz_aligned_0_1;
  reg        [63:0]   _zz_aligned_0_2;
  reg        [63:0]   _zz_aligned_0_3;
  reg        [63:0]   _zz_aligned_0_4;
  reg        [63:0]   _zz_aligned_0_5;
  wire                io_lanes_isStall;
  wire                advances;
  reg                 ended;
  reg                 suffixSent;
  wire                io_message_fire;
  reg        [63:0]   beat_data;
  reg        [3:0]    beat_bytes;
  reg                 beatValid;
  reg                 beatPadded;
  reg        [7:0]    pending_0;
  reg        [7:0]    pending_1;
  reg        [7:0]    pending_2;
  reg        [7:0]    pending_3;
  reg        [7:0]    pending_4;
  reg        [7:0]    pending_5;
  reg        [7:0]    pending_6;
  reg        [2:0]    filled;
  wire       [3:0]    total;
  wire                completesLane;
  wire       [5:0]    _zz_aligned_0_6;
  wire       [63:0]   _zz_aligned_0_7;
  wire       [7:0]    aligned_0;
  wire       [7:0]    aligned_1;
  wire       [7:0]    aligned_2;
  wire       [7:0]    aligned_3;
  wire       [7:0]    aligned_4;
  wire       [7:0]    aligned_5;
  wire       [7:0]    aligned_6;
  wire       [7:0]    aligned_7;
  wire       [7:0]    merged_0;
  wire       [7:0]    merged_1;
  wire       [7:0]    merged_2;
  wire       [7:0]    merged_3;
  wire       [7:0]    merged_4;
  wire       [7:0]    merged_5;
  wire       [7:0]    merged_6;
  reg        [63:0]   lane_data;
  reg                 lane_padded;
  reg                 laneValid;
  wire       [67:0]   _zz_beat_data;
  wire       [67:0]   _zz_beat_data_1;
  wire       [55:0]   _zz_pending_0;
  wire       [64:0]   _zz_lane_data;

  assign _zz_beat_data_2 = ((! suffixSent) ? io_suffix : 8'h0);
  assign _zz_total = {1'd0, filled};
  always @(*) begin
    _zz_aligned_0 = _zz_aligned_0_1;
    _zz_aligned_0 = (_zz_aligned_0_6[5] ? {_zz_aligned_0_1[31 : 0],_zz_aligned_0_1[63 : 32]} : _zz_aligned_0_1);
  end

  always @(*) begin
    _zz_aligned_0_1 = _zz_aligned_0_2;
    _zz_aligned_0_1 = (_zz_aligned_0_6[4] ? {_zz_aligned_0_2[47 : 0],_zz_aligned_0_2[63 : 48]} : _zz_aligned_0_2);
  end

  always @(*) begin
    _zz_aligned_0_2 = _zz_aligned_0_3;
    _zz_aligned_0_2 = (_zz_aligned_0_6[3] ? {_zz_aligned_0_3[55 : 0],_zz_aligned_0_3[63 : 56]} : _zz_aligned_0_3);
  end

  always @(*) begin
    _zz_aligned_0_3 = _zz_aligned_0_4;
    _zz_aligned_0_3 = (_zz_aligned_0_6[2] ? {_zz_aligned_0_4[59 : 0],_zz_aligned_0_4[63 : 60]} : _zz_aligned_0_4);
  end

  always @(*) begin
    _zz_aligned_0_4 = _zz_aligned_0_5;
    _zz_aligned_0_4 = (_zz_aligned_0_6[1] ? {_zz_aligned_0_5[61 : 0],_zz_aligned_0_5[63 : 62]} : _zz_aligned_0_5);
  end

  always @(*) begin
    _zz_aligned_0_5 = _zz_aligned_0_7;
    _zz_aligned_0_5 = (_zz_aligned_0_6[0] ? {_zz_aligned_0_7[62 : 0],_zz_aligned_0_7[63 : 63]} : _zz_aligned_0_7);
  end

  assign io_lanes_isStall = (io_lanes_valid && (! io_lanes_ready));
  assign advances = (! io_lanes_isStall);
  assign io_message_ready = (advances && (! ended));
  assign io_message_fire = (io_message_valid && io_message_ready);
  assign total = (_zz_total + beat_bytes);
  assign completesLane = total[3];
  assign _zz_aligned_0_6 = ({3'd0,filled} <<< 2'd3);
  assign _zz_aligned_0_7 = beat_data;
  assign aligned_0 = _zz_aligned_0[7 : 0];
  assign aligned_1 = _zz_aligned_0[15 : 8];
  assign aligned_2 = _zz_aligned_0[23 : 16];
  assign aligned_3 = _zz_aligned_0[31 : 24];
  assign aligned_4 = _zz_aligned_0[39 : 32];
  assign aligned_5 = _zz_aligned_0[47 : 40];
  assign aligned_6 = _zz_aligned_0[55 : 48];
  assign aligned_7 = _zz_aligned_0[63 : 56];
  assign merged_0 = ((3'b000 < filled) ? pending_0 : aligned_0);
  assign merged_1 = ((3'b001 < filled) ? pending_1 : aligned_1);
  assign merged_2 = ((3'b010 < filled) ? pending_2 : aligned_2);
  assign merged_3 = ((3'b011 < filled) ? pending_3 : aligned_3);
  assign merged_4 = ((3'b100 < filled) ? pending_4 : aligned_4);
  assign merged_5 = ((3'b101 < filled) ? pending_5 : aligned_5);
  assign merged_6 = ((3'b110 < filled) ? pending_6 : aligned_6);
  assign io_lanes_valid = laneValid;
  assign io_lanes_payload_data = lane_data;
  assign io_lanes_payload_padded = lane_padded;
  assign _zz_beat_data = 68'h0;
  assign _zz_beat_data_1 = 68'h0;
  assign _zz_pending_0 = 56'h0;
  assign _zz_lane_data = 65'h0;
  always @(posedge CLKOS) begin
    if((io_message_fire && io_message_payload_last)) begin
      ended <= 1'b1;
    end
    if(advances) begin
      beat_data <= io_message_payload_fragment_data;
      beat_bytes <= io_message_payload_fragment_bytes;
    end
    if(advances) begin
      beatValid <= (io_message_valid || ended);
    end
    if(advances) begin
      beatPadded <= ended;
    end
    if((advances && ended)) begin
      beat_data <= {56'd0, _zz_beat_data_2};
      beat_bytes <= 4'b1000;
      suffixSent <= 1'b1;
    end
    if((advances && beatValid)) begin
      filled <= total[2:0];
      if((completesLane || (filled <= 3'b000))) begin
        pending_0 <= aligned_0;
      end
      if((completesLane || (filled <= 3'b001))) begin
        pending_1 <= aligned_1;
      end
      if((completesLane || (filled <= 3'b010))) begin
        pending_2 <= aligned_2;
      end
      if((completesLane || (filled <= 3'b011))) begin
        pending_3 <= aligned_3;
      end
      if((completesLane || (filled <= 3'b100))) begin
        pending_4 <= aligned_4;
      end
      if((completesLane || (filled <= 3'b101))) begin
        pending_5 <= aligned_5;
      end
      if((completesLane || (filled <= 3'b110))) begin
        pending_6 <= aligned_6;
      end
    end
    if(advances) begin
      laneValid <= (beatValid && completesLane);
    end
    if(advances) begin
      lane_data <= {aligned_7,{merged_6,{merged_5,{merged_4,{merged_3,{merged_2,{merged_1,merged_0}}}}}}};
      lane_padded <= beatPadded;
    end
    if(((advances && (! ended)) && (! io_message_valid))) begin
      beat_data <= _zz_beat_data[63 : 0];
      beat_bytes <= _zz_beat_data[67 : 64];
    end
    if(io_clear) begin
      ended <= 1'b0;
      suffixSent <= 1'b0;
      beat_data <= _zz_beat_data_1[63 : 0];
      beat_bytes <= _zz_beat_data_1[67 : 64];
      beatValid <= 1'b0;
      beatPadded <= 1'b0;
      pending_0 <= _zz_pending_0[7 : 0];
      pending_1 <= _zz_pending_0[15 : 8];
      pending_2 <= _zz_pending_0[23 : 16];
      pending_3 <= _zz_pending_0[31 : 24];
      pending_4 <= _zz_pending_0[39 : 32];
      pending_5 <= _zz_pending_0[47 : 40];
      pending_6 <= _zz_pending_0[55 : 48];
      filled <= 3'b000;
      lane_data <= _zz_lane_data[63 : 0];
      lane_padded <= _zz_lane_data[64];
      laneValid <= 1'b0;
    end
  end


endmodule

//Lane_1 replaced by Lane

module Lane (
  input  wire [15:0]   io_feed_shape_r,
  input  wire [9:0]    io_feed_shape_lastWord,
  input  wire [5:0]    io_feed_shape_lastBit,
  input  wire [9:0]    io_feed_shape_words,
  input  wire          io_feed_store_valid,
  input  wire [10:0]   io_feed_store_payload_address,
  input  wire [63:0]   io_feed_store_payload_data,
  input  wire [8:0]    io_feed_enter_address,
  input  wire [15:0]   io_feed_enter_data_offset,
  input  wire          io_feed_enter_data_ofOne,
  input  wire [8:0]    io_feed_entry,
  input  wire          io_feed_load,
  input  wire [0:0]    io_feed_slot,
  input  wire [63:0]   io_feed_head,
  input  wire          io_enters,
  input  wire          io_enable,
  output wire [63:0]   io_window,
  input  wire          CLKOS,
  input  wire          _zz_6
);

  reg        [16:0]   table_1_spinal_port1;
  reg        [63:0]   elements_spinal_port1;
  wire       [16:0]   _zz_table_1_port;
  wire                _zz_table_1_port_1;
  wire                _zz__zz_cursor_next_offset;
  wire                _zz_elements_port;
  wire                _zz_pair_upper_1;
  reg        [9:0]    cursor_word;
  reg        [5:0]    cursor_shift;
  wire       [15:0]   cursor_next_offset;
  wire                cursor_next_ofOne;
  wire       [16:0]   _zz_cursor_next_offset;
  reg                 cursor_ofOne;
  reg                 cursor_enabled;
  wire       [6:0]    cursor_shiftAfterWrap;
  wire                cursor_wraps;
  wire       [10:0]   _zz_pair_upper;
  wire       [63:0]   pair_upper;
  reg                 cursor_wraps_regNext;
  reg        [63:0]   pair_lower;
  reg                 _zz_5;
  wire       [127:0]  _zz_shifter_stages_0;
  reg        [5:0]    cursor_shift_delay_1;
  reg                 cursor_enabled_delay_1;
  reg        [78:0]   shifter_stages_0;
  reg        [66:0]   shifter_stages_1;
  reg        [63:0]   shifter_stages_2;
  wire       [5:0]    shifter_shifts_0;
  reg        [5:0]    shifter_shifts_1;
  reg        [5:0]    shifter_shifts_2;
  wire       [1:0]    _zz_shifter_stages_0_1;
  wire       [1:0]    _zz_shifter_stages_1;
  wire       [1:0]    _zz_shifter_stages_2;
  reg                 cursor_enabled_delay_1_delay_1;
  reg                 shifter_passes;
  (* ram_style = "block" *) reg [16:0] table_1 [0:275];
  reg [63:0] elements [0:1283];

  assign _zz_table_1_port = {io_feed_enter_data_ofOne,io_feed_enter_data_offset};
  assign _zz__zz_cursor_next_offset = 1'b1;
  assign _zz_pair_upper_1 = 1'b1;
  always @(posedge CLKOS) begin
    if(io_enters) begin
      table_1[io_feed_enter_address] <= _zz_table_1_port;
    end
  end

  always @(posedge CLKOS) begin
    if(_zz__zz_cursor_next_offset) begin
      table_1_spinal_port1 <= table_1[io_feed_entry];
    end
  end

  always @(posedge CLKOS) begin
    if(io_feed_store_valid) begin
      elements[io_feed_store_payload_address] <= io_feed_store_payload_data;
    end
  end

  always @(posedge CLKOS) begin
    if(_zz_pair_upper_1) begin
      elements_spinal_port1 <= elements[_zz_pair_upper];
    end
  end

  assign _zz_cursor_next_offset = table_1_spinal_port1;
  assign cursor_next_offset = _zz_cursor_next_offset[15 : 0];
  assign cursor_next_ofOne = _zz_cursor_next_offset[16];
  assign cursor_shiftAfterWrap = ({1'b0,cursor_shift} + {1'b0,(~ io_feed_shape_lastBit)});
  assign cursor_wraps = (cursor_shiftAfterWrap[6] ? (cursor_word == io_feed_shape_lastWord) : (cursor_word == io_feed_shape_words));
  assign _zz_pair_upper = {cursor_word,(io_feed_slot | cursor_ofOne)};
  assign pair_upper = elements_spinal_port1;
  assign _zz_shifter_stages_0 = {pair_upper,pair_lower};
  assign shifter_shifts_0 = cursor_shift_delay_1;
  assign _zz_shifter_stages_0_1 = shifter_shifts_0[5 : 4];
  assign _zz_shifter_stages_1 = shifter_shifts_1[3 : 2];
  assign _zz_shifter_stages_2 = shifter_shifts_2[1 : 0];
  assign io_window = shifter_stages_2;
  always @(posedge CLKOS) begin
    if(io_feed_load) begin
      cursor_ofOne <= cursor_next_ofOne;
    end
    if(io_feed_load) begin
      cursor_enabled <= io_enable;
    end
    if(io_feed_load) begin
      cursor_word <= (cursor_next_offset >>> 3'd6);
      cursor_shift <= cursor_next_offset[5:0];
    end else begin
      if(cursor_wraps) begin
        cursor_word <= 10'h001;
        cursor_shift <= cursor_shiftAfterWrap[5:0];
      end else begin
        cursor_word <= (cursor_word + 10'h001);
      end
    end
    cursor_wraps_regNext <= cursor_wraps;
    pair_lower <= (cursor_wraps_regNext ? io_feed_head : pair_upper);
    _zz_5 <= (cursor_wraps && cursor_ofOne);
    if(_zz_5) begin
      pair_lower <= 64'h0000000000000001;
    end
    cursor_shift_delay_1 <= cursor_shift;
    cursor_enabled_delay_1 <= cursor_enabled;
    shifter_shifts_1 <= shifter_shifts_0;
    shifter_shifts_2 <= shifter_shifts_1;
    shifter_stages_0 <= (((((_zz_shifter_stages_0_1 == 2'b00) ? _zz_shifter_stages_0[78 : 0] : 79'h0) | ((_zz_shifter_stages_0_1 == 2'b01) ? _zz_shifter_stages_0[94 : 16] : 79'h0)) | ((_zz_shifter_stages_0_1 == 2'b10) ? _zz_shifter_stages_0[110 : 32] : 79'h0)) | ((_zz_shifter_stages_0_1 == 2'b11) ? _zz_shifter_stages_0[126 : 48] : 79'h0));
    shifter_stages_1 <= (((((_zz_shifter_stages_1 == 2'b00) ? shifter_stages_0[66 : 0] : 67'h0) | ((_zz_shifter_stages_1 == 2'b01) ? shifter_stages_0[70 : 4] : 67'h0)) | ((_zz_shifter_stages_1 == 2'b10) ? shifter_stages_0[74 : 8] : 67'h0)) | ((_zz_shifter_stages_1 == 2'b11) ? shifter_stages_0[78 : 12] : 67'h0));
    shifter_stages_2 <= (((((_zz_shifter_stages_2 == 2'b00) ? shifter_stages_1[63 : 0] : 64'h0) | ((_zz_shifter_stages_2 == 2'b01) ? shifter_stages_1[64 : 1] : 64'h0)) | ((_zz_shifter_stages_2 == 2'b10) ? shifter_stages_1[65 : 2] : 64'h0)) | ((_zz_shifter_stages_2 == 2'b11) ? shifter_stages_1[66 : 3] : 64'h0));
    cursor_enabled_delay_1_delay_1 <= cursor_enabled_delay_1;
    shifter_passes <= cursor_enabled_delay_1_delay_1;
    if((! shifter_passes)) begin
      shifter_stages_2 <= 64'h0;
    end
  end


endmodule

module PositionWriter (
  input  wire [15:0]   io_r,
  input  wire          io_wipe_valid,
  input  wire [8:0]    io_wipe_payload,
  input  wire          io_list_valid,
  input  wire [7:0]    io_list_payload_firstRow,
  input  wire          io_list_payload_isError,
  input  wire          io_list_payload_counts,
  input  wire          io_position_valid,
  output wire          io_position_ready,
  input  wire [16:0]   io_position_payload,
  output reg  [8:0]    io_enter_address,
  output reg  [15:0]   io_enter_data_offset,
  output reg           io_enter_data_ofOne,
  output reg  [1:0]    io_enterLanes,
  output reg           io_outOfRange,
  output wire          io_busy,
  input  wire          CLKOS,
  input  wire          _zz_1
);

  wire       [17:0]   _zz_reduced_lessR;
  wire       [16:0]   _zz_reduced_lessR_1;
  wire       [16:0]   _zz_reduced_exponent;
  wire       [17:0]   _zz_productOffset;
  wire       [16:0]   _zz_productOffset_1;
  wire       [17:0]   _zz_io_enter_data_offset_1;
  wire       [17:0]   _zz_io_enter_data_offset_2;
  reg                 isError;
  wire       [17:0]   reduced_lessR;
  wire                reduced_belowR;
  wire                io_position_fire;
  reg                 reduced_valid;
  reg                 reduced_ofOne;
  reg        [16:0]   reduced_exponent;
  reg                 twice;
  reg                 forCounting;
  wire                entered;
  reg        [1:0]    turn_lane;
  reg        [7:0]    turn_row;
  wire       [17:0]   productOffset;
  wire       [16:0]   _zz_io_enter_data_offset;

  assign _zz_reduced_lessR_1 = {1'b0,io_r};
  assign _zz_reduced_lessR = {1'd0, _zz_reduced_lessR_1};
  assign _zz_reduced_exponent = reduced_lessR[16:0];
  assign _zz_productOffset_1 = {1'b0,io_r};
  assign _zz_productOffset = {1'd0, _zz_productOffset_1};
  assign _zz_io_enter_data_offset_1 = (forCounting ? _zz_io_enter_data_offset_2 : productOffset);
  assign _zz_io_enter_data_offset_2 = {1'd0, reduced_exponent};
  assign reduced_lessR = ({1'b0,io_position_payload} - _zz_reduced_lessR);
  assign reduced_belowR = reduced_lessR[17];
  assign io_position_fire = (io_position_valid && io_position_ready);
  assign entered = (twice ? forCounting : reduced_valid);
  assign io_position_ready = (! (reduced_valid && twice));
  assign productOffset = (_zz_productOffset - {1'b0,reduced_exponent});
  assign _zz_io_enter_data_offset = 17'h0;
  assign io_busy = (reduced_valid || forCounting);
  always @(posedge CLKOS) begin
    if(_zz_1) begin
      io_outOfRange <= 1'b0;
      isError <= 1'b0;
      reduced_valid <= 1'b0;
      twice <= 1'b0;
      forCounting <= 1'b0;
      turn_lane <= 2'b01;
      turn_row <= 8'h0;
      io_enterLanes <= 2'b00;
    end else begin
      if(io_list_valid) begin
        isError <= io_list_payload_isError;
      end
      reduced_valid <= io_position_fire;
      if(io_list_valid) begin
        twice <= io_list_payload_counts;
      end
      forCounting <= (reduced_valid && twice);
      if(entered) begin
        turn_lane <= {turn_lane[0 : 0],turn_lane[1 : 1]};
        if(turn_lane[1]) begin
          turn_row <= (turn_row + 8'h01);
        end
      end
      if(io_list_valid) begin
        turn_lane <= 2'b01;
        turn_row <= io_list_payload_firstRow;
      end
      if((reduced_valid && (productOffset[17] || (productOffset == 18'h0)))) begin
        io_outOfRange <= 1'b1;
      end
      io_enterLanes <= ((reduced_valid || forCounting) ? turn_lane : 2'b00);
      if(io_wipe_valid) begin
        io_enterLanes <= 2'b11;
        io_outOfRange <= 1'b0;
      end
    end
  end

  always @(posedge CLKOS) begin
    if(io_position_fire) begin
      reduced_ofOne <= (isError && reduced_belowR);
    end
    if(io_position_fire) begin
      reduced_exponent <= (reduced_belowR ? io_position_payload : _zz_reduced_exponent);
    end
    if(io_wipe_valid) begin
      reduced_ofOne <= 1'b0;
      reduced_exponent <= 17'h0;
    end
    io_enter_address <= {turn_row,forCounting};
    io_enter_data_ofOne <= reduced_ofOne;
    io_enter_data_offset <= _zz_io_enter_data_offset_1[15:0];
    if(io_wipe_valid) begin
      io_enter_address <= io_wipe_payload;
      io_enter_data_offset <= _zz_io_enter_data_offset[15 : 0];
      io_enter_data_ofOne <= _zz_io_enter_data_offset[16];
    end
  end


endmodule

module ElementWriter (
  input  wire [15:0]   io_shape_r,
  input  wire [9:0]    io_shape_lastWord,
  input  wire [5:0]    io_shape_lastBit,
  input  wire [9:0]    io_shape_words,
  input  wire [63:0]   io_lastWordMask,
  input  wire          io_wipe_valid,
  input  wire [10:0]   io_wipe_payload,
  input  wire          io_word_valid,
  input  wire [63:0]   io_word_payload_data,
  input  wire [0:0]    io_word_payload_slot,
  input  wire          io_word_payload_ofOne,
  output reg           io_store_valid,
  output reg  [10:0]   io_store_payload_address,
  output reg  [63:0]   io_store_payload_data,
  output reg  [63:0]   io_heads_0,
  output reg  [63:0]   io_heads_1,
  output wire          io_busy,
  input  wire          CLKOS,
  input  wire          _zz_2
);

  wire       [63:0]   _zz_held_data;
  wire       [0:0]    _zz_held_data_1;
  reg                 held_valid;
  reg        [9:0]    held_index;
  reg        [0:0]    held_slot;
  reg                 held_ofOne;
  reg        [63:0]   held_received;
  wire                held_isFirst;
  wire                held_isLast;
  wire       [63:0]   held_data;
  reg        [63:0]   continuation_data;
  reg                 continuation_turning;
  reg        [5:0]    continuation_turns;
  wire       [1:0]    _zz_1;
  wire                writesHeld;
  reg                 writesBeyond;
  wire       [63:0]   fromHeld;

  assign _zz_held_data_1 = (held_ofOne && held_isFirst);
  assign _zz_held_data = {63'd0, _zz_held_data_1};
  assign held_isFirst = (held_valid && (held_index == 10'h0));
  assign held_isLast = (held_index == io_shape_lastWord);
  assign held_data = (held_received | _zz_held_data);
  assign _zz_1 = ({1'd0,1'b1} <<< held_slot);
  assign writesHeld = (held_valid && (! (held_isLast && continuation_turning)));
  assign fromHeld = ((! writesBeyond) ? ((! held_isLast) ? 64'hffffffffffffffff : io_lastWordMask) : 64'h0);
  assign io_busy = (held_valid || writesBeyond);
  always @(posedge CLKOS) begin
    if(_zz_2) begin
      held_valid <= 1'b0;
      held_index <= 10'h0;
      held_slot <= 1'b0;
      held_ofOne <= 1'b0;
      continuation_turning <= 1'b0;
      continuation_turns <= 6'h0;
      writesBeyond <= 1'b0;
      io_store_valid <= 1'b0;
    end else begin
      if(io_word_valid) begin
        held_slot <= io_word_payload_slot;
      end
      if(io_word_valid) begin
        held_ofOne <= io_word_payload_ofOne;
      end
      if(held_isFirst) begin
        continuation_turning <= 1'b1;
        continuation_turns <= 6'h0;
      end else begin
        if(continuation_turning) begin
          continuation_turns <= (continuation_turns + 6'h01);
          continuation_turning <= (continuation_turns != io_shape_lastBit);
        end
      end
      writesBeyond <= (writesHeld && held_isLast);
      if(writesHeld) begin
        held_valid <= 1'b0;
      end
      if(io_word_valid) begin
        held_valid <= 1'b1;
      end
      if(writesHeld) begin
        held_index <= (held_index + 10'h001);
      end
      if(writesBeyond) begin
        held_index <= 10'h0;
      end
      io_store_valid <= (writesHeld || writesBeyond);
      if(io_wipe_valid) begin
        io_store_valid <= 1'b1;
      end
    end
  end

  always @(posedge CLKOS) begin
    if(io_word_valid) begin
      held_received <= io_word_payload_data;
    end
    if((io_wipe_valid || (io_word_valid && io_word_payload_ofOne))) begin
      held_received <= 64'h0;
    end
    if(held_isFirst) begin
      continuation_data <= held_data;
      if(_zz_1[0]) begin
        io_heads_0 <= held_data;
      end
      if(_zz_1[1]) begin
        io_heads_1 <= held_data;
      end
    end else begin
      if(continuation_turning) begin
        continuation_data <= {continuation_data[62 : 0],continuation_data[63 : 63]};
      end
    end
    if(io_wipe_valid) begin
      continuation_data <= 64'h0;
      io_heads_0 <= 64'h0;
      io_heads_1 <= 64'h0;
    end
    io_store_payload_address <= {held_index,held_slot};
    io_store_payload_data <= ((held_data & fromHeld) | (continuation_data & (~ fromHeld)));
    if(io_wipe_valid) begin
      io_store_payload_address <= io_wipe_payload;
      io_store_payload_data <= 64'h0;
    end
  end


endmodule

module WordFetcher (
  input  wire [0:0]    io_bank,
  input  wire          io_span_valid,
  input  wire [10:0]   io_span_payload_start,
  input  wire [12:0]   io_span_payload_words,
  output wire          io_reads_0_enable,
  output wire [10:0]   io_reads_0_row,
  input  wire [63:0]   io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [10:0]   io_reads_1_row,
  input  wire [63:0]   io_reads_1_data,
  output wire          io_words_valid,
  input  wire          io_words_ready,
  output wire          io_words_payload_last,
  output wire [63:0]   io_words_payload_fragment,
  input  wire          CLKOS,
  input  wire          softReset_asserted
);

  reg        [63:0]   _zz__zz_io_words_payload_fragment;
  reg        [10:0]   rest_start;
  reg        [12:0]   rest_words;
  wire                addresses_valid;
  wire                addresses_ready;
  wire                addresses_payload_last;
  wire       [10:0]   addresses_payload_fragment;
  wire                addresses_fire;
  wire       [10:0]   _zz_io_reads_0_row;
  wire                _zz_io_reads_0_enable;
  wire                _zz_io_words_valid;
  reg                 addresses_valid_delay_1;
  reg                 addresses_valid_delay_2;
  reg                 addresses_valid_delay_3;
  reg                 addresses_payload_delay_1_last;
  reg        [10:0]   addresses_payload_delay_1_fragment;
  reg                 addresses_payload_delay_2_last;
  reg        [10:0]   addresses_payload_delay_2_fragment;
  reg                 addresses_payload_delay_3_last;
  reg        [10:0]   addresses_payload_delay_3_fragment;
  reg                 _zz_io_words_payload_last;
  reg        [63:0]   _zz_io_words_payload_fragment;
  wire                _zz_io_words_valid_1;
  wire                _zz_io_reads_0_enable_1;
  wire                _zz_io_words_payload_last_1;
  wire       [63:0]   _zz_io_words_payload_fragment_1;
  reg                 _zz_io_words_valid_2;
  reg                 _zz_io_words_valid_3;
  reg                 _zz_io_words_payload_last_2;
  reg        [63:0]   _zz_io_words_payload_fragment_2;

  always @(*) begin
    case(io_bank)
      1'b0 : _zz__zz_io_words_payload_fragment = io_reads_0_data;
      default : _zz__zz_io_words_payload_fragment = io_reads_1_data;
    endcase
  end

  assign addresses_valid = (rest_words != 13'h0);
  assign addresses_payload_fragment = rest_start;
  assign addresses_payload_last = (rest_words == 13'h0001);
  assign addresses_fire = (addresses_valid && addresses_ready);
  assign _zz_io_reads_0_row = addresses_payload_fragment;
  assign addresses_ready = _zz_io_reads_0_enable;
  assign io_reads_0_enable = _zz_io_reads_0_enable;
  assign io_reads_0_row = _zz_io_reads_0_row;
  assign io_reads_1_enable = _zz_io_reads_0_enable;
  assign io_reads_1_row = _zz_io_reads_0_row;
  assign _zz_io_words_valid = addresses_valid_delay_3;
  assign _zz_io_words_valid_1 = _zz_io_words_valid_2;
  assign _zz_io_words_payload_last_1 = _zz_io_words_payload_last;
  assign _zz_io_words_payload_fragment_1 = _zz_io_words_payload_fragment;
  assign _zz_io_reads_0_enable = _zz_io_reads_0_enable_1;
  assign _zz_io_reads_0_enable_1 = _zz_io_words_valid_3;
  assign io_words_valid = (_zz_io_words_valid_1 || (! _zz_io_words_valid_3));
  assign io_words_payload_last = (_zz_io_words_valid_3 ? _zz_io_words_payload_last_1 : _zz_io_words_payload_last_2);
  assign io_words_payload_fragment = (_zz_io_words_valid_3 ? _zz_io_words_payload_fragment_1 : _zz_io_words_payload_fragment_2);
  always @(posedge CLKOS) begin
    if(softReset_asserted) begin
      rest_words <= 13'h0;
      addresses_valid_delay_1 <= 1'b0;
      addresses_valid_delay_2 <= 1'b0;
      addresses_valid_delay_3 <= 1'b0;
      _zz_io_words_valid_2 <= 1'b0;
      _zz_io_words_valid_3 <= 1'b1;
    end else begin
      if(addresses_fire) begin
        rest_words <= (rest_words - 13'h0001);
      end
      if(io_span_valid) begin
        rest_words <= io_span_payload_words;
      end
      if(_zz_io_reads_0_enable) begin
        addresses_valid_delay_1 <= addresses_valid;
      end
      if(_zz_io_reads_0_enable) begin
        addresses_valid_delay_2 <= addresses_valid_delay_1;
      end
      if(_zz_io_reads_0_enable) begin
        addresses_valid_delay_3 <= addresses_valid_delay_2;
      end
      if(_zz_io_reads_0_enable) begin
        _zz_io_words_valid_2 <= _zz_io_words_valid;
      end
      if(_zz_io_words_valid_1) begin
        _zz_io_words_valid_3 <= 1'b0;
      end
      if(io_words_ready) begin
        _zz_io_words_valid_3 <= 1'b1;
      end
    end
  end

  always @(posedge CLKOS) begin
    if(addresses_fire) begin
      rest_start <= (rest_start + 11'h001);
    end
    if(io_span_valid) begin
      rest_start <= io_span_payload_start;
    end
    if(_zz_io_reads_0_enable) begin
      addresses_payload_delay_1_last <= addresses_payload_last;
      addresses_payload_delay_1_fragment <= addresses_payload_fragment;
    end
    if(_zz_io_reads_0_enable) begin
      addresses_payload_delay_2_last <= addresses_payload_delay_1_last;
      addresses_payload_delay_2_fragment <= addresses_payload_delay_1_fragment;
    end
    if(_zz_io_reads_0_enable) begin
      addresses_payload_delay_3_last <= addresses_payload_delay_2_last;
      addresses_payload_delay_3_fragment <= addresses_payload_delay_2_fragment;
    end
    if(_zz_io_reads_0_enable) begin
      _zz_io_words_payload_last <= addresses_payload_delay_3_last;
      _zz_io_words_payload_fragment <= (_zz_io_words_valid ? _zz__zz_io_words_payload_fragment[63 : 0] : 64'h0);
    end
    if(_zz_io_reads_0_enable_1) begin
      _zz_io_words_payload_last_2 <= _zz_io_words_payload_last_1;
      _zz_io_words_payload_fragment_2 <= _zz_io_words_payload_fragment_1;
    end
  end


endmodule
