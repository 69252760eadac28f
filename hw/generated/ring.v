// Written by `make generate` from hw/src/main/scala. Do not edit.
// Build 122f47ff.
// Generator : SpinalHDL v1.14.2    git head : 78f29dc66110fc099a777992b6daa2f803ab445e
// Component : Accelerator

`timescale 1ns/1ps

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
  input  wire [127:0]  io_memory_w_payload_data,
  input  wire [15:0]   io_memory_w_payload_strb,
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
  output wire [127:0]  io_memory_r_payload_data,
  output wire [3:0]    io_memory_r_payload_id,
  output wire [1:0]    io_memory_r_payload_resp,
  output wire          io_memory_r_payload_last,
  output wire          io_interruptRequest,
  input  wire          io_interruptAcknowledge,
  output wire          io_working,
  input  wire          clk,
  input  wire          reset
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
  wire       [127:0]  shell_1_io_host_memory_r_payload_data;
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
    .io_host_memory_w_payload_data      (io_memory_w_payload_data[127:0]               ), //i
    .io_host_memory_w_payload_strb      (io_memory_w_payload_strb[15:0]                ), //i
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
    .io_host_memory_r_payload_data      (shell_1_io_host_memory_r_payload_data[127:0]  ), //o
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
    .clk                                (clk                                           ), //i
    .reset                              (reset                                         )  //i
  );
  RingCore cores_0 (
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
    .clk                          (clk                                           ), //i
    .io_coreReset                 (shell_1_io_coreReset                          )  //i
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

module RingCore (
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
  input  wire          clk,
  input  wire          io_coreReset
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

  wire                inverter_io_cmd_valid;
  wire                multiplier_io_cmd_valid;
  wire       [8:0]    multiplier_io_cmd_payload_weight;
  wire       [0:0]    streamMux_1_io_select;
  wire                inverter_io_cmd_ready;
  wire                inverter_io_operand_ready;
  wire                inverter_io_rsp_valid;
  wire                inverter_io_rsp_payload_last;
  wire       [63:0]   inverter_io_rsp_payload_fragment_word;
  wire                inverter_io_rsp_payload_fragment_invertible;
  wire                multiplier_io_cmd_ready;
  wire                multiplier_io_positions_ready;
  wire                multiplier_io_dense_ready;
  wire                multiplier_io_product_valid;
  wire                multiplier_io_product_payload_last;
  wire       [63:0]   multiplier_io_product_payload_fragment;
  wire                multiplier_io_outOfRange;
  wire                streamMux_1_io_inputs_0_ready;
  wire                streamMux_1_io_inputs_1_ready;
  wire                streamMux_1_io_output_valid;
  wire       [63:0]   streamMux_1_io_output_payload;
  wire       [63:0]   _zz_routes_1_map_payload;
  wire                invert;
  wire                io_0_job_fire;
  reg                 inverting;
  reg        [8:0]    positionsLeft;
  wire                multiplier_io_positions_fire;
  wire                multiplier_io_cmd_fire;
  wire                inPositions;
  wire                io_0_operands_map_valid;
  wire                io_0_operands_map_ready;
  wire       [63:0]   io_0_operands_map_payload;
  wire                _zz_io_0_operands_map_ready;
  wire                routes_0_valid;
  wire                routes_0_ready;
  wire       [63:0]   routes_0_payload;
  wire                routes_1_valid;
  wire                routes_1_ready;
  wire       [63:0]   routes_1_payload;
  wire                routes_2_valid;
  wire                routes_2_ready;
  wire       [63:0]   routes_2_payload;
  wire                routes_1_map_valid;
  wire                routes_1_map_ready;
  wire       [16:0]   routes_1_map_payload;
  `ifndef SYNTHESIS
  reg [79:0] io_0_job_payload_kind_string;
  `endif


  assign _zz_routes_1_map_payload = routes_1_payload;
  DivstepInverter inverter (
    .io_cmd_valid                       (inverter_io_cmd_valid                      ), //i
    .io_cmd_ready                       (inverter_io_cmd_ready                      ), //o
    .io_cmd_payload_r                   (io_0_job_payload_r[15:0]                   ), //i
    .io_operand_valid                   (routes_0_valid                             ), //i
    .io_operand_ready                   (inverter_io_operand_ready                  ), //o
    .io_operand_payload                 (routes_0_payload[63:0]                     ), //i
    .io_rsp_valid                       (inverter_io_rsp_valid                      ), //o
    .io_rsp_ready                       (streamMux_1_io_inputs_1_ready              ), //i
    .io_rsp_payload_last                (inverter_io_rsp_payload_last               ), //o
    .io_rsp_payload_fragment_word       (inverter_io_rsp_payload_fragment_word[63:0]), //o
    .io_rsp_payload_fragment_invertible (inverter_io_rsp_payload_fragment_invertible), //o
    .io_wipe                            (1'b0                                       ), //i
    .clk                                (clk                                        ), //i
    .io_coreReset                       (io_coreReset                               )  //i
  );
  LaneMultiplier multiplier (
    .io_cmd_valid                (multiplier_io_cmd_valid                     ), //i
    .io_cmd_ready                (multiplier_io_cmd_ready                     ), //o
    .io_cmd_payload_r            (io_0_job_payload_r[15:0]                    ), //i
    .io_cmd_payload_weight       (multiplier_io_cmd_payload_weight[8:0]       ), //i
    .io_positions_valid          (routes_1_map_valid                          ), //i
    .io_positions_ready          (multiplier_io_positions_ready               ), //o
    .io_positions_payload        (routes_1_map_payload[16:0]                  ), //i
    .io_dense_valid              (routes_2_valid                              ), //i
    .io_dense_ready              (multiplier_io_dense_ready                   ), //o
    .io_dense_payload            (routes_2_payload[63:0]                      ), //i
    .io_product_valid            (multiplier_io_product_valid                 ), //o
    .io_product_ready            (streamMux_1_io_inputs_0_ready               ), //i
    .io_product_payload_last     (multiplier_io_product_payload_last          ), //o
    .io_product_payload_fragment (multiplier_io_product_payload_fragment[63:0]), //o
    .io_outOfRange               (multiplier_io_outOfRange                    ), //o
    .clk                         (clk                                         ), //i
    .io_coreReset                (io_coreReset                                )  //i
  );
  StreamMux streamMux_1 (
    .io_select           (streamMux_1_io_select                       ), //i
    .io_inputs_0_valid   (multiplier_io_product_valid                 ), //i
    .io_inputs_0_ready   (streamMux_1_io_inputs_0_ready               ), //o
    .io_inputs_0_payload (multiplier_io_product_payload_fragment[63:0]), //i
    .io_inputs_1_valid   (inverter_io_rsp_valid                       ), //i
    .io_inputs_1_ready   (streamMux_1_io_inputs_1_ready               ), //o
    .io_inputs_1_payload (inverter_io_rsp_payload_fragment_word[63:0] ), //i
    .io_output_valid     (streamMux_1_io_output_valid                 ), //o
    .io_output_ready     (io_0_results_ready                          ), //i
    .io_output_payload   (streamMux_1_io_output_payload[63:0]         )  //o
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

  assign invert = (|(io_0_job_payload_kind == JobKind_Invert));
  assign io_0_job_ready = (inverter_io_cmd_ready && multiplier_io_cmd_ready);
  assign io_0_job_fire = (io_0_job_valid && io_0_job_ready);
  assign inverter_io_cmd_valid = (io_0_job_fire && invert);
  assign multiplier_io_cmd_valid = (io_0_job_fire && (! invert));
  assign multiplier_io_cmd_payload_weight = io_0_job_payload_t[8:0];
  assign multiplier_io_positions_fire = (routes_1_map_valid && multiplier_io_positions_ready);
  assign multiplier_io_cmd_fire = (multiplier_io_cmd_valid && multiplier_io_cmd_ready);
  assign inPositions = (positionsLeft != 9'h0);
  assign io_0_operands_map_valid = io_0_operands_valid;
  assign io_0_operands_ready = io_0_operands_map_ready;
  assign io_0_operands_map_payload = io_0_operands_payload_word;
  assign _zz_io_0_operands_map_ready = ((! inverting) && (! inPositions));
  assign routes_0_valid = (io_0_operands_map_valid && inverting);
  assign routes_0_payload = io_0_operands_map_payload;
  assign routes_1_valid = (io_0_operands_map_valid && inPositions);
  assign routes_1_payload = io_0_operands_map_payload;
  assign routes_2_valid = (io_0_operands_map_valid && _zz_io_0_operands_map_ready);
  assign routes_2_payload = io_0_operands_map_payload;
  assign io_0_operands_map_ready = (|{(routes_2_ready && _zz_io_0_operands_map_ready),{(routes_1_ready && inPositions),(routes_0_ready && inverting)}});
  assign routes_0_ready = inverter_io_operand_ready;
  assign routes_1_map_valid = routes_1_valid;
  assign routes_1_ready = routes_1_map_ready;
  assign routes_1_map_payload = _zz_routes_1_map_payload[16:0];
  assign routes_1_map_ready = multiplier_io_positions_ready;
  assign routes_2_ready = multiplier_io_dense_ready;
  assign streamMux_1_io_select = inverting;
  assign io_0_results_valid = streamMux_1_io_output_valid;
  assign io_0_results_payload = streamMux_1_io_output_payload;
  always @(posedge clk) begin
    if(io_coreReset) begin
      inverting <= 1'b0;
      positionsLeft <= 9'h0;
    end else begin
      if(io_0_job_fire) begin
        inverting <= invert;
      end
      if(multiplier_io_positions_fire) begin
        positionsLeft <= (positionsLeft - 9'h001);
      end
      if(multiplier_io_cmd_fire) begin
        positionsLeft <= multiplier_io_cmd_payload_weight;
      end
    end
  end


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
  input  wire [127:0]  io_host_memory_w_payload_data,
  input  wire [15:0]   io_host_memory_w_payload_strb,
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
  output wire [127:0]  io_host_memory_r_payload_data,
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
  input  wire          clk,
  input  wire          reset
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
  wire       [127:0]  banks_0_io_hostRead_data;
  wire       [127:0]  banks_0_io_jobReads_0_data;
  wire       [1:0]    banks_0_io_state;
  wire                banks_0_io_idle;
  wire                banks_0_io_busy;
  wire                banks_0_io_done;
  wire                banks_0_io_clean;
  wire       [127:0]  banks_1_io_hostRead_data;
  wire       [127:0]  banks_1_io_jobReads_0_data;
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
  wire       [127:0]  dispatcher_1_io_resultWrites_0_payload_data;
  wire       [1:0]    dispatcher_1_io_resultWrites_0_payload_mask;
  wire                dispatcher_1_io_resultWrites_1_valid;
  wire       [10:0]   dispatcher_1_io_resultWrites_1_payload_row;
  wire       [127:0]  dispatcher_1_io_resultWrites_1_payload_data;
  wire       [1:0]    dispatcher_1_io_resultWrites_1_payload_mask;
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
  wire       [127:0]  memoryPort_1_io_bus_r_payload_data;
  wire       [3:0]    memoryPort_1_io_bus_r_payload_id;
  wire       [1:0]    memoryPort_1_io_bus_r_payload_resp;
  wire                memoryPort_1_io_bus_r_payload_last;
  wire                memoryPort_1_io_bus_b_valid;
  wire       [3:0]    memoryPort_1_io_bus_b_payload_id;
  wire       [1:0]    memoryPort_1_io_bus_b_payload_resp;
  wire                memoryPort_1_io_writes_0_valid;
  wire       [10:0]   memoryPort_1_io_writes_0_payload_row;
  wire       [127:0]  memoryPort_1_io_writes_0_payload_data;
  wire       [15:0]   memoryPort_1_io_writes_0_payload_mask;
  wire                memoryPort_1_io_writes_1_valid;
  wire       [10:0]   memoryPort_1_io_writes_1_payload_row;
  wire       [127:0]  memoryPort_1_io_writes_1_payload_data;
  wire       [15:0]   memoryPort_1_io_writes_1_payload_mask;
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
  wire       [16:0]   _zz_registers_answer_data_15;
  wire       [11:0]   _zz_when_3;
  wire       [8:0]    _zz_when_4;
  reg        [31:0]   _zz_registers_answer_data_16;
  wire       [2:0]    _zz_registers_answer_data_17;
  wire       [11:0]   _zz_registers_answer_data_18;
  wire       [2:0]    _zz__zz_registers_answer_data;
  wire       [0:0]    _zz__zz_registers_answer_data_1;
  wire       [11:0]   _zz_when_5;
  wire       [7:0]    _zz__zz_registers_answer_data_1_1;
  wire       [11:0]   _zz_when_6;
  wire       [8:0]    _zz__zz_registers_answer_data_2;
  wire       [11:0]   _zz_when_7;
  wire       [9:0]    _zz__zz_registers_answer_data_3;
  wire       [9:0]    _zz__zz_registers_answer_data_3_1;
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
  assign _zz_registers_answer_data_15 = 17'h1e848;
  assign _zz_when_3 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_when_4 = (io_host_registers_ar_payload_addr >>> 3'd5);
  assign _zz_registers_answer_data_18 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_answer_data_17 = _zz_registers_answer_data_18[2:0];
  assign _zz__zz_registers_answer_data = 3'b110;
  assign _zz__zz_registers_answer_data_1 = 1'b1;
  assign _zz_when_5 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_1_1 = 8'h81;
  assign _zz_when_6 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_2 = 9'h108;
  assign _zz_when_7 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_3 = 10'h200;
  assign _zz__zz_registers_answer_data_3_1 = 10'h200;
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
    .io_hostWrite_valid          (memoryPort_1_io_writes_0_valid                    ), //i
    .io_hostWrite_payload_row    (memoryPort_1_io_writes_0_payload_row[10:0]        ), //i
    .io_hostWrite_payload_data   (memoryPort_1_io_writes_0_payload_data[127:0]      ), //i
    .io_hostWrite_payload_mask   (memoryPort_1_io_writes_0_payload_mask[15:0]       ), //i
    .io_hostRead_enable          (memoryPort_1_io_reads_0_enable                    ), //i
    .io_hostRead_row             (memoryPort_1_io_reads_0_row[10:0]                 ), //i
    .io_hostRead_data            (banks_0_io_hostRead_data[127:0]                   ), //o
    .io_jobReads_0_enable        (dispatcher_1_io_jobReads_0_0_enable               ), //i
    .io_jobReads_0_row           (dispatcher_1_io_jobReads_0_0_row[10:0]            ), //i
    .io_jobReads_0_data          (banks_0_io_jobReads_0_data[127:0]                 ), //o
    .io_resultWrite_valid        (dispatcher_1_io_resultWrites_0_valid              ), //i
    .io_resultWrite_payload_row  (dispatcher_1_io_resultWrites_0_payload_row[10:0]  ), //i
    .io_resultWrite_payload_data (dispatcher_1_io_resultWrites_0_payload_data[127:0]), //i
    .io_resultWrite_payload_mask (dispatcher_1_io_resultWrites_0_payload_mask[1:0]  ), //i
    .io_start                    (banks_0_io_start                                  ), //i
    .io_inUse                    (banks_0_io_inUse                                  ), //i
    .io_acknowledge              (banks_0_io_acknowledge                            ), //i
    .io_abandon                  (softReset_underWay                                ), //i
    .io_state                    (banks_0_io_state[1:0]                             ), //o
    .io_idle                     (banks_0_io_idle                                   ), //o
    .io_busy                     (banks_0_io_busy                                   ), //o
    .io_done                     (banks_0_io_done                                   ), //o
    .io_clean                    (banks_0_io_clean                                  ), //o
    .clk                         (clk                                               ), //i
    .reset                       (reset                                             )  //i
  );
  Bank banks_1 (
    .io_hostWrite_valid          (memoryPort_1_io_writes_1_valid                    ), //i
    .io_hostWrite_payload_row    (memoryPort_1_io_writes_1_payload_row[10:0]        ), //i
    .io_hostWrite_payload_data   (memoryPort_1_io_writes_1_payload_data[127:0]      ), //i
    .io_hostWrite_payload_mask   (memoryPort_1_io_writes_1_payload_mask[15:0]       ), //i
    .io_hostRead_enable          (memoryPort_1_io_reads_1_enable                    ), //i
    .io_hostRead_row             (memoryPort_1_io_reads_1_row[10:0]                 ), //i
    .io_hostRead_data            (banks_1_io_hostRead_data[127:0]                   ), //o
    .io_jobReads_0_enable        (dispatcher_1_io_jobReads_0_1_enable               ), //i
    .io_jobReads_0_row           (dispatcher_1_io_jobReads_0_1_row[10:0]            ), //i
    .io_jobReads_0_data          (banks_1_io_jobReads_0_data[127:0]                 ), //o
    .io_resultWrite_valid        (dispatcher_1_io_resultWrites_1_valid              ), //i
    .io_resultWrite_payload_row  (dispatcher_1_io_resultWrites_1_payload_row[10:0]  ), //i
    .io_resultWrite_payload_data (dispatcher_1_io_resultWrites_1_payload_data[127:0]), //i
    .io_resultWrite_payload_mask (dispatcher_1_io_resultWrites_1_payload_mask[1:0]  ), //i
    .io_start                    (banks_1_io_start                                  ), //i
    .io_inUse                    (banks_1_io_inUse                                  ), //i
    .io_acknowledge              (banks_1_io_acknowledge                            ), //i
    .io_abandon                  (softReset_underWay                                ), //i
    .io_state                    (banks_1_io_state[1:0]                             ), //o
    .io_idle                     (banks_1_io_idle                                   ), //o
    .io_busy                     (banks_1_io_busy                                   ), //o
    .io_done                     (banks_1_io_done                                   ), //o
    .io_clean                    (banks_1_io_clean                                  ), //o
    .clk                         (clk                                               ), //i
    .reset                       (reset                                             )  //i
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
    .io_jobReads_0_0_data               (banks_0_io_jobReads_0_data[127:0]                  ), //i
    .io_jobReads_0_1_enable             (dispatcher_1_io_jobReads_0_1_enable                ), //o
    .io_jobReads_0_1_row                (dispatcher_1_io_jobReads_0_1_row[10:0]             ), //o
    .io_jobReads_0_1_data               (banks_1_io_jobReads_0_data[127:0]                  ), //i
    .io_resultWrites_0_valid            (dispatcher_1_io_resultWrites_0_valid               ), //o
    .io_resultWrites_0_payload_row      (dispatcher_1_io_resultWrites_0_payload_row[10:0]   ), //o
    .io_resultWrites_0_payload_data     (dispatcher_1_io_resultWrites_0_payload_data[127:0] ), //o
    .io_resultWrites_0_payload_mask     (dispatcher_1_io_resultWrites_0_payload_mask[1:0]   ), //o
    .io_resultWrites_1_valid            (dispatcher_1_io_resultWrites_1_valid               ), //o
    .io_resultWrites_1_payload_row      (dispatcher_1_io_resultWrites_1_payload_row[10:0]   ), //o
    .io_resultWrites_1_payload_data     (dispatcher_1_io_resultWrites_1_payload_data[127:0] ), //o
    .io_resultWrites_1_payload_mask     (dispatcher_1_io_resultWrites_1_payload_mask[1:0]   ), //o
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
    .clk                                (clk                                                ), //i
    .softReset_asserted                 (softReset_asserted                                 )  //i
  );
  MemoryPort memoryPort_1 (
    .io_bus_aw_valid          (io_host_memory_aw_valid                     ), //i
    .io_bus_aw_ready          (memoryPort_1_io_bus_aw_ready                ), //o
    .io_bus_aw_payload_addr   (io_host_memory_aw_payload_addr[63:0]        ), //i
    .io_bus_aw_payload_id     (io_host_memory_aw_payload_id[3:0]           ), //i
    .io_bus_aw_payload_len    (io_host_memory_aw_payload_len[7:0]          ), //i
    .io_bus_aw_payload_size   (io_host_memory_aw_payload_size[2:0]         ), //i
    .io_bus_aw_payload_burst  (io_host_memory_aw_payload_burst[1:0]        ), //i
    .io_bus_w_valid           (io_host_memory_w_valid                      ), //i
    .io_bus_w_ready           (memoryPort_1_io_bus_w_ready                 ), //o
    .io_bus_w_payload_data    (io_host_memory_w_payload_data[127:0]        ), //i
    .io_bus_w_payload_strb    (io_host_memory_w_payload_strb[15:0]         ), //i
    .io_bus_w_payload_last    (io_host_memory_w_payload_last               ), //i
    .io_bus_b_valid           (memoryPort_1_io_bus_b_valid                 ), //o
    .io_bus_b_ready           (io_host_memory_b_ready                      ), //i
    .io_bus_b_payload_id      (memoryPort_1_io_bus_b_payload_id[3:0]       ), //o
    .io_bus_b_payload_resp    (memoryPort_1_io_bus_b_payload_resp[1:0]     ), //o
    .io_bus_ar_valid          (io_host_memory_ar_valid                     ), //i
    .io_bus_ar_ready          (memoryPort_1_io_bus_ar_ready                ), //o
    .io_bus_ar_payload_addr   (io_host_memory_ar_payload_addr[63:0]        ), //i
    .io_bus_ar_payload_id     (io_host_memory_ar_payload_id[3:0]           ), //i
    .io_bus_ar_payload_len    (io_host_memory_ar_payload_len[7:0]          ), //i
    .io_bus_ar_payload_size   (io_host_memory_ar_payload_size[2:0]         ), //i
    .io_bus_ar_payload_burst  (io_host_memory_ar_payload_burst[1:0]        ), //i
    .io_bus_r_valid           (memoryPort_1_io_bus_r_valid                 ), //o
    .io_bus_r_ready           (io_host_memory_r_ready                      ), //i
    .io_bus_r_payload_data    (memoryPort_1_io_bus_r_payload_data[127:0]   ), //o
    .io_bus_r_payload_id      (memoryPort_1_io_bus_r_payload_id[3:0]       ), //o
    .io_bus_r_payload_resp    (memoryPort_1_io_bus_r_payload_resp[1:0]     ), //o
    .io_bus_r_payload_last    (memoryPort_1_io_bus_r_payload_last          ), //o
    .io_writes_0_valid        (memoryPort_1_io_writes_0_valid              ), //o
    .io_writes_0_payload_row  (memoryPort_1_io_writes_0_payload_row[10:0]  ), //o
    .io_writes_0_payload_data (memoryPort_1_io_writes_0_payload_data[127:0]), //o
    .io_writes_0_payload_mask (memoryPort_1_io_writes_0_payload_mask[15:0] ), //o
    .io_writes_1_valid        (memoryPort_1_io_writes_1_valid              ), //o
    .io_writes_1_payload_row  (memoryPort_1_io_writes_1_payload_row[10:0]  ), //o
    .io_writes_1_payload_data (memoryPort_1_io_writes_1_payload_data[127:0]), //o
    .io_writes_1_payload_mask (memoryPort_1_io_writes_1_payload_mask[15:0] ), //o
    .io_reads_0_enable        (memoryPort_1_io_reads_0_enable              ), //o
    .io_reads_0_row           (memoryPort_1_io_reads_0_row[10:0]           ), //o
    .io_reads_0_data          (banks_0_io_hostRead_data[127:0]             ), //i
    .io_reads_1_enable        (memoryPort_1_io_reads_1_enable              ), //o
    .io_reads_1_row           (memoryPort_1_io_reads_1_row[10:0]           ), //o
    .io_reads_1_data          (banks_1_io_hostRead_data[127:0]             ), //i
    .clk                      (clk                                         ), //i
    .reset                    (reset                                       )  //i
  );
  InterruptLine interrupt_line (
    .io_cause       (interrupt_line_io_cause     ), //i
    .io_served      (acknowledged_valid          ), //i
    .io_request     (interrupt_line_io_request   ), //o
    .io_acknowledge (io_host_interruptAcknowledge), //i
    .clk            (clk                         ), //i
    .reset          (reset                       )  //i
  );
  always @(*) begin
    case(_zz_registers_answer_data_17)
      3'b000 : _zz_registers_answer_data_16 = 32'h676e6972;
      3'b001 : _zz_registers_answer_data_16 = 32'h0;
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
      registers_answer_data = {15'd0, _zz_registers_answer_data_15};
    end
    if((_zz_when_3 == 12'h007)) begin
      registers_answer_data = 32'h122f47ff;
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
    _zz_registers_answer_data[15 : 0] = {13'd0, _zz__zz_registers_answer_data};
    _zz_registers_answer_data[23 : 16] = {7'd0, _zz__zz_registers_answer_data_1};
  end

  always @(*) begin
    _zz_registers_answer_data_1 = 32'h0;
    _zz_registers_answer_data_1[15 : 0] = {8'd0, _zz__zz_registers_answer_data_1_1};
    _zz_registers_answer_data_1[31 : 16] = 16'he125;
  end

  always @(*) begin
    _zz_registers_answer_data_2 = 32'h0;
    _zz_registers_answer_data_2[15 : 0] = 16'h0;
    _zz_registers_answer_data_2[31 : 16] = {7'd0, _zz__zz_registers_answer_data_2};
  end

  always @(*) begin
    _zz_registers_answer_data_3 = 32'h0;
    _zz_registers_answer_data_3[15 : 0] = {6'd0, _zz__zz_registers_answer_data_3};
    _zz_registers_answer_data_3[31 : 16] = {6'd0, _zz__zz_registers_answer_data_3_1};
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
  always @(posedge clk) begin
    if(reset) begin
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

  always @(posedge clk) begin
    if(registers_write_translated_ready) begin
      registers_write_translated_rData_resp <= registers_write_translated_payload_resp;
    end
    if(io_host_registers_ar_translated_ready) begin
      io_host_registers_ar_translated_rData_data <= io_host_registers_ar_translated_payload_data;
      io_host_registers_ar_translated_rData_resp <= io_host_registers_ar_translated_payload_resp;
    end
  end


endmodule

module StreamMux (
  input  wire [0:0]    io_select,
  input  wire          io_inputs_0_valid,
  output wire          io_inputs_0_ready,
  input  wire [63:0]   io_inputs_0_payload,
  input  wire          io_inputs_1_valid,
  output wire          io_inputs_1_ready,
  input  wire [63:0]   io_inputs_1_payload,
  output wire          io_output_valid,
  input  wire          io_output_ready,
  output wire [63:0]   io_output_payload
);

  reg                 _zz_io_output_valid;
  reg        [63:0]   _zz_io_output_payload;

  always @(*) begin
    case(io_select)
      1'b0 : begin
        _zz_io_output_valid = io_inputs_0_valid;
        _zz_io_output_payload = io_inputs_0_payload;
      end
      default : begin
        _zz_io_output_valid = io_inputs_1_valid;
        _zz_io_output_payload = io_inputs_1_payload;
      end
    endcase
  end

  assign io_inputs_0_ready = ((io_select == 1'b0) && io_output_ready);
  assign io_inputs_1_ready = ((io_select == 1'b1) && io_output_ready);
  assign io_output_valid = _zz_io_output_valid;
  assign io_output_payload = _zz_io_output_payload;

endmodule

module LaneMultiplier (
  input  wire          io_cmd_valid,
  output wire          io_cmd_ready,
  input  wire [15:0]   io_cmd_payload_r,
  input  wire [8:0]    io_cmd_payload_weight,
  input  wire          io_positions_valid,
  output wire          io_positions_ready,
  input  wire [16:0]   io_positions_payload,
  input  wire          io_dense_valid,
  output wire          io_dense_ready,
  input  wire [63:0]   io_dense_payload,
  output wire          io_product_valid,
  input  wire          io_product_ready,
  output wire          io_product_payload_last,
  output wire [63:0]   io_product_payload_fragment,
  output wire          io_outOfRange,
  input  wire          clk,
  input  wire          io_coreReset
);
  localparam Phase_4_wipe = 3'd0;
  localparam Phase_4_idle = 3'd1;
  localparam Phase_4_storeOne = 3'd2;
  localparam Phase_4_storeDense = 3'd3;
  localparam Phase_4_sweep = 3'd4;
  localparam Phase_4_send = 3'd5;

  wire                array_1_io_element_valid;
  wire       [0:0]    array_1_io_element_payload_slot;
  wire                array_1_io_sweep_valid;
  reg        [63:0]   product_memory_spinal_port1;
  wire                array_1_io_position_ready;
  wire                array_1_io_sums_valid;
  wire       [63:0]   array_1_io_sums_payload_planes_0;
  wire       [9:0]    array_1_io_sums_payload_index;
  wire                array_1_io_sums_payload_last;
  wire       [63:0]   array_1_io_lastWordMask;
  wire                array_1_io_outOfRange;
  wire                array_1_io_busy;
  wire       [9:0]    _zz_when;
  wire                _zz_product_memory_port;
  reg        [2:0]    phase_5;
  wire                io_cmd_fire;
  wire       [15:0]   shape_r;
  wire       [9:0]    shape_lastWord;
  wire       [5:0]    shape_lastBit;
  wire       [9:0]    shape_words;
  reg        [15:0]   _zz_shape_r;
  reg        [15:0]   _zz_shape_lastWord;
  reg        [9:0]    _zz_shape_words;
  reg        [8:0]    weight;
  wire                io_product_fire;
  reg                 wiper_active;
  reg        [10:0]   wiper_address;
  reg        [8:0]    positions_taken;
  wire                positions_complete;
  wire                io_positions_fire;
  wire                _zz_io_positions_ready;
  wire                positions_wanted_valid;
  wire                positions_wanted_ready;
  wire       [16:0]   positions_wanted_payload;
  wire                positions_wanted_map_valid;
  wire                positions_wanted_map_ready;
  wire       [16:0]   positions_wanted_map_payload;
  reg        [9:0]    words_index;
  wire                words_complete;
  wire                words_stored;
  wire                fillsOne;
  wire                io_dense_fire;
  reg                 product_wipe_valid;
  reg        [9:0]    product_wipe_payload;
  wire       [9:0]    product_address;
  wire                io_product_isStall;
  wire                product_advances;
  wire                product_reads;
  reg                 product_reads_regNextWhen;
  wire       [9:0]    _zz_io_product_payload_fragment;
  `ifndef SYNTHESIS
  reg [79:0] phase_5_string;
  `endif

  reg [63:0] product_memory [0:900];

  assign _zz_when = (wiper_address >>> 1'd1);
  assign _zz_product_memory_port = (array_1_io_sums_valid || product_wipe_valid);
  always @(posedge clk) begin
    if(_zz_product_memory_port) begin
      product_memory[product_address] <= array_1_io_sums_payload_planes_0;
    end
  end

  always @(posedge clk) begin
    if(product_advances) begin
      product_memory_spinal_port1 <= product_memory[_zz_io_product_payload_fragment];
    end
  end

  LaneArray array_1 (
    .io_shape_r                (shape_r[15:0]                         ), //i
    .io_shape_lastWord         (shape_lastWord[9:0]                   ), //i
    .io_shape_lastBit          (shape_lastBit[5:0]                    ), //i
    .io_shape_words            (shape_words[9:0]                      ), //i
    .io_wipe_valid             (wiper_active                          ), //i
    .io_wipe_payload           (wiper_address[10:0]                   ), //i
    .io_element_valid          (array_1_io_element_valid              ), //i
    .io_element_payload_data   (io_dense_payload[63:0]                ), //i
    .io_element_payload_slot   (array_1_io_element_payload_slot       ), //i
    .io_element_payload_ofOne  (fillsOne                              ), //i
    .io_list_valid             (io_cmd_fire                           ), //i
    .io_list_payload_firstRow  (7'h0                                  ), //i
    .io_list_payload_isError   (1'b1                                  ), //i
    .io_list_payload_counts    (1'b0                                  ), //i
    .io_position_valid         (positions_wanted_map_valid            ), //i
    .io_position_ready         (array_1_io_position_ready             ), //o
    .io_position_payload       (positions_wanted_map_payload[16:0]    ), //i
    .io_sweep_valid            (array_1_io_sweep_valid                ), //i
    .io_sweep_payload_firstRow (7'h0                                  ), //i
    .io_sweep_payload_weight   (weight[8:0]                           ), //i
    .io_sweep_payload_slot     (1'b0                                  ), //i
    .io_sweep_payload_counting (1'b0                                  ), //i
    .io_sums_valid             (array_1_io_sums_valid                 ), //o
    .io_sums_payload_planes_0  (array_1_io_sums_payload_planes_0[63:0]), //o
    .io_sums_payload_index     (array_1_io_sums_payload_index[9:0]    ), //o
    .io_sums_payload_last      (array_1_io_sums_payload_last          ), //o
    .io_lastWordMask           (array_1_io_lastWordMask[63:0]         ), //o
    .io_outOfRange             (array_1_io_outOfRange                 ), //o
    .io_busy                   (array_1_io_busy                       ), //o
    .clk                       (clk                                   ), //i
    .io_coreReset              (io_coreReset                          )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(phase_5)
      Phase_4_wipe : phase_5_string = "wipe      ";
      Phase_4_idle : phase_5_string = "idle      ";
      Phase_4_storeOne : phase_5_string = "storeOne  ";
      Phase_4_storeDense : phase_5_string = "storeDense";
      Phase_4_sweep : phase_5_string = "sweep     ";
      Phase_4_send : phase_5_string = "send      ";
      default : phase_5_string = "??????????";
    endcase
  end
  `endif

  assign io_cmd_fire = (io_cmd_valid && io_cmd_ready);
  assign shape_r = _zz_shape_r;
  assign shape_lastWord = (_zz_shape_lastWord >>> 3'd6);
  assign shape_lastBit = _zz_shape_lastWord[5:0];
  assign shape_words = _zz_shape_words;
  assign io_product_fire = (io_product_valid && io_product_ready);
  assign io_outOfRange = array_1_io_outOfRange;
  assign io_cmd_ready = (phase_5 == Phase_4_idle);
  assign positions_complete = (positions_taken == weight);
  assign io_positions_fire = (io_positions_valid && io_positions_ready);
  assign _zz_io_positions_ready = (! (positions_complete || (phase_5 == Phase_4_wipe)));
  assign positions_wanted_valid = (io_positions_valid && _zz_io_positions_ready);
  assign io_positions_ready = (positions_wanted_ready && _zz_io_positions_ready);
  assign positions_wanted_payload = io_positions_payload;
  assign positions_wanted_map_valid = positions_wanted_valid;
  assign positions_wanted_ready = positions_wanted_map_ready;
  assign positions_wanted_map_payload = positions_wanted_payload;
  assign positions_wanted_map_ready = array_1_io_position_ready;
  assign words_complete = (words_index == shape_words);
  assign words_stored = (words_complete && (! array_1_io_busy));
  assign fillsOne = ((phase_5 == Phase_4_storeOne) && (! words_complete));
  assign io_dense_ready = ((phase_5 == Phase_4_storeDense) && (! words_complete));
  assign io_dense_fire = (io_dense_valid && io_dense_ready);
  assign array_1_io_element_valid = (fillsOne || io_dense_fire);
  assign array_1_io_element_payload_slot = fillsOne;
  assign array_1_io_sweep_valid = ((phase_5 == Phase_4_storeDense) && words_stored);
  assign product_address = (product_wipe_valid ? product_wipe_payload : array_1_io_sums_payload_index);
  assign io_product_isStall = (io_product_valid && (! io_product_ready));
  assign product_advances = (! io_product_isStall);
  assign product_reads = (((phase_5 == Phase_4_send) && (! words_complete)) && product_advances);
  assign io_product_valid = product_reads_regNextWhen;
  assign _zz_io_product_payload_fragment = words_index;
  assign io_product_payload_fragment = product_memory_spinal_port1;
  assign io_product_payload_last = words_complete;
  always @(posedge clk) begin
    if(io_coreReset) begin
      phase_5 <= Phase_4_wipe;
      _zz_shape_r <= 16'he125;
      _zz_shape_lastWord <= 16'he124;
      _zz_shape_words <= 10'h385;
      weight <= 9'h0;
      wiper_active <= 1'b1;
      wiper_address <= 11'h0;
      positions_taken <= 9'h0;
      words_index <= 10'h0;
      product_wipe_valid <= 1'b0;
      product_reads_regNextWhen <= 1'b0;
    end else begin
      if(io_cmd_fire) begin
        _zz_shape_r <= io_cmd_payload_r;
      end
      _zz_shape_lastWord <= (_zz_shape_r - 16'h0001);
      _zz_shape_words <= (shape_lastWord + 10'h001);
      if(io_cmd_fire) begin
        weight <= io_cmd_payload_weight;
      end
      if(wiper_active) begin
        wiper_address <= (wiper_address + 11'h001);
        if(((shape_words < _zz_when) && (11'h042 <= wiper_address))) begin
          wiper_active <= 1'b0;
          wiper_address <= 11'h0;
        end
      end
      if((io_product_fire && io_product_payload_last)) begin
        wiper_active <= 1'b1;
      end
      if(io_positions_fire) begin
        positions_taken <= (positions_taken + 9'h001);
      end
      if(io_cmd_fire) begin
        positions_taken <= 9'h0;
      end
      product_wipe_valid <= wiper_active;
      if(product_advances) begin
        product_reads_regNextWhen <= product_reads;
      end
      if((array_1_io_element_valid || product_reads)) begin
        words_index <= (words_index + 10'h001);
      end
      if(((phase_5 == Phase_4_wipe) && (! wiper_active))) begin
        phase_5 <= Phase_4_idle;
        words_index <= 10'h0;
      end
      if(((phase_5 == Phase_4_idle) && io_cmd_valid)) begin
        phase_5 <= Phase_4_storeOne;
        words_index <= 10'h0;
      end
      if(((phase_5 == Phase_4_storeOne) && (words_stored && positions_complete))) begin
        phase_5 <= Phase_4_storeDense;
        words_index <= 10'h0;
      end
      if(((phase_5 == Phase_4_storeDense) && words_stored)) begin
        phase_5 <= Phase_4_sweep;
        words_index <= 10'h0;
      end
      if(((phase_5 == Phase_4_sweep) && (array_1_io_sums_valid && array_1_io_sums_payload_last))) begin
        phase_5 <= Phase_4_send;
        words_index <= 10'h0;
      end
      if(((phase_5 == Phase_4_send) && (io_product_fire && io_product_payload_last))) begin
        phase_5 <= Phase_4_wipe;
        words_index <= 10'h0;
      end
    end
  end

  always @(posedge clk) begin
    product_wipe_payload <= wiper_address[9:0];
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
  input  wire          clk,
  input  wire          io_coreReset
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
  wire                control_io_steps_16_swap;
  wire                control_io_steps_16_add;
  wire                control_io_steps_17_swap;
  wire                control_io_steps_17_add;
  wire                control_io_steps_18_swap;
  wire                control_io_steps_18_add;
  wire                control_io_steps_19_swap;
  wire                control_io_steps_19_add;
  wire                control_io_steps_20_swap;
  wire                control_io_steps_20_add;
  wire                control_io_steps_21_swap;
  wire                control_io_steps_21_add;
  wire                control_io_steps_22_swap;
  wire                control_io_steps_22_add;
  wire                control_io_steps_23_swap;
  wire                control_io_steps_23_add;
  wire                control_io_steps_24_swap;
  wire                control_io_steps_24_add;
  wire                control_io_steps_25_swap;
  wire                control_io_steps_25_add;
  wire                control_io_steps_26_swap;
  wire                control_io_steps_26_add;
  wire                control_io_steps_27_swap;
  wire                control_io_steps_27_add;
  wire                control_io_steps_28_swap;
  wire                control_io_steps_28_add;
  wire                control_io_steps_29_swap;
  wire                control_io_steps_29_add;
  wire                control_io_steps_30_swap;
  wire                control_io_steps_30_add;
  wire                control_io_steps_31_swap;
  wire                control_io_steps_31_add;
  wire                control_io_steps_32_swap;
  wire                control_io_steps_32_add;
  wire                control_io_steps_33_swap;
  wire                control_io_steps_33_add;
  wire                control_io_steps_34_swap;
  wire                control_io_steps_34_add;
  wire                control_io_steps_35_swap;
  wire                control_io_steps_35_add;
  wire                control_io_steps_36_swap;
  wire                control_io_steps_36_add;
  wire                control_io_steps_37_swap;
  wire                control_io_steps_37_add;
  wire                control_io_steps_38_swap;
  wire                control_io_steps_38_add;
  wire                control_io_steps_39_swap;
  wire                control_io_steps_39_add;
  wire                control_io_steps_40_swap;
  wire                control_io_steps_40_add;
  wire                control_io_steps_41_swap;
  wire                control_io_steps_41_add;
  wire                control_io_steps_42_swap;
  wire                control_io_steps_42_add;
  wire                control_io_steps_43_swap;
  wire                control_io_steps_43_add;
  wire                control_io_steps_44_swap;
  wire                control_io_steps_44_add;
  wire                control_io_steps_45_swap;
  wire                control_io_steps_45_add;
  wire                control_io_steps_46_swap;
  wire                control_io_steps_46_add;
  wire                control_io_steps_47_swap;
  wire                control_io_steps_47_add;
  wire                control_io_steps_48_swap;
  wire                control_io_steps_48_add;
  wire                control_io_steps_49_swap;
  wire                control_io_steps_49_add;
  wire                control_io_steps_50_swap;
  wire                control_io_steps_50_add;
  wire                control_io_steps_51_swap;
  wire                control_io_steps_51_add;
  wire                control_io_steps_52_swap;
  wire                control_io_steps_52_add;
  wire                control_io_steps_53_swap;
  wire                control_io_steps_53_add;
  wire                control_io_steps_54_swap;
  wire                control_io_steps_54_add;
  wire                control_io_steps_55_swap;
  wire                control_io_steps_55_add;
  wire                control_io_steps_56_swap;
  wire                control_io_steps_56_add;
  wire                control_io_steps_57_swap;
  wire                control_io_steps_57_add;
  wire                control_io_steps_58_swap;
  wire                control_io_steps_58_add;
  wire                control_io_steps_59_swap;
  wire                control_io_steps_59_add;
  wire                control_io_steps_60_swap;
  wire                control_io_steps_60_add;
  wire                control_io_steps_61_swap;
  wire                control_io_steps_61_add;
  wire                control_io_steps_62_swap;
  wire                control_io_steps_62_add;
  wire                control_io_steps_63_swap;
  wire                control_io_steps_63_add;
  wire                control_io_steps_64_swap;
  wire                control_io_steps_64_add;
  wire                control_io_steps_65_swap;
  wire                control_io_steps_65_add;
  wire                control_io_steps_66_swap;
  wire                control_io_steps_66_add;
  wire                control_io_steps_67_swap;
  wire                control_io_steps_67_add;
  wire                control_io_steps_68_swap;
  wire                control_io_steps_68_add;
  wire                control_io_steps_69_swap;
  wire                control_io_steps_69_add;
  wire                control_io_steps_70_swap;
  wire                control_io_steps_70_add;
  wire                control_io_steps_71_swap;
  wire                control_io_steps_71_add;
  wire                control_io_steps_72_swap;
  wire                control_io_steps_72_add;
  wire                control_io_steps_73_swap;
  wire                control_io_steps_73_add;
  wire                control_io_steps_74_swap;
  wire                control_io_steps_74_add;
  wire                control_io_steps_75_swap;
  wire                control_io_steps_75_add;
  wire                control_io_steps_76_swap;
  wire                control_io_steps_76_add;
  wire                control_io_steps_77_swap;
  wire                control_io_steps_77_add;
  wire                control_io_steps_78_swap;
  wire                control_io_steps_78_add;
  wire                control_io_steps_79_swap;
  wire                control_io_steps_79_add;
  wire                control_io_steps_80_swap;
  wire                control_io_steps_80_add;
  wire                control_io_steps_81_swap;
  wire                control_io_steps_81_add;
  wire                control_io_steps_82_swap;
  wire                control_io_steps_82_add;
  wire                control_io_steps_83_swap;
  wire                control_io_steps_83_add;
  wire                control_io_steps_84_swap;
  wire                control_io_steps_84_add;
  wire                control_io_steps_85_swap;
  wire                control_io_steps_85_add;
  wire                control_io_steps_86_swap;
  wire                control_io_steps_86_add;
  wire                control_io_steps_87_swap;
  wire                control_io_steps_87_add;
  wire                control_io_steps_88_swap;
  wire                control_io_steps_88_add;
  wire                control_io_steps_89_swap;
  wire                control_io_steps_89_add;
  wire                control_io_steps_90_swap;
  wire                control_io_steps_90_add;
  wire                control_io_steps_91_swap;
  wire                control_io_steps_91_add;
  wire                control_io_steps_92_swap;
  wire                control_io_steps_92_add;
  wire                control_io_steps_93_swap;
  wire                control_io_steps_93_add;
  wire                control_io_steps_94_swap;
  wire                control_io_steps_94_add;
  wire                control_io_steps_95_swap;
  wire                control_io_steps_95_add;
  wire                control_io_steps_96_swap;
  wire                control_io_steps_96_add;
  wire                control_io_steps_97_swap;
  wire                control_io_steps_97_add;
  wire                control_io_steps_98_swap;
  wire                control_io_steps_98_add;
  wire                control_io_steps_99_swap;
  wire                control_io_steps_99_add;
  wire                control_io_steps_100_swap;
  wire                control_io_steps_100_add;
  wire                control_io_steps_101_swap;
  wire                control_io_steps_101_add;
  wire                control_io_steps_102_swap;
  wire                control_io_steps_102_add;
  wire                control_io_steps_103_swap;
  wire                control_io_steps_103_add;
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
  reg        [2:0]    phase_5;
  wire                wiping;
  wire                loading;
  wire                sweeping;
  wire                unloading;
  wire                io_cmd_fire;
  reg        [14:0]   halfR;
  wire       [15:0]   r;
  wire       [10:0]   _zz_lastAddress;
  wire       [5:0]    _zz_lastAddress_1;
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
  reg [47:0] phase_5_string;
  `endif

  reg [127:0] memory [0:1805];

  assign _zz__zz_lastAddress = (_zz__zz_lastAddress_1 >>> 3'd6);
  assign _zz__zz_lastAddress_1 = ({1'd0,r} <<< 1'd1);
  assign _zz_lastAddress_2 = {5'd0, _zz_lastAddress_1};
  assign _zz_lastAddress_3 = {5'd0, _zz_lastAddress_1};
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
  assign _zz_fetch_address = (cursor + 11'h002);
  assign _zz_unload_atLast = (_zz_unload_atLast_1 >>> 3'd6);
  assign _zz_unload_atLast_1 = {1'd0, r};
  assign _zz_memory_port = {write_word_g,write_word_f};
  always @(posedge clk) begin
    if(fetch_advances) begin
      memory_spinal_port0 <= memory[fetch_address];
    end
  end

  always @(posedge clk) begin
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
    .clk                     (clk                                   ), //i
    .io_coreReset            (io_coreReset                          )  //i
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
    .io_steps_16_swap      (control_io_steps_16_swap      ), //o
    .io_steps_16_add       (control_io_steps_16_add       ), //o
    .io_steps_17_swap      (control_io_steps_17_swap      ), //o
    .io_steps_17_add       (control_io_steps_17_add       ), //o
    .io_steps_18_swap      (control_io_steps_18_swap      ), //o
    .io_steps_18_add       (control_io_steps_18_add       ), //o
    .io_steps_19_swap      (control_io_steps_19_swap      ), //o
    .io_steps_19_add       (control_io_steps_19_add       ), //o
    .io_steps_20_swap      (control_io_steps_20_swap      ), //o
    .io_steps_20_add       (control_io_steps_20_add       ), //o
    .io_steps_21_swap      (control_io_steps_21_swap      ), //o
    .io_steps_21_add       (control_io_steps_21_add       ), //o
    .io_steps_22_swap      (control_io_steps_22_swap      ), //o
    .io_steps_22_add       (control_io_steps_22_add       ), //o
    .io_steps_23_swap      (control_io_steps_23_swap      ), //o
    .io_steps_23_add       (control_io_steps_23_add       ), //o
    .io_steps_24_swap      (control_io_steps_24_swap      ), //o
    .io_steps_24_add       (control_io_steps_24_add       ), //o
    .io_steps_25_swap      (control_io_steps_25_swap      ), //o
    .io_steps_25_add       (control_io_steps_25_add       ), //o
    .io_steps_26_swap      (control_io_steps_26_swap      ), //o
    .io_steps_26_add       (control_io_steps_26_add       ), //o
    .io_steps_27_swap      (control_io_steps_27_swap      ), //o
    .io_steps_27_add       (control_io_steps_27_add       ), //o
    .io_steps_28_swap      (control_io_steps_28_swap      ), //o
    .io_steps_28_add       (control_io_steps_28_add       ), //o
    .io_steps_29_swap      (control_io_steps_29_swap      ), //o
    .io_steps_29_add       (control_io_steps_29_add       ), //o
    .io_steps_30_swap      (control_io_steps_30_swap      ), //o
    .io_steps_30_add       (control_io_steps_30_add       ), //o
    .io_steps_31_swap      (control_io_steps_31_swap      ), //o
    .io_steps_31_add       (control_io_steps_31_add       ), //o
    .io_steps_32_swap      (control_io_steps_32_swap      ), //o
    .io_steps_32_add       (control_io_steps_32_add       ), //o
    .io_steps_33_swap      (control_io_steps_33_swap      ), //o
    .io_steps_33_add       (control_io_steps_33_add       ), //o
    .io_steps_34_swap      (control_io_steps_34_swap      ), //o
    .io_steps_34_add       (control_io_steps_34_add       ), //o
    .io_steps_35_swap      (control_io_steps_35_swap      ), //o
    .io_steps_35_add       (control_io_steps_35_add       ), //o
    .io_steps_36_swap      (control_io_steps_36_swap      ), //o
    .io_steps_36_add       (control_io_steps_36_add       ), //o
    .io_steps_37_swap      (control_io_steps_37_swap      ), //o
    .io_steps_37_add       (control_io_steps_37_add       ), //o
    .io_steps_38_swap      (control_io_steps_38_swap      ), //o
    .io_steps_38_add       (control_io_steps_38_add       ), //o
    .io_steps_39_swap      (control_io_steps_39_swap      ), //o
    .io_steps_39_add       (control_io_steps_39_add       ), //o
    .io_steps_40_swap      (control_io_steps_40_swap      ), //o
    .io_steps_40_add       (control_io_steps_40_add       ), //o
    .io_steps_41_swap      (control_io_steps_41_swap      ), //o
    .io_steps_41_add       (control_io_steps_41_add       ), //o
    .io_steps_42_swap      (control_io_steps_42_swap      ), //o
    .io_steps_42_add       (control_io_steps_42_add       ), //o
    .io_steps_43_swap      (control_io_steps_43_swap      ), //o
    .io_steps_43_add       (control_io_steps_43_add       ), //o
    .io_steps_44_swap      (control_io_steps_44_swap      ), //o
    .io_steps_44_add       (control_io_steps_44_add       ), //o
    .io_steps_45_swap      (control_io_steps_45_swap      ), //o
    .io_steps_45_add       (control_io_steps_45_add       ), //o
    .io_steps_46_swap      (control_io_steps_46_swap      ), //o
    .io_steps_46_add       (control_io_steps_46_add       ), //o
    .io_steps_47_swap      (control_io_steps_47_swap      ), //o
    .io_steps_47_add       (control_io_steps_47_add       ), //o
    .io_steps_48_swap      (control_io_steps_48_swap      ), //o
    .io_steps_48_add       (control_io_steps_48_add       ), //o
    .io_steps_49_swap      (control_io_steps_49_swap      ), //o
    .io_steps_49_add       (control_io_steps_49_add       ), //o
    .io_steps_50_swap      (control_io_steps_50_swap      ), //o
    .io_steps_50_add       (control_io_steps_50_add       ), //o
    .io_steps_51_swap      (control_io_steps_51_swap      ), //o
    .io_steps_51_add       (control_io_steps_51_add       ), //o
    .io_steps_52_swap      (control_io_steps_52_swap      ), //o
    .io_steps_52_add       (control_io_steps_52_add       ), //o
    .io_steps_53_swap      (control_io_steps_53_swap      ), //o
    .io_steps_53_add       (control_io_steps_53_add       ), //o
    .io_steps_54_swap      (control_io_steps_54_swap      ), //o
    .io_steps_54_add       (control_io_steps_54_add       ), //o
    .io_steps_55_swap      (control_io_steps_55_swap      ), //o
    .io_steps_55_add       (control_io_steps_55_add       ), //o
    .io_steps_56_swap      (control_io_steps_56_swap      ), //o
    .io_steps_56_add       (control_io_steps_56_add       ), //o
    .io_steps_57_swap      (control_io_steps_57_swap      ), //o
    .io_steps_57_add       (control_io_steps_57_add       ), //o
    .io_steps_58_swap      (control_io_steps_58_swap      ), //o
    .io_steps_58_add       (control_io_steps_58_add       ), //o
    .io_steps_59_swap      (control_io_steps_59_swap      ), //o
    .io_steps_59_add       (control_io_steps_59_add       ), //o
    .io_steps_60_swap      (control_io_steps_60_swap      ), //o
    .io_steps_60_add       (control_io_steps_60_add       ), //o
    .io_steps_61_swap      (control_io_steps_61_swap      ), //o
    .io_steps_61_add       (control_io_steps_61_add       ), //o
    .io_steps_62_swap      (control_io_steps_62_swap      ), //o
    .io_steps_62_add       (control_io_steps_62_add       ), //o
    .io_steps_63_swap      (control_io_steps_63_swap      ), //o
    .io_steps_63_add       (control_io_steps_63_add       ), //o
    .io_steps_64_swap      (control_io_steps_64_swap      ), //o
    .io_steps_64_add       (control_io_steps_64_add       ), //o
    .io_steps_65_swap      (control_io_steps_65_swap      ), //o
    .io_steps_65_add       (control_io_steps_65_add       ), //o
    .io_steps_66_swap      (control_io_steps_66_swap      ), //o
    .io_steps_66_add       (control_io_steps_66_add       ), //o
    .io_steps_67_swap      (control_io_steps_67_swap      ), //o
    .io_steps_67_add       (control_io_steps_67_add       ), //o
    .io_steps_68_swap      (control_io_steps_68_swap      ), //o
    .io_steps_68_add       (control_io_steps_68_add       ), //o
    .io_steps_69_swap      (control_io_steps_69_swap      ), //o
    .io_steps_69_add       (control_io_steps_69_add       ), //o
    .io_steps_70_swap      (control_io_steps_70_swap      ), //o
    .io_steps_70_add       (control_io_steps_70_add       ), //o
    .io_steps_71_swap      (control_io_steps_71_swap      ), //o
    .io_steps_71_add       (control_io_steps_71_add       ), //o
    .io_steps_72_swap      (control_io_steps_72_swap      ), //o
    .io_steps_72_add       (control_io_steps_72_add       ), //o
    .io_steps_73_swap      (control_io_steps_73_swap      ), //o
    .io_steps_73_add       (control_io_steps_73_add       ), //o
    .io_steps_74_swap      (control_io_steps_74_swap      ), //o
    .io_steps_74_add       (control_io_steps_74_add       ), //o
    .io_steps_75_swap      (control_io_steps_75_swap      ), //o
    .io_steps_75_add       (control_io_steps_75_add       ), //o
    .io_steps_76_swap      (control_io_steps_76_swap      ), //o
    .io_steps_76_add       (control_io_steps_76_add       ), //o
    .io_steps_77_swap      (control_io_steps_77_swap      ), //o
    .io_steps_77_add       (control_io_steps_77_add       ), //o
    .io_steps_78_swap      (control_io_steps_78_swap      ), //o
    .io_steps_78_add       (control_io_steps_78_add       ), //o
    .io_steps_79_swap      (control_io_steps_79_swap      ), //o
    .io_steps_79_add       (control_io_steps_79_add       ), //o
    .io_steps_80_swap      (control_io_steps_80_swap      ), //o
    .io_steps_80_add       (control_io_steps_80_add       ), //o
    .io_steps_81_swap      (control_io_steps_81_swap      ), //o
    .io_steps_81_add       (control_io_steps_81_add       ), //o
    .io_steps_82_swap      (control_io_steps_82_swap      ), //o
    .io_steps_82_add       (control_io_steps_82_add       ), //o
    .io_steps_83_swap      (control_io_steps_83_swap      ), //o
    .io_steps_83_add       (control_io_steps_83_add       ), //o
    .io_steps_84_swap      (control_io_steps_84_swap      ), //o
    .io_steps_84_add       (control_io_steps_84_add       ), //o
    .io_steps_85_swap      (control_io_steps_85_swap      ), //o
    .io_steps_85_add       (control_io_steps_85_add       ), //o
    .io_steps_86_swap      (control_io_steps_86_swap      ), //o
    .io_steps_86_add       (control_io_steps_86_add       ), //o
    .io_steps_87_swap      (control_io_steps_87_swap      ), //o
    .io_steps_87_add       (control_io_steps_87_add       ), //o
    .io_steps_88_swap      (control_io_steps_88_swap      ), //o
    .io_steps_88_add       (control_io_steps_88_add       ), //o
    .io_steps_89_swap      (control_io_steps_89_swap      ), //o
    .io_steps_89_add       (control_io_steps_89_add       ), //o
    .io_steps_90_swap      (control_io_steps_90_swap      ), //o
    .io_steps_90_add       (control_io_steps_90_add       ), //o
    .io_steps_91_swap      (control_io_steps_91_swap      ), //o
    .io_steps_91_add       (control_io_steps_91_add       ), //o
    .io_steps_92_swap      (control_io_steps_92_swap      ), //o
    .io_steps_92_add       (control_io_steps_92_add       ), //o
    .io_steps_93_swap      (control_io_steps_93_swap      ), //o
    .io_steps_93_add       (control_io_steps_93_add       ), //o
    .io_steps_94_swap      (control_io_steps_94_swap      ), //o
    .io_steps_94_add       (control_io_steps_94_add       ), //o
    .io_steps_95_swap      (control_io_steps_95_swap      ), //o
    .io_steps_95_add       (control_io_steps_95_add       ), //o
    .io_steps_96_swap      (control_io_steps_96_swap      ), //o
    .io_steps_96_add       (control_io_steps_96_add       ), //o
    .io_steps_97_swap      (control_io_steps_97_swap      ), //o
    .io_steps_97_add       (control_io_steps_97_add       ), //o
    .io_steps_98_swap      (control_io_steps_98_swap      ), //o
    .io_steps_98_add       (control_io_steps_98_add       ), //o
    .io_steps_99_swap      (control_io_steps_99_swap      ), //o
    .io_steps_99_add       (control_io_steps_99_add       ), //o
    .io_steps_100_swap     (control_io_steps_100_swap     ), //o
    .io_steps_100_add      (control_io_steps_100_add      ), //o
    .io_steps_101_swap     (control_io_steps_101_swap     ), //o
    .io_steps_101_add      (control_io_steps_101_add      ), //o
    .io_steps_102_swap     (control_io_steps_102_swap     ), //o
    .io_steps_102_add      (control_io_steps_102_add      ), //o
    .io_steps_103_swap     (control_io_steps_103_swap     ), //o
    .io_steps_103_add      (control_io_steps_103_add      ), //o
    .io_deltaMinusOne      (control_io_deltaMinusOne[17:0]), //o
    .io_clear              (wiping                        ), //i
    .clk                   (clk                           ), //i
    .io_coreReset          (io_coreReset                  )  //i
  );
  DivstepPipeline pipeline (
    .io_start          (schedule_io_launch_fire_delay_2), //i
    .io_steps_0_swap   (control_io_steps_0_swap        ), //i
    .io_steps_0_add    (control_io_steps_0_add         ), //i
    .io_steps_1_swap   (control_io_steps_1_swap        ), //i
    .io_steps_1_add    (control_io_steps_1_add         ), //i
    .io_steps_2_swap   (control_io_steps_2_swap        ), //i
    .io_steps_2_add    (control_io_steps_2_add         ), //i
    .io_steps_3_swap   (control_io_steps_3_swap        ), //i
    .io_steps_3_add    (control_io_steps_3_add         ), //i
    .io_steps_4_swap   (control_io_steps_4_swap        ), //i
    .io_steps_4_add    (control_io_steps_4_add         ), //i
    .io_steps_5_swap   (control_io_steps_5_swap        ), //i
    .io_steps_5_add    (control_io_steps_5_add         ), //i
    .io_steps_6_swap   (control_io_steps_6_swap        ), //i
    .io_steps_6_add    (control_io_steps_6_add         ), //i
    .io_steps_7_swap   (control_io_steps_7_swap        ), //i
    .io_steps_7_add    (control_io_steps_7_add         ), //i
    .io_steps_8_swap   (control_io_steps_8_swap        ), //i
    .io_steps_8_add    (control_io_steps_8_add         ), //i
    .io_steps_9_swap   (control_io_steps_9_swap        ), //i
    .io_steps_9_add    (control_io_steps_9_add         ), //i
    .io_steps_10_swap  (control_io_steps_10_swap       ), //i
    .io_steps_10_add   (control_io_steps_10_add        ), //i
    .io_steps_11_swap  (control_io_steps_11_swap       ), //i
    .io_steps_11_add   (control_io_steps_11_add        ), //i
    .io_steps_12_swap  (control_io_steps_12_swap       ), //i
    .io_steps_12_add   (control_io_steps_12_add        ), //i
    .io_steps_13_swap  (control_io_steps_13_swap       ), //i
    .io_steps_13_add   (control_io_steps_13_add        ), //i
    .io_steps_14_swap  (control_io_steps_14_swap       ), //i
    .io_steps_14_add   (control_io_steps_14_add        ), //i
    .io_steps_15_swap  (control_io_steps_15_swap       ), //i
    .io_steps_15_add   (control_io_steps_15_add        ), //i
    .io_steps_16_swap  (control_io_steps_16_swap       ), //i
    .io_steps_16_add   (control_io_steps_16_add        ), //i
    .io_steps_17_swap  (control_io_steps_17_swap       ), //i
    .io_steps_17_add   (control_io_steps_17_add        ), //i
    .io_steps_18_swap  (control_io_steps_18_swap       ), //i
    .io_steps_18_add   (control_io_steps_18_add        ), //i
    .io_steps_19_swap  (control_io_steps_19_swap       ), //i
    .io_steps_19_add   (control_io_steps_19_add        ), //i
    .io_steps_20_swap  (control_io_steps_20_swap       ), //i
    .io_steps_20_add   (control_io_steps_20_add        ), //i
    .io_steps_21_swap  (control_io_steps_21_swap       ), //i
    .io_steps_21_add   (control_io_steps_21_add        ), //i
    .io_steps_22_swap  (control_io_steps_22_swap       ), //i
    .io_steps_22_add   (control_io_steps_22_add        ), //i
    .io_steps_23_swap  (control_io_steps_23_swap       ), //i
    .io_steps_23_add   (control_io_steps_23_add        ), //i
    .io_steps_24_swap  (control_io_steps_24_swap       ), //i
    .io_steps_24_add   (control_io_steps_24_add        ), //i
    .io_steps_25_swap  (control_io_steps_25_swap       ), //i
    .io_steps_25_add   (control_io_steps_25_add        ), //i
    .io_steps_26_swap  (control_io_steps_26_swap       ), //i
    .io_steps_26_add   (control_io_steps_26_add        ), //i
    .io_steps_27_swap  (control_io_steps_27_swap       ), //i
    .io_steps_27_add   (control_io_steps_27_add        ), //i
    .io_steps_28_swap  (control_io_steps_28_swap       ), //i
    .io_steps_28_add   (control_io_steps_28_add        ), //i
    .io_steps_29_swap  (control_io_steps_29_swap       ), //i
    .io_steps_29_add   (control_io_steps_29_add        ), //i
    .io_steps_30_swap  (control_io_steps_30_swap       ), //i
    .io_steps_30_add   (control_io_steps_30_add        ), //i
    .io_steps_31_swap  (control_io_steps_31_swap       ), //i
    .io_steps_31_add   (control_io_steps_31_add        ), //i
    .io_steps_32_swap  (control_io_steps_32_swap       ), //i
    .io_steps_32_add   (control_io_steps_32_add        ), //i
    .io_steps_33_swap  (control_io_steps_33_swap       ), //i
    .io_steps_33_add   (control_io_steps_33_add        ), //i
    .io_steps_34_swap  (control_io_steps_34_swap       ), //i
    .io_steps_34_add   (control_io_steps_34_add        ), //i
    .io_steps_35_swap  (control_io_steps_35_swap       ), //i
    .io_steps_35_add   (control_io_steps_35_add        ), //i
    .io_steps_36_swap  (control_io_steps_36_swap       ), //i
    .io_steps_36_add   (control_io_steps_36_add        ), //i
    .io_steps_37_swap  (control_io_steps_37_swap       ), //i
    .io_steps_37_add   (control_io_steps_37_add        ), //i
    .io_steps_38_swap  (control_io_steps_38_swap       ), //i
    .io_steps_38_add   (control_io_steps_38_add        ), //i
    .io_steps_39_swap  (control_io_steps_39_swap       ), //i
    .io_steps_39_add   (control_io_steps_39_add        ), //i
    .io_steps_40_swap  (control_io_steps_40_swap       ), //i
    .io_steps_40_add   (control_io_steps_40_add        ), //i
    .io_steps_41_swap  (control_io_steps_41_swap       ), //i
    .io_steps_41_add   (control_io_steps_41_add        ), //i
    .io_steps_42_swap  (control_io_steps_42_swap       ), //i
    .io_steps_42_add   (control_io_steps_42_add        ), //i
    .io_steps_43_swap  (control_io_steps_43_swap       ), //i
    .io_steps_43_add   (control_io_steps_43_add        ), //i
    .io_steps_44_swap  (control_io_steps_44_swap       ), //i
    .io_steps_44_add   (control_io_steps_44_add        ), //i
    .io_steps_45_swap  (control_io_steps_45_swap       ), //i
    .io_steps_45_add   (control_io_steps_45_add        ), //i
    .io_steps_46_swap  (control_io_steps_46_swap       ), //i
    .io_steps_46_add   (control_io_steps_46_add        ), //i
    .io_steps_47_swap  (control_io_steps_47_swap       ), //i
    .io_steps_47_add   (control_io_steps_47_add        ), //i
    .io_steps_48_swap  (control_io_steps_48_swap       ), //i
    .io_steps_48_add   (control_io_steps_48_add        ), //i
    .io_steps_49_swap  (control_io_steps_49_swap       ), //i
    .io_steps_49_add   (control_io_steps_49_add        ), //i
    .io_steps_50_swap  (control_io_steps_50_swap       ), //i
    .io_steps_50_add   (control_io_steps_50_add        ), //i
    .io_steps_51_swap  (control_io_steps_51_swap       ), //i
    .io_steps_51_add   (control_io_steps_51_add        ), //i
    .io_steps_52_swap  (control_io_steps_52_swap       ), //i
    .io_steps_52_add   (control_io_steps_52_add        ), //i
    .io_steps_53_swap  (control_io_steps_53_swap       ), //i
    .io_steps_53_add   (control_io_steps_53_add        ), //i
    .io_steps_54_swap  (control_io_steps_54_swap       ), //i
    .io_steps_54_add   (control_io_steps_54_add        ), //i
    .io_steps_55_swap  (control_io_steps_55_swap       ), //i
    .io_steps_55_add   (control_io_steps_55_add        ), //i
    .io_steps_56_swap  (control_io_steps_56_swap       ), //i
    .io_steps_56_add   (control_io_steps_56_add        ), //i
    .io_steps_57_swap  (control_io_steps_57_swap       ), //i
    .io_steps_57_add   (control_io_steps_57_add        ), //i
    .io_steps_58_swap  (control_io_steps_58_swap       ), //i
    .io_steps_58_add   (control_io_steps_58_add        ), //i
    .io_steps_59_swap  (control_io_steps_59_swap       ), //i
    .io_steps_59_add   (control_io_steps_59_add        ), //i
    .io_steps_60_swap  (control_io_steps_60_swap       ), //i
    .io_steps_60_add   (control_io_steps_60_add        ), //i
    .io_steps_61_swap  (control_io_steps_61_swap       ), //i
    .io_steps_61_add   (control_io_steps_61_add        ), //i
    .io_steps_62_swap  (control_io_steps_62_swap       ), //i
    .io_steps_62_add   (control_io_steps_62_add        ), //i
    .io_steps_63_swap  (control_io_steps_63_swap       ), //i
    .io_steps_63_add   (control_io_steps_63_add        ), //i
    .io_steps_64_swap  (control_io_steps_64_swap       ), //i
    .io_steps_64_add   (control_io_steps_64_add        ), //i
    .io_steps_65_swap  (control_io_steps_65_swap       ), //i
    .io_steps_65_add   (control_io_steps_65_add        ), //i
    .io_steps_66_swap  (control_io_steps_66_swap       ), //i
    .io_steps_66_add   (control_io_steps_66_add        ), //i
    .io_steps_67_swap  (control_io_steps_67_swap       ), //i
    .io_steps_67_add   (control_io_steps_67_add        ), //i
    .io_steps_68_swap  (control_io_steps_68_swap       ), //i
    .io_steps_68_add   (control_io_steps_68_add        ), //i
    .io_steps_69_swap  (control_io_steps_69_swap       ), //i
    .io_steps_69_add   (control_io_steps_69_add        ), //i
    .io_steps_70_swap  (control_io_steps_70_swap       ), //i
    .io_steps_70_add   (control_io_steps_70_add        ), //i
    .io_steps_71_swap  (control_io_steps_71_swap       ), //i
    .io_steps_71_add   (control_io_steps_71_add        ), //i
    .io_steps_72_swap  (control_io_steps_72_swap       ), //i
    .io_steps_72_add   (control_io_steps_72_add        ), //i
    .io_steps_73_swap  (control_io_steps_73_swap       ), //i
    .io_steps_73_add   (control_io_steps_73_add        ), //i
    .io_steps_74_swap  (control_io_steps_74_swap       ), //i
    .io_steps_74_add   (control_io_steps_74_add        ), //i
    .io_steps_75_swap  (control_io_steps_75_swap       ), //i
    .io_steps_75_add   (control_io_steps_75_add        ), //i
    .io_steps_76_swap  (control_io_steps_76_swap       ), //i
    .io_steps_76_add   (control_io_steps_76_add        ), //i
    .io_steps_77_swap  (control_io_steps_77_swap       ), //i
    .io_steps_77_add   (control_io_steps_77_add        ), //i
    .io_steps_78_swap  (control_io_steps_78_swap       ), //i
    .io_steps_78_add   (control_io_steps_78_add        ), //i
    .io_steps_79_swap  (control_io_steps_79_swap       ), //i
    .io_steps_79_add   (control_io_steps_79_add        ), //i
    .io_steps_80_swap  (control_io_steps_80_swap       ), //i
    .io_steps_80_add   (control_io_steps_80_add        ), //i
    .io_steps_81_swap  (control_io_steps_81_swap       ), //i
    .io_steps_81_add   (control_io_steps_81_add        ), //i
    .io_steps_82_swap  (control_io_steps_82_swap       ), //i
    .io_steps_82_add   (control_io_steps_82_add        ), //i
    .io_steps_83_swap  (control_io_steps_83_swap       ), //i
    .io_steps_83_add   (control_io_steps_83_add        ), //i
    .io_steps_84_swap  (control_io_steps_84_swap       ), //i
    .io_steps_84_add   (control_io_steps_84_add        ), //i
    .io_steps_85_swap  (control_io_steps_85_swap       ), //i
    .io_steps_85_add   (control_io_steps_85_add        ), //i
    .io_steps_86_swap  (control_io_steps_86_swap       ), //i
    .io_steps_86_add   (control_io_steps_86_add        ), //i
    .io_steps_87_swap  (control_io_steps_87_swap       ), //i
    .io_steps_87_add   (control_io_steps_87_add        ), //i
    .io_steps_88_swap  (control_io_steps_88_swap       ), //i
    .io_steps_88_add   (control_io_steps_88_add        ), //i
    .io_steps_89_swap  (control_io_steps_89_swap       ), //i
    .io_steps_89_add   (control_io_steps_89_add        ), //i
    .io_steps_90_swap  (control_io_steps_90_swap       ), //i
    .io_steps_90_add   (control_io_steps_90_add        ), //i
    .io_steps_91_swap  (control_io_steps_91_swap       ), //i
    .io_steps_91_add   (control_io_steps_91_add        ), //i
    .io_steps_92_swap  (control_io_steps_92_swap       ), //i
    .io_steps_92_add   (control_io_steps_92_add        ), //i
    .io_steps_93_swap  (control_io_steps_93_swap       ), //i
    .io_steps_93_add   (control_io_steps_93_add        ), //i
    .io_steps_94_swap  (control_io_steps_94_swap       ), //i
    .io_steps_94_add   (control_io_steps_94_add        ), //i
    .io_steps_95_swap  (control_io_steps_95_swap       ), //i
    .io_steps_95_add   (control_io_steps_95_add        ), //i
    .io_steps_96_swap  (control_io_steps_96_swap       ), //i
    .io_steps_96_add   (control_io_steps_96_add        ), //i
    .io_steps_97_swap  (control_io_steps_97_swap       ), //i
    .io_steps_97_add   (control_io_steps_97_add        ), //i
    .io_steps_98_swap  (control_io_steps_98_swap       ), //i
    .io_steps_98_add   (control_io_steps_98_add        ), //i
    .io_steps_99_swap  (control_io_steps_99_swap       ), //i
    .io_steps_99_add   (control_io_steps_99_add        ), //i
    .io_steps_100_swap (control_io_steps_100_swap      ), //i
    .io_steps_100_add  (control_io_steps_100_add       ), //i
    .io_steps_101_swap (control_io_steps_101_swap      ), //i
    .io_steps_101_add  (control_io_steps_101_add       ), //i
    .io_steps_102_swap (control_io_steps_102_swap      ), //i
    .io_steps_102_add  (control_io_steps_102_add       ), //i
    .io_steps_103_swap (control_io_steps_103_swap      ), //i
    .io_steps_103_add  (control_io_steps_103_add       ), //i
    .io_input_f        (fetch_word_f[63:0]             ), //i
    .io_input_g        (fetch_word_g[63:0]             ), //i
    .io_output_f       (pipeline_io_output_f[63:0]     ), //o
    .io_output_g       (pipeline_io_output_g[63:0]     ), //o
    .io_clear          (wiping                         ), //i
    .clk               (clk                            ), //i
    .io_coreReset      (io_coreReset                   )  //i
  );
  `ifndef SYNTHESIS
  always @(*) begin
    case(phase_5)
      Phase_3_Wipe : phase_5_string = "Wipe  ";
      Phase_3_Idle : phase_5_string = "Idle  ";
      Phase_3_Load : phase_5_string = "Load  ";
      Phase_3_Sweep : phase_5_string = "Sweep ";
      Phase_3_Unload : phase_5_string = "Unload";
      default : phase_5_string = "??????";
    endcase
  end
  `endif

  assign wiping = (phase_5 == Phase_3_Wipe);
  assign loading = (phase_5 == Phase_3_Load);
  assign sweeping = (phase_5 == Phase_3_Sweep);
  assign unloading = (phase_5 == Phase_3_Unload);
  assign io_cmd_fire = (io_cmd_valid && io_cmd_ready);
  assign r = {halfR,1'b1};
  assign _zz_lastAddress = (_zz__zz_lastAddress + 11'h004);
  assign _zz_lastAddress_1 = 6'h21;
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
  assign control_io_lowWords_valid = (write_valid && (write_address < 11'h002));
  assign control_io_start = ((write_valid && (write_address == 11'h001)) && (! schedule_io_exhausted));
  assign schedule_io_launch_fire = (control_io_sweep_valid && schedule_io_launch_ready);
  assign io_cmd_ready = (phase_5 == Phase_3_Idle);
  assign io_rsp_fire = (io_rsp_valid && io_rsp_ready);
  always @(posedge clk) begin
    if(io_coreReset) begin
      phase_5 <= Phase_3_Wipe;
      halfR <= 15'h7092;
      lastAddress <= 11'h70d;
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
        phase_5 <= Phase_3_Idle;
        cursor <= 11'h0;
      end
      if(io_cmd_fire) begin
        phase_5 <= Phase_3_Load;
        cursor <= 11'h0;
      end
      if((load_advances && (cursor == lastAddress))) begin
        phase_5 <= Phase_3_Sweep;
        cursor <= 11'h0;
      end
      if((sweeping && schedule_io_done)) begin
        phase_5 <= Phase_3_Unload;
        cursor <= 11'h0;
      end
      if(((io_rsp_fire && io_rsp_payload_last) || io_wipe)) begin
        phase_5 <= Phase_3_Wipe;
        cursor <= 11'h0;
      end
    end
  end

  always @(posedge clk) begin
    invertible <= (($signed(control_io_deltaMinusOne) < $signed(schedule_io_surplusSteps)) && (! wiping));
    if((load_advances && (cursor == _zz_when))) begin
      load_wantsOperand <= 1'b0;
    end
    if((! loading)) begin
      load_wantsOperand <= 1'b1;
    end
    load_top <= (_zz_load_top + 11'h002);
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

module InterruptLine (
  input  wire          io_cause,
  input  wire          io_served,
  output wire          io_request,
  input  wire          io_acknowledge,
  input  wire          clk,
  input  wire          reset
);

  reg                 request;
  reg                 acknowledged;
  reg                 cleared;
  reg        [3:0]    gapLeft;

  assign io_request = request;
  always @(posedge clk) begin
    if(reset) begin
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
  input  wire [127:0]  io_bus_w_payload_data,
  input  wire [15:0]   io_bus_w_payload_strb,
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
  output wire [127:0]  io_bus_r_payload_data,
  output wire [3:0]    io_bus_r_payload_id,
  output wire [1:0]    io_bus_r_payload_resp,
  output wire          io_bus_r_payload_last,
  output wire          io_writes_0_valid,
  output wire [10:0]   io_writes_0_payload_row,
  output wire [127:0]  io_writes_0_payload_data,
  output wire [15:0]   io_writes_0_payload_mask,
  output wire          io_writes_1_valid,
  output wire [10:0]   io_writes_1_payload_row,
  output wire [127:0]  io_writes_1_payload_data,
  output wire [15:0]   io_writes_1_payload_mask,
  output wire          io_reads_0_enable,
  output wire [10:0]   io_reads_0_row,
  input  wire [127:0]  io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [10:0]   io_reads_1_row,
  input  wire [127:0]  io_reads_1_data,
  input  wire          clk,
  input  wire          reset
);

  wire       [3:0]    _zz_Axi4Incr_alignMask;
  wire       [11:0]   _zz_Axi4Incr_baseIncr;
  wire       [2:0]    _zz_Axi4Incr_wrapCase_2;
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
  wire       [3:0]    _zz_Axi4Incr_result_15;
  wire       [7:0]    _zz_Axi4Incr_result_16;
  wire                _zz_when;
  wire                _zz_when_1;
  wire       [48:0]   _zz_writing_banks;
  wire       [48:0]   _zz_writing_banks_1;
  wire       [3:0]    _zz_Axi4Incr_alignMask_1;
  wire       [11:0]   _zz_Axi4Incr_baseIncr_1;
  wire       [2:0]    _zz_Axi4Incr_wrapCase_1_1;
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
  wire       [3:0]    _zz_Axi4Incr_result_1_16;
  wire       [7:0]    _zz_Axi4Incr_result_1_17;
  wire                _zz_when_2;
  wire       [48:0]   _zz_reading_request_banks;
  wire       [48:0]   _zz_reading_request_banks_1;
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
  wire       [2:0]    Axi4Incr_validSize;
  reg        [63:0]   Axi4Incr_result;
  wire       [51:0]   Axi4Incr_highCat;
  wire       [4:0]    Axi4Incr_sizeValue;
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
  reg        [127:0]  writing_write_data;
  reg        [15:0]   writing_write_mask;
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
  wire       [2:0]    Axi4Incr_validSize_1;
  reg        [63:0]   Axi4Incr_result_1;
  wire       [51:0]   Axi4Incr_highCat_1;
  wire       [4:0]    Axi4Incr_sizeValue_1;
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
  reg        [127:0]  _zz_io_bus_r_payload_data_1;
  reg        [3:0]    _zz_io_bus_r_payload_id;
  reg        [1:0]    _zz_io_bus_r_payload_resp;
  reg                 _zz_io_bus_r_payload_last;
  wire                _zz_io_bus_r_valid_1;
  wire                _zz_io_reads_0_enable_1;
  wire       [127:0]  _zz_io_bus_r_payload_data_2;
  wire       [3:0]    _zz_io_bus_r_payload_id_1;
  wire       [1:0]    _zz_io_bus_r_payload_resp_1;
  wire                _zz_io_bus_r_payload_last_1;
  reg                 _zz_io_bus_r_valid_2;
  reg                 _zz_io_bus_r_valid_3;
  reg        [127:0]  _zz_io_bus_r_payload_data_3;
  reg        [3:0]    _zz_io_bus_r_payload_id_2;
  reg        [1:0]    _zz_io_bus_r_payload_resp_2;
  reg                 _zz_io_bus_r_payload_last_2;

  assign _zz_when = (io_bus_aw_halfPipe_payload_len != 8'h0);
  assign _zz_when_1 = (! unburstify_result_payload_last);
  assign _zz_when_2 = (io_bus_ar_halfPipe_payload_len != 8'h0);
  assign _zz_Axi4Incr_alignMask = {(3'b011 < Axi4Incr_validSize),{(3'b010 < Axi4Incr_validSize),{(3'b001 < Axi4Incr_validSize),(3'b000 < Axi4Incr_validSize)}}};
  assign _zz_Axi4Incr_baseIncr = {7'd0, Axi4Incr_sizeValue};
  assign _zz_Axi4Incr_wrapCase_2 = {1'd0, _zz_Axi4Incr_wrapCase};
  assign _zz_writing_banks = (unburstify_result_payload_fragment_addr >>> 4'd15);
  assign _zz_writing_banks_1 = (unburstify_result_payload_fragment_addr >>> 4'd15);
  assign _zz_Axi4Incr_alignMask_1 = {(3'b011 < Axi4Incr_validSize_1),{(3'b010 < Axi4Incr_validSize_1),{(3'b001 < Axi4Incr_validSize_1),(3'b000 < Axi4Incr_validSize_1)}}};
  assign _zz_Axi4Incr_baseIncr_1 = {7'd0, Axi4Incr_sizeValue_1};
  assign _zz_Axi4Incr_wrapCase_1_1 = {1'd0, _zz_Axi4Incr_wrapCase_1};
  assign _zz_reading_request_banks = (unburstify_result_payload_fragment_addr_1 >>> 4'd15);
  assign _zz_reading_request_banks_1 = (unburstify_result_payload_fragment_addr_1 >>> 4'd15);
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
  assign _zz_Axi4Incr_result_15 = Axi4Incr_base[11 : 8];
  assign _zz_Axi4Incr_result_16 = Axi4Incr_baseIncr[7 : 0];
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
  assign _zz_Axi4Incr_result_1_16 = Axi4Incr_base_1[11 : 8];
  assign _zz_Axi4Incr_result_1_17 = Axi4Incr_baseIncr_1[7 : 0];
  always @(*) begin
    case(Axi4Incr_wrapCase)
      3'b000 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_1,_zz_Axi4Incr_result_2};
      3'b001 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_3,_zz_Axi4Incr_result_4};
      3'b010 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_5,_zz_Axi4Incr_result_6};
      3'b011 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_7,_zz_Axi4Incr_result_8};
      3'b100 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_9,_zz_Axi4Incr_result_10};
      3'b101 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_11,_zz_Axi4Incr_result_12};
      3'b110 : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_13,_zz_Axi4Incr_result_14};
      default : _zz_Axi4Incr_result = {_zz_Axi4Incr_result_15,_zz_Axi4Incr_result_16};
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
      3'b110 : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_14,_zz_Axi4Incr_result_1_15};
      default : _zz_Axi4Incr_result_1_1 = {_zz_Axi4Incr_result_1_16,_zz_Axi4Incr_result_1_17};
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
  assign Axi4Incr_validSize = unburstify_buffer_transaction_size[2 : 0];
  assign Axi4Incr_highCat = unburstify_buffer_transaction_addr[63 : 12];
  assign Axi4Incr_sizeValue = {(3'b100 == Axi4Incr_validSize),{(3'b011 == Axi4Incr_validSize),{(3'b010 == Axi4Incr_validSize),{(3'b001 == Axi4Incr_validSize),(3'b000 == Axi4Incr_validSize)}}}};
  assign Axi4Incr_alignMask = {8'd0, _zz_Axi4Incr_alignMask};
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

  assign Axi4Incr_wrapCase = (Axi4Incr_validSize + _zz_Axi4Incr_wrapCase_2);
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
  assign Axi4Incr_validSize_1 = unburstify_buffer_transaction_size_1[2 : 0];
  assign Axi4Incr_highCat_1 = unburstify_buffer_transaction_addr_1[63 : 12];
  assign Axi4Incr_sizeValue_1 = {(3'b100 == Axi4Incr_validSize_1),{(3'b011 == Axi4Incr_validSize_1),{(3'b010 == Axi4Incr_validSize_1),{(3'b001 == Axi4Incr_validSize_1),(3'b000 == Axi4Incr_validSize_1)}}}};
  assign Axi4Incr_alignMask_1 = {8'd0, _zz_Axi4Incr_alignMask_1};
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

  assign Axi4Incr_wrapCase_1 = (Axi4Incr_validSize_1 + _zz_Axi4Incr_wrapCase_1_1);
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
  assign reading_request_banks = {(_zz_reading_request_banks == 49'h0000000000060),(_zz_reading_request_banks_1 == 49'h0000000000020)};
  assign reading_row = unburstify_result_payload_fragment_addr_1[14 : 4];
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
  always @(posedge clk) begin
    if(reset) begin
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
      writing_banks <= (writing_beats_fire ? {(_zz_writing_banks == 49'h0000000000040),(_zz_writing_banks_1 == 49'h0)} : 2'b00);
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

  always @(posedge clk) begin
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
    writing_write_row <= unburstify_result_payload_fragment_addr[14 : 4];
    writing_write_mask <= io_bus_w_payload_strb;
    writing_write_data <= (io_bus_w_valid ? io_bus_w_payload_data : 128'h0);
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
      _zz_io_bus_r_payload_data_1 <= ((_zz_io_bus_r_payload_data[0] ? io_reads_0_data : 128'h0) | (_zz_io_bus_r_payload_data[1] ? io_reads_1_data : 128'h0));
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
  input  wire [127:0]  io_jobReads_0_0_data,
  output wire          io_jobReads_0_1_enable,
  output wire [10:0]   io_jobReads_0_1_row,
  input  wire [127:0]  io_jobReads_0_1_data,
  output wire          io_resultWrites_0_valid,
  output wire [10:0]   io_resultWrites_0_payload_row,
  output wire [127:0]  io_resultWrites_0_payload_data,
  output wire [1:0]    io_resultWrites_0_payload_mask,
  output wire          io_resultWrites_1_valid,
  output wire [10:0]   io_resultWrites_1_payload_row,
  output wire [127:0]  io_resultWrites_1_payload_data,
  output wire [1:0]    io_resultWrites_1_payload_mask,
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
  input  wire          clk,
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
  wire       [0:0]    relay_1_input_1;
  wire                scheduler_1_io_slots_valid;
  wire       [0:0]    scheduler_1_io_slots_payload_bank;
  wire       [11:0]   scheduler_1_io_slots_payload_job_start;
  wire       [12:0]   scheduler_1_io_slots_payload_job_words;
  wire       [11:0]   scheduler_1_io_slots_payload_result_start;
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
  wire       [11:0]   readers_all_0_io_job_ticket_start;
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
  wire       [11:0]   ports_0_io_report_payload_ticket_start;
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
  wire       [127:0]  writer_io_writes_0_payload_data;
  wire       [1:0]    writer_io_writes_0_payload_mask;
  wire                writer_io_writes_1_valid;
  wire       [10:0]   writer_io_writes_1_payload_row;
  wire       [127:0]  writer_io_writes_1_payload_data;
  wire       [1:0]    writer_io_writes_1_payload_mask;
  wire       [0:0]    relay_1_output_1;
  wire       [0:0]    _zz_fed;
  wire       [0:0]    _zz_free_ohFirst_masked;
  wire       [1:0]    _zz_next_1;
  wire       [1:0]    _zz_turn_waiting_ohFirst_masked;
  wire       [2:0]    _zz_turn_next_1;
  wire       [7:0]    _zz__zz_io_report_payload_cycles;
  wire       [76:0]   _zz__zz_io_report_payload_cycles_1;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_2;
  wire       [76:0]   _zz__zz_io_report_payload_cycles_3;
  wire       [0:0]    readers_job_ticket_bank;
  wire       [11:0]   readers_job_ticket_start;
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
  reg        [11:0]   ticket_start;
  reg        [63:0]   ticket_tag;
  reg        [7:0]    ticket_kind;
  reg        [7:0]    ticket_status;
  reg        [15:0]   ticket_length;
  reg                 _zz_io_start_valid;
  wire       [0:0]    refusal_ticket_bank;
  wire       [11:0]   refusal_ticket_start;
  wire       [63:0]   refusal_ticket_tag;
  wire       [7:0]    refusal_ticket_kind;
  wire       [7:0]    refusal_ticket_status;
  wire       [15:0]   refusal_ticket_length;
  wire       [31:0]   refusal_cycles;
  wire                reports_1_valid;
  wire                reports_1_ready;
  wire       [0:0]    reports_1_payload_ticket_bank;
  wire       [11:0]   reports_1_payload_ticket_start;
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
  wire       [140:0]  _zz_io_report_payload_cycles;
  wire       [108:0]  _zz_io_report_payload_ticket_bank;
  reg        [0:0]    _zz_io_report_payload_ticket_bank_1;
  reg        [11:0]   _zz_io_report_payload_ticket_start;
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
    .io_slots_payload_job_start     (scheduler_1_io_slots_payload_job_start[11:0]   ), //o
    .io_slots_payload_job_words     (scheduler_1_io_slots_payload_job_words[12:0]   ), //o
    .io_slots_payload_result_start  (scheduler_1_io_slots_payload_result_start[11:0]), //o
    .io_slots_payload_result_words  (scheduler_1_io_slots_payload_result_words[12:0]), //o
    .io_overrun_valid               (scheduler_1_io_overrun_valid                   ), //o
    .io_overrun_payload             (scheduler_1_io_overrun_payload                 ), //o
    .io_inUse                       (scheduler_1_io_inUse[1:0]                      ), //o
    .clk                            (clk                                            ), //i
    .softReset_asserted             (softReset_asserted                             )  //i
  );
  JobReader readers_all_0 (
    .io_slots_valid                 (scheduler_1_io_slots_valid                        ), //i
    .io_slots_ready                 (readers_all_0_io_slots_ready                      ), //o
    .io_slots_payload_bank          (scheduler_1_io_slots_payload_bank                 ), //i
    .io_slots_payload_job_start     (scheduler_1_io_slots_payload_job_start[11:0]      ), //i
    .io_slots_payload_job_words     (scheduler_1_io_slots_payload_job_words[12:0]      ), //i
    .io_slots_payload_result_start  (scheduler_1_io_slots_payload_result_start[11:0]   ), //i
    .io_slots_payload_result_words  (scheduler_1_io_slots_payload_result_words[12:0]   ), //i
    .io_reads_0_enable              (readers_all_0_io_reads_0_enable                   ), //o
    .io_reads_0_row                 (readers_all_0_io_reads_0_row[10:0]                ), //o
    .io_reads_0_data                (io_jobReads_0_0_data[127:0]                       ), //i
    .io_reads_1_enable              (readers_all_0_io_reads_1_enable                   ), //o
    .io_reads_1_row                 (readers_all_0_io_reads_1_row[10:0]                ), //o
    .io_reads_1_data                (io_jobReads_0_1_data[127:0]                       ), //i
    .io_job_ticket_bank             (readers_all_0_io_job_ticket_bank                  ), //o
    .io_job_ticket_start            (readers_all_0_io_job_ticket_start[11:0]           ), //o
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
    .clk                            (clk                                               ), //i
    .softReset_asserted             (softReset_asserted                                )  //i
  );
  CorePort ports_0 (
    .io_start_valid                  (_zz_io_start_valid                           ), //i
    .io_start_payload_bank           (ticket_bank                                  ), //i
    .io_start_payload_start          (ticket_start[11:0]                           ), //i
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
    .io_report_payload_ticket_start  (ports_0_io_report_payload_ticket_start[11:0] ), //o
    .io_report_payload_ticket_tag    (ports_0_io_report_payload_ticket_tag[63:0]   ), //o
    .io_report_payload_ticket_kind   (ports_0_io_report_payload_ticket_kind[7:0]   ), //o
    .io_report_payload_ticket_status (ports_0_io_report_payload_ticket_status[7:0] ), //o
    .io_report_payload_ticket_length (ports_0_io_report_payload_ticket_length[15:0]), //o
    .io_report_payload_cycles        (ports_0_io_report_payload_cycles[31:0]       ), //o
    .io_inUse                        (ports_0_io_inUse[1:0]                        ), //o
    .clk                             (clk                                          ), //i
    .softReset_asserted              (softReset_asserted                           )  //i
  );
  ResultWriter writer (
    .io_report_valid                 (_zz_io_report_valid                      ), //i
    .io_report_ready                 (writer_io_report_ready                   ), //o
    .io_report_payload_ticket_bank   (_zz_io_report_payload_ticket_bank_1      ), //i
    .io_report_payload_ticket_start  (_zz_io_report_payload_ticket_start[11:0] ), //i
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
    .io_writes_0_payload_data        (writer_io_writes_0_payload_data[127:0]   ), //o
    .io_writes_0_payload_mask        (writer_io_writes_0_payload_mask[1:0]     ), //o
    .io_writes_1_valid               (writer_io_writes_1_valid                 ), //o
    .io_writes_1_payload_row         (writer_io_writes_1_payload_row[10:0]     ), //o
    .io_writes_1_payload_data        (writer_io_writes_1_payload_data[127:0]   ), //o
    .io_writes_1_payload_mask        (writer_io_writes_1_payload_mask[1:0]     ), //o
    .clk                             (clk                                      ), //i
    .softReset_asserted              (softReset_asserted                       )  //i
  );
  Relay relay_1 (
    .input_1            (relay_1_input_1   ), //i
    .output_1           (relay_1_output_1  ), //o
    .clk                (clk               ), //i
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
  assign _zz_io_report_payload_cycles = ((turn_chosen[0] ? {ports_0_io_report_payload_cycles,{ports_0_io_report_payload_ticket_length,{ports_0_io_report_payload_ticket_status,{_zz__zz_io_report_payload_cycles,_zz__zz_io_report_payload_cycles_1}}}} : 141'h0) | (turn_chosen[1] ? {reports_1_payload_cycles,{reports_1_payload_ticket_length,{reports_1_payload_ticket_status,{_zz__zz_io_report_payload_cycles_2,_zz__zz_io_report_payload_cycles_3}}}} : 141'h0));
  assign _zz_io_report_payload_ticket_bank = _zz_io_report_payload_cycles[108 : 0];
  assign ports_0_io_report_ready = (writer_io_report_ready && turn_chosen[0]);
  assign reports_1_ready = (writer_io_report_ready && turn_chosen[1]);
  assign writer_io_payload_valid = ((collected & cores_0_results_valid) != 1'b0);
  assign relay_1_input_1 = turn_chosen[0 : 0];
  assign writer_io_payload_payload = (relay_1_output_1[0] ? cores_0_results_payload : 64'h0);
  assign cores_0_results_ready = (writer_io_payload_ready && collected[0]);
  assign io_inUse = (reading | ports_0_io_inUse);
  assign writer_io_report_fire = (_zz_io_report_valid && writer_io_report_ready);
  assign io_resultWritten = writer_io_report_fire_regNext;
  always @(posedge clk) begin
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

  always @(posedge clk) begin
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
    _zz_io_report_payload_ticket_start <= _zz_io_report_payload_ticket_bank[12 : 1];
    _zz_io_report_payload_ticket_tag <= _zz_io_report_payload_ticket_bank[76 : 13];
    _zz_io_report_payload_ticket_kind <= _zz_io_report_payload_ticket_bank[84 : 77];
    _zz_io_report_payload_ticket_status <= _zz_io_report_payload_ticket_bank[92 : 85];
    _zz_io_report_payload_ticket_length <= _zz_io_report_payload_ticket_bank[108 : 93];
    _zz_io_report_payload_cycles_1 <= _zz_io_report_payload_cycles[140 : 109];
    collected <= turn_chosen[0 : 0];
  end


endmodule

//Bank_1 replaced by Bank

module Bank (
  input  wire          io_hostWrite_valid,
  input  wire [10:0]   io_hostWrite_payload_row,
  input  wire [127:0]  io_hostWrite_payload_data,
  input  wire [15:0]   io_hostWrite_payload_mask,
  input  wire          io_hostRead_enable,
  input  wire [10:0]   io_hostRead_row,
  output wire [127:0]  io_hostRead_data,
  input  wire          io_jobReads_0_enable,
  input  wire [10:0]   io_jobReads_0_row,
  output wire [127:0]  io_jobReads_0_data,
  input  wire          io_resultWrite_valid,
  input  wire [10:0]   io_resultWrite_payload_row,
  input  wire [127:0]  io_resultWrite_payload_data,
  input  wire [1:0]    io_resultWrite_payload_mask,
  input  wire          io_start,
  input  wire          io_inUse,
  input  wire          io_acknowledge,
  input  wire          io_abandon,
  output wire [1:0]    io_state,
  output wire          io_idle,
  output wire          io_busy,
  output wire          io_done,
  output wire          io_clean,
  input  wire          clk,
  input  wire          reset
);

  wire       [127:0]  jobs_0_io_read_data;
  wire                jobs_0_io_clean;
  wire       [127:0]  results_io_read_data;
  wire                results_io_clean;
  wire       [30:0]   _zz_neglect;
  reg        [1:0]    state;
  wire                wiping;
  wire                hostWrite_valid;
  wire       [10:0]   hostWrite_payload_row;
  wire       [127:0]  hostWrite_payload_data;
  wire       [15:0]   hostWrite_payload_mask;
  reg        [30:0]   neglect;
  wire                waits;
  reg                 expires;
  wire                io_resultWrite_takeWhen_valid;
  wire       [10:0]   io_resultWrite_takeWhen_payload_row;
  wire       [127:0]  io_resultWrite_takeWhen_payload_data;
  wire       [1:0]    io_resultWrite_takeWhen_payload_mask;
  reg                 io_done_delay_1;
  reg                 readable;

  assign _zz_neglect = (neglect + 31'h00000001);
  WipedRam jobs_0 (
    .io_write_valid        (hostWrite_valid              ), //i
    .io_write_payload_row  (hostWrite_payload_row[10:0]  ), //i
    .io_write_payload_data (hostWrite_payload_data[127:0]), //i
    .io_write_payload_mask (hostWrite_payload_mask[15:0] ), //i
    .io_read_enable        (io_jobReads_0_enable         ), //i
    .io_read_row           (io_jobReads_0_row[10:0]      ), //i
    .io_read_data          (jobs_0_io_read_data[127:0]   ), //o
    .io_wipe               (wiping                       ), //i
    .io_clean              (jobs_0_io_clean              ), //o
    .clk                   (clk                          ), //i
    .reset                 (reset                        )  //i
  );
  WipedRam_1 results (
    .io_write_valid        (io_resultWrite_takeWhen_valid              ), //i
    .io_write_payload_row  (io_resultWrite_takeWhen_payload_row[10:0]  ), //i
    .io_write_payload_data (io_resultWrite_takeWhen_payload_data[127:0]), //i
    .io_write_payload_mask (io_resultWrite_takeWhen_payload_mask[1:0]  ), //i
    .io_read_enable        (io_hostRead_enable                         ), //i
    .io_read_row           (io_hostRead_row[10:0]                      ), //i
    .io_read_data          (results_io_read_data[127:0]                ), //o
    .io_wipe               (wiping                                     ), //i
    .io_clean              (results_io_clean                           ), //o
    .clk                   (clk                                        ), //i
    .reset                 (reset                                      )  //i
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
  assign io_hostRead_data = (readable ? results_io_read_data : 128'h0);
  assign io_clean = (&{jobs_0_io_clean,results_io_clean});
  always @(posedge clk) begin
    if(reset) begin
      state <= 2'b11;
      neglect <= 31'h0;
      expires <= 1'b0;
    end else begin
      expires <= (waits && (neglect == 31'h4a817c7f));
      neglect <= (waits ? _zz_neglect : 31'h0);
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

  always @(posedge clk) begin
    if(io_hostRead_enable) begin
      io_done_delay_1 <= io_done;
    end
    if(io_hostRead_enable) begin
      readable <= io_done_delay_1;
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
  input  wire [6:0]    io_list_payload_firstRow,
  input  wire          io_list_payload_isError,
  input  wire          io_list_payload_counts,
  input  wire          io_position_valid,
  output wire          io_position_ready,
  input  wire [16:0]   io_position_payload,
  input  wire          io_sweep_valid,
  input  wire [6:0]    io_sweep_payload_firstRow,
  input  wire [8:0]    io_sweep_payload_weight,
  input  wire [0:0]    io_sweep_payload_slot,
  input  wire          io_sweep_payload_counting,
  output wire          io_sums_valid,
  output wire [63:0]   io_sums_payload_planes_0,
  output wire [9:0]    io_sums_payload_index,
  output wire          io_sums_payload_last,
  output reg  [63:0]   io_lastWordMask,
  output wire          io_outOfRange,
  output wire          io_busy,
  input  wire          clk,
  input  wire          io_coreReset
);

  wire                lane_0_io_enters;
  wire                lane_0_io_enable;
  wire                lane_1_1_io_enters;
  wire                lane_1_1_io_enable;
  wire                lane_2_1_io_enters;
  wire                lane_2_1_io_enable;
  wire                lane_3_1_io_enters;
  wire                lane_3_1_io_enable;
  reg        [63:0]   accumulator_memory_spinal_port0;
  wire                elementWriter_1_io_store_valid;
  wire       [10:0]   elementWriter_1_io_store_payload_address;
  wire       [63:0]   elementWriter_1_io_store_payload_data;
  wire       [63:0]   elementWriter_1_io_heads_0;
  wire       [63:0]   elementWriter_1_io_heads_1;
  wire                elementWriter_1_io_busy;
  wire                positionWriter_1_io_position_ready;
  wire       [6:0]    positionWriter_1_io_enter_address;
  wire       [15:0]   positionWriter_1_io_enter_data_offset;
  wire                positionWriter_1_io_enter_data_ofOne;
  wire       [3:0]    positionWriter_1_io_enterLanes;
  wire                positionWriter_1_io_outOfRange;
  wire                positionWriter_1_io_busy;
  wire       [63:0]   lane_0_io_window;
  wire       [63:0]   lane_1_1_io_window;
  wire       [63:0]   lane_2_1_io_window;
  wire       [63:0]   lane_3_1_io_window;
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
  wire                _zz_accumulator_earlierRows_0_1;
  wire       [63:0]   _zz_accumulator_earlierRows_0_2;
  wire       [63:0]   _zz_accumulator_sums_0;
  wire       [9:0]    _zz_accumulator_address;
  wire                _zz_accumulator_memory_port_1;
  wire                io_wipe_map_valid;
  wire       [10:0]   io_wipe_map_payload;
  wire                io_wipe_map_valid_1;
  wire       [6:0]    io_wipe_map_payload_1;
  reg        [6:0]    schedule_row;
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
  wire       [6:0]    feed_enter_address;
  wire       [15:0]   feed_enter_data_offset;
  wire                feed_enter_data_ofOne;
  wire       [6:0]    feed_entry;
  wire                feed_load;
  wire       [0:0]    feed_slot;
  wire       [63:0]   feed_head;
  reg        [63:0]   _zz_feed_head;
  reg        [63:0]   rowSum_0_0;
  reg                 schedule_word_regNext_valid;
  reg        [9:0]    schedule_word_regNext_index;
  reg                 schedule_word_regNext_last;
  reg                 schedule_word_regNext_firstRow;
  reg                 schedule_word_regNext_lastRow;
  reg                 schedule_word_regNext_regNext_valid;
  reg        [9:0]    schedule_word_regNext_regNext_index;
  reg                 schedule_word_regNext_regNext_last;
  reg                 schedule_word_regNext_regNext_firstRow;
  reg                 schedule_word_regNext_regNext_lastRow;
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
  reg        [63:0]   accumulator_earlierRows_0;
  reg        [63:0]   accumulator_inRing;
  wire       [63:0]   accumulator_total_0;
  reg        [63:0]   accumulator_sums_0;
  reg                 accumulator_wipe_valid;
  reg        [10:0]   accumulator_wipe_payload;
  wire       [9:0]    accumulator_address;
  reg [63:0] accumulator_memory [0:900];

  assign _zz_accumulator_earlierRows_0_2 = 64'h0;
  assign _zz_accumulator_sums_0 = 64'h0;
  assign _zz_accumulator_address = accumulator_wipe_payload[9:0];
  assign _zz_accumulator_earlierRows_0_1 = 1'b1;
  assign _zz_accumulator_memory_port_1 = (accumulator_summed_valid || accumulator_wipe_valid);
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
  always @(posedge clk) begin
    if(_zz_accumulator_earlierRows_0_1) begin
      accumulator_memory_spinal_port0 <= accumulator_memory[_zz_accumulator_earlierRows_0];
    end
  end

  always @(posedge clk) begin
    if(_zz_accumulator_memory_port_1) begin
      accumulator_memory[accumulator_address] <= accumulator_sums_0;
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
    .clk                      (clk                                           ), //i
    .io_coreReset             (io_coreReset                                  )  //i
  );
  PositionWriter positionWriter_1 (
    .io_r                     (io_shape_r[15:0]                           ), //i
    .io_wipe_valid            (io_wipe_map_valid_1                        ), //i
    .io_wipe_payload          (io_wipe_map_payload_1[6:0]                 ), //i
    .io_list_valid            (io_list_valid                              ), //i
    .io_list_payload_firstRow (io_list_payload_firstRow[6:0]              ), //i
    .io_list_payload_isError  (io_list_payload_isError                    ), //i
    .io_list_payload_counts   (io_list_payload_counts                     ), //i
    .io_position_valid        (io_position_valid                          ), //i
    .io_position_ready        (positionWriter_1_io_position_ready         ), //o
    .io_position_payload      (io_position_payload[16:0]                  ), //i
    .io_enter_address         (positionWriter_1_io_enter_address[6:0]     ), //o
    .io_enter_data_offset     (positionWriter_1_io_enter_data_offset[15:0]), //o
    .io_enter_data_ofOne      (positionWriter_1_io_enter_data_ofOne       ), //o
    .io_enterLanes            (positionWriter_1_io_enterLanes[3:0]        ), //o
    .io_outOfRange            (positionWriter_1_io_outOfRange             ), //o
    .io_busy                  (positionWriter_1_io_busy                   ), //o
    .clk                      (clk                                        ), //i
    .io_coreReset             (io_coreReset                               )  //i
  );
  Lane lane_0 (
    .io_feed_shape_r               (feed_shape_r[15:0]              ), //i
    .io_feed_shape_lastWord        (feed_shape_lastWord[9:0]        ), //i
    .io_feed_shape_lastBit         (feed_shape_lastBit[5:0]         ), //i
    .io_feed_shape_words           (feed_shape_words[9:0]           ), //i
    .io_feed_store_valid           (feed_store_valid                ), //i
    .io_feed_store_payload_address (feed_store_payload_address[10:0]), //i
    .io_feed_store_payload_data    (feed_store_payload_data[63:0]   ), //i
    .io_feed_enter_address         (feed_enter_address[6:0]         ), //i
    .io_feed_enter_data_offset     (feed_enter_data_offset[15:0]    ), //i
    .io_feed_enter_data_ofOne      (feed_enter_data_ofOne           ), //i
    .io_feed_entry                 (feed_entry[6:0]                 ), //i
    .io_feed_load                  (feed_load                       ), //i
    .io_feed_slot                  (feed_slot                       ), //i
    .io_feed_head                  (feed_head[63:0]                 ), //i
    .io_enters                     (lane_0_io_enters                ), //i
    .io_enable                     (lane_0_io_enable                ), //i
    .io_window                     (lane_0_io_window[63:0]          ), //o
    .clk                           (clk                             ), //i
    .io_coreReset                  (io_coreReset                    )  //i
  );
  Lane lane_1_1 (
    .io_feed_shape_r               (feed_shape_r[15:0]              ), //i
    .io_feed_shape_lastWord        (feed_shape_lastWord[9:0]        ), //i
    .io_feed_shape_lastBit         (feed_shape_lastBit[5:0]         ), //i
    .io_feed_shape_words           (feed_shape_words[9:0]           ), //i
    .io_feed_store_valid           (feed_store_valid                ), //i
    .io_feed_store_payload_address (feed_store_payload_address[10:0]), //i
    .io_feed_store_payload_data    (feed_store_payload_data[63:0]   ), //i
    .io_feed_enter_address         (feed_enter_address[6:0]         ), //i
    .io_feed_enter_data_offset     (feed_enter_data_offset[15:0]    ), //i
    .io_feed_enter_data_ofOne      (feed_enter_data_ofOne           ), //i
    .io_feed_entry                 (feed_entry[6:0]                 ), //i
    .io_feed_load                  (feed_load                       ), //i
    .io_feed_slot                  (feed_slot                       ), //i
    .io_feed_head                  (feed_head[63:0]                 ), //i
    .io_enters                     (lane_1_1_io_enters              ), //i
    .io_enable                     (lane_1_1_io_enable              ), //i
    .io_window                     (lane_1_1_io_window[63:0]        ), //o
    .clk                           (clk                             ), //i
    .io_coreReset                  (io_coreReset                    )  //i
  );
  Lane lane_2_1 (
    .io_feed_shape_r               (feed_shape_r[15:0]              ), //i
    .io_feed_shape_lastWord        (feed_shape_lastWord[9:0]        ), //i
    .io_feed_shape_lastBit         (feed_shape_lastBit[5:0]         ), //i
    .io_feed_shape_words           (feed_shape_words[9:0]           ), //i
    .io_feed_store_valid           (feed_store_valid                ), //i
    .io_feed_store_payload_address (feed_store_payload_address[10:0]), //i
    .io_feed_store_payload_data    (feed_store_payload_data[63:0]   ), //i
    .io_feed_enter_address         (feed_enter_address[6:0]         ), //i
    .io_feed_enter_data_offset     (feed_enter_data_offset[15:0]    ), //i
    .io_feed_enter_data_ofOne      (feed_enter_data_ofOne           ), //i
    .io_feed_entry                 (feed_entry[6:0]                 ), //i
    .io_feed_load                  (feed_load                       ), //i
    .io_feed_slot                  (feed_slot                       ), //i
    .io_feed_head                  (feed_head[63:0]                 ), //i
    .io_enters                     (lane_2_1_io_enters              ), //i
    .io_enable                     (lane_2_1_io_enable              ), //i
    .io_window                     (lane_2_1_io_window[63:0]        ), //o
    .clk                           (clk                             ), //i
    .io_coreReset                  (io_coreReset                    )  //i
  );
  Lane lane_3_1 (
    .io_feed_shape_r               (feed_shape_r[15:0]              ), //i
    .io_feed_shape_lastWord        (feed_shape_lastWord[9:0]        ), //i
    .io_feed_shape_lastBit         (feed_shape_lastBit[5:0]         ), //i
    .io_feed_shape_words           (feed_shape_words[9:0]           ), //i
    .io_feed_store_valid           (feed_store_valid                ), //i
    .io_feed_store_payload_address (feed_store_payload_address[10:0]), //i
    .io_feed_store_payload_data    (feed_store_payload_data[63:0]   ), //i
    .io_feed_enter_address         (feed_enter_address[6:0]         ), //i
    .io_feed_enter_data_offset     (feed_enter_data_offset[15:0]    ), //i
    .io_feed_enter_data_ofOne      (feed_enter_data_ofOne           ), //i
    .io_feed_entry                 (feed_entry[6:0]                 ), //i
    .io_feed_load                  (feed_load                       ), //i
    .io_feed_slot                  (feed_slot                       ), //i
    .io_feed_head                  (feed_head[63:0]                 ), //i
    .io_enters                     (lane_3_1_io_enters              ), //i
    .io_enable                     (lane_3_1_io_enable              ), //i
    .io_window                     (lane_3_1_io_window[63:0]        ), //o
    .clk                           (clk                             ), //i
    .io_coreReset                  (io_coreReset                    )  //i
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
  assign io_wipe_map_payload_1 = io_wipe_payload[6:0];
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
  assign feed_entry = schedule_row;
  assign feed_load = schedule_load;
  assign feed_slot = schedule_slot;
  assign feed_head = _zz_feed_head;
  assign lane_0_io_enters = positionWriter_1_io_enterLanes[0];
  assign lane_0_io_enable = (9'h0 < schedule_unswept);
  assign lane_1_1_io_enters = positionWriter_1_io_enterLanes[1];
  assign lane_1_1_io_enable = (9'h001 < schedule_unswept);
  assign lane_2_1_io_enters = positionWriter_1_io_enterLanes[2];
  assign lane_2_1_io_enable = (9'h002 < schedule_unswept);
  assign lane_3_1_io_enters = positionWriter_1_io_enterLanes[3];
  assign lane_3_1_io_enable = (9'h003 < schedule_unswept);
  assign _zz_accumulator_earlierRows_0 = accumulator_addressed_index;
  assign accumulator_total_0 = (rowSum_0_0 ^ accumulator_earlierRows_0);
  assign accumulator_address = (accumulator_wipe_valid ? _zz_accumulator_address : accumulator_summed_index);
  assign io_sums_valid = (accumulator_summed_valid && accumulator_summed_lastRow);
  assign io_sums_payload_planes_0 = accumulator_sums_0;
  assign io_sums_payload_index = accumulator_summed_index;
  assign io_sums_payload_last = accumulator_summed_last;
  always @(posedge clk) begin
    io_lastWordMask <= {(6'h3f <= io_shape_lastBit),{(6'h3e <= io_shape_lastBit),{(6'h3d <= io_shape_lastBit),{(6'h3c <= io_shape_lastBit),{(6'h3b <= io_shape_lastBit),{(_zz_io_lastWordMask <= io_shape_lastBit),{_zz_io_lastWordMask_1,{_zz_io_lastWordMask_2,_zz_io_lastWordMask_3}}}}}}}};
    schedule_word_last <= (schedule_nextIndex == io_shape_lastWord);
    if(schedule_rowStarts) begin
      schedule_word_firstRow <= schedule_opens;
      schedule_word_lastRow <= (schedule_unswept <= 9'h004);
    end
    _zz_feed_head <= _zz__zz_feed_head;
    rowSum_0_0 <= (((lane_0_io_window ^ lane_1_1_io_window) ^ lane_2_1_io_window) ^ lane_3_1_io_window);
    schedule_word_regNext_index <= schedule_word_index;
    schedule_word_regNext_last <= schedule_word_last;
    schedule_word_regNext_firstRow <= schedule_word_firstRow;
    schedule_word_regNext_lastRow <= schedule_word_lastRow;
    schedule_word_regNext_regNext_index <= schedule_word_regNext_index;
    schedule_word_regNext_regNext_last <= schedule_word_regNext_last;
    schedule_word_regNext_regNext_firstRow <= schedule_word_regNext_firstRow;
    schedule_word_regNext_regNext_lastRow <= schedule_word_regNext_lastRow;
    accumulator_addressed_index <= schedule_word_regNext_regNext_index;
    accumulator_addressed_last <= schedule_word_regNext_regNext_last;
    accumulator_addressed_firstRow <= schedule_word_regNext_regNext_firstRow;
    accumulator_addressed_lastRow <= schedule_word_regNext_regNext_lastRow;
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
    accumulator_earlierRows_0 <= accumulator_memory_spinal_port0[63 : 0];
    if((accumulator_read_firstRow || (! accumulator_read_valid))) begin
      accumulator_earlierRows_0 <= _zz_accumulator_earlierRows_0_2[63 : 0];
    end
    accumulator_inRing <= io_lastWordMask;
    if((! accumulator_read_last)) begin
      accumulator_inRing <= 64'hffffffffffffffff;
    end
    accumulator_sums_0 <= (accumulator_total_0 & accumulator_inRing);
    if(io_wipe_valid) begin
      accumulator_sums_0 <= _zz_accumulator_sums_0[63 : 0];
    end
    accumulator_wipe_payload <= io_wipe_payload;
  end

  always @(posedge clk) begin
    if(io_coreReset) begin
      schedule_row <= 7'h0;
      schedule_unswept <= 9'h0;
      schedule_slot <= 1'b0;
      schedule_counting <= 1'b0;
      schedule_word_valid <= 1'b0;
      schedule_word_index <= 10'h0;
      io_sweep_valid_delay_1 <= 1'b0;
      schedule_opens <= 1'b0;
      schedule_priming <= 1'b0;
      schedule_word_regNext_valid <= 1'b0;
      schedule_word_regNext_regNext_valid <= 1'b0;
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
        schedule_row <= (schedule_row + 7'h01);
        schedule_unswept <= (schedule_unswept - 9'h004);
      end
      if(io_sweep_valid) begin
        schedule_row <= io_sweep_payload_firstRow;
        schedule_unswept <= io_sweep_payload_weight;
      end
      if(io_wipe_valid) begin
        schedule_row <= 7'h0;
      end
      schedule_word_regNext_valid <= schedule_word_valid;
      schedule_word_regNext_regNext_valid <= schedule_word_regNext_valid;
      accumulator_addressed_valid <= schedule_word_regNext_regNext_valid;
      accumulator_read_valid <= accumulator_addressed_valid;
      accumulator_read_regNext_valid <= accumulator_read_valid;
      accumulator_summed_valid <= accumulator_read_regNext_valid;
      accumulator_wipe_valid <= io_wipe_valid;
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
  input  wire          io_steps_16_swap,
  input  wire          io_steps_16_add,
  input  wire          io_steps_17_swap,
  input  wire          io_steps_17_add,
  input  wire          io_steps_18_swap,
  input  wire          io_steps_18_add,
  input  wire          io_steps_19_swap,
  input  wire          io_steps_19_add,
  input  wire          io_steps_20_swap,
  input  wire          io_steps_20_add,
  input  wire          io_steps_21_swap,
  input  wire          io_steps_21_add,
  input  wire          io_steps_22_swap,
  input  wire          io_steps_22_add,
  input  wire          io_steps_23_swap,
  input  wire          io_steps_23_add,
  input  wire          io_steps_24_swap,
  input  wire          io_steps_24_add,
  input  wire          io_steps_25_swap,
  input  wire          io_steps_25_add,
  input  wire          io_steps_26_swap,
  input  wire          io_steps_26_add,
  input  wire          io_steps_27_swap,
  input  wire          io_steps_27_add,
  input  wire          io_steps_28_swap,
  input  wire          io_steps_28_add,
  input  wire          io_steps_29_swap,
  input  wire          io_steps_29_add,
  input  wire          io_steps_30_swap,
  input  wire          io_steps_30_add,
  input  wire          io_steps_31_swap,
  input  wire          io_steps_31_add,
  input  wire          io_steps_32_swap,
  input  wire          io_steps_32_add,
  input  wire          io_steps_33_swap,
  input  wire          io_steps_33_add,
  input  wire          io_steps_34_swap,
  input  wire          io_steps_34_add,
  input  wire          io_steps_35_swap,
  input  wire          io_steps_35_add,
  input  wire          io_steps_36_swap,
  input  wire          io_steps_36_add,
  input  wire          io_steps_37_swap,
  input  wire          io_steps_37_add,
  input  wire          io_steps_38_swap,
  input  wire          io_steps_38_add,
  input  wire          io_steps_39_swap,
  input  wire          io_steps_39_add,
  input  wire          io_steps_40_swap,
  input  wire          io_steps_40_add,
  input  wire          io_steps_41_swap,
  input  wire          io_steps_41_add,
  input  wire          io_steps_42_swap,
  input  wire          io_steps_42_add,
  input  wire          io_steps_43_swap,
  input  wire          io_steps_43_add,
  input  wire          io_steps_44_swap,
  input  wire          io_steps_44_add,
  input  wire          io_steps_45_swap,
  input  wire          io_steps_45_add,
  input  wire          io_steps_46_swap,
  input  wire          io_steps_46_add,
  input  wire          io_steps_47_swap,
  input  wire          io_steps_47_add,
  input  wire          io_steps_48_swap,
  input  wire          io_steps_48_add,
  input  wire          io_steps_49_swap,
  input  wire          io_steps_49_add,
  input  wire          io_steps_50_swap,
  input  wire          io_steps_50_add,
  input  wire          io_steps_51_swap,
  input  wire          io_steps_51_add,
  input  wire          io_steps_52_swap,
  input  wire          io_steps_52_add,
  input  wire          io_steps_53_swap,
  input  wire          io_steps_53_add,
  input  wire          io_steps_54_swap,
  input  wire          io_steps_54_add,
  input  wire          io_steps_55_swap,
  input  wire          io_steps_55_add,
  input  wire          io_steps_56_swap,
  input  wire          io_steps_56_add,
  input  wire          io_steps_57_swap,
  input  wire          io_steps_57_add,
  input  wire          io_steps_58_swap,
  input  wire          io_steps_58_add,
  input  wire          io_steps_59_swap,
  input  wire          io_steps_59_add,
  input  wire          io_steps_60_swap,
  input  wire          io_steps_60_add,
  input  wire          io_steps_61_swap,
  input  wire          io_steps_61_add,
  input  wire          io_steps_62_swap,
  input  wire          io_steps_62_add,
  input  wire          io_steps_63_swap,
  input  wire          io_steps_63_add,
  input  wire          io_steps_64_swap,
  input  wire          io_steps_64_add,
  input  wire          io_steps_65_swap,
  input  wire          io_steps_65_add,
  input  wire          io_steps_66_swap,
  input  wire          io_steps_66_add,
  input  wire          io_steps_67_swap,
  input  wire          io_steps_67_add,
  input  wire          io_steps_68_swap,
  input  wire          io_steps_68_add,
  input  wire          io_steps_69_swap,
  input  wire          io_steps_69_add,
  input  wire          io_steps_70_swap,
  input  wire          io_steps_70_add,
  input  wire          io_steps_71_swap,
  input  wire          io_steps_71_add,
  input  wire          io_steps_72_swap,
  input  wire          io_steps_72_add,
  input  wire          io_steps_73_swap,
  input  wire          io_steps_73_add,
  input  wire          io_steps_74_swap,
  input  wire          io_steps_74_add,
  input  wire          io_steps_75_swap,
  input  wire          io_steps_75_add,
  input  wire          io_steps_76_swap,
  input  wire          io_steps_76_add,
  input  wire          io_steps_77_swap,
  input  wire          io_steps_77_add,
  input  wire          io_steps_78_swap,
  input  wire          io_steps_78_add,
  input  wire          io_steps_79_swap,
  input  wire          io_steps_79_add,
  input  wire          io_steps_80_swap,
  input  wire          io_steps_80_add,
  input  wire          io_steps_81_swap,
  input  wire          io_steps_81_add,
  input  wire          io_steps_82_swap,
  input  wire          io_steps_82_add,
  input  wire          io_steps_83_swap,
  input  wire          io_steps_83_add,
  input  wire          io_steps_84_swap,
  input  wire          io_steps_84_add,
  input  wire          io_steps_85_swap,
  input  wire          io_steps_85_add,
  input  wire          io_steps_86_swap,
  input  wire          io_steps_86_add,
  input  wire          io_steps_87_swap,
  input  wire          io_steps_87_add,
  input  wire          io_steps_88_swap,
  input  wire          io_steps_88_add,
  input  wire          io_steps_89_swap,
  input  wire          io_steps_89_add,
  input  wire          io_steps_90_swap,
  input  wire          io_steps_90_add,
  input  wire          io_steps_91_swap,
  input  wire          io_steps_91_add,
  input  wire          io_steps_92_swap,
  input  wire          io_steps_92_add,
  input  wire          io_steps_93_swap,
  input  wire          io_steps_93_add,
  input  wire          io_steps_94_swap,
  input  wire          io_steps_94_add,
  input  wire          io_steps_95_swap,
  input  wire          io_steps_95_add,
  input  wire          io_steps_96_swap,
  input  wire          io_steps_96_add,
  input  wire          io_steps_97_swap,
  input  wire          io_steps_97_add,
  input  wire          io_steps_98_swap,
  input  wire          io_steps_98_add,
  input  wire          io_steps_99_swap,
  input  wire          io_steps_99_add,
  input  wire          io_steps_100_swap,
  input  wire          io_steps_100_add,
  input  wire          io_steps_101_swap,
  input  wire          io_steps_101_add,
  input  wire          io_steps_102_swap,
  input  wire          io_steps_102_add,
  input  wire          io_steps_103_swap,
  input  wire          io_steps_103_add,
  input  wire [63:0]   io_input_f,
  input  wire [63:0]   io_input_g,
  output wire [63:0]   io_output_f,
  output wire [63:0]   io_output_g,
  input  wire          io_clear,
  input  wire          clk,
  input  wire          io_coreReset
);

  wire       [127:0]  _zz_io_output_f;
  wire       [127:0]  _zz_io_output_g;
  wire                startAtStage_0;
  reg                 startAtStage_1;
  reg                 startAtStage_2;
  reg                 startAtStage_3;
  reg                 startAtStage_4;
  reg                 startAtStage_5;
  reg                 startAtStage_6;
  reg                 startAtStage_7;
  reg                 startAtStage_8;
  reg                 startAtStage_9;
  reg                 startAtStage_10;
  reg                 startAtStage_11;
  reg                 startAtStage_12;
  reg                 startAtStage_13;
  reg                 startAtStage_14;
  reg                 startAtStage_15;
  reg                 startAtStage_16;
  reg                 startAtStage_17;
  reg                 startAtStage_18;
  reg                 startAtStage_19;
  reg                 startAtStage_20;
  reg                 startAtStage_21;
  reg                 startAtStage_22;
  reg                 startAtStage_23;
  reg                 startAtStage_24;
  reg                 startAtStage_25;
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
  reg                 step_16_step_swap;
  reg                 step_16_step_add;
  wire       [1:0]    _zz_step_16_step_swap;
  wire       [0:0]    _zz_step_16_f;
  wire       [63:0]   step_16_f;
  wire       [63:0]   step_16_g;
  reg                 step_16_carry;
  wire       [63:0]   step_16_after_f;
  wire       [63:0]   step_16_after_g;
  reg                 step_17_step_swap;
  reg                 step_17_step_add;
  wire       [1:0]    _zz_step_17_step_swap;
  wire       [0:0]    _zz_step_17_f;
  wire       [63:0]   step_17_f;
  wire       [63:0]   step_17_g;
  reg                 step_17_carry;
  wire       [63:0]   step_17_after_f;
  wire       [63:0]   step_17_after_g;
  reg                 step_18_step_swap;
  reg                 step_18_step_add;
  wire       [1:0]    _zz_step_18_step_swap;
  wire       [0:0]    _zz_step_18_f;
  wire       [63:0]   step_18_f;
  wire       [63:0]   step_18_g;
  reg                 step_18_carry;
  wire       [63:0]   step_18_after_f;
  wire       [63:0]   step_18_after_g;
  reg                 step_19_step_swap;
  reg                 step_19_step_add;
  wire       [1:0]    _zz_step_19_step_swap;
  wire       [0:0]    _zz_step_19_f;
  wire       [63:0]   step_19_f;
  wire       [63:0]   step_19_g;
  reg                 step_19_carry;
  wire       [63:0]   step_19_after_f;
  wire       [63:0]   step_19_after_g;
  reg        [63:0]   stage_4_f;
  reg        [63:0]   stage_4_g;
  reg                 step_20_step_swap;
  reg                 step_20_step_add;
  wire       [1:0]    _zz_step_20_step_swap;
  wire       [0:0]    _zz_step_20_f;
  wire       [63:0]   step_20_f;
  wire       [63:0]   step_20_g;
  reg                 step_20_carry;
  wire       [63:0]   step_20_after_f;
  wire       [63:0]   step_20_after_g;
  reg                 step_21_step_swap;
  reg                 step_21_step_add;
  wire       [1:0]    _zz_step_21_step_swap;
  wire       [0:0]    _zz_step_21_f;
  wire       [63:0]   step_21_f;
  wire       [63:0]   step_21_g;
  reg                 step_21_carry;
  wire       [63:0]   step_21_after_f;
  wire       [63:0]   step_21_after_g;
  reg                 step_22_step_swap;
  reg                 step_22_step_add;
  wire       [1:0]    _zz_step_22_step_swap;
  wire       [0:0]    _zz_step_22_f;
  wire       [63:0]   step_22_f;
  wire       [63:0]   step_22_g;
  reg                 step_22_carry;
  wire       [63:0]   step_22_after_f;
  wire       [63:0]   step_22_after_g;
  reg                 step_23_step_swap;
  reg                 step_23_step_add;
  wire       [1:0]    _zz_step_23_step_swap;
  wire       [0:0]    _zz_step_23_f;
  wire       [63:0]   step_23_f;
  wire       [63:0]   step_23_g;
  reg                 step_23_carry;
  wire       [63:0]   step_23_after_f;
  wire       [63:0]   step_23_after_g;
  reg        [63:0]   stage_5_f;
  reg        [63:0]   stage_5_g;
  reg                 step_24_step_swap;
  reg                 step_24_step_add;
  wire       [1:0]    _zz_step_24_step_swap;
  wire       [0:0]    _zz_step_24_f;
  wire       [63:0]   step_24_f;
  wire       [63:0]   step_24_g;
  reg                 step_24_carry;
  wire       [63:0]   step_24_after_f;
  wire       [63:0]   step_24_after_g;
  reg                 step_25_step_swap;
  reg                 step_25_step_add;
  wire       [1:0]    _zz_step_25_step_swap;
  wire       [0:0]    _zz_step_25_f;
  wire       [63:0]   step_25_f;
  wire       [63:0]   step_25_g;
  reg                 step_25_carry;
  wire       [63:0]   step_25_after_f;
  wire       [63:0]   step_25_after_g;
  reg                 step_26_step_swap;
  reg                 step_26_step_add;
  wire       [1:0]    _zz_step_26_step_swap;
  wire       [0:0]    _zz_step_26_f;
  wire       [63:0]   step_26_f;
  wire       [63:0]   step_26_g;
  reg                 step_26_carry;
  wire       [63:0]   step_26_after_f;
  wire       [63:0]   step_26_after_g;
  reg                 step_27_step_swap;
  reg                 step_27_step_add;
  wire       [1:0]    _zz_step_27_step_swap;
  wire       [0:0]    _zz_step_27_f;
  wire       [63:0]   step_27_f;
  wire       [63:0]   step_27_g;
  reg                 step_27_carry;
  wire       [63:0]   step_27_after_f;
  wire       [63:0]   step_27_after_g;
  reg        [63:0]   stage_6_f;
  reg        [63:0]   stage_6_g;
  reg                 step_28_step_swap;
  reg                 step_28_step_add;
  wire       [1:0]    _zz_step_28_step_swap;
  wire       [0:0]    _zz_step_28_f;
  wire       [63:0]   step_28_f;
  wire       [63:0]   step_28_g;
  reg                 step_28_carry;
  wire       [63:0]   step_28_after_f;
  wire       [63:0]   step_28_after_g;
  reg                 step_29_step_swap;
  reg                 step_29_step_add;
  wire       [1:0]    _zz_step_29_step_swap;
  wire       [0:0]    _zz_step_29_f;
  wire       [63:0]   step_29_f;
  wire       [63:0]   step_29_g;
  reg                 step_29_carry;
  wire       [63:0]   step_29_after_f;
  wire       [63:0]   step_29_after_g;
  reg                 step_30_step_swap;
  reg                 step_30_step_add;
  wire       [1:0]    _zz_step_30_step_swap;
  wire       [0:0]    _zz_step_30_f;
  wire       [63:0]   step_30_f;
  wire       [63:0]   step_30_g;
  reg                 step_30_carry;
  wire       [63:0]   step_30_after_f;
  wire       [63:0]   step_30_after_g;
  reg                 step_31_step_swap;
  reg                 step_31_step_add;
  wire       [1:0]    _zz_step_31_step_swap;
  wire       [0:0]    _zz_step_31_f;
  wire       [63:0]   step_31_f;
  wire       [63:0]   step_31_g;
  reg                 step_31_carry;
  wire       [63:0]   step_31_after_f;
  wire       [63:0]   step_31_after_g;
  reg        [63:0]   stage_7_f;
  reg        [63:0]   stage_7_g;
  reg                 step_32_step_swap;
  reg                 step_32_step_add;
  wire       [1:0]    _zz_step_32_step_swap;
  wire       [0:0]    _zz_step_32_f;
  wire       [63:0]   step_32_f;
  wire       [63:0]   step_32_g;
  reg                 step_32_carry;
  wire       [63:0]   step_32_after_f;
  wire       [63:0]   step_32_after_g;
  reg                 step_33_step_swap;
  reg                 step_33_step_add;
  wire       [1:0]    _zz_step_33_step_swap;
  wire       [0:0]    _zz_step_33_f;
  wire       [63:0]   step_33_f;
  wire       [63:0]   step_33_g;
  reg                 step_33_carry;
  wire       [63:0]   step_33_after_f;
  wire       [63:0]   step_33_after_g;
  reg                 step_34_step_swap;
  reg                 step_34_step_add;
  wire       [1:0]    _zz_step_34_step_swap;
  wire       [0:0]    _zz_step_34_f;
  wire       [63:0]   step_34_f;
  wire       [63:0]   step_34_g;
  reg                 step_34_carry;
  wire       [63:0]   step_34_after_f;
  wire       [63:0]   step_34_after_g;
  reg                 step_35_step_swap;
  reg                 step_35_step_add;
  wire       [1:0]    _zz_step_35_step_swap;
  wire       [0:0]    _zz_step_35_f;
  wire       [63:0]   step_35_f;
  wire       [63:0]   step_35_g;
  reg                 step_35_carry;
  wire       [63:0]   step_35_after_f;
  wire       [63:0]   step_35_after_g;
  reg        [63:0]   stage_8_f;
  reg        [63:0]   stage_8_g;
  reg                 step_36_step_swap;
  reg                 step_36_step_add;
  wire       [1:0]    _zz_step_36_step_swap;
  wire       [0:0]    _zz_step_36_f;
  wire       [63:0]   step_36_f;
  wire       [63:0]   step_36_g;
  reg                 step_36_carry;
  wire       [63:0]   step_36_after_f;
  wire       [63:0]   step_36_after_g;
  reg                 step_37_step_swap;
  reg                 step_37_step_add;
  wire       [1:0]    _zz_step_37_step_swap;
  wire       [0:0]    _zz_step_37_f;
  wire       [63:0]   step_37_f;
  wire       [63:0]   step_37_g;
  reg                 step_37_carry;
  wire       [63:0]   step_37_after_f;
  wire       [63:0]   step_37_after_g;
  reg                 step_38_step_swap;
  reg                 step_38_step_add;
  wire       [1:0]    _zz_step_38_step_swap;
  wire       [0:0]    _zz_step_38_f;
  wire       [63:0]   step_38_f;
  wire       [63:0]   step_38_g;
  reg                 step_38_carry;
  wire       [63:0]   step_38_after_f;
  wire       [63:0]   step_38_after_g;
  reg                 step_39_step_swap;
  reg                 step_39_step_add;
  wire       [1:0]    _zz_step_39_step_swap;
  wire       [0:0]    _zz_step_39_f;
  wire       [63:0]   step_39_f;
  wire       [63:0]   step_39_g;
  reg                 step_39_carry;
  wire       [63:0]   step_39_after_f;
  wire       [63:0]   step_39_after_g;
  reg        [63:0]   stage_9_f;
  reg        [63:0]   stage_9_g;
  reg                 step_40_step_swap;
  reg                 step_40_step_add;
  wire       [1:0]    _zz_step_40_step_swap;
  wire       [0:0]    _zz_step_40_f;
  wire       [63:0]   step_40_f;
  wire       [63:0]   step_40_g;
  reg                 step_40_carry;
  wire       [63:0]   step_40_after_f;
  wire       [63:0]   step_40_after_g;
  reg                 step_41_step_swap;
  reg                 step_41_step_add;
  wire       [1:0]    _zz_step_41_step_swap;
  wire       [0:0]    _zz_step_41_f;
  wire       [63:0]   step_41_f;
  wire       [63:0]   step_41_g;
  reg                 step_41_carry;
  wire       [63:0]   step_41_after_f;
  wire       [63:0]   step_41_after_g;
  reg                 step_42_step_swap;
  reg                 step_42_step_add;
  wire       [1:0]    _zz_step_42_step_swap;
  wire       [0:0]    _zz_step_42_f;
  wire       [63:0]   step_42_f;
  wire       [63:0]   step_42_g;
  reg                 step_42_carry;
  wire       [63:0]   step_42_after_f;
  wire       [63:0]   step_42_after_g;
  reg                 step_43_step_swap;
  reg                 step_43_step_add;
  wire       [1:0]    _zz_step_43_step_swap;
  wire       [0:0]    _zz_step_43_f;
  wire       [63:0]   step_43_f;
  wire       [63:0]   step_43_g;
  reg                 step_43_carry;
  wire       [63:0]   step_43_after_f;
  wire       [63:0]   step_43_after_g;
  reg        [63:0]   stage_10_f;
  reg        [63:0]   stage_10_g;
  reg                 step_44_step_swap;
  reg                 step_44_step_add;
  wire       [1:0]    _zz_step_44_step_swap;
  wire       [0:0]    _zz_step_44_f;
  wire       [63:0]   step_44_f;
  wire       [63:0]   step_44_g;
  reg                 step_44_carry;
  wire       [63:0]   step_44_after_f;
  wire       [63:0]   step_44_after_g;
  reg                 step_45_step_swap;
  reg                 step_45_step_add;
  wire       [1:0]    _zz_step_45_step_swap;
  wire       [0:0]    _zz_step_45_f;
  wire       [63:0]   step_45_f;
  wire       [63:0]   step_45_g;
  reg                 step_45_carry;
  wire       [63:0]   step_45_after_f;
  wire       [63:0]   step_45_after_g;
  reg                 step_46_step_swap;
  reg                 step_46_step_add;
  wire       [1:0]    _zz_step_46_step_swap;
  wire       [0:0]    _zz_step_46_f;
  wire       [63:0]   step_46_f;
  wire       [63:0]   step_46_g;
  reg                 step_46_carry;
  wire       [63:0]   step_46_after_f;
  wire       [63:0]   step_46_after_g;
  reg                 step_47_step_swap;
  reg                 step_47_step_add;
  wire       [1:0]    _zz_step_47_step_swap;
  wire       [0:0]    _zz_step_47_f;
  wire       [63:0]   step_47_f;
  wire       [63:0]   step_47_g;
  reg                 step_47_carry;
  wire       [63:0]   step_47_after_f;
  wire       [63:0]   step_47_after_g;
  reg        [63:0]   stage_11_f;
  reg        [63:0]   stage_11_g;
  reg                 step_48_step_swap;
  reg                 step_48_step_add;
  wire       [1:0]    _zz_step_48_step_swap;
  wire       [0:0]    _zz_step_48_f;
  wire       [63:0]   step_48_f;
  wire       [63:0]   step_48_g;
  reg                 step_48_carry;
  wire       [63:0]   step_48_after_f;
  wire       [63:0]   step_48_after_g;
  reg                 step_49_step_swap;
  reg                 step_49_step_add;
  wire       [1:0]    _zz_step_49_step_swap;
  wire       [0:0]    _zz_step_49_f;
  wire       [63:0]   step_49_f;
  wire       [63:0]   step_49_g;
  reg                 step_49_carry;
  wire       [63:0]   step_49_after_f;
  wire       [63:0]   step_49_after_g;
  reg                 step_50_step_swap;
  reg                 step_50_step_add;
  wire       [1:0]    _zz_step_50_step_swap;
  wire       [0:0]    _zz_step_50_f;
  wire       [63:0]   step_50_f;
  wire       [63:0]   step_50_g;
  reg                 step_50_carry;
  wire       [63:0]   step_50_after_f;
  wire       [63:0]   step_50_after_g;
  reg                 step_51_step_swap;
  reg                 step_51_step_add;
  wire       [1:0]    _zz_step_51_step_swap;
  wire       [0:0]    _zz_step_51_f;
  wire       [63:0]   step_51_f;
  wire       [63:0]   step_51_g;
  reg                 step_51_carry;
  wire       [63:0]   step_51_after_f;
  wire       [63:0]   step_51_after_g;
  reg        [63:0]   stage_12_f;
  reg        [63:0]   stage_12_g;
  reg                 step_52_step_swap;
  reg                 step_52_step_add;
  wire       [1:0]    _zz_step_52_step_swap;
  wire       [0:0]    _zz_step_52_f;
  wire       [63:0]   step_52_f;
  wire       [63:0]   step_52_g;
  reg                 step_52_carry;
  wire       [63:0]   step_52_after_f;
  wire       [63:0]   step_52_after_g;
  reg                 step_53_step_swap;
  reg                 step_53_step_add;
  wire       [1:0]    _zz_step_53_step_swap;
  wire       [0:0]    _zz_step_53_f;
  wire       [63:0]   step_53_f;
  wire       [63:0]   step_53_g;
  reg                 step_53_carry;
  wire       [63:0]   step_53_after_f;
  wire       [63:0]   step_53_after_g;
  reg                 step_54_step_swap;
  reg                 step_54_step_add;
  wire       [1:0]    _zz_step_54_step_swap;
  wire       [0:0]    _zz_step_54_f;
  wire       [63:0]   step_54_f;
  wire       [63:0]   step_54_g;
  reg                 step_54_carry;
  wire       [63:0]   step_54_after_f;
  wire       [63:0]   step_54_after_g;
  reg                 step_55_step_swap;
  reg                 step_55_step_add;
  wire       [1:0]    _zz_step_55_step_swap;
  wire       [0:0]    _zz_step_55_f;
  wire       [63:0]   step_55_f;
  wire       [63:0]   step_55_g;
  reg                 step_55_carry;
  wire       [63:0]   step_55_after_f;
  wire       [63:0]   step_55_after_g;
  reg        [63:0]   stage_13_f;
  reg        [63:0]   stage_13_g;
  reg                 step_56_step_swap;
  reg                 step_56_step_add;
  wire       [1:0]    _zz_step_56_step_swap;
  wire       [0:0]    _zz_step_56_f;
  wire       [63:0]   step_56_f;
  wire       [63:0]   step_56_g;
  reg                 step_56_carry;
  wire       [63:0]   step_56_after_f;
  wire       [63:0]   step_56_after_g;
  reg                 step_57_step_swap;
  reg                 step_57_step_add;
  wire       [1:0]    _zz_step_57_step_swap;
  wire       [0:0]    _zz_step_57_f;
  wire       [63:0]   step_57_f;
  wire       [63:0]   step_57_g;
  reg                 step_57_carry;
  wire       [63:0]   step_57_after_f;
  wire       [63:0]   step_57_after_g;
  reg                 step_58_step_swap;
  reg                 step_58_step_add;
  wire       [1:0]    _zz_step_58_step_swap;
  wire       [0:0]    _zz_step_58_f;
  wire       [63:0]   step_58_f;
  wire       [63:0]   step_58_g;
  reg                 step_58_carry;
  wire       [63:0]   step_58_after_f;
  wire       [63:0]   step_58_after_g;
  reg                 step_59_step_swap;
  reg                 step_59_step_add;
  wire       [1:0]    _zz_step_59_step_swap;
  wire       [0:0]    _zz_step_59_f;
  wire       [63:0]   step_59_f;
  wire       [63:0]   step_59_g;
  reg                 step_59_carry;
  wire       [63:0]   step_59_after_f;
  wire       [63:0]   step_59_after_g;
  reg        [63:0]   stage_14_f;
  reg        [63:0]   stage_14_g;
  reg                 step_60_step_swap;
  reg                 step_60_step_add;
  wire       [1:0]    _zz_step_60_step_swap;
  wire       [0:0]    _zz_step_60_f;
  wire       [63:0]   step_60_f;
  wire       [63:0]   step_60_g;
  reg                 step_60_carry;
  wire       [63:0]   step_60_after_f;
  wire       [63:0]   step_60_after_g;
  reg                 step_61_step_swap;
  reg                 step_61_step_add;
  wire       [1:0]    _zz_step_61_step_swap;
  wire       [0:0]    _zz_step_61_f;
  wire       [63:0]   step_61_f;
  wire       [63:0]   step_61_g;
  reg                 step_61_carry;
  wire       [63:0]   step_61_after_f;
  wire       [63:0]   step_61_after_g;
  reg                 step_62_step_swap;
  reg                 step_62_step_add;
  wire       [1:0]    _zz_step_62_step_swap;
  wire       [0:0]    _zz_step_62_f;
  wire       [63:0]   step_62_f;
  wire       [63:0]   step_62_g;
  reg                 step_62_carry;
  wire       [63:0]   step_62_after_f;
  wire       [63:0]   step_62_after_g;
  reg                 step_63_step_swap;
  reg                 step_63_step_add;
  wire       [1:0]    _zz_step_63_step_swap;
  wire       [0:0]    _zz_step_63_f;
  wire       [63:0]   step_63_f;
  wire       [63:0]   step_63_g;
  reg                 step_63_carry;
  wire       [63:0]   step_63_after_f;
  wire       [63:0]   step_63_after_g;
  reg        [63:0]   stage_15_f;
  reg        [63:0]   stage_15_g;
  reg                 step_64_step_swap;
  reg                 step_64_step_add;
  wire       [1:0]    _zz_step_64_step_swap;
  wire       [0:0]    _zz_step_64_f;
  wire       [63:0]   step_64_f;
  wire       [63:0]   step_64_g;
  reg                 step_64_carry;
  wire       [63:0]   step_64_after_f;
  wire       [63:0]   step_64_after_g;
  reg                 step_65_step_swap;
  reg                 step_65_step_add;
  wire       [1:0]    _zz_step_65_step_swap;
  wire       [0:0]    _zz_step_65_f;
  wire       [63:0]   step_65_f;
  wire       [63:0]   step_65_g;
  reg                 step_65_carry;
  wire       [63:0]   step_65_after_f;
  wire       [63:0]   step_65_after_g;
  reg                 step_66_step_swap;
  reg                 step_66_step_add;
  wire       [1:0]    _zz_step_66_step_swap;
  wire       [0:0]    _zz_step_66_f;
  wire       [63:0]   step_66_f;
  wire       [63:0]   step_66_g;
  reg                 step_66_carry;
  wire       [63:0]   step_66_after_f;
  wire       [63:0]   step_66_after_g;
  reg                 step_67_step_swap;
  reg                 step_67_step_add;
  wire       [1:0]    _zz_step_67_step_swap;
  wire       [0:0]    _zz_step_67_f;
  wire       [63:0]   step_67_f;
  wire       [63:0]   step_67_g;
  reg                 step_67_carry;
  wire       [63:0]   step_67_after_f;
  wire       [63:0]   step_67_after_g;
  reg        [63:0]   stage_16_f;
  reg        [63:0]   stage_16_g;
  reg                 step_68_step_swap;
  reg                 step_68_step_add;
  wire       [1:0]    _zz_step_68_step_swap;
  wire       [0:0]    _zz_step_68_f;
  wire       [63:0]   step_68_f;
  wire       [63:0]   step_68_g;
  reg                 step_68_carry;
  wire       [63:0]   step_68_after_f;
  wire       [63:0]   step_68_after_g;
  reg                 step_69_step_swap;
  reg                 step_69_step_add;
  wire       [1:0]    _zz_step_69_step_swap;
  wire       [0:0]    _zz_step_69_f;
  wire       [63:0]   step_69_f;
  wire       [63:0]   step_69_g;
  reg                 step_69_carry;
  wire       [63:0]   step_69_after_f;
  wire       [63:0]   step_69_after_g;
  reg                 step_70_step_swap;
  reg                 step_70_step_add;
  wire       [1:0]    _zz_step_70_step_swap;
  wire       [0:0]    _zz_step_70_f;
  wire       [63:0]   step_70_f;
  wire       [63:0]   step_70_g;
  reg                 step_70_carry;
  wire       [63:0]   step_70_after_f;
  wire       [63:0]   step_70_after_g;
  reg                 step_71_step_swap;
  reg                 step_71_step_add;
  wire       [1:0]    _zz_step_71_step_swap;
  wire       [0:0]    _zz_step_71_f;
  wire       [63:0]   step_71_f;
  wire       [63:0]   step_71_g;
  reg                 step_71_carry;
  wire       [63:0]   step_71_after_f;
  wire       [63:0]   step_71_after_g;
  reg        [63:0]   stage_17_f;
  reg        [63:0]   stage_17_g;
  reg                 step_72_step_swap;
  reg                 step_72_step_add;
  wire       [1:0]    _zz_step_72_step_swap;
  wire       [0:0]    _zz_step_72_f;
  wire       [63:0]   step_72_f;
  wire       [63:0]   step_72_g;
  reg                 step_72_carry;
  wire       [63:0]   step_72_after_f;
  wire       [63:0]   step_72_after_g;
  reg                 step_73_step_swap;
  reg                 step_73_step_add;
  wire       [1:0]    _zz_step_73_step_swap;
  wire       [0:0]    _zz_step_73_f;
  wire       [63:0]   step_73_f;
  wire       [63:0]   step_73_g;
  reg                 step_73_carry;
  wire       [63:0]   step_73_after_f;
  wire       [63:0]   step_73_after_g;
  reg                 step_74_step_swap;
  reg                 step_74_step_add;
  wire       [1:0]    _zz_step_74_step_swap;
  wire       [0:0]    _zz_step_74_f;
  wire       [63:0]   step_74_f;
  wire       [63:0]   step_74_g;
  reg                 step_74_carry;
  wire       [63:0]   step_74_after_f;
  wire       [63:0]   step_74_after_g;
  reg                 step_75_step_swap;
  reg                 step_75_step_add;
  wire       [1:0]    _zz_step_75_step_swap;
  wire       [0:0]    _zz_step_75_f;
  wire       [63:0]   step_75_f;
  wire       [63:0]   step_75_g;
  reg                 step_75_carry;
  wire       [63:0]   step_75_after_f;
  wire       [63:0]   step_75_after_g;
  reg        [63:0]   stage_18_f;
  reg        [63:0]   stage_18_g;
  reg                 step_76_step_swap;
  reg                 step_76_step_add;
  wire       [1:0]    _zz_step_76_step_swap;
  wire       [0:0]    _zz_step_76_f;
  wire       [63:0]   step_76_f;
  wire       [63:0]   step_76_g;
  reg                 step_76_carry;
  wire       [63:0]   step_76_after_f;
  wire       [63:0]   step_76_after_g;
  reg                 step_77_step_swap;
  reg                 step_77_step_add;
  wire       [1:0]    _zz_step_77_step_swap;
  wire       [0:0]    _zz_step_77_f;
  wire       [63:0]   step_77_f;
  wire       [63:0]   step_77_g;
  reg                 step_77_carry;
  wire       [63:0]   step_77_after_f;
  wire       [63:0]   step_77_after_g;
  reg                 step_78_step_swap;
  reg                 step_78_step_add;
  wire       [1:0]    _zz_step_78_step_swap;
  wire       [0:0]    _zz_step_78_f;
  wire       [63:0]   step_78_f;
  wire       [63:0]   step_78_g;
  reg                 step_78_carry;
  wire       [63:0]   step_78_after_f;
  wire       [63:0]   step_78_after_g;
  reg                 step_79_step_swap;
  reg                 step_79_step_add;
  wire       [1:0]    _zz_step_79_step_swap;
  wire       [0:0]    _zz_step_79_f;
  wire       [63:0]   step_79_f;
  wire       [63:0]   step_79_g;
  reg                 step_79_carry;
  wire       [63:0]   step_79_after_f;
  wire       [63:0]   step_79_after_g;
  reg        [63:0]   stage_19_f;
  reg        [63:0]   stage_19_g;
  reg                 step_80_step_swap;
  reg                 step_80_step_add;
  wire       [1:0]    _zz_step_80_step_swap;
  wire       [0:0]    _zz_step_80_f;
  wire       [63:0]   step_80_f;
  wire       [63:0]   step_80_g;
  reg                 step_80_carry;
  wire       [63:0]   step_80_after_f;
  wire       [63:0]   step_80_after_g;
  reg                 step_81_step_swap;
  reg                 step_81_step_add;
  wire       [1:0]    _zz_step_81_step_swap;
  wire       [0:0]    _zz_step_81_f;
  wire       [63:0]   step_81_f;
  wire       [63:0]   step_81_g;
  reg                 step_81_carry;
  wire       [63:0]   step_81_after_f;
  wire       [63:0]   step_81_after_g;
  reg                 step_82_step_swap;
  reg                 step_82_step_add;
  wire       [1:0]    _zz_step_82_step_swap;
  wire       [0:0]    _zz_step_82_f;
  wire       [63:0]   step_82_f;
  wire       [63:0]   step_82_g;
  reg                 step_82_carry;
  wire       [63:0]   step_82_after_f;
  wire       [63:0]   step_82_after_g;
  reg                 step_83_step_swap;
  reg                 step_83_step_add;
  wire       [1:0]    _zz_step_83_step_swap;
  wire       [0:0]    _zz_step_83_f;
  wire       [63:0]   step_83_f;
  wire       [63:0]   step_83_g;
  reg                 step_83_carry;
  wire       [63:0]   step_83_after_f;
  wire       [63:0]   step_83_after_g;
  reg        [63:0]   stage_20_f;
  reg        [63:0]   stage_20_g;
  reg                 step_84_step_swap;
  reg                 step_84_step_add;
  wire       [1:0]    _zz_step_84_step_swap;
  wire       [0:0]    _zz_step_84_f;
  wire       [63:0]   step_84_f;
  wire       [63:0]   step_84_g;
  reg                 step_84_carry;
  wire       [63:0]   step_84_after_f;
  wire       [63:0]   step_84_after_g;
  reg                 step_85_step_swap;
  reg                 step_85_step_add;
  wire       [1:0]    _zz_step_85_step_swap;
  wire       [0:0]    _zz_step_85_f;
  wire       [63:0]   step_85_f;
  wire       [63:0]   step_85_g;
  reg                 step_85_carry;
  wire       [63:0]   step_85_after_f;
  wire       [63:0]   step_85_after_g;
  reg                 step_86_step_swap;
  reg                 step_86_step_add;
  wire       [1:0]    _zz_step_86_step_swap;
  wire       [0:0]    _zz_step_86_f;
  wire       [63:0]   step_86_f;
  wire       [63:0]   step_86_g;
  reg                 step_86_carry;
  wire       [63:0]   step_86_after_f;
  wire       [63:0]   step_86_after_g;
  reg                 step_87_step_swap;
  reg                 step_87_step_add;
  wire       [1:0]    _zz_step_87_step_swap;
  wire       [0:0]    _zz_step_87_f;
  wire       [63:0]   step_87_f;
  wire       [63:0]   step_87_g;
  reg                 step_87_carry;
  wire       [63:0]   step_87_after_f;
  wire       [63:0]   step_87_after_g;
  reg        [63:0]   stage_21_f;
  reg        [63:0]   stage_21_g;
  reg                 step_88_step_swap;
  reg                 step_88_step_add;
  wire       [1:0]    _zz_step_88_step_swap;
  wire       [0:0]    _zz_step_88_f;
  wire       [63:0]   step_88_f;
  wire       [63:0]   step_88_g;
  reg                 step_88_carry;
  wire       [63:0]   step_88_after_f;
  wire       [63:0]   step_88_after_g;
  reg                 step_89_step_swap;
  reg                 step_89_step_add;
  wire       [1:0]    _zz_step_89_step_swap;
  wire       [0:0]    _zz_step_89_f;
  wire       [63:0]   step_89_f;
  wire       [63:0]   step_89_g;
  reg                 step_89_carry;
  wire       [63:0]   step_89_after_f;
  wire       [63:0]   step_89_after_g;
  reg                 step_90_step_swap;
  reg                 step_90_step_add;
  wire       [1:0]    _zz_step_90_step_swap;
  wire       [0:0]    _zz_step_90_f;
  wire       [63:0]   step_90_f;
  wire       [63:0]   step_90_g;
  reg                 step_90_carry;
  wire       [63:0]   step_90_after_f;
  wire       [63:0]   step_90_after_g;
  reg                 step_91_step_swap;
  reg                 step_91_step_add;
  wire       [1:0]    _zz_step_91_step_swap;
  wire       [0:0]    _zz_step_91_f;
  wire       [63:0]   step_91_f;
  wire       [63:0]   step_91_g;
  reg                 step_91_carry;
  wire       [63:0]   step_91_after_f;
  wire       [63:0]   step_91_after_g;
  reg        [63:0]   stage_22_f;
  reg        [63:0]   stage_22_g;
  reg                 step_92_step_swap;
  reg                 step_92_step_add;
  wire       [1:0]    _zz_step_92_step_swap;
  wire       [0:0]    _zz_step_92_f;
  wire       [63:0]   step_92_f;
  wire       [63:0]   step_92_g;
  reg                 step_92_carry;
  wire       [63:0]   step_92_after_f;
  wire       [63:0]   step_92_after_g;
  reg                 step_93_step_swap;
  reg                 step_93_step_add;
  wire       [1:0]    _zz_step_93_step_swap;
  wire       [0:0]    _zz_step_93_f;
  wire       [63:0]   step_93_f;
  wire       [63:0]   step_93_g;
  reg                 step_93_carry;
  wire       [63:0]   step_93_after_f;
  wire       [63:0]   step_93_after_g;
  reg                 step_94_step_swap;
  reg                 step_94_step_add;
  wire       [1:0]    _zz_step_94_step_swap;
  wire       [0:0]    _zz_step_94_f;
  wire       [63:0]   step_94_f;
  wire       [63:0]   step_94_g;
  reg                 step_94_carry;
  wire       [63:0]   step_94_after_f;
  wire       [63:0]   step_94_after_g;
  reg                 step_95_step_swap;
  reg                 step_95_step_add;
  wire       [1:0]    _zz_step_95_step_swap;
  wire       [0:0]    _zz_step_95_f;
  wire       [63:0]   step_95_f;
  wire       [63:0]   step_95_g;
  reg                 step_95_carry;
  wire       [63:0]   step_95_after_f;
  wire       [63:0]   step_95_after_g;
  reg        [63:0]   stage_23_f;
  reg        [63:0]   stage_23_g;
  reg                 step_96_step_swap;
  reg                 step_96_step_add;
  wire       [1:0]    _zz_step_96_step_swap;
  wire       [0:0]    _zz_step_96_f;
  wire       [63:0]   step_96_f;
  wire       [63:0]   step_96_g;
  reg                 step_96_carry;
  wire       [63:0]   step_96_after_f;
  wire       [63:0]   step_96_after_g;
  reg                 step_97_step_swap;
  reg                 step_97_step_add;
  wire       [1:0]    _zz_step_97_step_swap;
  wire       [0:0]    _zz_step_97_f;
  wire       [63:0]   step_97_f;
  wire       [63:0]   step_97_g;
  reg                 step_97_carry;
  wire       [63:0]   step_97_after_f;
  wire       [63:0]   step_97_after_g;
  reg                 step_98_step_swap;
  reg                 step_98_step_add;
  wire       [1:0]    _zz_step_98_step_swap;
  wire       [0:0]    _zz_step_98_f;
  wire       [63:0]   step_98_f;
  wire       [63:0]   step_98_g;
  reg                 step_98_carry;
  wire       [63:0]   step_98_after_f;
  wire       [63:0]   step_98_after_g;
  reg                 step_99_step_swap;
  reg                 step_99_step_add;
  wire       [1:0]    _zz_step_99_step_swap;
  wire       [0:0]    _zz_step_99_f;
  wire       [63:0]   step_99_f;
  wire       [63:0]   step_99_g;
  reg                 step_99_carry;
  wire       [63:0]   step_99_after_f;
  wire       [63:0]   step_99_after_g;
  reg        [63:0]   stage_24_f;
  reg        [63:0]   stage_24_g;
  reg                 step_100_step_swap;
  reg                 step_100_step_add;
  wire       [1:0]    _zz_step_100_step_swap;
  wire       [0:0]    _zz_step_100_f;
  wire       [63:0]   step_100_f;
  wire       [63:0]   step_100_g;
  reg                 step_100_carry;
  wire       [63:0]   step_100_after_f;
  wire       [63:0]   step_100_after_g;
  reg                 step_101_step_swap;
  reg                 step_101_step_add;
  wire       [1:0]    _zz_step_101_step_swap;
  wire       [0:0]    _zz_step_101_f;
  wire       [63:0]   step_101_f;
  wire       [63:0]   step_101_g;
  reg                 step_101_carry;
  wire       [63:0]   step_101_after_f;
  wire       [63:0]   step_101_after_g;
  reg                 step_102_step_swap;
  reg                 step_102_step_add;
  wire       [1:0]    _zz_step_102_step_swap;
  wire       [0:0]    _zz_step_102_f;
  wire       [63:0]   step_102_f;
  wire       [63:0]   step_102_g;
  reg                 step_102_carry;
  wire       [63:0]   step_102_after_f;
  wire       [63:0]   step_102_after_g;
  reg                 step_103_step_swap;
  reg                 step_103_step_add;
  wire       [1:0]    _zz_step_103_step_swap;
  wire       [0:0]    _zz_step_103_f;
  wire       [63:0]   step_103_f;
  wire       [63:0]   step_103_g;
  reg                 step_103_carry;
  wire       [63:0]   step_103_after_f;
  wire       [63:0]   step_103_after_g;
  reg        [63:0]   stage_25_f;
  reg        [63:0]   stage_25_g;
  reg        [63:0]   previous_f;
  reg        [63:0]   previous_g;

  assign _zz_io_output_f = {stage_25_f,previous_f};
  assign _zz_io_output_g = {stage_25_g,previous_g};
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
  assign _zz_step_16_step_swap = 2'b00;
  assign _zz_step_16_f = step_16_step_swap;
  assign step_16_f = (({64{_zz_step_16_f}} & stage_3_g) ^ ((~ {64{_zz_step_16_f}}) & stage_3_f));
  assign step_16_g = (stage_3_g ^ ({64{step_16_step_add}} & stage_3_f));
  assign step_16_after_f = {step_16_f[62 : 0],step_16_carry};
  assign step_16_after_g = step_16_g;
  assign _zz_step_17_step_swap = 2'b00;
  assign _zz_step_17_f = step_17_step_swap;
  assign step_17_f = (({64{_zz_step_17_f}} & step_16_after_g) ^ ((~ {64{_zz_step_17_f}}) & step_16_after_f));
  assign step_17_g = (step_16_after_g ^ ({64{step_17_step_add}} & step_16_after_f));
  assign step_17_after_f = {step_17_f[62 : 0],step_17_carry};
  assign step_17_after_g = step_17_g;
  assign _zz_step_18_step_swap = 2'b00;
  assign _zz_step_18_f = step_18_step_swap;
  assign step_18_f = (({64{_zz_step_18_f}} & step_17_after_g) ^ ((~ {64{_zz_step_18_f}}) & step_17_after_f));
  assign step_18_g = (step_17_after_g ^ ({64{step_18_step_add}} & step_17_after_f));
  assign step_18_after_f = {step_18_f[62 : 0],step_18_carry};
  assign step_18_after_g = step_18_g;
  assign _zz_step_19_step_swap = 2'b00;
  assign _zz_step_19_f = step_19_step_swap;
  assign step_19_f = (({64{_zz_step_19_f}} & step_18_after_g) ^ ((~ {64{_zz_step_19_f}}) & step_18_after_f));
  assign step_19_g = (step_18_after_g ^ ({64{step_19_step_add}} & step_18_after_f));
  assign step_19_after_f = {step_19_f[62 : 0],step_19_carry};
  assign step_19_after_g = step_19_g;
  assign _zz_step_20_step_swap = 2'b00;
  assign _zz_step_20_f = step_20_step_swap;
  assign step_20_f = (({64{_zz_step_20_f}} & stage_4_g) ^ ((~ {64{_zz_step_20_f}}) & stage_4_f));
  assign step_20_g = (stage_4_g ^ ({64{step_20_step_add}} & stage_4_f));
  assign step_20_after_f = {step_20_f[62 : 0],step_20_carry};
  assign step_20_after_g = step_20_g;
  assign _zz_step_21_step_swap = 2'b00;
  assign _zz_step_21_f = step_21_step_swap;
  assign step_21_f = (({64{_zz_step_21_f}} & step_20_after_g) ^ ((~ {64{_zz_step_21_f}}) & step_20_after_f));
  assign step_21_g = (step_20_after_g ^ ({64{step_21_step_add}} & step_20_after_f));
  assign step_21_after_f = {step_21_f[62 : 0],step_21_carry};
  assign step_21_after_g = step_21_g;
  assign _zz_step_22_step_swap = 2'b00;
  assign _zz_step_22_f = step_22_step_swap;
  assign step_22_f = (({64{_zz_step_22_f}} & step_21_after_g) ^ ((~ {64{_zz_step_22_f}}) & step_21_after_f));
  assign step_22_g = (step_21_after_g ^ ({64{step_22_step_add}} & step_21_after_f));
  assign step_22_after_f = {step_22_f[62 : 0],step_22_carry};
  assign step_22_after_g = step_22_g;
  assign _zz_step_23_step_swap = 2'b00;
  assign _zz_step_23_f = step_23_step_swap;
  assign step_23_f = (({64{_zz_step_23_f}} & step_22_after_g) ^ ((~ {64{_zz_step_23_f}}) & step_22_after_f));
  assign step_23_g = (step_22_after_g ^ ({64{step_23_step_add}} & step_22_after_f));
  assign step_23_after_f = {step_23_f[62 : 0],step_23_carry};
  assign step_23_after_g = step_23_g;
  assign _zz_step_24_step_swap = 2'b00;
  assign _zz_step_24_f = step_24_step_swap;
  assign step_24_f = (({64{_zz_step_24_f}} & stage_5_g) ^ ((~ {64{_zz_step_24_f}}) & stage_5_f));
  assign step_24_g = (stage_5_g ^ ({64{step_24_step_add}} & stage_5_f));
  assign step_24_after_f = {step_24_f[62 : 0],step_24_carry};
  assign step_24_after_g = step_24_g;
  assign _zz_step_25_step_swap = 2'b00;
  assign _zz_step_25_f = step_25_step_swap;
  assign step_25_f = (({64{_zz_step_25_f}} & step_24_after_g) ^ ((~ {64{_zz_step_25_f}}) & step_24_after_f));
  assign step_25_g = (step_24_after_g ^ ({64{step_25_step_add}} & step_24_after_f));
  assign step_25_after_f = {step_25_f[62 : 0],step_25_carry};
  assign step_25_after_g = step_25_g;
  assign _zz_step_26_step_swap = 2'b00;
  assign _zz_step_26_f = step_26_step_swap;
  assign step_26_f = (({64{_zz_step_26_f}} & step_25_after_g) ^ ((~ {64{_zz_step_26_f}}) & step_25_after_f));
  assign step_26_g = (step_25_after_g ^ ({64{step_26_step_add}} & step_25_after_f));
  assign step_26_after_f = {step_26_f[62 : 0],step_26_carry};
  assign step_26_after_g = step_26_g;
  assign _zz_step_27_step_swap = 2'b00;
  assign _zz_step_27_f = step_27_step_swap;
  assign step_27_f = (({64{_zz_step_27_f}} & step_26_after_g) ^ ((~ {64{_zz_step_27_f}}) & step_26_after_f));
  assign step_27_g = (step_26_after_g ^ ({64{step_27_step_add}} & step_26_after_f));
  assign step_27_after_f = {step_27_f[62 : 0],step_27_carry};
  assign step_27_after_g = step_27_g;
  assign _zz_step_28_step_swap = 2'b00;
  assign _zz_step_28_f = step_28_step_swap;
  assign step_28_f = (({64{_zz_step_28_f}} & stage_6_g) ^ ((~ {64{_zz_step_28_f}}) & stage_6_f));
  assign step_28_g = (stage_6_g ^ ({64{step_28_step_add}} & stage_6_f));
  assign step_28_after_f = {step_28_f[62 : 0],step_28_carry};
  assign step_28_after_g = step_28_g;
  assign _zz_step_29_step_swap = 2'b00;
  assign _zz_step_29_f = step_29_step_swap;
  assign step_29_f = (({64{_zz_step_29_f}} & step_28_after_g) ^ ((~ {64{_zz_step_29_f}}) & step_28_after_f));
  assign step_29_g = (step_28_after_g ^ ({64{step_29_step_add}} & step_28_after_f));
  assign step_29_after_f = {step_29_f[62 : 0],step_29_carry};
  assign step_29_after_g = step_29_g;
  assign _zz_step_30_step_swap = 2'b00;
  assign _zz_step_30_f = step_30_step_swap;
  assign step_30_f = (({64{_zz_step_30_f}} & step_29_after_g) ^ ((~ {64{_zz_step_30_f}}) & step_29_after_f));
  assign step_30_g = (step_29_after_g ^ ({64{step_30_step_add}} & step_29_after_f));
  assign step_30_after_f = {step_30_f[62 : 0],step_30_carry};
  assign step_30_after_g = step_30_g;
  assign _zz_step_31_step_swap = 2'b00;
  assign _zz_step_31_f = step_31_step_swap;
  assign step_31_f = (({64{_zz_step_31_f}} & step_30_after_g) ^ ((~ {64{_zz_step_31_f}}) & step_30_after_f));
  assign step_31_g = (step_30_after_g ^ ({64{step_31_step_add}} & step_30_after_f));
  assign step_31_after_f = {step_31_f[62 : 0],step_31_carry};
  assign step_31_after_g = step_31_g;
  assign _zz_step_32_step_swap = 2'b00;
  assign _zz_step_32_f = step_32_step_swap;
  assign step_32_f = (({64{_zz_step_32_f}} & stage_7_g) ^ ((~ {64{_zz_step_32_f}}) & stage_7_f));
  assign step_32_g = (stage_7_g ^ ({64{step_32_step_add}} & stage_7_f));
  assign step_32_after_f = {step_32_f[62 : 0],step_32_carry};
  assign step_32_after_g = step_32_g;
  assign _zz_step_33_step_swap = 2'b00;
  assign _zz_step_33_f = step_33_step_swap;
  assign step_33_f = (({64{_zz_step_33_f}} & step_32_after_g) ^ ((~ {64{_zz_step_33_f}}) & step_32_after_f));
  assign step_33_g = (step_32_after_g ^ ({64{step_33_step_add}} & step_32_after_f));
  assign step_33_after_f = {step_33_f[62 : 0],step_33_carry};
  assign step_33_after_g = step_33_g;
  assign _zz_step_34_step_swap = 2'b00;
  assign _zz_step_34_f = step_34_step_swap;
  assign step_34_f = (({64{_zz_step_34_f}} & step_33_after_g) ^ ((~ {64{_zz_step_34_f}}) & step_33_after_f));
  assign step_34_g = (step_33_after_g ^ ({64{step_34_step_add}} & step_33_after_f));
  assign step_34_after_f = {step_34_f[62 : 0],step_34_carry};
  assign step_34_after_g = step_34_g;
  assign _zz_step_35_step_swap = 2'b00;
  assign _zz_step_35_f = step_35_step_swap;
  assign step_35_f = (({64{_zz_step_35_f}} & step_34_after_g) ^ ((~ {64{_zz_step_35_f}}) & step_34_after_f));
  assign step_35_g = (step_34_after_g ^ ({64{step_35_step_add}} & step_34_after_f));
  assign step_35_after_f = {step_35_f[62 : 0],step_35_carry};
  assign step_35_after_g = step_35_g;
  assign _zz_step_36_step_swap = 2'b00;
  assign _zz_step_36_f = step_36_step_swap;
  assign step_36_f = (({64{_zz_step_36_f}} & stage_8_g) ^ ((~ {64{_zz_step_36_f}}) & stage_8_f));
  assign step_36_g = (stage_8_g ^ ({64{step_36_step_add}} & stage_8_f));
  assign step_36_after_f = {step_36_f[62 : 0],step_36_carry};
  assign step_36_after_g = step_36_g;
  assign _zz_step_37_step_swap = 2'b00;
  assign _zz_step_37_f = step_37_step_swap;
  assign step_37_f = (({64{_zz_step_37_f}} & step_36_after_g) ^ ((~ {64{_zz_step_37_f}}) & step_36_after_f));
  assign step_37_g = (step_36_after_g ^ ({64{step_37_step_add}} & step_36_after_f));
  assign step_37_after_f = {step_37_f[62 : 0],step_37_carry};
  assign step_37_after_g = step_37_g;
  assign _zz_step_38_step_swap = 2'b00;
  assign _zz_step_38_f = step_38_step_swap;
  assign step_38_f = (({64{_zz_step_38_f}} & step_37_after_g) ^ ((~ {64{_zz_step_38_f}}) & step_37_after_f));
  assign step_38_g = (step_37_after_g ^ ({64{step_38_step_add}} & step_37_after_f));
  assign step_38_after_f = {step_38_f[62 : 0],step_38_carry};
  assign step_38_after_g = step_38_g;
  assign _zz_step_39_step_swap = 2'b00;
  assign _zz_step_39_f = step_39_step_swap;
  assign step_39_f = (({64{_zz_step_39_f}} & step_38_after_g) ^ ((~ {64{_zz_step_39_f}}) & step_38_after_f));
  assign step_39_g = (step_38_after_g ^ ({64{step_39_step_add}} & step_38_after_f));
  assign step_39_after_f = {step_39_f[62 : 0],step_39_carry};
  assign step_39_after_g = step_39_g;
  assign _zz_step_40_step_swap = 2'b00;
  assign _zz_step_40_f = step_40_step_swap;
  assign step_40_f = (({64{_zz_step_40_f}} & stage_9_g) ^ ((~ {64{_zz_step_40_f}}) & stage_9_f));
  assign step_40_g = (stage_9_g ^ ({64{step_40_step_add}} & stage_9_f));
  assign step_40_after_f = {step_40_f[62 : 0],step_40_carry};
  assign step_40_after_g = step_40_g;
  assign _zz_step_41_step_swap = 2'b00;
  assign _zz_step_41_f = step_41_step_swap;
  assign step_41_f = (({64{_zz_step_41_f}} & step_40_after_g) ^ ((~ {64{_zz_step_41_f}}) & step_40_after_f));
  assign step_41_g = (step_40_after_g ^ ({64{step_41_step_add}} & step_40_after_f));
  assign step_41_after_f = {step_41_f[62 : 0],step_41_carry};
  assign step_41_after_g = step_41_g;
  assign _zz_step_42_step_swap = 2'b00;
  assign _zz_step_42_f = step_42_step_swap;
  assign step_42_f = (({64{_zz_step_42_f}} & step_41_after_g) ^ ((~ {64{_zz_step_42_f}}) & step_41_after_f));
  assign step_42_g = (step_41_after_g ^ ({64{step_42_step_add}} & step_41_after_f));
  assign step_42_after_f = {step_42_f[62 : 0],step_42_carry};
  assign step_42_after_g = step_42_g;
  assign _zz_step_43_step_swap = 2'b00;
  assign _zz_step_43_f = step_43_step_swap;
  assign step_43_f = (({64{_zz_step_43_f}} & step_42_after_g) ^ ((~ {64{_zz_step_43_f}}) & step_42_after_f));
  assign step_43_g = (step_42_after_g ^ ({64{step_43_step_add}} & step_42_after_f));
  assign step_43_after_f = {step_43_f[62 : 0],step_43_carry};
  assign step_43_after_g = step_43_g;
  assign _zz_step_44_step_swap = 2'b00;
  assign _zz_step_44_f = step_44_step_swap;
  assign step_44_f = (({64{_zz_step_44_f}} & stage_10_g) ^ ((~ {64{_zz_step_44_f}}) & stage_10_f));
  assign step_44_g = (stage_10_g ^ ({64{step_44_step_add}} & stage_10_f));
  assign step_44_after_f = {step_44_f[62 : 0],step_44_carry};
  assign step_44_after_g = step_44_g;
  assign _zz_step_45_step_swap = 2'b00;
  assign _zz_step_45_f = step_45_step_swap;
  assign step_45_f = (({64{_zz_step_45_f}} & step_44_after_g) ^ ((~ {64{_zz_step_45_f}}) & step_44_after_f));
  assign step_45_g = (step_44_after_g ^ ({64{step_45_step_add}} & step_44_after_f));
  assign step_45_after_f = {step_45_f[62 : 0],step_45_carry};
  assign step_45_after_g = step_45_g;
  assign _zz_step_46_step_swap = 2'b00;
  assign _zz_step_46_f = step_46_step_swap;
  assign step_46_f = (({64{_zz_step_46_f}} & step_45_after_g) ^ ((~ {64{_zz_step_46_f}}) & step_45_after_f));
  assign step_46_g = (step_45_after_g ^ ({64{step_46_step_add}} & step_45_after_f));
  assign step_46_after_f = {step_46_f[62 : 0],step_46_carry};
  assign step_46_after_g = step_46_g;
  assign _zz_step_47_step_swap = 2'b00;
  assign _zz_step_47_f = step_47_step_swap;
  assign step_47_f = (({64{_zz_step_47_f}} & step_46_after_g) ^ ((~ {64{_zz_step_47_f}}) & step_46_after_f));
  assign step_47_g = (step_46_after_g ^ ({64{step_47_step_add}} & step_46_after_f));
  assign step_47_after_f = {step_47_f[62 : 0],step_47_carry};
  assign step_47_after_g = step_47_g;
  assign _zz_step_48_step_swap = 2'b00;
  assign _zz_step_48_f = step_48_step_swap;
  assign step_48_f = (({64{_zz_step_48_f}} & stage_11_g) ^ ((~ {64{_zz_step_48_f}}) & stage_11_f));
  assign step_48_g = (stage_11_g ^ ({64{step_48_step_add}} & stage_11_f));
  assign step_48_after_f = {step_48_f[62 : 0],step_48_carry};
  assign step_48_after_g = step_48_g;
  assign _zz_step_49_step_swap = 2'b00;
  assign _zz_step_49_f = step_49_step_swap;
  assign step_49_f = (({64{_zz_step_49_f}} & step_48_after_g) ^ ((~ {64{_zz_step_49_f}}) & step_48_after_f));
  assign step_49_g = (step_48_after_g ^ ({64{step_49_step_add}} & step_48_after_f));
  assign step_49_after_f = {step_49_f[62 : 0],step_49_carry};
  assign step_49_after_g = step_49_g;
  assign _zz_step_50_step_swap = 2'b00;
  assign _zz_step_50_f = step_50_step_swap;
  assign step_50_f = (({64{_zz_step_50_f}} & step_49_after_g) ^ ((~ {64{_zz_step_50_f}}) & step_49_after_f));
  assign step_50_g = (step_49_after_g ^ ({64{step_50_step_add}} & step_49_after_f));
  assign step_50_after_f = {step_50_f[62 : 0],step_50_carry};
  assign step_50_after_g = step_50_g;
  assign _zz_step_51_step_swap = 2'b00;
  assign _zz_step_51_f = step_51_step_swap;
  assign step_51_f = (({64{_zz_step_51_f}} & step_50_after_g) ^ ((~ {64{_zz_step_51_f}}) & step_50_after_f));
  assign step_51_g = (step_50_after_g ^ ({64{step_51_step_add}} & step_50_after_f));
  assign step_51_after_f = {step_51_f[62 : 0],step_51_carry};
  assign step_51_after_g = step_51_g;
  assign _zz_step_52_step_swap = 2'b00;
  assign _zz_step_52_f = step_52_step_swap;
  assign step_52_f = (({64{_zz_step_52_f}} & stage_12_g) ^ ((~ {64{_zz_step_52_f}}) & stage_12_f));
  assign step_52_g = (stage_12_g ^ ({64{step_52_step_add}} & stage_12_f));
  assign step_52_after_f = {step_52_f[62 : 0],step_52_carry};
  assign step_52_after_g = step_52_g;
  assign _zz_step_53_step_swap = 2'b00;
  assign _zz_step_53_f = step_53_step_swap;
  assign step_53_f = (({64{_zz_step_53_f}} & step_52_after_g) ^ ((~ {64{_zz_step_53_f}}) & step_52_after_f));
  assign step_53_g = (step_52_after_g ^ ({64{step_53_step_add}} & step_52_after_f));
  assign step_53_after_f = {step_53_f[62 : 0],step_53_carry};
  assign step_53_after_g = step_53_g;
  assign _zz_step_54_step_swap = 2'b00;
  assign _zz_step_54_f = step_54_step_swap;
  assign step_54_f = (({64{_zz_step_54_f}} & step_53_after_g) ^ ((~ {64{_zz_step_54_f}}) & step_53_after_f));
  assign step_54_g = (step_53_after_g ^ ({64{step_54_step_add}} & step_53_after_f));
  assign step_54_after_f = {step_54_f[62 : 0],step_54_carry};
  assign step_54_after_g = step_54_g;
  assign _zz_step_55_step_swap = 2'b00;
  assign _zz_step_55_f = step_55_step_swap;
  assign step_55_f = (({64{_zz_step_55_f}} & step_54_after_g) ^ ((~ {64{_zz_step_55_f}}) & step_54_after_f));
  assign step_55_g = (step_54_after_g ^ ({64{step_55_step_add}} & step_54_after_f));
  assign step_55_after_f = {step_55_f[62 : 0],step_55_carry};
  assign step_55_after_g = step_55_g;
  assign _zz_step_56_step_swap = 2'b00;
  assign _zz_step_56_f = step_56_step_swap;
  assign step_56_f = (({64{_zz_step_56_f}} & stage_13_g) ^ ((~ {64{_zz_step_56_f}}) & stage_13_f));
  assign step_56_g = (stage_13_g ^ ({64{step_56_step_add}} & stage_13_f));
  assign step_56_after_f = {step_56_f[62 : 0],step_56_carry};
  assign step_56_after_g = step_56_g;
  assign _zz_step_57_step_swap = 2'b00;
  assign _zz_step_57_f = step_57_step_swap;
  assign step_57_f = (({64{_zz_step_57_f}} & step_56_after_g) ^ ((~ {64{_zz_step_57_f}}) & step_56_after_f));
  assign step_57_g = (step_56_after_g ^ ({64{step_57_step_add}} & step_56_after_f));
  assign step_57_after_f = {step_57_f[62 : 0],step_57_carry};
  assign step_57_after_g = step_57_g;
  assign _zz_step_58_step_swap = 2'b00;
  assign _zz_step_58_f = step_58_step_swap;
  assign step_58_f = (({64{_zz_step_58_f}} & step_57_after_g) ^ ((~ {64{_zz_step_58_f}}) & step_57_after_f));
  assign step_58_g = (step_57_after_g ^ ({64{step_58_step_add}} & step_57_after_f));
  assign step_58_after_f = {step_58_f[62 : 0],step_58_carry};
  assign step_58_after_g = step_58_g;
  assign _zz_step_59_step_swap = 2'b00;
  assign _zz_step_59_f = step_59_step_swap;
  assign step_59_f = (({64{_zz_step_59_f}} & step_58_after_g) ^ ((~ {64{_zz_step_59_f}}) & step_58_after_f));
  assign step_59_g = (step_58_after_g ^ ({64{step_59_step_add}} & step_58_after_f));
  assign step_59_after_f = {step_59_f[62 : 0],step_59_carry};
  assign step_59_after_g = step_59_g;
  assign _zz_step_60_step_swap = 2'b00;
  assign _zz_step_60_f = step_60_step_swap;
  assign step_60_f = (({64{_zz_step_60_f}} & stage_14_g) ^ ((~ {64{_zz_step_60_f}}) & stage_14_f));
  assign step_60_g = (stage_14_g ^ ({64{step_60_step_add}} & stage_14_f));
  assign step_60_after_f = {step_60_f[62 : 0],step_60_carry};
  assign step_60_after_g = step_60_g;
  assign _zz_step_61_step_swap = 2'b00;
  assign _zz_step_61_f = step_61_step_swap;
  assign step_61_f = (({64{_zz_step_61_f}} & step_60_after_g) ^ ((~ {64{_zz_step_61_f}}) & step_60_after_f));
  assign step_61_g = (step_60_after_g ^ ({64{step_61_step_add}} & step_60_after_f));
  assign step_61_after_f = {step_61_f[62 : 0],step_61_carry};
  assign step_61_after_g = step_61_g;
  assign _zz_step_62_step_swap = 2'b00;
  assign _zz_step_62_f = step_62_step_swap;
  assign step_62_f = (({64{_zz_step_62_f}} & step_61_after_g) ^ ((~ {64{_zz_step_62_f}}) & step_61_after_f));
  assign step_62_g = (step_61_after_g ^ ({64{step_62_step_add}} & step_61_after_f));
  assign step_62_after_f = {step_62_f[62 : 0],step_62_carry};
  assign step_62_after_g = step_62_g;
  assign _zz_step_63_step_swap = 2'b00;
  assign _zz_step_63_f = step_63_step_swap;
  assign step_63_f = (({64{_zz_step_63_f}} & step_62_after_g) ^ ((~ {64{_zz_step_63_f}}) & step_62_after_f));
  assign step_63_g = (step_62_after_g ^ ({64{step_63_step_add}} & step_62_after_f));
  assign step_63_after_f = {step_63_f[62 : 0],step_63_carry};
  assign step_63_after_g = step_63_g;
  assign _zz_step_64_step_swap = 2'b00;
  assign _zz_step_64_f = step_64_step_swap;
  assign step_64_f = (({64{_zz_step_64_f}} & stage_15_g) ^ ((~ {64{_zz_step_64_f}}) & stage_15_f));
  assign step_64_g = (stage_15_g ^ ({64{step_64_step_add}} & stage_15_f));
  assign step_64_after_f = {step_64_f[62 : 0],step_64_carry};
  assign step_64_after_g = step_64_g;
  assign _zz_step_65_step_swap = 2'b00;
  assign _zz_step_65_f = step_65_step_swap;
  assign step_65_f = (({64{_zz_step_65_f}} & step_64_after_g) ^ ((~ {64{_zz_step_65_f}}) & step_64_after_f));
  assign step_65_g = (step_64_after_g ^ ({64{step_65_step_add}} & step_64_after_f));
  assign step_65_after_f = {step_65_f[62 : 0],step_65_carry};
  assign step_65_after_g = step_65_g;
  assign _zz_step_66_step_swap = 2'b00;
  assign _zz_step_66_f = step_66_step_swap;
  assign step_66_f = (({64{_zz_step_66_f}} & step_65_after_g) ^ ((~ {64{_zz_step_66_f}}) & step_65_after_f));
  assign step_66_g = (step_65_after_g ^ ({64{step_66_step_add}} & step_65_after_f));
  assign step_66_after_f = {step_66_f[62 : 0],step_66_carry};
  assign step_66_after_g = step_66_g;
  assign _zz_step_67_step_swap = 2'b00;
  assign _zz_step_67_f = step_67_step_swap;
  assign step_67_f = (({64{_zz_step_67_f}} & step_66_after_g) ^ ((~ {64{_zz_step_67_f}}) & step_66_after_f));
  assign step_67_g = (step_66_after_g ^ ({64{step_67_step_add}} & step_66_after_f));
  assign step_67_after_f = {step_67_f[62 : 0],step_67_carry};
  assign step_67_after_g = step_67_g;
  assign _zz_step_68_step_swap = 2'b00;
  assign _zz_step_68_f = step_68_step_swap;
  assign step_68_f = (({64{_zz_step_68_f}} & stage_16_g) ^ ((~ {64{_zz_step_68_f}}) & stage_16_f));
  assign step_68_g = (stage_16_g ^ ({64{step_68_step_add}} & stage_16_f));
  assign step_68_after_f = {step_68_f[62 : 0],step_68_carry};
  assign step_68_after_g = step_68_g;
  assign _zz_step_69_step_swap = 2'b00;
  assign _zz_step_69_f = step_69_step_swap;
  assign step_69_f = (({64{_zz_step_69_f}} & step_68_after_g) ^ ((~ {64{_zz_step_69_f}}) & step_68_after_f));
  assign step_69_g = (step_68_after_g ^ ({64{step_69_step_add}} & step_68_after_f));
  assign step_69_after_f = {step_69_f[62 : 0],step_69_carry};
  assign step_69_after_g = step_69_g;
  assign _zz_step_70_step_swap = 2'b00;
  assign _zz_step_70_f = step_70_step_swap;
  assign step_70_f = (({64{_zz_step_70_f}} & step_69_after_g) ^ ((~ {64{_zz_step_70_f}}) & step_69_after_f));
  assign step_70_g = (step_69_after_g ^ ({64{step_70_step_add}} & step_69_after_f));
  assign step_70_after_f = {step_70_f[62 : 0],step_70_carry};
  assign step_70_after_g = step_70_g;
  assign _zz_step_71_step_swap = 2'b00;
  assign _zz_step_71_f = step_71_step_swap;
  assign step_71_f = (({64{_zz_step_71_f}} & step_70_after_g) ^ ((~ {64{_zz_step_71_f}}) & step_70_after_f));
  assign step_71_g = (step_70_after_g ^ ({64{step_71_step_add}} & step_70_after_f));
  assign step_71_after_f = {step_71_f[62 : 0],step_71_carry};
  assign step_71_after_g = step_71_g;
  assign _zz_step_72_step_swap = 2'b00;
  assign _zz_step_72_f = step_72_step_swap;
  assign step_72_f = (({64{_zz_step_72_f}} & stage_17_g) ^ ((~ {64{_zz_step_72_f}}) & stage_17_f));
  assign step_72_g = (stage_17_g ^ ({64{step_72_step_add}} & stage_17_f));
  assign step_72_after_f = {step_72_f[62 : 0],step_72_carry};
  assign step_72_after_g = step_72_g;
  assign _zz_step_73_step_swap = 2'b00;
  assign _zz_step_73_f = step_73_step_swap;
  assign step_73_f = (({64{_zz_step_73_f}} & step_72_after_g) ^ ((~ {64{_zz_step_73_f}}) & step_72_after_f));
  assign step_73_g = (step_72_after_g ^ ({64{step_73_step_add}} & step_72_after_f));
  assign step_73_after_f = {step_73_f[62 : 0],step_73_carry};
  assign step_73_after_g = step_73_g;
  assign _zz_step_74_step_swap = 2'b00;
  assign _zz_step_74_f = step_74_step_swap;
  assign step_74_f = (({64{_zz_step_74_f}} & step_73_after_g) ^ ((~ {64{_zz_step_74_f}}) & step_73_after_f));
  assign step_74_g = (step_73_after_g ^ ({64{step_74_step_add}} & step_73_after_f));
  assign step_74_after_f = {step_74_f[62 : 0],step_74_carry};
  assign step_74_after_g = step_74_g;
  assign _zz_step_75_step_swap = 2'b00;
  assign _zz_step_75_f = step_75_step_swap;
  assign step_75_f = (({64{_zz_step_75_f}} & step_74_after_g) ^ ((~ {64{_zz_step_75_f}}) & step_74_after_f));
  assign step_75_g = (step_74_after_g ^ ({64{step_75_step_add}} & step_74_after_f));
  assign step_75_after_f = {step_75_f[62 : 0],step_75_carry};
  assign step_75_after_g = step_75_g;
  assign _zz_step_76_step_swap = 2'b00;
  assign _zz_step_76_f = step_76_step_swap;
  assign step_76_f = (({64{_zz_step_76_f}} & stage_18_g) ^ ((~ {64{_zz_step_76_f}}) & stage_18_f));
  assign step_76_g = (stage_18_g ^ ({64{step_76_step_add}} & stage_18_f));
  assign step_76_after_f = {step_76_f[62 : 0],step_76_carry};
  assign step_76_after_g = step_76_g;
  assign _zz_step_77_step_swap = 2'b00;
  assign _zz_step_77_f = step_77_step_swap;
  assign step_77_f = (({64{_zz_step_77_f}} & step_76_after_g) ^ ((~ {64{_zz_step_77_f}}) & step_76_after_f));
  assign step_77_g = (step_76_after_g ^ ({64{step_77_step_add}} & step_76_after_f));
  assign step_77_after_f = {step_77_f[62 : 0],step_77_carry};
  assign step_77_after_g = step_77_g;
  assign _zz_step_78_step_swap = 2'b00;
  assign _zz_step_78_f = step_78_step_swap;
  assign step_78_f = (({64{_zz_step_78_f}} & step_77_after_g) ^ ((~ {64{_zz_step_78_f}}) & step_77_after_f));
  assign step_78_g = (step_77_after_g ^ ({64{step_78_step_add}} & step_77_after_f));
  assign step_78_after_f = {step_78_f[62 : 0],step_78_carry};
  assign step_78_after_g = step_78_g;
  assign _zz_step_79_step_swap = 2'b00;
  assign _zz_step_79_f = step_79_step_swap;
  assign step_79_f = (({64{_zz_step_79_f}} & step_78_after_g) ^ ((~ {64{_zz_step_79_f}}) & step_78_after_f));
  assign step_79_g = (step_78_after_g ^ ({64{step_79_step_add}} & step_78_after_f));
  assign step_79_after_f = {step_79_f[62 : 0],step_79_carry};
  assign step_79_after_g = step_79_g;
  assign _zz_step_80_step_swap = 2'b00;
  assign _zz_step_80_f = step_80_step_swap;
  assign step_80_f = (({64{_zz_step_80_f}} & stage_19_g) ^ ((~ {64{_zz_step_80_f}}) & stage_19_f));
  assign step_80_g = (stage_19_g ^ ({64{step_80_step_add}} & stage_19_f));
  assign step_80_after_f = {step_80_f[62 : 0],step_80_carry};
  assign step_80_after_g = step_80_g;
  assign _zz_step_81_step_swap = 2'b00;
  assign _zz_step_81_f = step_81_step_swap;
  assign step_81_f = (({64{_zz_step_81_f}} & step_80_after_g) ^ ((~ {64{_zz_step_81_f}}) & step_80_after_f));
  assign step_81_g = (step_80_after_g ^ ({64{step_81_step_add}} & step_80_after_f));
  assign step_81_after_f = {step_81_f[62 : 0],step_81_carry};
  assign step_81_after_g = step_81_g;
  assign _zz_step_82_step_swap = 2'b00;
  assign _zz_step_82_f = step_82_step_swap;
  assign step_82_f = (({64{_zz_step_82_f}} & step_81_after_g) ^ ((~ {64{_zz_step_82_f}}) & step_81_after_f));
  assign step_82_g = (step_81_after_g ^ ({64{step_82_step_add}} & step_81_after_f));
  assign step_82_after_f = {step_82_f[62 : 0],step_82_carry};
  assign step_82_after_g = step_82_g;
  assign _zz_step_83_step_swap = 2'b00;
  assign _zz_step_83_f = step_83_step_swap;
  assign step_83_f = (({64{_zz_step_83_f}} & step_82_after_g) ^ ((~ {64{_zz_step_83_f}}) & step_82_after_f));
  assign step_83_g = (step_82_after_g ^ ({64{step_83_step_add}} & step_82_after_f));
  assign step_83_after_f = {step_83_f[62 : 0],step_83_carry};
  assign step_83_after_g = step_83_g;
  assign _zz_step_84_step_swap = 2'b00;
  assign _zz_step_84_f = step_84_step_swap;
  assign step_84_f = (({64{_zz_step_84_f}} & stage_20_g) ^ ((~ {64{_zz_step_84_f}}) & stage_20_f));
  assign step_84_g = (stage_20_g ^ ({64{step_84_step_add}} & stage_20_f));
  assign step_84_after_f = {step_84_f[62 : 0],step_84_carry};
  assign step_84_after_g = step_84_g;
  assign _zz_step_85_step_swap = 2'b00;
  assign _zz_step_85_f = step_85_step_swap;
  assign step_85_f = (({64{_zz_step_85_f}} & step_84_after_g) ^ ((~ {64{_zz_step_85_f}}) & step_84_after_f));
  assign step_85_g = (step_84_after_g ^ ({64{step_85_step_add}} & step_84_after_f));
  assign step_85_after_f = {step_85_f[62 : 0],step_85_carry};
  assign step_85_after_g = step_85_g;
  assign _zz_step_86_step_swap = 2'b00;
  assign _zz_step_86_f = step_86_step_swap;
  assign step_86_f = (({64{_zz_step_86_f}} & step_85_after_g) ^ ((~ {64{_zz_step_86_f}}) & step_85_after_f));
  assign step_86_g = (step_85_after_g ^ ({64{step_86_step_add}} & step_85_after_f));
  assign step_86_after_f = {step_86_f[62 : 0],step_86_carry};
  assign step_86_after_g = step_86_g;
  assign _zz_step_87_step_swap = 2'b00;
  assign _zz_step_87_f = step_87_step_swap;
  assign step_87_f = (({64{_zz_step_87_f}} & step_86_after_g) ^ ((~ {64{_zz_step_87_f}}) & step_86_after_f));
  assign step_87_g = (step_86_after_g ^ ({64{step_87_step_add}} & step_86_after_f));
  assign step_87_after_f = {step_87_f[62 : 0],step_87_carry};
  assign step_87_after_g = step_87_g;
  assign _zz_step_88_step_swap = 2'b00;
  assign _zz_step_88_f = step_88_step_swap;
  assign step_88_f = (({64{_zz_step_88_f}} & stage_21_g) ^ ((~ {64{_zz_step_88_f}}) & stage_21_f));
  assign step_88_g = (stage_21_g ^ ({64{step_88_step_add}} & stage_21_f));
  assign step_88_after_f = {step_88_f[62 : 0],step_88_carry};
  assign step_88_after_g = step_88_g;
  assign _zz_step_89_step_swap = 2'b00;
  assign _zz_step_89_f = step_89_step_swap;
  assign step_89_f = (({64{_zz_step_89_f}} & step_88_after_g) ^ ((~ {64{_zz_step_89_f}}) & step_88_after_f));
  assign step_89_g = (step_88_after_g ^ ({64{step_89_step_add}} & step_88_after_f));
  assign step_89_after_f = {step_89_f[62 : 0],step_89_carry};
  assign step_89_after_g = step_89_g;
  assign _zz_step_90_step_swap = 2'b00;
  assign _zz_step_90_f = step_90_step_swap;
  assign step_90_f = (({64{_zz_step_90_f}} & step_89_after_g) ^ ((~ {64{_zz_step_90_f}}) & step_89_after_f));
  assign step_90_g = (step_89_after_g ^ ({64{step_90_step_add}} & step_89_after_f));
  assign step_90_after_f = {step_90_f[62 : 0],step_90_carry};
  assign step_90_after_g = step_90_g;
  assign _zz_step_91_step_swap = 2'b00;
  assign _zz_step_91_f = step_91_step_swap;
  assign step_91_f = (({64{_zz_step_91_f}} & step_90_after_g) ^ ((~ {64{_zz_step_91_f}}) & step_90_after_f));
  assign step_91_g = (step_90_after_g ^ ({64{step_91_step_add}} & step_90_after_f));
  assign step_91_after_f = {step_91_f[62 : 0],step_91_carry};
  assign step_91_after_g = step_91_g;
  assign _zz_step_92_step_swap = 2'b00;
  assign _zz_step_92_f = step_92_step_swap;
  assign step_92_f = (({64{_zz_step_92_f}} & stage_22_g) ^ ((~ {64{_zz_step_92_f}}) & stage_22_f));
  assign step_92_g = (stage_22_g ^ ({64{step_92_step_add}} & stage_22_f));
  assign step_92_after_f = {step_92_f[62 : 0],step_92_carry};
  assign step_92_after_g = step_92_g;
  assign _zz_step_93_step_swap = 2'b00;
  assign _zz_step_93_f = step_93_step_swap;
  assign step_93_f = (({64{_zz_step_93_f}} & step_92_after_g) ^ ((~ {64{_zz_step_93_f}}) & step_92_after_f));
  assign step_93_g = (step_92_after_g ^ ({64{step_93_step_add}} & step_92_after_f));
  assign step_93_after_f = {step_93_f[62 : 0],step_93_carry};
  assign step_93_after_g = step_93_g;
  assign _zz_step_94_step_swap = 2'b00;
  assign _zz_step_94_f = step_94_step_swap;
  assign step_94_f = (({64{_zz_step_94_f}} & step_93_after_g) ^ ((~ {64{_zz_step_94_f}}) & step_93_after_f));
  assign step_94_g = (step_93_after_g ^ ({64{step_94_step_add}} & step_93_after_f));
  assign step_94_after_f = {step_94_f[62 : 0],step_94_carry};
  assign step_94_after_g = step_94_g;
  assign _zz_step_95_step_swap = 2'b00;
  assign _zz_step_95_f = step_95_step_swap;
  assign step_95_f = (({64{_zz_step_95_f}} & step_94_after_g) ^ ((~ {64{_zz_step_95_f}}) & step_94_after_f));
  assign step_95_g = (step_94_after_g ^ ({64{step_95_step_add}} & step_94_after_f));
  assign step_95_after_f = {step_95_f[62 : 0],step_95_carry};
  assign step_95_after_g = step_95_g;
  assign _zz_step_96_step_swap = 2'b00;
  assign _zz_step_96_f = step_96_step_swap;
  assign step_96_f = (({64{_zz_step_96_f}} & stage_23_g) ^ ((~ {64{_zz_step_96_f}}) & stage_23_f));
  assign step_96_g = (stage_23_g ^ ({64{step_96_step_add}} & stage_23_f));
  assign step_96_after_f = {step_96_f[62 : 0],step_96_carry};
  assign step_96_after_g = step_96_g;
  assign _zz_step_97_step_swap = 2'b00;
  assign _zz_step_97_f = step_97_step_swap;
  assign step_97_f = (({64{_zz_step_97_f}} & step_96_after_g) ^ ((~ {64{_zz_step_97_f}}) & step_96_after_f));
  assign step_97_g = (step_96_after_g ^ ({64{step_97_step_add}} & step_96_after_f));
  assign step_97_after_f = {step_97_f[62 : 0],step_97_carry};
  assign step_97_after_g = step_97_g;
  assign _zz_step_98_step_swap = 2'b00;
  assign _zz_step_98_f = step_98_step_swap;
  assign step_98_f = (({64{_zz_step_98_f}} & step_97_after_g) ^ ((~ {64{_zz_step_98_f}}) & step_97_after_f));
  assign step_98_g = (step_97_after_g ^ ({64{step_98_step_add}} & step_97_after_f));
  assign step_98_after_f = {step_98_f[62 : 0],step_98_carry};
  assign step_98_after_g = step_98_g;
  assign _zz_step_99_step_swap = 2'b00;
  assign _zz_step_99_f = step_99_step_swap;
  assign step_99_f = (({64{_zz_step_99_f}} & step_98_after_g) ^ ((~ {64{_zz_step_99_f}}) & step_98_after_f));
  assign step_99_g = (step_98_after_g ^ ({64{step_99_step_add}} & step_98_after_f));
  assign step_99_after_f = {step_99_f[62 : 0],step_99_carry};
  assign step_99_after_g = step_99_g;
  assign _zz_step_100_step_swap = 2'b00;
  assign _zz_step_100_f = step_100_step_swap;
  assign step_100_f = (({64{_zz_step_100_f}} & stage_24_g) ^ ((~ {64{_zz_step_100_f}}) & stage_24_f));
  assign step_100_g = (stage_24_g ^ ({64{step_100_step_add}} & stage_24_f));
  assign step_100_after_f = {step_100_f[62 : 0],step_100_carry};
  assign step_100_after_g = step_100_g;
  assign _zz_step_101_step_swap = 2'b00;
  assign _zz_step_101_f = step_101_step_swap;
  assign step_101_f = (({64{_zz_step_101_f}} & step_100_after_g) ^ ((~ {64{_zz_step_101_f}}) & step_100_after_f));
  assign step_101_g = (step_100_after_g ^ ({64{step_101_step_add}} & step_100_after_f));
  assign step_101_after_f = {step_101_f[62 : 0],step_101_carry};
  assign step_101_after_g = step_101_g;
  assign _zz_step_102_step_swap = 2'b00;
  assign _zz_step_102_f = step_102_step_swap;
  assign step_102_f = (({64{_zz_step_102_f}} & step_101_after_g) ^ ((~ {64{_zz_step_102_f}}) & step_101_after_f));
  assign step_102_g = (step_101_after_g ^ ({64{step_102_step_add}} & step_101_after_f));
  assign step_102_after_f = {step_102_f[62 : 0],step_102_carry};
  assign step_102_after_g = step_102_g;
  assign _zz_step_103_step_swap = 2'b00;
  assign _zz_step_103_f = step_103_step_swap;
  assign step_103_f = (({64{_zz_step_103_f}} & step_102_after_g) ^ ((~ {64{_zz_step_103_f}}) & step_102_after_f));
  assign step_103_g = (step_102_after_g ^ ({64{step_103_step_add}} & step_102_after_f));
  assign step_103_after_f = {step_103_f[62 : 0],step_103_carry};
  assign step_103_after_g = step_103_g;
  assign io_output_f = _zz_io_output_f[103 : 40];
  assign io_output_g = _zz_io_output_g[103 : 40];
  always @(posedge clk) begin
    startAtStage_1 <= startAtStage_0;
    startAtStage_2 <= startAtStage_1;
    startAtStage_3 <= startAtStage_2;
    startAtStage_4 <= startAtStage_3;
    startAtStage_5 <= startAtStage_4;
    startAtStage_6 <= startAtStage_5;
    startAtStage_7 <= startAtStage_6;
    startAtStage_8 <= startAtStage_7;
    startAtStage_9 <= startAtStage_8;
    startAtStage_10 <= startAtStage_9;
    startAtStage_11 <= startAtStage_10;
    startAtStage_12 <= startAtStage_11;
    startAtStage_13 <= startAtStage_12;
    startAtStage_14 <= startAtStage_13;
    startAtStage_15 <= startAtStage_14;
    startAtStage_16 <= startAtStage_15;
    startAtStage_17 <= startAtStage_16;
    startAtStage_18 <= startAtStage_17;
    startAtStage_19 <= startAtStage_18;
    startAtStage_20 <= startAtStage_19;
    startAtStage_21 <= startAtStage_20;
    startAtStage_22 <= startAtStage_21;
    startAtStage_23 <= startAtStage_22;
    startAtStage_24 <= startAtStage_23;
    startAtStage_25 <= startAtStage_24;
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
    if(startAtStage_4) begin
      step_16_step_swap <= io_steps_16_swap;
      step_16_step_add <= io_steps_16_add;
    end
    if(io_clear) begin
      step_16_step_swap <= _zz_step_16_step_swap[0];
      step_16_step_add <= _zz_step_16_step_swap[1];
    end
    step_16_carry <= step_16_f[63];
    if(startAtStage_4) begin
      step_17_step_swap <= io_steps_17_swap;
      step_17_step_add <= io_steps_17_add;
    end
    if(io_clear) begin
      step_17_step_swap <= _zz_step_17_step_swap[0];
      step_17_step_add <= _zz_step_17_step_swap[1];
    end
    step_17_carry <= step_17_f[63];
    if(startAtStage_4) begin
      step_18_step_swap <= io_steps_18_swap;
      step_18_step_add <= io_steps_18_add;
    end
    if(io_clear) begin
      step_18_step_swap <= _zz_step_18_step_swap[0];
      step_18_step_add <= _zz_step_18_step_swap[1];
    end
    step_18_carry <= step_18_f[63];
    if(startAtStage_4) begin
      step_19_step_swap <= io_steps_19_swap;
      step_19_step_add <= io_steps_19_add;
    end
    if(io_clear) begin
      step_19_step_swap <= _zz_step_19_step_swap[0];
      step_19_step_add <= _zz_step_19_step_swap[1];
    end
    step_19_carry <= step_19_f[63];
    stage_4_f <= step_19_after_f;
    stage_4_g <= step_19_after_g;
    if(startAtStage_5) begin
      step_20_step_swap <= io_steps_20_swap;
      step_20_step_add <= io_steps_20_add;
    end
    if(io_clear) begin
      step_20_step_swap <= _zz_step_20_step_swap[0];
      step_20_step_add <= _zz_step_20_step_swap[1];
    end
    step_20_carry <= step_20_f[63];
    if(startAtStage_5) begin
      step_21_step_swap <= io_steps_21_swap;
      step_21_step_add <= io_steps_21_add;
    end
    if(io_clear) begin
      step_21_step_swap <= _zz_step_21_step_swap[0];
      step_21_step_add <= _zz_step_21_step_swap[1];
    end
    step_21_carry <= step_21_f[63];
    if(startAtStage_5) begin
      step_22_step_swap <= io_steps_22_swap;
      step_22_step_add <= io_steps_22_add;
    end
    if(io_clear) begin
      step_22_step_swap <= _zz_step_22_step_swap[0];
      step_22_step_add <= _zz_step_22_step_swap[1];
    end
    step_22_carry <= step_22_f[63];
    if(startAtStage_5) begin
      step_23_step_swap <= io_steps_23_swap;
      step_23_step_add <= io_steps_23_add;
    end
    if(io_clear) begin
      step_23_step_swap <= _zz_step_23_step_swap[0];
      step_23_step_add <= _zz_step_23_step_swap[1];
    end
    step_23_carry <= step_23_f[63];
    stage_5_f <= step_23_after_f;
    stage_5_g <= step_23_after_g;
    if(startAtStage_6) begin
      step_24_step_swap <= io_steps_24_swap;
      step_24_step_add <= io_steps_24_add;
    end
    if(io_clear) begin
      step_24_step_swap <= _zz_step_24_step_swap[0];
      step_24_step_add <= _zz_step_24_step_swap[1];
    end
    step_24_carry <= step_24_f[63];
    if(startAtStage_6) begin
      step_25_step_swap <= io_steps_25_swap;
      step_25_step_add <= io_steps_25_add;
    end
    if(io_clear) begin
      step_25_step_swap <= _zz_step_25_step_swap[0];
      step_25_step_add <= _zz_step_25_step_swap[1];
    end
    step_25_carry <= step_25_f[63];
    if(startAtStage_6) begin
      step_26_step_swap <= io_steps_26_swap;
      step_26_step_add <= io_steps_26_add;
    end
    if(io_clear) begin
      step_26_step_swap <= _zz_step_26_step_swap[0];
      step_26_step_add <= _zz_step_26_step_swap[1];
    end
    step_26_carry <= step_26_f[63];
    if(startAtStage_6) begin
      step_27_step_swap <= io_steps_27_swap;
      step_27_step_add <= io_steps_27_add;
    end
    if(io_clear) begin
      step_27_step_swap <= _zz_step_27_step_swap[0];
      step_27_step_add <= _zz_step_27_step_swap[1];
    end
    step_27_carry <= step_27_f[63];
    stage_6_f <= step_27_after_f;
    stage_6_g <= step_27_after_g;
    if(startAtStage_7) begin
      step_28_step_swap <= io_steps_28_swap;
      step_28_step_add <= io_steps_28_add;
    end
    if(io_clear) begin
      step_28_step_swap <= _zz_step_28_step_swap[0];
      step_28_step_add <= _zz_step_28_step_swap[1];
    end
    step_28_carry <= step_28_f[63];
    if(startAtStage_7) begin
      step_29_step_swap <= io_steps_29_swap;
      step_29_step_add <= io_steps_29_add;
    end
    if(io_clear) begin
      step_29_step_swap <= _zz_step_29_step_swap[0];
      step_29_step_add <= _zz_step_29_step_swap[1];
    end
    step_29_carry <= step_29_f[63];
    if(startAtStage_7) begin
      step_30_step_swap <= io_steps_30_swap;
      step_30_step_add <= io_steps_30_add;
    end
    if(io_clear) begin
      step_30_step_swap <= _zz_step_30_step_swap[0];
      step_30_step_add <= _zz_step_30_step_swap[1];
    end
    step_30_carry <= step_30_f[63];
    if(startAtStage_7) begin
      step_31_step_swap <= io_steps_31_swap;
      step_31_step_add <= io_steps_31_add;
    end
    if(io_clear) begin
      step_31_step_swap <= _zz_step_31_step_swap[0];
      step_31_step_add <= _zz_step_31_step_swap[1];
    end
    step_31_carry <= step_31_f[63];
    stage_7_f <= step_31_after_f;
    stage_7_g <= step_31_after_g;
    if(startAtStage_8) begin
      step_32_step_swap <= io_steps_32_swap;
      step_32_step_add <= io_steps_32_add;
    end
    if(io_clear) begin
      step_32_step_swap <= _zz_step_32_step_swap[0];
      step_32_step_add <= _zz_step_32_step_swap[1];
    end
    step_32_carry <= step_32_f[63];
    if(startAtStage_8) begin
      step_33_step_swap <= io_steps_33_swap;
      step_33_step_add <= io_steps_33_add;
    end
    if(io_clear) begin
      step_33_step_swap <= _zz_step_33_step_swap[0];
      step_33_step_add <= _zz_step_33_step_swap[1];
    end
    step_33_carry <= step_33_f[63];
    if(startAtStage_8) begin
      step_34_step_swap <= io_steps_34_swap;
      step_34_step_add <= io_steps_34_add;
    end
    if(io_clear) begin
      step_34_step_swap <= _zz_step_34_step_swap[0];
      step_34_step_add <= _zz_step_34_step_swap[1];
    end
    step_34_carry <= step_34_f[63];
    if(startAtStage_8) begin
      step_35_step_swap <= io_steps_35_swap;
      step_35_step_add <= io_steps_35_add;
    end
    if(io_clear) begin
      step_35_step_swap <= _zz_step_35_step_swap[0];
      step_35_step_add <= _zz_step_35_step_swap[1];
    end
    step_35_carry <= step_35_f[63];
    stage_8_f <= step_35_after_f;
    stage_8_g <= step_35_after_g;
    if(startAtStage_9) begin
      step_36_step_swap <= io_steps_36_swap;
      step_36_step_add <= io_steps_36_add;
    end
    if(io_clear) begin
      step_36_step_swap <= _zz_step_36_step_swap[0];
      step_36_step_add <= _zz_step_36_step_swap[1];
    end
    step_36_carry <= step_36_f[63];
    if(startAtStage_9) begin
      step_37_step_swap <= io_steps_37_swap;
      step_37_step_add <= io_steps_37_add;
    end
    if(io_clear) begin
      step_37_step_swap <= _zz_step_37_step_swap[0];
      step_37_step_add <= _zz_step_37_step_swap[1];
    end
    step_37_carry <= step_37_f[63];
    if(startAtStage_9) begin
      step_38_step_swap <= io_steps_38_swap;
      step_38_step_add <= io_steps_38_add;
    end
    if(io_clear) begin
      step_38_step_swap <= _zz_step_38_step_swap[0];
      step_38_step_add <= _zz_step_38_step_swap[1];
    end
    step_38_carry <= step_38_f[63];
    if(startAtStage_9) begin
      step_39_step_swap <= io_steps_39_swap;
      step_39_step_add <= io_steps_39_add;
    end
    if(io_clear) begin
      step_39_step_swap <= _zz_step_39_step_swap[0];
      step_39_step_add <= _zz_step_39_step_swap[1];
    end
    step_39_carry <= step_39_f[63];
    stage_9_f <= step_39_after_f;
    stage_9_g <= step_39_after_g;
    if(startAtStage_10) begin
      step_40_step_swap <= io_steps_40_swap;
      step_40_step_add <= io_steps_40_add;
    end
    if(io_clear) begin
      step_40_step_swap <= _zz_step_40_step_swap[0];
      step_40_step_add <= _zz_step_40_step_swap[1];
    end
    step_40_carry <= step_40_f[63];
    if(startAtStage_10) begin
      step_41_step_swap <= io_steps_41_swap;
      step_41_step_add <= io_steps_41_add;
    end
    if(io_clear) begin
      step_41_step_swap <= _zz_step_41_step_swap[0];
      step_41_step_add <= _zz_step_41_step_swap[1];
    end
    step_41_carry <= step_41_f[63];
    if(startAtStage_10) begin
      step_42_step_swap <= io_steps_42_swap;
      step_42_step_add <= io_steps_42_add;
    end
    if(io_clear) begin
      step_42_step_swap <= _zz_step_42_step_swap[0];
      step_42_step_add <= _zz_step_42_step_swap[1];
    end
    step_42_carry <= step_42_f[63];
    if(startAtStage_10) begin
      step_43_step_swap <= io_steps_43_swap;
      step_43_step_add <= io_steps_43_add;
    end
    if(io_clear) begin
      step_43_step_swap <= _zz_step_43_step_swap[0];
      step_43_step_add <= _zz_step_43_step_swap[1];
    end
    step_43_carry <= step_43_f[63];
    stage_10_f <= step_43_after_f;
    stage_10_g <= step_43_after_g;
    if(startAtStage_11) begin
      step_44_step_swap <= io_steps_44_swap;
      step_44_step_add <= io_steps_44_add;
    end
    if(io_clear) begin
      step_44_step_swap <= _zz_step_44_step_swap[0];
      step_44_step_add <= _zz_step_44_step_swap[1];
    end
    step_44_carry <= step_44_f[63];
    if(startAtStage_11) begin
      step_45_step_swap <= io_steps_45_swap;
      step_45_step_add <= io_steps_45_add;
    end
    if(io_clear) begin
      step_45_step_swap <= _zz_step_45_step_swap[0];
      step_45_step_add <= _zz_step_45_step_swap[1];
    end
    step_45_carry <= step_45_f[63];
    if(startAtStage_11) begin
      step_46_step_swap <= io_steps_46_swap;
      step_46_step_add <= io_steps_46_add;
    end
    if(io_clear) begin
      step_46_step_swap <= _zz_step_46_step_swap[0];
      step_46_step_add <= _zz_step_46_step_swap[1];
    end
    step_46_carry <= step_46_f[63];
    if(startAtStage_11) begin
      step_47_step_swap <= io_steps_47_swap;
      step_47_step_add <= io_steps_47_add;
    end
    if(io_clear) begin
      step_47_step_swap <= _zz_step_47_step_swap[0];
      step_47_step_add <= _zz_step_47_step_swap[1];
    end
    step_47_carry <= step_47_f[63];
    stage_11_f <= step_47_after_f;
    stage_11_g <= step_47_after_g;
    if(startAtStage_12) begin
      step_48_step_swap <= io_steps_48_swap;
      step_48_step_add <= io_steps_48_add;
    end
    if(io_clear) begin
      step_48_step_swap <= _zz_step_48_step_swap[0];
      step_48_step_add <= _zz_step_48_step_swap[1];
    end
    step_48_carry <= step_48_f[63];
    if(startAtStage_12) begin
      step_49_step_swap <= io_steps_49_swap;
      step_49_step_add <= io_steps_49_add;
    end
    if(io_clear) begin
      step_49_step_swap <= _zz_step_49_step_swap[0];
      step_49_step_add <= _zz_step_49_step_swap[1];
    end
    step_49_carry <= step_49_f[63];
    if(startAtStage_12) begin
      step_50_step_swap <= io_steps_50_swap;
      step_50_step_add <= io_steps_50_add;
    end
    if(io_clear) begin
      step_50_step_swap <= _zz_step_50_step_swap[0];
      step_50_step_add <= _zz_step_50_step_swap[1];
    end
    step_50_carry <= step_50_f[63];
    if(startAtStage_12) begin
      step_51_step_swap <= io_steps_51_swap;
      step_51_step_add <= io_steps_51_add;
    end
    if(io_clear) begin
      step_51_step_swap <= _zz_step_51_step_swap[0];
      step_51_step_add <= _zz_step_51_step_swap[1];
    end
    step_51_carry <= step_51_f[63];
    stage_12_f <= step_51_after_f;
    stage_12_g <= step_51_after_g;
    if(startAtStage_13) begin
      step_52_step_swap <= io_steps_52_swap;
      step_52_step_add <= io_steps_52_add;
    end
    if(io_clear) begin
      step_52_step_swap <= _zz_step_52_step_swap[0];
      step_52_step_add <= _zz_step_52_step_swap[1];
    end
    step_52_carry <= step_52_f[63];
    if(startAtStage_13) begin
      step_53_step_swap <= io_steps_53_swap;
      step_53_step_add <= io_steps_53_add;
    end
    if(io_clear) begin
      step_53_step_swap <= _zz_step_53_step_swap[0];
      step_53_step_add <= _zz_step_53_step_swap[1];
    end
    step_53_carry <= step_53_f[63];
    if(startAtStage_13) begin
      step_54_step_swap <= io_steps_54_swap;
      step_54_step_add <= io_steps_54_add;
    end
    if(io_clear) begin
      step_54_step_swap <= _zz_step_54_step_swap[0];
      step_54_step_add <= _zz_step_54_step_swap[1];
    end
    step_54_carry <= step_54_f[63];
    if(startAtStage_13) begin
      step_55_step_swap <= io_steps_55_swap;
      step_55_step_add <= io_steps_55_add;
    end
    if(io_clear) begin
      step_55_step_swap <= _zz_step_55_step_swap[0];
      step_55_step_add <= _zz_step_55_step_swap[1];
    end
    step_55_carry <= step_55_f[63];
    stage_13_f <= step_55_after_f;
    stage_13_g <= step_55_after_g;
    if(startAtStage_14) begin
      step_56_step_swap <= io_steps_56_swap;
      step_56_step_add <= io_steps_56_add;
    end
    if(io_clear) begin
      step_56_step_swap <= _zz_step_56_step_swap[0];
      step_56_step_add <= _zz_step_56_step_swap[1];
    end
    step_56_carry <= step_56_f[63];
    if(startAtStage_14) begin
      step_57_step_swap <= io_steps_57_swap;
      step_57_step_add <= io_steps_57_add;
    end
    if(io_clear) begin
      step_57_step_swap <= _zz_step_57_step_swap[0];
      step_57_step_add <= _zz_step_57_step_swap[1];
    end
    step_57_carry <= step_57_f[63];
    if(startAtStage_14) begin
      step_58_step_swap <= io_steps_58_swap;
      step_58_step_add <= io_steps_58_add;
    end
    if(io_clear) begin
      step_58_step_swap <= _zz_step_58_step_swap[0];
      step_58_step_add <= _zz_step_58_step_swap[1];
    end
    step_58_carry <= step_58_f[63];
    if(startAtStage_14) begin
      step_59_step_swap <= io_steps_59_swap;
      step_59_step_add <= io_steps_59_add;
    end
    if(io_clear) begin
      step_59_step_swap <= _zz_step_59_step_swap[0];
      step_59_step_add <= _zz_step_59_step_swap[1];
    end
    step_59_carry <= step_59_f[63];
    stage_14_f <= step_59_after_f;
    stage_14_g <= step_59_after_g;
    if(startAtStage_15) begin
      step_60_step_swap <= io_steps_60_swap;
      step_60_step_add <= io_steps_60_add;
    end
    if(io_clear) begin
      step_60_step_swap <= _zz_step_60_step_swap[0];
      step_60_step_add <= _zz_step_60_step_swap[1];
    end
    step_60_carry <= step_60_f[63];
    if(startAtStage_15) begin
      step_61_step_swap <= io_steps_61_swap;
      step_61_step_add <= io_steps_61_add;
    end
    if(io_clear) begin
      step_61_step_swap <= _zz_step_61_step_swap[0];
      step_61_step_add <= _zz_step_61_step_swap[1];
    end
    step_61_carry <= step_61_f[63];
    if(startAtStage_15) begin
      step_62_step_swap <= io_steps_62_swap;
      step_62_step_add <= io_steps_62_add;
    end
    if(io_clear) begin
      step_62_step_swap <= _zz_step_62_step_swap[0];
      step_62_step_add <= _zz_step_62_step_swap[1];
    end
    step_62_carry <= step_62_f[63];
    if(startAtStage_15) begin
      step_63_step_swap <= io_steps_63_swap;
      step_63_step_add <= io_steps_63_add;
    end
    if(io_clear) begin
      step_63_step_swap <= _zz_step_63_step_swap[0];
      step_63_step_add <= _zz_step_63_step_swap[1];
    end
    step_63_carry <= step_63_f[63];
    stage_15_f <= step_63_after_f;
    stage_15_g <= step_63_after_g;
    if(startAtStage_16) begin
      step_64_step_swap <= io_steps_64_swap;
      step_64_step_add <= io_steps_64_add;
    end
    if(io_clear) begin
      step_64_step_swap <= _zz_step_64_step_swap[0];
      step_64_step_add <= _zz_step_64_step_swap[1];
    end
    step_64_carry <= step_64_f[63];
    if(startAtStage_16) begin
      step_65_step_swap <= io_steps_65_swap;
      step_65_step_add <= io_steps_65_add;
    end
    if(io_clear) begin
      step_65_step_swap <= _zz_step_65_step_swap[0];
      step_65_step_add <= _zz_step_65_step_swap[1];
    end
    step_65_carry <= step_65_f[63];
    if(startAtStage_16) begin
      step_66_step_swap <= io_steps_66_swap;
      step_66_step_add <= io_steps_66_add;
    end
    if(io_clear) begin
      step_66_step_swap <= _zz_step_66_step_swap[0];
      step_66_step_add <= _zz_step_66_step_swap[1];
    end
    step_66_carry <= step_66_f[63];
    if(startAtStage_16) begin
      step_67_step_swap <= io_steps_67_swap;
      step_67_step_add <= io_steps_67_add;
    end
    if(io_clear) begin
      step_67_step_swap <= _zz_step_67_step_swap[0];
      step_67_step_add <= _zz_step_67_step_swap[1];
    end
    step_67_carry <= step_67_f[63];
    stage_16_f <= step_67_after_f;
    stage_16_g <= step_67_after_g;
    if(startAtStage_17) begin
      step_68_step_swap <= io_steps_68_swap;
      step_68_step_add <= io_steps_68_add;
    end
    if(io_clear) begin
      step_68_step_swap <= _zz_step_68_step_swap[0];
      step_68_step_add <= _zz_step_68_step_swap[1];
    end
    step_68_carry <= step_68_f[63];
    if(startAtStage_17) begin
      step_69_step_swap <= io_steps_69_swap;
      step_69_step_add <= io_steps_69_add;
    end
    if(io_clear) begin
      step_69_step_swap <= _zz_step_69_step_swap[0];
      step_69_step_add <= _zz_step_69_step_swap[1];
    end
    step_69_carry <= step_69_f[63];
    if(startAtStage_17) begin
      step_70_step_swap <= io_steps_70_swap;
      step_70_step_add <= io_steps_70_add;
    end
    if(io_clear) begin
      step_70_step_swap <= _zz_step_70_step_swap[0];
      step_70_step_add <= _zz_step_70_step_swap[1];
    end
    step_70_carry <= step_70_f[63];
    if(startAtStage_17) begin
      step_71_step_swap <= io_steps_71_swap;
      step_71_step_add <= io_steps_71_add;
    end
    if(io_clear) begin
      step_71_step_swap <= _zz_step_71_step_swap[0];
      step_71_step_add <= _zz_step_71_step_swap[1];
    end
    step_71_carry <= step_71_f[63];
    stage_17_f <= step_71_after_f;
    stage_17_g <= step_71_after_g;
    if(startAtStage_18) begin
      step_72_step_swap <= io_steps_72_swap;
      step_72_step_add <= io_steps_72_add;
    end
    if(io_clear) begin
      step_72_step_swap <= _zz_step_72_step_swap[0];
      step_72_step_add <= _zz_step_72_step_swap[1];
    end
    step_72_carry <= step_72_f[63];
    if(startAtStage_18) begin
      step_73_step_swap <= io_steps_73_swap;
      step_73_step_add <= io_steps_73_add;
    end
    if(io_clear) begin
      step_73_step_swap <= _zz_step_73_step_swap[0];
      step_73_step_add <= _zz_step_73_step_swap[1];
    end
    step_73_carry <= step_73_f[63];
    if(startAtStage_18) begin
      step_74_step_swap <= io_steps_74_swap;
      step_74_step_add <= io_steps_74_add;
    end
    if(io_clear) begin
      step_74_step_swap <= _zz_step_74_step_swap[0];
      step_74_step_add <= _zz_step_74_step_swap[1];
    end
    step_74_carry <= step_74_f[63];
    if(startAtStage_18) begin
      step_75_step_swap <= io_steps_75_swap;
      step_75_step_add <= io_steps_75_add;
    end
    if(io_clear) begin
      step_75_step_swap <= _zz_step_75_step_swap[0];
      step_75_step_add <= _zz_step_75_step_swap[1];
    end
    step_75_carry <= step_75_f[63];
    stage_18_f <= step_75_after_f;
    stage_18_g <= step_75_after_g;
    if(startAtStage_19) begin
      step_76_step_swap <= io_steps_76_swap;
      step_76_step_add <= io_steps_76_add;
    end
    if(io_clear) begin
      step_76_step_swap <= _zz_step_76_step_swap[0];
      step_76_step_add <= _zz_step_76_step_swap[1];
    end
    step_76_carry <= step_76_f[63];
    if(startAtStage_19) begin
      step_77_step_swap <= io_steps_77_swap;
      step_77_step_add <= io_steps_77_add;
    end
    if(io_clear) begin
      step_77_step_swap <= _zz_step_77_step_swap[0];
      step_77_step_add <= _zz_step_77_step_swap[1];
    end
    step_77_carry <= step_77_f[63];
    if(startAtStage_19) begin
      step_78_step_swap <= io_steps_78_swap;
      step_78_step_add <= io_steps_78_add;
    end
    if(io_clear) begin
      step_78_step_swap <= _zz_step_78_step_swap[0];
      step_78_step_add <= _zz_step_78_step_swap[1];
    end
    step_78_carry <= step_78_f[63];
    if(startAtStage_19) begin
      step_79_step_swap <= io_steps_79_swap;
      step_79_step_add <= io_steps_79_add;
    end
    if(io_clear) begin
      step_79_step_swap <= _zz_step_79_step_swap[0];
      step_79_step_add <= _zz_step_79_step_swap[1];
    end
    step_79_carry <= step_79_f[63];
    stage_19_f <= step_79_after_f;
    stage_19_g <= step_79_after_g;
    if(startAtStage_20) begin
      step_80_step_swap <= io_steps_80_swap;
      step_80_step_add <= io_steps_80_add;
    end
    if(io_clear) begin
      step_80_step_swap <= _zz_step_80_step_swap[0];
      step_80_step_add <= _zz_step_80_step_swap[1];
    end
    step_80_carry <= step_80_f[63];
    if(startAtStage_20) begin
      step_81_step_swap <= io_steps_81_swap;
      step_81_step_add <= io_steps_81_add;
    end
    if(io_clear) begin
      step_81_step_swap <= _zz_step_81_step_swap[0];
      step_81_step_add <= _zz_step_81_step_swap[1];
    end
    step_81_carry <= step_81_f[63];
    if(startAtStage_20) begin
      step_82_step_swap <= io_steps_82_swap;
      step_82_step_add <= io_steps_82_add;
    end
    if(io_clear) begin
      step_82_step_swap <= _zz_step_82_step_swap[0];
      step_82_step_add <= _zz_step_82_step_swap[1];
    end
    step_82_carry <= step_82_f[63];
    if(startAtStage_20) begin
      step_83_step_swap <= io_steps_83_swap;
      step_83_step_add <= io_steps_83_add;
    end
    if(io_clear) begin
      step_83_step_swap <= _zz_step_83_step_swap[0];
      step_83_step_add <= _zz_step_83_step_swap[1];
    end
    step_83_carry <= step_83_f[63];
    stage_20_f <= step_83_after_f;
    stage_20_g <= step_83_after_g;
    if(startAtStage_21) begin
      step_84_step_swap <= io_steps_84_swap;
      step_84_step_add <= io_steps_84_add;
    end
    if(io_clear) begin
      step_84_step_swap <= _zz_step_84_step_swap[0];
      step_84_step_add <= _zz_step_84_step_swap[1];
    end
    step_84_carry <= step_84_f[63];
    if(startAtStage_21) begin
      step_85_step_swap <= io_steps_85_swap;
      step_85_step_add <= io_steps_85_add;
    end
    if(io_clear) begin
      step_85_step_swap <= _zz_step_85_step_swap[0];
      step_85_step_add <= _zz_step_85_step_swap[1];
    end
    step_85_carry <= step_85_f[63];
    if(startAtStage_21) begin
      step_86_step_swap <= io_steps_86_swap;
      step_86_step_add <= io_steps_86_add;
    end
    if(io_clear) begin
      step_86_step_swap <= _zz_step_86_step_swap[0];
      step_86_step_add <= _zz_step_86_step_swap[1];
    end
    step_86_carry <= step_86_f[63];
    if(startAtStage_21) begin
      step_87_step_swap <= io_steps_87_swap;
      step_87_step_add <= io_steps_87_add;
    end
    if(io_clear) begin
      step_87_step_swap <= _zz_step_87_step_swap[0];
      step_87_step_add <= _zz_step_87_step_swap[1];
    end
    step_87_carry <= step_87_f[63];
    stage_21_f <= step_87_after_f;
    stage_21_g <= step_87_after_g;
    if(startAtStage_22) begin
      step_88_step_swap <= io_steps_88_swap;
      step_88_step_add <= io_steps_88_add;
    end
    if(io_clear) begin
      step_88_step_swap <= _zz_step_88_step_swap[0];
      step_88_step_add <= _zz_step_88_step_swap[1];
    end
    step_88_carry <= step_88_f[63];
    if(startAtStage_22) begin
      step_89_step_swap <= io_steps_89_swap;
      step_89_step_add <= io_steps_89_add;
    end
    if(io_clear) begin
      step_89_step_swap <= _zz_step_89_step_swap[0];
      step_89_step_add <= _zz_step_89_step_swap[1];
    end
    step_89_carry <= step_89_f[63];
    if(startAtStage_22) begin
      step_90_step_swap <= io_steps_90_swap;
      step_90_step_add <= io_steps_90_add;
    end
    if(io_clear) begin
      step_90_step_swap <= _zz_step_90_step_swap[0];
      step_90_step_add <= _zz_step_90_step_swap[1];
    end
    step_90_carry <= step_90_f[63];
    if(startAtStage_22) begin
      step_91_step_swap <= io_steps_91_swap;
      step_91_step_add <= io_steps_91_add;
    end
    if(io_clear) begin
      step_91_step_swap <= _zz_step_91_step_swap[0];
      step_91_step_add <= _zz_step_91_step_swap[1];
    end
    step_91_carry <= step_91_f[63];
    stage_22_f <= step_91_after_f;
    stage_22_g <= step_91_after_g;
    if(startAtStage_23) begin
      step_92_step_swap <= io_steps_92_swap;
      step_92_step_add <= io_steps_92_add;
    end
    if(io_clear) begin
      step_92_step_swap <= _zz_step_92_step_swap[0];
      step_92_step_add <= _zz_step_92_step_swap[1];
    end
    step_92_carry <= step_92_f[63];
    if(startAtStage_23) begin
      step_93_step_swap <= io_steps_93_swap;
      step_93_step_add <= io_steps_93_add;
    end
    if(io_clear) begin
      step_93_step_swap <= _zz_step_93_step_swap[0];
      step_93_step_add <= _zz_step_93_step_swap[1];
    end
    step_93_carry <= step_93_f[63];
    if(startAtStage_23) begin
      step_94_step_swap <= io_steps_94_swap;
      step_94_step_add <= io_steps_94_add;
    end
    if(io_clear) begin
      step_94_step_swap <= _zz_step_94_step_swap[0];
      step_94_step_add <= _zz_step_94_step_swap[1];
    end
    step_94_carry <= step_94_f[63];
    if(startAtStage_23) begin
      step_95_step_swap <= io_steps_95_swap;
      step_95_step_add <= io_steps_95_add;
    end
    if(io_clear) begin
      step_95_step_swap <= _zz_step_95_step_swap[0];
      step_95_step_add <= _zz_step_95_step_swap[1];
    end
    step_95_carry <= step_95_f[63];
    stage_23_f <= step_95_after_f;
    stage_23_g <= step_95_after_g;
    if(startAtStage_24) begin
      step_96_step_swap <= io_steps_96_swap;
      step_96_step_add <= io_steps_96_add;
    end
    if(io_clear) begin
      step_96_step_swap <= _zz_step_96_step_swap[0];
      step_96_step_add <= _zz_step_96_step_swap[1];
    end
    step_96_carry <= step_96_f[63];
    if(startAtStage_24) begin
      step_97_step_swap <= io_steps_97_swap;
      step_97_step_add <= io_steps_97_add;
    end
    if(io_clear) begin
      step_97_step_swap <= _zz_step_97_step_swap[0];
      step_97_step_add <= _zz_step_97_step_swap[1];
    end
    step_97_carry <= step_97_f[63];
    if(startAtStage_24) begin
      step_98_step_swap <= io_steps_98_swap;
      step_98_step_add <= io_steps_98_add;
    end
    if(io_clear) begin
      step_98_step_swap <= _zz_step_98_step_swap[0];
      step_98_step_add <= _zz_step_98_step_swap[1];
    end
    step_98_carry <= step_98_f[63];
    if(startAtStage_24) begin
      step_99_step_swap <= io_steps_99_swap;
      step_99_step_add <= io_steps_99_add;
    end
    if(io_clear) begin
      step_99_step_swap <= _zz_step_99_step_swap[0];
      step_99_step_add <= _zz_step_99_step_swap[1];
    end
    step_99_carry <= step_99_f[63];
    stage_24_f <= step_99_after_f;
    stage_24_g <= step_99_after_g;
    if(startAtStage_25) begin
      step_100_step_swap <= io_steps_100_swap;
      step_100_step_add <= io_steps_100_add;
    end
    if(io_clear) begin
      step_100_step_swap <= _zz_step_100_step_swap[0];
      step_100_step_add <= _zz_step_100_step_swap[1];
    end
    step_100_carry <= step_100_f[63];
    if(startAtStage_25) begin
      step_101_step_swap <= io_steps_101_swap;
      step_101_step_add <= io_steps_101_add;
    end
    if(io_clear) begin
      step_101_step_swap <= _zz_step_101_step_swap[0];
      step_101_step_add <= _zz_step_101_step_swap[1];
    end
    step_101_carry <= step_101_f[63];
    if(startAtStage_25) begin
      step_102_step_swap <= io_steps_102_swap;
      step_102_step_add <= io_steps_102_add;
    end
    if(io_clear) begin
      step_102_step_swap <= _zz_step_102_step_swap[0];
      step_102_step_add <= _zz_step_102_step_swap[1];
    end
    step_102_carry <= step_102_f[63];
    if(startAtStage_25) begin
      step_103_step_swap <= io_steps_103_swap;
      step_103_step_add <= io_steps_103_add;
    end
    if(io_clear) begin
      step_103_step_swap <= _zz_step_103_step_swap[0];
      step_103_step_add <= _zz_step_103_step_swap[1];
    end
    step_103_carry <= step_103_f[63];
    stage_25_f <= step_103_after_f;
    stage_25_g <= step_103_after_g;
    previous_f <= stage_25_f;
    previous_g <= stage_25_g;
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
  output wire          io_steps_16_swap,
  output wire          io_steps_16_add,
  output wire          io_steps_17_swap,
  output wire          io_steps_17_add,
  output wire          io_steps_18_swap,
  output wire          io_steps_18_add,
  output wire          io_steps_19_swap,
  output wire          io_steps_19_add,
  output wire          io_steps_20_swap,
  output wire          io_steps_20_add,
  output wire          io_steps_21_swap,
  output wire          io_steps_21_add,
  output wire          io_steps_22_swap,
  output wire          io_steps_22_add,
  output wire          io_steps_23_swap,
  output wire          io_steps_23_add,
  output wire          io_steps_24_swap,
  output wire          io_steps_24_add,
  output wire          io_steps_25_swap,
  output wire          io_steps_25_add,
  output wire          io_steps_26_swap,
  output wire          io_steps_26_add,
  output wire          io_steps_27_swap,
  output wire          io_steps_27_add,
  output wire          io_steps_28_swap,
  output wire          io_steps_28_add,
  output wire          io_steps_29_swap,
  output wire          io_steps_29_add,
  output wire          io_steps_30_swap,
  output wire          io_steps_30_add,
  output wire          io_steps_31_swap,
  output wire          io_steps_31_add,
  output wire          io_steps_32_swap,
  output wire          io_steps_32_add,
  output wire          io_steps_33_swap,
  output wire          io_steps_33_add,
  output wire          io_steps_34_swap,
  output wire          io_steps_34_add,
  output wire          io_steps_35_swap,
  output wire          io_steps_35_add,
  output wire          io_steps_36_swap,
  output wire          io_steps_36_add,
  output wire          io_steps_37_swap,
  output wire          io_steps_37_add,
  output wire          io_steps_38_swap,
  output wire          io_steps_38_add,
  output wire          io_steps_39_swap,
  output wire          io_steps_39_add,
  output wire          io_steps_40_swap,
  output wire          io_steps_40_add,
  output wire          io_steps_41_swap,
  output wire          io_steps_41_add,
  output wire          io_steps_42_swap,
  output wire          io_steps_42_add,
  output wire          io_steps_43_swap,
  output wire          io_steps_43_add,
  output wire          io_steps_44_swap,
  output wire          io_steps_44_add,
  output wire          io_steps_45_swap,
  output wire          io_steps_45_add,
  output wire          io_steps_46_swap,
  output wire          io_steps_46_add,
  output wire          io_steps_47_swap,
  output wire          io_steps_47_add,
  output wire          io_steps_48_swap,
  output wire          io_steps_48_add,
  output wire          io_steps_49_swap,
  output wire          io_steps_49_add,
  output wire          io_steps_50_swap,
  output wire          io_steps_50_add,
  output wire          io_steps_51_swap,
  output wire          io_steps_51_add,
  output wire          io_steps_52_swap,
  output wire          io_steps_52_add,
  output wire          io_steps_53_swap,
  output wire          io_steps_53_add,
  output wire          io_steps_54_swap,
  output wire          io_steps_54_add,
  output wire          io_steps_55_swap,
  output wire          io_steps_55_add,
  output wire          io_steps_56_swap,
  output wire          io_steps_56_add,
  output wire          io_steps_57_swap,
  output wire          io_steps_57_add,
  output wire          io_steps_58_swap,
  output wire          io_steps_58_add,
  output wire          io_steps_59_swap,
  output wire          io_steps_59_add,
  output wire          io_steps_60_swap,
  output wire          io_steps_60_add,
  output wire          io_steps_61_swap,
  output wire          io_steps_61_add,
  output wire          io_steps_62_swap,
  output wire          io_steps_62_add,
  output wire          io_steps_63_swap,
  output wire          io_steps_63_add,
  output wire          io_steps_64_swap,
  output wire          io_steps_64_add,
  output wire          io_steps_65_swap,
  output wire          io_steps_65_add,
  output wire          io_steps_66_swap,
  output wire          io_steps_66_add,
  output wire          io_steps_67_swap,
  output wire          io_steps_67_add,
  output wire          io_steps_68_swap,
  output wire          io_steps_68_add,
  output wire          io_steps_69_swap,
  output wire          io_steps_69_add,
  output wire          io_steps_70_swap,
  output wire          io_steps_70_add,
  output wire          io_steps_71_swap,
  output wire          io_steps_71_add,
  output wire          io_steps_72_swap,
  output wire          io_steps_72_add,
  output wire          io_steps_73_swap,
  output wire          io_steps_73_add,
  output wire          io_steps_74_swap,
  output wire          io_steps_74_add,
  output wire          io_steps_75_swap,
  output wire          io_steps_75_add,
  output wire          io_steps_76_swap,
  output wire          io_steps_76_add,
  output wire          io_steps_77_swap,
  output wire          io_steps_77_add,
  output wire          io_steps_78_swap,
  output wire          io_steps_78_add,
  output wire          io_steps_79_swap,
  output wire          io_steps_79_add,
  output wire          io_steps_80_swap,
  output wire          io_steps_80_add,
  output wire          io_steps_81_swap,
  output wire          io_steps_81_add,
  output wire          io_steps_82_swap,
  output wire          io_steps_82_add,
  output wire          io_steps_83_swap,
  output wire          io_steps_83_add,
  output wire          io_steps_84_swap,
  output wire          io_steps_84_add,
  output wire          io_steps_85_swap,
  output wire          io_steps_85_add,
  output wire          io_steps_86_swap,
  output wire          io_steps_86_add,
  output wire          io_steps_87_swap,
  output wire          io_steps_87_add,
  output wire          io_steps_88_swap,
  output wire          io_steps_88_add,
  output wire          io_steps_89_swap,
  output wire          io_steps_89_add,
  output wire          io_steps_90_swap,
  output wire          io_steps_90_add,
  output wire          io_steps_91_swap,
  output wire          io_steps_91_add,
  output wire          io_steps_92_swap,
  output wire          io_steps_92_add,
  output wire          io_steps_93_swap,
  output wire          io_steps_93_add,
  output wire          io_steps_94_swap,
  output wire          io_steps_94_add,
  output wire          io_steps_95_swap,
  output wire          io_steps_95_add,
  output wire          io_steps_96_swap,
  output wire          io_steps_96_add,
  output wire          io_steps_97_swap,
  output wire          io_steps_97_add,
  output wire          io_steps_98_swap,
  output wire          io_steps_98_add,
  output wire          io_steps_99_swap,
  output wire          io_steps_99_add,
  output wire          io_steps_100_swap,
  output wire          io_steps_100_add,
  output wire          io_steps_101_swap,
  output wire          io_steps_101_add,
  output wire          io_steps_102_swap,
  output wire          io_steps_102_add,
  output wire          io_steps_103_swap,
  output wire          io_steps_103_add,
  output wire [17:0]   io_deltaMinusOne,
  input  wire          io_clear,
  input  wire          clk,
  input  wire          io_coreReset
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
  reg                 sinceStart_18;
  reg                 sinceStart_19;
  reg                 sinceStart_20;
  reg                 sinceStart_21;
  reg                 sinceStart_22;
  reg                 sinceStart_23;
  reg                 sinceStart_24;
  reg                 sinceStart_25;
  reg                 sinceStart_26;
  reg                 sinceStart_27;
  reg                 sinceStart_28;
  reg                 sinceStart_29;
  reg                 sinceStart_30;
  reg                 sinceStart_31;
  reg                 sinceStart_32;
  reg                 sinceStart_33;
  reg                 sinceStart_34;
  reg                 sinceStart_35;
  reg                 sinceStart_36;
  reg                 sinceStart_37;
  reg                 sinceStart_38;
  reg                 sinceStart_39;
  reg                 sinceStart_40;
  reg                 sinceStart_41;
  reg                 sinceStart_42;
  reg                 sinceStart_43;
  reg                 sinceStart_44;
  reg                 sinceStart_45;
  reg                 sinceStart_46;
  reg                 sinceStart_47;
  reg                 sinceStart_48;
  reg                 sinceStart_49;
  reg                 sinceStart_50;
  reg                 sinceStart_51;
  reg                 sinceStart_52;
  reg                 sinceStart_53;
  reg                 sinceStart_54;
  reg                 sinceStart_55;
  reg                 sinceStart_56;
  reg                 sinceStart_57;
  reg                 sinceStart_58;
  reg                 sinceStart_59;
  reg                 sinceStart_60;
  reg                 sinceStart_61;
  reg                 sinceStart_62;
  reg                 sinceStart_63;
  reg                 sinceStart_64;
  reg                 sinceStart_65;
  reg                 sinceStart_66;
  reg                 sinceStart_67;
  reg                 sinceStart_68;
  reg                 sinceStart_69;
  reg                 sinceStart_70;
  reg                 sinceStart_71;
  reg                 sinceStart_72;
  reg                 sinceStart_73;
  reg                 sinceStart_74;
  reg                 sinceStart_75;
  reg                 sinceStart_76;
  reg                 sinceStart_77;
  reg                 sinceStart_78;
  reg                 sinceStart_79;
  reg                 sinceStart_80;
  reg                 sinceStart_81;
  reg                 sinceStart_82;
  reg                 sinceStart_83;
  reg                 sinceStart_84;
  reg                 sinceStart_85;
  reg                 sinceStart_86;
  reg                 sinceStart_87;
  reg                 sinceStart_88;
  reg                 sinceStart_89;
  reg                 sinceStart_90;
  reg                 sinceStart_91;
  reg                 sinceStart_92;
  reg                 sinceStart_93;
  reg                 sinceStart_94;
  reg                 sinceStart_95;
  reg                 sinceStart_96;
  reg                 sinceStart_97;
  reg                 sinceStart_98;
  reg                 sinceStart_99;
  reg                 sinceStart_100;
  reg                 sinceStart_101;
  reg                 sinceStart_102;
  reg                 sinceStart_103;
  reg                 sinceStart_104;
  reg                 sinceStart_105;
  reg                 running;
  reg        [127:0]  window_f;
  reg        [127:0]  window_g;
  reg                 positive;
  reg        [16:0]   magnitude;
  wire       [103:0]  _zz_decisions_0_f;
  wire       [103:0]  _zz_decisions_0_step_swap;
  wire                _zz_decisions_0_shrinks;
  wire                decisions_0_step_swap;
  wire                decisions_0_step_add;
  wire                decisions_0_grows;
  wire                decisions_0_shrinks;
  wire       [1:0]    decisions_0_change;
  wire                decisions_0_nowPositive;
  wire       [0:0]    _zz_decisions_0_f_1;
  wire       [103:0]  decisions_0_f;
  wire       [103:0]  decisions_0_g;
  wire       [103:0]  decisions_0_after_f;
  wire       [103:0]  decisions_0_after_g;
  wire       [127:0]  loading_shiftedIn_f;
  wire       [127:0]  loading_shiftedIn_g;
  wire       [0:0]    _zz_loading_f;
  wire       [103:0]  loading_f;
  wire       [103:0]  loading_g;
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
  reg                 steps_16_swap;
  reg                 steps_16_add;
  reg                 steps_17_swap;
  reg                 steps_17_add;
  reg                 steps_18_swap;
  reg                 steps_18_add;
  reg                 steps_19_swap;
  reg                 steps_19_add;
  reg                 steps_20_swap;
  reg                 steps_20_add;
  reg                 steps_21_swap;
  reg                 steps_21_add;
  reg                 steps_22_swap;
  reg                 steps_22_add;
  reg                 steps_23_swap;
  reg                 steps_23_add;
  reg                 steps_24_swap;
  reg                 steps_24_add;
  reg                 steps_25_swap;
  reg                 steps_25_add;
  reg                 steps_26_swap;
  reg                 steps_26_add;
  reg                 steps_27_swap;
  reg                 steps_27_add;
  reg                 steps_28_swap;
  reg                 steps_28_add;
  reg                 steps_29_swap;
  reg                 steps_29_add;
  reg                 steps_30_swap;
  reg                 steps_30_add;
  reg                 steps_31_swap;
  reg                 steps_31_add;
  reg                 steps_32_swap;
  reg                 steps_32_add;
  reg                 steps_33_swap;
  reg                 steps_33_add;
  reg                 steps_34_swap;
  reg                 steps_34_add;
  reg                 steps_35_swap;
  reg                 steps_35_add;
  reg                 steps_36_swap;
  reg                 steps_36_add;
  reg                 steps_37_swap;
  reg                 steps_37_add;
  reg                 steps_38_swap;
  reg                 steps_38_add;
  reg                 steps_39_swap;
  reg                 steps_39_add;
  reg                 steps_40_swap;
  reg                 steps_40_add;
  reg                 steps_41_swap;
  reg                 steps_41_add;
  reg                 steps_42_swap;
  reg                 steps_42_add;
  reg                 steps_43_swap;
  reg                 steps_43_add;
  reg                 steps_44_swap;
  reg                 steps_44_add;
  reg                 steps_45_swap;
  reg                 steps_45_add;
  reg                 steps_46_swap;
  reg                 steps_46_add;
  reg                 steps_47_swap;
  reg                 steps_47_add;
  reg                 steps_48_swap;
  reg                 steps_48_add;
  reg                 steps_49_swap;
  reg                 steps_49_add;
  reg                 steps_50_swap;
  reg                 steps_50_add;
  reg                 steps_51_swap;
  reg                 steps_51_add;
  reg                 steps_52_swap;
  reg                 steps_52_add;
  reg                 steps_53_swap;
  reg                 steps_53_add;
  reg                 steps_54_swap;
  reg                 steps_54_add;
  reg                 steps_55_swap;
  reg                 steps_55_add;
  reg                 steps_56_swap;
  reg                 steps_56_add;
  reg                 steps_57_swap;
  reg                 steps_57_add;
  reg                 steps_58_swap;
  reg                 steps_58_add;
  reg                 steps_59_swap;
  reg                 steps_59_add;
  reg                 steps_60_swap;
  reg                 steps_60_add;
  reg                 steps_61_swap;
  reg                 steps_61_add;
  reg                 steps_62_swap;
  reg                 steps_62_add;
  reg                 steps_63_swap;
  reg                 steps_63_add;
  reg                 steps_64_swap;
  reg                 steps_64_add;
  reg                 steps_65_swap;
  reg                 steps_65_add;
  reg                 steps_66_swap;
  reg                 steps_66_add;
  reg                 steps_67_swap;
  reg                 steps_67_add;
  reg                 steps_68_swap;
  reg                 steps_68_add;
  reg                 steps_69_swap;
  reg                 steps_69_add;
  reg                 steps_70_swap;
  reg                 steps_70_add;
  reg                 steps_71_swap;
  reg                 steps_71_add;
  reg                 steps_72_swap;
  reg                 steps_72_add;
  reg                 steps_73_swap;
  reg                 steps_73_add;
  reg                 steps_74_swap;
  reg                 steps_74_add;
  reg                 steps_75_swap;
  reg                 steps_75_add;
  reg                 steps_76_swap;
  reg                 steps_76_add;
  reg                 steps_77_swap;
  reg                 steps_77_add;
  reg                 steps_78_swap;
  reg                 steps_78_add;
  reg                 steps_79_swap;
  reg                 steps_79_add;
  reg                 steps_80_swap;
  reg                 steps_80_add;
  reg                 steps_81_swap;
  reg                 steps_81_add;
  reg                 steps_82_swap;
  reg                 steps_82_add;
  reg                 steps_83_swap;
  reg                 steps_83_add;
  reg                 steps_84_swap;
  reg                 steps_84_add;
  reg                 steps_85_swap;
  reg                 steps_85_add;
  reg                 steps_86_swap;
  reg                 steps_86_add;
  reg                 steps_87_swap;
  reg                 steps_87_add;
  reg                 steps_88_swap;
  reg                 steps_88_add;
  reg                 steps_89_swap;
  reg                 steps_89_add;
  reg                 steps_90_swap;
  reg                 steps_90_add;
  reg                 steps_91_swap;
  reg                 steps_91_add;
  reg                 steps_92_swap;
  reg                 steps_92_add;
  reg                 steps_93_swap;
  reg                 steps_93_add;
  reg                 steps_94_swap;
  reg                 steps_94_add;
  reg                 steps_95_swap;
  reg                 steps_95_add;
  reg                 steps_96_swap;
  reg                 steps_96_add;
  reg                 steps_97_swap;
  reg                 steps_97_add;
  reg                 steps_98_swap;
  reg                 steps_98_add;
  reg                 steps_99_swap;
  reg                 steps_99_add;
  reg                 steps_100_swap;
  reg                 steps_100_add;
  reg                 steps_101_swap;
  reg                 steps_101_add;
  reg                 steps_102_swap;
  reg                 steps_102_add;
  reg                 steps_103_swap;
  reg                 steps_103_add;
  reg                 offering;

  assign _zz_magnitude = ($signed(_zz_magnitude_1) + $signed(_zz_magnitude_2));
  assign _zz_magnitude_1 = magnitude;
  assign _zz_magnitude_2 = {{15{decisions_0_change[1]}}, decisions_0_change};
  assign io_deltaMinusOne = {(! positive),(positive ? magnitude : (~ magnitude))};
  assign _zz_decisions_0_f = window_f[103 : 0];
  assign _zz_decisions_0_step_swap = window_g[103 : 0];
  assign _zz_decisions_0_shrinks = (magnitude == 17'h0);
  assign decisions_0_step_add = _zz_decisions_0_step_swap[0];
  assign decisions_0_step_swap = (_zz_decisions_0_step_swap[0] && positive);
  assign decisions_0_grows = (positive && (! decisions_0_step_add));
  assign decisions_0_shrinks = ((! positive) && (! _zz_decisions_0_shrinks));
  assign decisions_0_change = {decisions_0_shrinks,(decisions_0_grows || decisions_0_shrinks)};
  assign decisions_0_nowPositive = (positive ? (! decisions_0_step_add) : _zz_decisions_0_shrinks);
  assign _zz_decisions_0_f_1 = decisions_0_step_swap;
  assign decisions_0_f = (({104{_zz_decisions_0_f_1}} & _zz_decisions_0_step_swap) ^ ((~ {104{_zz_decisions_0_f_1}}) & _zz_decisions_0_f));
  assign decisions_0_g = (_zz_decisions_0_step_swap ^ ({104{decisions_0_step_add}} & _zz_decisions_0_f));
  assign decisions_0_after_f = decisions_0_f;
  assign decisions_0_after_g = (decisions_0_g >>> 1);
  assign loading_shiftedIn_f = {io_lowWords_payload_f,window_f[127 : 64]};
  assign loading_shiftedIn_g = {io_lowWords_payload_g,window_g[127 : 64]};
  assign _zz_loading_f = io_lowWords_valid;
  assign loading_f = (({104{_zz_loading_f}} & loading_shiftedIn_f[103 : 0]) ^ ((~ {104{_zz_loading_f}}) & decisions_0_after_f));
  assign loading_g = (({104{_zz_loading_f}} & loading_shiftedIn_g[103 : 0]) ^ ((~ {104{_zz_loading_f}}) & decisions_0_after_g));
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
  assign io_steps_16_swap = steps_16_swap;
  assign io_steps_16_add = steps_16_add;
  assign io_steps_17_swap = steps_17_swap;
  assign io_steps_17_add = steps_17_add;
  assign io_steps_18_swap = steps_18_swap;
  assign io_steps_18_add = steps_18_add;
  assign io_steps_19_swap = steps_19_swap;
  assign io_steps_19_add = steps_19_add;
  assign io_steps_20_swap = steps_20_swap;
  assign io_steps_20_add = steps_20_add;
  assign io_steps_21_swap = steps_21_swap;
  assign io_steps_21_add = steps_21_add;
  assign io_steps_22_swap = steps_22_swap;
  assign io_steps_22_add = steps_22_add;
  assign io_steps_23_swap = steps_23_swap;
  assign io_steps_23_add = steps_23_add;
  assign io_steps_24_swap = steps_24_swap;
  assign io_steps_24_add = steps_24_add;
  assign io_steps_25_swap = steps_25_swap;
  assign io_steps_25_add = steps_25_add;
  assign io_steps_26_swap = steps_26_swap;
  assign io_steps_26_add = steps_26_add;
  assign io_steps_27_swap = steps_27_swap;
  assign io_steps_27_add = steps_27_add;
  assign io_steps_28_swap = steps_28_swap;
  assign io_steps_28_add = steps_28_add;
  assign io_steps_29_swap = steps_29_swap;
  assign io_steps_29_add = steps_29_add;
  assign io_steps_30_swap = steps_30_swap;
  assign io_steps_30_add = steps_30_add;
  assign io_steps_31_swap = steps_31_swap;
  assign io_steps_31_add = steps_31_add;
  assign io_steps_32_swap = steps_32_swap;
  assign io_steps_32_add = steps_32_add;
  assign io_steps_33_swap = steps_33_swap;
  assign io_steps_33_add = steps_33_add;
  assign io_steps_34_swap = steps_34_swap;
  assign io_steps_34_add = steps_34_add;
  assign io_steps_35_swap = steps_35_swap;
  assign io_steps_35_add = steps_35_add;
  assign io_steps_36_swap = steps_36_swap;
  assign io_steps_36_add = steps_36_add;
  assign io_steps_37_swap = steps_37_swap;
  assign io_steps_37_add = steps_37_add;
  assign io_steps_38_swap = steps_38_swap;
  assign io_steps_38_add = steps_38_add;
  assign io_steps_39_swap = steps_39_swap;
  assign io_steps_39_add = steps_39_add;
  assign io_steps_40_swap = steps_40_swap;
  assign io_steps_40_add = steps_40_add;
  assign io_steps_41_swap = steps_41_swap;
  assign io_steps_41_add = steps_41_add;
  assign io_steps_42_swap = steps_42_swap;
  assign io_steps_42_add = steps_42_add;
  assign io_steps_43_swap = steps_43_swap;
  assign io_steps_43_add = steps_43_add;
  assign io_steps_44_swap = steps_44_swap;
  assign io_steps_44_add = steps_44_add;
  assign io_steps_45_swap = steps_45_swap;
  assign io_steps_45_add = steps_45_add;
  assign io_steps_46_swap = steps_46_swap;
  assign io_steps_46_add = steps_46_add;
  assign io_steps_47_swap = steps_47_swap;
  assign io_steps_47_add = steps_47_add;
  assign io_steps_48_swap = steps_48_swap;
  assign io_steps_48_add = steps_48_add;
  assign io_steps_49_swap = steps_49_swap;
  assign io_steps_49_add = steps_49_add;
  assign io_steps_50_swap = steps_50_swap;
  assign io_steps_50_add = steps_50_add;
  assign io_steps_51_swap = steps_51_swap;
  assign io_steps_51_add = steps_51_add;
  assign io_steps_52_swap = steps_52_swap;
  assign io_steps_52_add = steps_52_add;
  assign io_steps_53_swap = steps_53_swap;
  assign io_steps_53_add = steps_53_add;
  assign io_steps_54_swap = steps_54_swap;
  assign io_steps_54_add = steps_54_add;
  assign io_steps_55_swap = steps_55_swap;
  assign io_steps_55_add = steps_55_add;
  assign io_steps_56_swap = steps_56_swap;
  assign io_steps_56_add = steps_56_add;
  assign io_steps_57_swap = steps_57_swap;
  assign io_steps_57_add = steps_57_add;
  assign io_steps_58_swap = steps_58_swap;
  assign io_steps_58_add = steps_58_add;
  assign io_steps_59_swap = steps_59_swap;
  assign io_steps_59_add = steps_59_add;
  assign io_steps_60_swap = steps_60_swap;
  assign io_steps_60_add = steps_60_add;
  assign io_steps_61_swap = steps_61_swap;
  assign io_steps_61_add = steps_61_add;
  assign io_steps_62_swap = steps_62_swap;
  assign io_steps_62_add = steps_62_add;
  assign io_steps_63_swap = steps_63_swap;
  assign io_steps_63_add = steps_63_add;
  assign io_steps_64_swap = steps_64_swap;
  assign io_steps_64_add = steps_64_add;
  assign io_steps_65_swap = steps_65_swap;
  assign io_steps_65_add = steps_65_add;
  assign io_steps_66_swap = steps_66_swap;
  assign io_steps_66_add = steps_66_add;
  assign io_steps_67_swap = steps_67_swap;
  assign io_steps_67_add = steps_67_add;
  assign io_steps_68_swap = steps_68_swap;
  assign io_steps_68_add = steps_68_add;
  assign io_steps_69_swap = steps_69_swap;
  assign io_steps_69_add = steps_69_add;
  assign io_steps_70_swap = steps_70_swap;
  assign io_steps_70_add = steps_70_add;
  assign io_steps_71_swap = steps_71_swap;
  assign io_steps_71_add = steps_71_add;
  assign io_steps_72_swap = steps_72_swap;
  assign io_steps_72_add = steps_72_add;
  assign io_steps_73_swap = steps_73_swap;
  assign io_steps_73_add = steps_73_add;
  assign io_steps_74_swap = steps_74_swap;
  assign io_steps_74_add = steps_74_add;
  assign io_steps_75_swap = steps_75_swap;
  assign io_steps_75_add = steps_75_add;
  assign io_steps_76_swap = steps_76_swap;
  assign io_steps_76_add = steps_76_add;
  assign io_steps_77_swap = steps_77_swap;
  assign io_steps_77_add = steps_77_add;
  assign io_steps_78_swap = steps_78_swap;
  assign io_steps_78_add = steps_78_add;
  assign io_steps_79_swap = steps_79_swap;
  assign io_steps_79_add = steps_79_add;
  assign io_steps_80_swap = steps_80_swap;
  assign io_steps_80_add = steps_80_add;
  assign io_steps_81_swap = steps_81_swap;
  assign io_steps_81_add = steps_81_add;
  assign io_steps_82_swap = steps_82_swap;
  assign io_steps_82_add = steps_82_add;
  assign io_steps_83_swap = steps_83_swap;
  assign io_steps_83_add = steps_83_add;
  assign io_steps_84_swap = steps_84_swap;
  assign io_steps_84_add = steps_84_add;
  assign io_steps_85_swap = steps_85_swap;
  assign io_steps_85_add = steps_85_add;
  assign io_steps_86_swap = steps_86_swap;
  assign io_steps_86_add = steps_86_add;
  assign io_steps_87_swap = steps_87_swap;
  assign io_steps_87_add = steps_87_add;
  assign io_steps_88_swap = steps_88_swap;
  assign io_steps_88_add = steps_88_add;
  assign io_steps_89_swap = steps_89_swap;
  assign io_steps_89_add = steps_89_add;
  assign io_steps_90_swap = steps_90_swap;
  assign io_steps_90_add = steps_90_add;
  assign io_steps_91_swap = steps_91_swap;
  assign io_steps_91_add = steps_91_add;
  assign io_steps_92_swap = steps_92_swap;
  assign io_steps_92_add = steps_92_add;
  assign io_steps_93_swap = steps_93_swap;
  assign io_steps_93_add = steps_93_add;
  assign io_steps_94_swap = steps_94_swap;
  assign io_steps_94_add = steps_94_add;
  assign io_steps_95_swap = steps_95_swap;
  assign io_steps_95_add = steps_95_add;
  assign io_steps_96_swap = steps_96_swap;
  assign io_steps_96_add = steps_96_add;
  assign io_steps_97_swap = steps_97_swap;
  assign io_steps_97_add = steps_97_add;
  assign io_steps_98_swap = steps_98_swap;
  assign io_steps_98_add = steps_98_add;
  assign io_steps_99_swap = steps_99_swap;
  assign io_steps_99_add = steps_99_add;
  assign io_steps_100_swap = steps_100_swap;
  assign io_steps_100_add = steps_100_add;
  assign io_steps_101_swap = steps_101_swap;
  assign io_steps_101_add = steps_101_add;
  assign io_steps_102_swap = steps_102_swap;
  assign io_steps_102_add = steps_102_add;
  assign io_steps_103_swap = steps_103_swap;
  assign io_steps_103_add = steps_103_add;
  assign io_sweep_valid = offering;
  always @(posedge clk) begin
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
    sinceStart_18 <= sinceStart_17;
    sinceStart_19 <= sinceStart_18;
    sinceStart_20 <= sinceStart_19;
    sinceStart_21 <= sinceStart_20;
    sinceStart_22 <= sinceStart_21;
    sinceStart_23 <= sinceStart_22;
    sinceStart_24 <= sinceStart_23;
    sinceStart_25 <= sinceStart_24;
    sinceStart_26 <= sinceStart_25;
    sinceStart_27 <= sinceStart_26;
    sinceStart_28 <= sinceStart_27;
    sinceStart_29 <= sinceStart_28;
    sinceStart_30 <= sinceStart_29;
    sinceStart_31 <= sinceStart_30;
    sinceStart_32 <= sinceStart_31;
    sinceStart_33 <= sinceStart_32;
    sinceStart_34 <= sinceStart_33;
    sinceStart_35 <= sinceStart_34;
    sinceStart_36 <= sinceStart_35;
    sinceStart_37 <= sinceStart_36;
    sinceStart_38 <= sinceStart_37;
    sinceStart_39 <= sinceStart_38;
    sinceStart_40 <= sinceStart_39;
    sinceStart_41 <= sinceStart_40;
    sinceStart_42 <= sinceStart_41;
    sinceStart_43 <= sinceStart_42;
    sinceStart_44 <= sinceStart_43;
    sinceStart_45 <= sinceStart_44;
    sinceStart_46 <= sinceStart_45;
    sinceStart_47 <= sinceStart_46;
    sinceStart_48 <= sinceStart_47;
    sinceStart_49 <= sinceStart_48;
    sinceStart_50 <= sinceStart_49;
    sinceStart_51 <= sinceStart_50;
    sinceStart_52 <= sinceStart_51;
    sinceStart_53 <= sinceStart_52;
    sinceStart_54 <= sinceStart_53;
    sinceStart_55 <= sinceStart_54;
    sinceStart_56 <= sinceStart_55;
    sinceStart_57 <= sinceStart_56;
    sinceStart_58 <= sinceStart_57;
    sinceStart_59 <= sinceStart_58;
    sinceStart_60 <= sinceStart_59;
    sinceStart_61 <= sinceStart_60;
    sinceStart_62 <= sinceStart_61;
    sinceStart_63 <= sinceStart_62;
    sinceStart_64 <= sinceStart_63;
    sinceStart_65 <= sinceStart_64;
    sinceStart_66 <= sinceStart_65;
    sinceStart_67 <= sinceStart_66;
    sinceStart_68 <= sinceStart_67;
    sinceStart_69 <= sinceStart_68;
    sinceStart_70 <= sinceStart_69;
    sinceStart_71 <= sinceStart_70;
    sinceStart_72 <= sinceStart_71;
    sinceStart_73 <= sinceStart_72;
    sinceStart_74 <= sinceStart_73;
    sinceStart_75 <= sinceStart_74;
    sinceStart_76 <= sinceStart_75;
    sinceStart_77 <= sinceStart_76;
    sinceStart_78 <= sinceStart_77;
    sinceStart_79 <= sinceStart_78;
    sinceStart_80 <= sinceStart_79;
    sinceStart_81 <= sinceStart_80;
    sinceStart_82 <= sinceStart_81;
    sinceStart_83 <= sinceStart_82;
    sinceStart_84 <= sinceStart_83;
    sinceStart_85 <= sinceStart_84;
    sinceStart_86 <= sinceStart_85;
    sinceStart_87 <= sinceStart_86;
    sinceStart_88 <= sinceStart_87;
    sinceStart_89 <= sinceStart_88;
    sinceStart_90 <= sinceStart_89;
    sinceStart_91 <= sinceStart_90;
    sinceStart_92 <= sinceStart_91;
    sinceStart_93 <= sinceStart_92;
    sinceStart_94 <= sinceStart_93;
    sinceStart_95 <= sinceStart_94;
    sinceStart_96 <= sinceStart_95;
    sinceStart_97 <= sinceStart_96;
    sinceStart_98 <= sinceStart_97;
    sinceStart_99 <= sinceStart_98;
    sinceStart_100 <= sinceStart_99;
    sinceStart_101 <= sinceStart_100;
    sinceStart_102 <= sinceStart_101;
    sinceStart_103 <= sinceStart_102;
    sinceStart_104 <= sinceStart_103;
    sinceStart_105 <= sinceStart_104;
    if(sinceStart_104) begin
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
      window_f <= {loading_shiftedIn_f[127 : 104],loading_f};
      window_g <= {loading_shiftedIn_g[127 : 104],loading_g};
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
    if(sinceStart_18) begin
      steps_16_swap <= decided_0_swap;
      steps_16_add <= decided_0_add;
    end
    if(sinceStart_19) begin
      steps_17_swap <= decided_0_swap;
      steps_17_add <= decided_0_add;
    end
    if(sinceStart_20) begin
      steps_18_swap <= decided_0_swap;
      steps_18_add <= decided_0_add;
    end
    if(sinceStart_21) begin
      steps_19_swap <= decided_0_swap;
      steps_19_add <= decided_0_add;
    end
    if(sinceStart_22) begin
      steps_20_swap <= decided_0_swap;
      steps_20_add <= decided_0_add;
    end
    if(sinceStart_23) begin
      steps_21_swap <= decided_0_swap;
      steps_21_add <= decided_0_add;
    end
    if(sinceStart_24) begin
      steps_22_swap <= decided_0_swap;
      steps_22_add <= decided_0_add;
    end
    if(sinceStart_25) begin
      steps_23_swap <= decided_0_swap;
      steps_23_add <= decided_0_add;
    end
    if(sinceStart_26) begin
      steps_24_swap <= decided_0_swap;
      steps_24_add <= decided_0_add;
    end
    if(sinceStart_27) begin
      steps_25_swap <= decided_0_swap;
      steps_25_add <= decided_0_add;
    end
    if(sinceStart_28) begin
      steps_26_swap <= decided_0_swap;
      steps_26_add <= decided_0_add;
    end
    if(sinceStart_29) begin
      steps_27_swap <= decided_0_swap;
      steps_27_add <= decided_0_add;
    end
    if(sinceStart_30) begin
      steps_28_swap <= decided_0_swap;
      steps_28_add <= decided_0_add;
    end
    if(sinceStart_31) begin
      steps_29_swap <= decided_0_swap;
      steps_29_add <= decided_0_add;
    end
    if(sinceStart_32) begin
      steps_30_swap <= decided_0_swap;
      steps_30_add <= decided_0_add;
    end
    if(sinceStart_33) begin
      steps_31_swap <= decided_0_swap;
      steps_31_add <= decided_0_add;
    end
    if(sinceStart_34) begin
      steps_32_swap <= decided_0_swap;
      steps_32_add <= decided_0_add;
    end
    if(sinceStart_35) begin
      steps_33_swap <= decided_0_swap;
      steps_33_add <= decided_0_add;
    end
    if(sinceStart_36) begin
      steps_34_swap <= decided_0_swap;
      steps_34_add <= decided_0_add;
    end
    if(sinceStart_37) begin
      steps_35_swap <= decided_0_swap;
      steps_35_add <= decided_0_add;
    end
    if(sinceStart_38) begin
      steps_36_swap <= decided_0_swap;
      steps_36_add <= decided_0_add;
    end
    if(sinceStart_39) begin
      steps_37_swap <= decided_0_swap;
      steps_37_add <= decided_0_add;
    end
    if(sinceStart_40) begin
      steps_38_swap <= decided_0_swap;
      steps_38_add <= decided_0_add;
    end
    if(sinceStart_41) begin
      steps_39_swap <= decided_0_swap;
      steps_39_add <= decided_0_add;
    end
    if(sinceStart_42) begin
      steps_40_swap <= decided_0_swap;
      steps_40_add <= decided_0_add;
    end
    if(sinceStart_43) begin
      steps_41_swap <= decided_0_swap;
      steps_41_add <= decided_0_add;
    end
    if(sinceStart_44) begin
      steps_42_swap <= decided_0_swap;
      steps_42_add <= decided_0_add;
    end
    if(sinceStart_45) begin
      steps_43_swap <= decided_0_swap;
      steps_43_add <= decided_0_add;
    end
    if(sinceStart_46) begin
      steps_44_swap <= decided_0_swap;
      steps_44_add <= decided_0_add;
    end
    if(sinceStart_47) begin
      steps_45_swap <= decided_0_swap;
      steps_45_add <= decided_0_add;
    end
    if(sinceStart_48) begin
      steps_46_swap <= decided_0_swap;
      steps_46_add <= decided_0_add;
    end
    if(sinceStart_49) begin
      steps_47_swap <= decided_0_swap;
      steps_47_add <= decided_0_add;
    end
    if(sinceStart_50) begin
      steps_48_swap <= decided_0_swap;
      steps_48_add <= decided_0_add;
    end
    if(sinceStart_51) begin
      steps_49_swap <= decided_0_swap;
      steps_49_add <= decided_0_add;
    end
    if(sinceStart_52) begin
      steps_50_swap <= decided_0_swap;
      steps_50_add <= decided_0_add;
    end
    if(sinceStart_53) begin
      steps_51_swap <= decided_0_swap;
      steps_51_add <= decided_0_add;
    end
    if(sinceStart_54) begin
      steps_52_swap <= decided_0_swap;
      steps_52_add <= decided_0_add;
    end
    if(sinceStart_55) begin
      steps_53_swap <= decided_0_swap;
      steps_53_add <= decided_0_add;
    end
    if(sinceStart_56) begin
      steps_54_swap <= decided_0_swap;
      steps_54_add <= decided_0_add;
    end
    if(sinceStart_57) begin
      steps_55_swap <= decided_0_swap;
      steps_55_add <= decided_0_add;
    end
    if(sinceStart_58) begin
      steps_56_swap <= decided_0_swap;
      steps_56_add <= decided_0_add;
    end
    if(sinceStart_59) begin
      steps_57_swap <= decided_0_swap;
      steps_57_add <= decided_0_add;
    end
    if(sinceStart_60) begin
      steps_58_swap <= decided_0_swap;
      steps_58_add <= decided_0_add;
    end
    if(sinceStart_61) begin
      steps_59_swap <= decided_0_swap;
      steps_59_add <= decided_0_add;
    end
    if(sinceStart_62) begin
      steps_60_swap <= decided_0_swap;
      steps_60_add <= decided_0_add;
    end
    if(sinceStart_63) begin
      steps_61_swap <= decided_0_swap;
      steps_61_add <= decided_0_add;
    end
    if(sinceStart_64) begin
      steps_62_swap <= decided_0_swap;
      steps_62_add <= decided_0_add;
    end
    if(sinceStart_65) begin
      steps_63_swap <= decided_0_swap;
      steps_63_add <= decided_0_add;
    end
    if(sinceStart_66) begin
      steps_64_swap <= decided_0_swap;
      steps_64_add <= decided_0_add;
    end
    if(sinceStart_67) begin
      steps_65_swap <= decided_0_swap;
      steps_65_add <= decided_0_add;
    end
    if(sinceStart_68) begin
      steps_66_swap <= decided_0_swap;
      steps_66_add <= decided_0_add;
    end
    if(sinceStart_69) begin
      steps_67_swap <= decided_0_swap;
      steps_67_add <= decided_0_add;
    end
    if(sinceStart_70) begin
      steps_68_swap <= decided_0_swap;
      steps_68_add <= decided_0_add;
    end
    if(sinceStart_71) begin
      steps_69_swap <= decided_0_swap;
      steps_69_add <= decided_0_add;
    end
    if(sinceStart_72) begin
      steps_70_swap <= decided_0_swap;
      steps_70_add <= decided_0_add;
    end
    if(sinceStart_73) begin
      steps_71_swap <= decided_0_swap;
      steps_71_add <= decided_0_add;
    end
    if(sinceStart_74) begin
      steps_72_swap <= decided_0_swap;
      steps_72_add <= decided_0_add;
    end
    if(sinceStart_75) begin
      steps_73_swap <= decided_0_swap;
      steps_73_add <= decided_0_add;
    end
    if(sinceStart_76) begin
      steps_74_swap <= decided_0_swap;
      steps_74_add <= decided_0_add;
    end
    if(sinceStart_77) begin
      steps_75_swap <= decided_0_swap;
      steps_75_add <= decided_0_add;
    end
    if(sinceStart_78) begin
      steps_76_swap <= decided_0_swap;
      steps_76_add <= decided_0_add;
    end
    if(sinceStart_79) begin
      steps_77_swap <= decided_0_swap;
      steps_77_add <= decided_0_add;
    end
    if(sinceStart_80) begin
      steps_78_swap <= decided_0_swap;
      steps_78_add <= decided_0_add;
    end
    if(sinceStart_81) begin
      steps_79_swap <= decided_0_swap;
      steps_79_add <= decided_0_add;
    end
    if(sinceStart_82) begin
      steps_80_swap <= decided_0_swap;
      steps_80_add <= decided_0_add;
    end
    if(sinceStart_83) begin
      steps_81_swap <= decided_0_swap;
      steps_81_add <= decided_0_add;
    end
    if(sinceStart_84) begin
      steps_82_swap <= decided_0_swap;
      steps_82_add <= decided_0_add;
    end
    if(sinceStart_85) begin
      steps_83_swap <= decided_0_swap;
      steps_83_add <= decided_0_add;
    end
    if(sinceStart_86) begin
      steps_84_swap <= decided_0_swap;
      steps_84_add <= decided_0_add;
    end
    if(sinceStart_87) begin
      steps_85_swap <= decided_0_swap;
      steps_85_add <= decided_0_add;
    end
    if(sinceStart_88) begin
      steps_86_swap <= decided_0_swap;
      steps_86_add <= decided_0_add;
    end
    if(sinceStart_89) begin
      steps_87_swap <= decided_0_swap;
      steps_87_add <= decided_0_add;
    end
    if(sinceStart_90) begin
      steps_88_swap <= decided_0_swap;
      steps_88_add <= decided_0_add;
    end
    if(sinceStart_91) begin
      steps_89_swap <= decided_0_swap;
      steps_89_add <= decided_0_add;
    end
    if(sinceStart_92) begin
      steps_90_swap <= decided_0_swap;
      steps_90_add <= decided_0_add;
    end
    if(sinceStart_93) begin
      steps_91_swap <= decided_0_swap;
      steps_91_add <= decided_0_add;
    end
    if(sinceStart_94) begin
      steps_92_swap <= decided_0_swap;
      steps_92_add <= decided_0_add;
    end
    if(sinceStart_95) begin
      steps_93_swap <= decided_0_swap;
      steps_93_add <= decided_0_add;
    end
    if(sinceStart_96) begin
      steps_94_swap <= decided_0_swap;
      steps_94_add <= decided_0_add;
    end
    if(sinceStart_97) begin
      steps_95_swap <= decided_0_swap;
      steps_95_add <= decided_0_add;
    end
    if(sinceStart_98) begin
      steps_96_swap <= decided_0_swap;
      steps_96_add <= decided_0_add;
    end
    if(sinceStart_99) begin
      steps_97_swap <= decided_0_swap;
      steps_97_add <= decided_0_add;
    end
    if(sinceStart_100) begin
      steps_98_swap <= decided_0_swap;
      steps_98_add <= decided_0_add;
    end
    if(sinceStart_101) begin
      steps_99_swap <= decided_0_swap;
      steps_99_add <= decided_0_add;
    end
    if(sinceStart_102) begin
      steps_100_swap <= decided_0_swap;
      steps_100_add <= decided_0_add;
    end
    if(sinceStart_103) begin
      steps_101_swap <= decided_0_swap;
      steps_101_add <= decided_0_add;
    end
    if(sinceStart_104) begin
      steps_102_swap <= decided_0_swap;
      steps_102_add <= decided_0_add;
    end
    if(sinceStart_105) begin
      steps_103_swap <= decided_0_swap;
      steps_103_add <= decided_0_add;
    end
    if(io_sweep_ready) begin
      offering <= 1'b0;
    end
    if(sinceStart_78) begin
      offering <= 1'b1;
    end
    if(io_clear) begin
      running <= 1'b0;
      offering <= 1'b0;
      positive <= 1'b0;
      window_f <= 128'h0;
      window_g <= 128'h0;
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
      steps_16_swap <= 1'b0;
      steps_16_add <= 1'b0;
      steps_17_swap <= 1'b0;
      steps_17_add <= 1'b0;
      steps_18_swap <= 1'b0;
      steps_18_add <= 1'b0;
      steps_19_swap <= 1'b0;
      steps_19_add <= 1'b0;
      steps_20_swap <= 1'b0;
      steps_20_add <= 1'b0;
      steps_21_swap <= 1'b0;
      steps_21_add <= 1'b0;
      steps_22_swap <= 1'b0;
      steps_22_add <= 1'b0;
      steps_23_swap <= 1'b0;
      steps_23_add <= 1'b0;
      steps_24_swap <= 1'b0;
      steps_24_add <= 1'b0;
      steps_25_swap <= 1'b0;
      steps_25_add <= 1'b0;
      steps_26_swap <= 1'b0;
      steps_26_add <= 1'b0;
      steps_27_swap <= 1'b0;
      steps_27_add <= 1'b0;
      steps_28_swap <= 1'b0;
      steps_28_add <= 1'b0;
      steps_29_swap <= 1'b0;
      steps_29_add <= 1'b0;
      steps_30_swap <= 1'b0;
      steps_30_add <= 1'b0;
      steps_31_swap <= 1'b0;
      steps_31_add <= 1'b0;
      steps_32_swap <= 1'b0;
      steps_32_add <= 1'b0;
      steps_33_swap <= 1'b0;
      steps_33_add <= 1'b0;
      steps_34_swap <= 1'b0;
      steps_34_add <= 1'b0;
      steps_35_swap <= 1'b0;
      steps_35_add <= 1'b0;
      steps_36_swap <= 1'b0;
      steps_36_add <= 1'b0;
      steps_37_swap <= 1'b0;
      steps_37_add <= 1'b0;
      steps_38_swap <= 1'b0;
      steps_38_add <= 1'b0;
      steps_39_swap <= 1'b0;
      steps_39_add <= 1'b0;
      steps_40_swap <= 1'b0;
      steps_40_add <= 1'b0;
      steps_41_swap <= 1'b0;
      steps_41_add <= 1'b0;
      steps_42_swap <= 1'b0;
      steps_42_add <= 1'b0;
      steps_43_swap <= 1'b0;
      steps_43_add <= 1'b0;
      steps_44_swap <= 1'b0;
      steps_44_add <= 1'b0;
      steps_45_swap <= 1'b0;
      steps_45_add <= 1'b0;
      steps_46_swap <= 1'b0;
      steps_46_add <= 1'b0;
      steps_47_swap <= 1'b0;
      steps_47_add <= 1'b0;
      steps_48_swap <= 1'b0;
      steps_48_add <= 1'b0;
      steps_49_swap <= 1'b0;
      steps_49_add <= 1'b0;
      steps_50_swap <= 1'b0;
      steps_50_add <= 1'b0;
      steps_51_swap <= 1'b0;
      steps_51_add <= 1'b0;
      steps_52_swap <= 1'b0;
      steps_52_add <= 1'b0;
      steps_53_swap <= 1'b0;
      steps_53_add <= 1'b0;
      steps_54_swap <= 1'b0;
      steps_54_add <= 1'b0;
      steps_55_swap <= 1'b0;
      steps_55_add <= 1'b0;
      steps_56_swap <= 1'b0;
      steps_56_add <= 1'b0;
      steps_57_swap <= 1'b0;
      steps_57_add <= 1'b0;
      steps_58_swap <= 1'b0;
      steps_58_add <= 1'b0;
      steps_59_swap <= 1'b0;
      steps_59_add <= 1'b0;
      steps_60_swap <= 1'b0;
      steps_60_add <= 1'b0;
      steps_61_swap <= 1'b0;
      steps_61_add <= 1'b0;
      steps_62_swap <= 1'b0;
      steps_62_add <= 1'b0;
      steps_63_swap <= 1'b0;
      steps_63_add <= 1'b0;
      steps_64_swap <= 1'b0;
      steps_64_add <= 1'b0;
      steps_65_swap <= 1'b0;
      steps_65_add <= 1'b0;
      steps_66_swap <= 1'b0;
      steps_66_add <= 1'b0;
      steps_67_swap <= 1'b0;
      steps_67_add <= 1'b0;
      steps_68_swap <= 1'b0;
      steps_68_add <= 1'b0;
      steps_69_swap <= 1'b0;
      steps_69_add <= 1'b0;
      steps_70_swap <= 1'b0;
      steps_70_add <= 1'b0;
      steps_71_swap <= 1'b0;
      steps_71_add <= 1'b0;
      steps_72_swap <= 1'b0;
      steps_72_add <= 1'b0;
      steps_73_swap <= 1'b0;
      steps_73_add <= 1'b0;
      steps_74_swap <= 1'b0;
      steps_74_add <= 1'b0;
      steps_75_swap <= 1'b0;
      steps_75_add <= 1'b0;
      steps_76_swap <= 1'b0;
      steps_76_add <= 1'b0;
      steps_77_swap <= 1'b0;
      steps_77_add <= 1'b0;
      steps_78_swap <= 1'b0;
      steps_78_add <= 1'b0;
      steps_79_swap <= 1'b0;
      steps_79_add <= 1'b0;
      steps_80_swap <= 1'b0;
      steps_80_add <= 1'b0;
      steps_81_swap <= 1'b0;
      steps_81_add <= 1'b0;
      steps_82_swap <= 1'b0;
      steps_82_add <= 1'b0;
      steps_83_swap <= 1'b0;
      steps_83_add <= 1'b0;
      steps_84_swap <= 1'b0;
      steps_84_add <= 1'b0;
      steps_85_swap <= 1'b0;
      steps_85_add <= 1'b0;
      steps_86_swap <= 1'b0;
      steps_86_add <= 1'b0;
      steps_87_swap <= 1'b0;
      steps_87_add <= 1'b0;
      steps_88_swap <= 1'b0;
      steps_88_add <= 1'b0;
      steps_89_swap <= 1'b0;
      steps_89_add <= 1'b0;
      steps_90_swap <= 1'b0;
      steps_90_add <= 1'b0;
      steps_91_swap <= 1'b0;
      steps_91_add <= 1'b0;
      steps_92_swap <= 1'b0;
      steps_92_add <= 1'b0;
      steps_93_swap <= 1'b0;
      steps_93_add <= 1'b0;
      steps_94_swap <= 1'b0;
      steps_94_add <= 1'b0;
      steps_95_swap <= 1'b0;
      steps_95_add <= 1'b0;
      steps_96_swap <= 1'b0;
      steps_96_add <= 1'b0;
      steps_97_swap <= 1'b0;
      steps_97_add <= 1'b0;
      steps_98_swap <= 1'b0;
      steps_98_add <= 1'b0;
      steps_99_swap <= 1'b0;
      steps_99_add <= 1'b0;
      steps_100_swap <= 1'b0;
      steps_100_add <= 1'b0;
      steps_101_swap <= 1'b0;
      steps_101_add <= 1'b0;
      steps_102_swap <= 1'b0;
      steps_102_add <= 1'b0;
      steps_103_swap <= 1'b0;
      steps_103_add <= 1'b0;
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
      sinceStart_18 <= 1'b0;
      sinceStart_19 <= 1'b0;
      sinceStart_20 <= 1'b0;
      sinceStart_21 <= 1'b0;
      sinceStart_22 <= 1'b0;
      sinceStart_23 <= 1'b0;
      sinceStart_24 <= 1'b0;
      sinceStart_25 <= 1'b0;
      sinceStart_26 <= 1'b0;
      sinceStart_27 <= 1'b0;
      sinceStart_28 <= 1'b0;
      sinceStart_29 <= 1'b0;
      sinceStart_30 <= 1'b0;
      sinceStart_31 <= 1'b0;
      sinceStart_32 <= 1'b0;
      sinceStart_33 <= 1'b0;
      sinceStart_34 <= 1'b0;
      sinceStart_35 <= 1'b0;
      sinceStart_36 <= 1'b0;
      sinceStart_37 <= 1'b0;
      sinceStart_38 <= 1'b0;
      sinceStart_39 <= 1'b0;
      sinceStart_40 <= 1'b0;
      sinceStart_41 <= 1'b0;
      sinceStart_42 <= 1'b0;
      sinceStart_43 <= 1'b0;
      sinceStart_44 <= 1'b0;
      sinceStart_45 <= 1'b0;
      sinceStart_46 <= 1'b0;
      sinceStart_47 <= 1'b0;
      sinceStart_48 <= 1'b0;
      sinceStart_49 <= 1'b0;
      sinceStart_50 <= 1'b0;
      sinceStart_51 <= 1'b0;
      sinceStart_52 <= 1'b0;
      sinceStart_53 <= 1'b0;
      sinceStart_54 <= 1'b0;
      sinceStart_55 <= 1'b0;
      sinceStart_56 <= 1'b0;
      sinceStart_57 <= 1'b0;
      sinceStart_58 <= 1'b0;
      sinceStart_59 <= 1'b0;
      sinceStart_60 <= 1'b0;
      sinceStart_61 <= 1'b0;
      sinceStart_62 <= 1'b0;
      sinceStart_63 <= 1'b0;
      sinceStart_64 <= 1'b0;
      sinceStart_65 <= 1'b0;
      sinceStart_66 <= 1'b0;
      sinceStart_67 <= 1'b0;
      sinceStart_68 <= 1'b0;
      sinceStart_69 <= 1'b0;
      sinceStart_70 <= 1'b0;
      sinceStart_71 <= 1'b0;
      sinceStart_72 <= 1'b0;
      sinceStart_73 <= 1'b0;
      sinceStart_74 <= 1'b0;
      sinceStart_75 <= 1'b0;
      sinceStart_76 <= 1'b0;
      sinceStart_77 <= 1'b0;
      sinceStart_78 <= 1'b0;
      sinceStart_79 <= 1'b0;
      sinceStart_80 <= 1'b0;
      sinceStart_81 <= 1'b0;
      sinceStart_82 <= 1'b0;
      sinceStart_83 <= 1'b0;
      sinceStart_84 <= 1'b0;
      sinceStart_85 <= 1'b0;
      sinceStart_86 <= 1'b0;
      sinceStart_87 <= 1'b0;
      sinceStart_88 <= 1'b0;
      sinceStart_89 <= 1'b0;
      sinceStart_90 <= 1'b0;
      sinceStart_91 <= 1'b0;
      sinceStart_92 <= 1'b0;
      sinceStart_93 <= 1'b0;
      sinceStart_94 <= 1'b0;
      sinceStart_95 <= 1'b0;
      sinceStart_96 <= 1'b0;
      sinceStart_97 <= 1'b0;
      sinceStart_98 <= 1'b0;
      sinceStart_99 <= 1'b0;
      sinceStart_100 <= 1'b0;
      sinceStart_101 <= 1'b0;
      sinceStart_102 <= 1'b0;
      sinceStart_103 <= 1'b0;
      sinceStart_104 <= 1'b0;
      sinceStart_105 <= 1'b0;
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
  input  wire          clk,
  input  wire          io_coreReset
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
  reg                 atTop_delay_1;
  reg                 atEnd;
  wire                io_launch_fire;
  reg                 rewriting_delay_1;
  reg                 rewriting_delay_2;
  reg                 rewriting_delay_3;
  reg                 rewriting_delay_4;
  reg                 rewriting_delay_5;
  reg                 rewriting_delay_6;
  reg                 rewriting_delay_7;
  reg                 rewriting_delay_8;
  reg                 rewriting_delay_9;
  reg                 rewriting_delay_10;
  reg                 rewriting_delay_11;
  reg                 rewriting_delay_12;
  reg                 rewriting_delay_13;
  reg                 rewriting_delay_14;
  reg                 rewriting_delay_15;
  reg                 rewriting_delay_16;
  reg                 rewriting_delay_17;
  reg                 rewriting_delay_18;
  reg                 rewriting_delay_19;
  reg                 rewriting_delay_20;
  reg                 rewriting_delay_21;
  reg                 rewriting_delay_22;
  reg                 rewriting_delay_23;
  reg                 rewriting_delay_24;
  reg                 rewriting_delay_25;
  reg                 rewriting_delay_26;
  reg                 rewriting_delay_27;
  reg                 rewriting_delay_28;
  reg                 rewriting_delay_29;
  reg                 rewriting_delay_30;
  reg        [10:0]   address_delay_1;
  reg        [10:0]   address_delay_2;
  reg        [10:0]   address_delay_3;
  reg        [10:0]   address_delay_4;
  reg        [10:0]   address_delay_5;
  reg        [10:0]   address_delay_6;
  reg        [10:0]   address_delay_7;
  reg        [10:0]   address_delay_8;
  reg        [10:0]   address_delay_9;
  reg        [10:0]   address_delay_10;
  reg        [10:0]   address_delay_11;
  reg        [10:0]   address_delay_12;
  reg        [10:0]   address_delay_13;
  reg        [10:0]   address_delay_14;
  reg        [10:0]   address_delay_15;
  reg        [10:0]   address_delay_16;
  reg        [10:0]   address_delay_17;
  reg        [10:0]   address_delay_18;
  reg        [10:0]   address_delay_19;
  reg        [10:0]   address_delay_20;
  reg        [10:0]   address_delay_21;
  reg        [10:0]   address_delay_22;
  reg        [10:0]   address_delay_23;
  reg        [10:0]   address_delay_24;
  reg        [10:0]   address_delay_25;
  reg        [10:0]   address_delay_26;
  reg        [10:0]   address_delay_27;
  reg        [10:0]   address_delay_28;
  reg        [10:0]   address_delay_29;
  reg        [10:0]   address_delay_30;
  reg                 _zz_io_done;
  reg                 _zz_io_done_1;
  reg                 _zz_io_done_2;
  reg                 _zz_io_done_3;
  reg                 _zz_io_done_4;
  reg                 _zz_io_done_5;
  reg                 _zz_io_done_6;
  reg                 _zz_io_done_7;
  reg                 _zz_io_done_8;
  reg                 _zz_io_done_9;
  reg                 _zz_io_done_10;
  reg                 _zz_io_done_11;
  reg                 _zz_io_done_12;
  reg                 _zz_io_done_13;
  reg                 _zz_io_done_14;
  reg                 _zz_io_done_15;
  reg                 _zz_io_done_16;
  reg                 _zz_io_done_17;
  reg                 _zz_io_done_18;
  reg                 _zz_io_done_19;
  reg                 _zz_io_done_20;
  reg                 _zz_io_done_21;
  reg                 _zz_io_done_22;
  reg                 _zz_io_done_23;
  reg                 _zz_io_done_24;
  reg                 _zz_io_done_25;
  reg                 _zz_io_done_26;
  reg                 _zz_io_done_27;
  reg                 _zz_io_done_28;
  reg                 _zz_io_done_29;
  reg                 _zz_io_done_30;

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
  assign io_writeAddress_valid = rewriting_delay_30;
  assign io_writeAddress_payload = address_delay_30;
  assign io_done = _zz_io_done_30;
  always @(posedge clk) begin
    cofactorSpan <= ((_zz_cofactorSpan < _zz_cofactorSpan_1) ? _zz_cofactorSpan : _zz_cofactorSpan_2);
    nextTop <= (_zz_nextTop + 11'h002);
    atTop_delay_1 <= atTop;
    atEnd <= atTop_delay_1;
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
      front <= ($signed(front) - $signed(18'h00068));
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
    rewriting_delay_8 <= rewriting_delay_7;
    rewriting_delay_9 <= rewriting_delay_8;
    rewriting_delay_10 <= rewriting_delay_9;
    rewriting_delay_11 <= rewriting_delay_10;
    rewriting_delay_12 <= rewriting_delay_11;
    rewriting_delay_13 <= rewriting_delay_12;
    rewriting_delay_14 <= rewriting_delay_13;
    rewriting_delay_15 <= rewriting_delay_14;
    rewriting_delay_16 <= rewriting_delay_15;
    rewriting_delay_17 <= rewriting_delay_16;
    rewriting_delay_18 <= rewriting_delay_17;
    rewriting_delay_19 <= rewriting_delay_18;
    rewriting_delay_20 <= rewriting_delay_19;
    rewriting_delay_21 <= rewriting_delay_20;
    rewriting_delay_22 <= rewriting_delay_21;
    rewriting_delay_23 <= rewriting_delay_22;
    rewriting_delay_24 <= rewriting_delay_23;
    rewriting_delay_25 <= rewriting_delay_24;
    rewriting_delay_26 <= rewriting_delay_25;
    rewriting_delay_27 <= rewriting_delay_26;
    rewriting_delay_28 <= rewriting_delay_27;
    rewriting_delay_29 <= rewriting_delay_28;
    rewriting_delay_30 <= rewriting_delay_29;
    address_delay_1 <= address;
    address_delay_2 <= address_delay_1;
    address_delay_3 <= address_delay_2;
    address_delay_4 <= address_delay_3;
    address_delay_5 <= address_delay_4;
    address_delay_6 <= address_delay_5;
    address_delay_7 <= address_delay_6;
    address_delay_8 <= address_delay_7;
    address_delay_9 <= address_delay_8;
    address_delay_10 <= address_delay_9;
    address_delay_11 <= address_delay_10;
    address_delay_12 <= address_delay_11;
    address_delay_13 <= address_delay_12;
    address_delay_14 <= address_delay_13;
    address_delay_15 <= address_delay_14;
    address_delay_16 <= address_delay_15;
    address_delay_17 <= address_delay_16;
    address_delay_18 <= address_delay_17;
    address_delay_19 <= address_delay_18;
    address_delay_20 <= address_delay_19;
    address_delay_21 <= address_delay_20;
    address_delay_22 <= address_delay_21;
    address_delay_23 <= address_delay_22;
    address_delay_24 <= address_delay_23;
    address_delay_25 <= address_delay_24;
    address_delay_26 <= address_delay_25;
    address_delay_27 <= address_delay_26;
    address_delay_28 <= address_delay_27;
    address_delay_29 <= address_delay_28;
    address_delay_30 <= address_delay_29;
    _zz_io_done <= (atTop && io_exhausted);
    _zz_io_done_1 <= _zz_io_done;
    _zz_io_done_2 <= _zz_io_done_1;
    _zz_io_done_3 <= _zz_io_done_2;
    _zz_io_done_4 <= _zz_io_done_3;
    _zz_io_done_5 <= _zz_io_done_4;
    _zz_io_done_6 <= _zz_io_done_5;
    _zz_io_done_7 <= _zz_io_done_6;
    _zz_io_done_8 <= _zz_io_done_7;
    _zz_io_done_9 <= _zz_io_done_8;
    _zz_io_done_10 <= _zz_io_done_9;
    _zz_io_done_11 <= _zz_io_done_10;
    _zz_io_done_12 <= _zz_io_done_11;
    _zz_io_done_13 <= _zz_io_done_12;
    _zz_io_done_14 <= _zz_io_done_13;
    _zz_io_done_15 <= _zz_io_done_14;
    _zz_io_done_16 <= _zz_io_done_15;
    _zz_io_done_17 <= _zz_io_done_16;
    _zz_io_done_18 <= _zz_io_done_17;
    _zz_io_done_19 <= _zz_io_done_18;
    _zz_io_done_20 <= _zz_io_done_19;
    _zz_io_done_21 <= _zz_io_done_20;
    _zz_io_done_22 <= _zz_io_done_21;
    _zz_io_done_23 <= _zz_io_done_22;
    _zz_io_done_24 <= _zz_io_done_23;
    _zz_io_done_25 <= _zz_io_done_24;
    _zz_io_done_26 <= _zz_io_done_25;
    _zz_io_done_27 <= _zz_io_done_26;
    _zz_io_done_28 <= _zz_io_done_27;
    _zz_io_done_29 <= _zz_io_done_28;
    _zz_io_done_30 <= _zz_io_done_29;
  end


endmodule

module Relay (
  input  wire [0:0]    input_1,
  (* keep = "true" *) output reg  [0:0]    output_1,
  input  wire          clk,
  input  wire          softReset_asserted
);


  always @(posedge clk) begin
    output_1 <= input_1;
  end


endmodule

module ResultWriter (
  input  wire          io_report_valid,
  output wire          io_report_ready,
  input  wire [0:0]    io_report_payload_ticket_bank,
  input  wire [11:0]   io_report_payload_ticket_start,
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
  output wire [127:0]  io_writes_0_payload_data,
  output wire [1:0]    io_writes_0_payload_mask,
  output wire          io_writes_1_valid,
  output wire [10:0]   io_writes_1_payload_row,
  output wire [127:0]  io_writes_1_payload_data,
  output wire [1:0]    io_writes_1_payload_mask,
  input  wire          clk,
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
  wire       [0:0]    _zz_io_writes_0_payload_mask;
  wire       [0:0]    _zz_io_writes_1_payload_mask;
  reg        [1:0]    phase_5;
  reg        [63:0]   header_0;
  reg        [63:0]   header_1;
  reg        [11:0]   address;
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
  reg        [11:0]   address_delay_1;
  reg        [11:0]   staged_at;
  reg        [63:0]   staged_data;
  `ifndef SYNTHESIS
  reg [63:0] phase_5_string;
  reg [63:0] _zz_phase_string;
  `endif


  assign _zz_summing_checksum_folded = (summing_checksum_sum <<< 63);
  assign _zz_summing_checksum_folded_1 = (summing_checksum_sum <<< 61);
  assign _zz_summing_checksum_folded_2 = (summing_checksum_sum <<< 60);
  assign _zz_summing_checksum_state = (summing_checksum_folded >>> 1);
  assign _zz_summing_checksum_state_1 = (summing_checksum_folded >>> 3);
  assign _zz_summing_checksum_state_2 = (summing_checksum_folded >>> 4);
  assign _zz_staged_banks = (2'b01 <<< io_report_payload_ticket_bank_regNext);
  assign _zz_io_writes_0_payload_mask = staged_at[0:0];
  assign _zz_io_writes_1_payload_mask = staged_at[0:0];
  always @(*) begin
    case(headerWord_value)
      1'b0 : _zz_word_payload = header_0;
      default : _zz_word_payload = header_1;
    endcase
  end

  `ifndef SYNTHESIS
  always @(*) begin
    case(phase_5)
      Phase_2_idle : phase_5_string = "idle    ";
      Phase_2_header : phase_5_string = "header  ";
      Phase_2_payload : phase_5_string = "payload ";
      Phase_2_checksum : phase_5_string = "checksum";
      default : phase_5_string = "????????";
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
    case(phase_5)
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
    case(phase_5)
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
    case(phase_5)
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

  assign io_payload_ready = (phase_5 == Phase_2_payload);
  assign io_report_ready = (phase_5 == Phase_2_checksum);
  assign _zz_phase = ((payloadLeft == 16'h0) ? Phase_2_checksum : Phase_2_payload);
  assign io_payload_asFlow_valid = io_payload_valid;
  assign io_payload_asFlow_payload = io_payload_payload;
  assign summing_checksum_sum = (summing_checksum_state ^ summing_taken_payload);
  assign summing_checksum_folded = (((summing_checksum_sum ^ _zz_summing_checksum_folded) ^ _zz_summing_checksum_folded_1) ^ _zz_summing_checksum_folded_2);
  assign summing_data = (_zz_summing_data ? (~ summing_checksum_state) : summing_taken_payload);
  assign io_writes_0_valid = staged_banks[0];
  assign io_writes_0_payload_row = (staged_at >>> 1'd1);
  assign io_writes_0_payload_mask = (2'b01 <<< _zz_io_writes_0_payload_mask);
  assign io_writes_0_payload_data = {2{staged_data}};
  assign io_writes_1_valid = staged_banks[1];
  assign io_writes_1_payload_row = (staged_at >>> 1'd1);
  assign io_writes_1_payload_mask = (2'b01 <<< _zz_io_writes_1_payload_mask);
  assign io_writes_1_payload_data = {2{staged_data}};
  always @(posedge clk) begin
    if(softReset_asserted) begin
      phase_5 <= Phase_2_idle;
      headerWord_value <= 1'b0;
      summing_taken_valid <= 1'b0;
      _zz_1 <= 1'b1;
      _zz_summing_data <= 1'b0;
      staged_banks <= 2'b00;
    end else begin
      headerWord_value <= headerWord_valueNext;
      case(phase_5)
        Phase_2_idle : begin
          if(io_report_valid) begin
            phase_5 <= Phase_2_header;
          end
        end
        Phase_2_header : begin
          if(headerWord_willOverflow) begin
            phase_5 <= _zz_phase;
          end
        end
        Phase_2_payload : begin
          if(io_payload_valid) begin
            if((payloadLeft == 16'h0001)) begin
              phase_5 <= Phase_2_checksum;
            end
          end
        end
        default : begin
          phase_5 <= Phase_2_idle;
        end
      endcase
      summing_taken_valid <= word_valid;
      _zz_1 <= (phase_5 == Phase_2_idle);
      _zz_summing_data <= (phase_5 == Phase_2_checksum);
      staged_banks <= (summing_taken_valid ? _zz_staged_banks : 2'b00);
    end
  end

  always @(posedge clk) begin
    if(word_valid) begin
      address <= (address + 12'h001);
    end
    case(phase_5)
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
  input  wire [11:0]   io_start_payload_start,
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
  output wire [11:0]   io_report_payload_ticket_start,
  output wire [63:0]   io_report_payload_ticket_tag,
  output wire [7:0]    io_report_payload_ticket_kind,
  output wire [7:0]    io_report_payload_ticket_status,
  output wire [15:0]   io_report_payload_ticket_length,
  output wire [31:0]   io_report_payload_cycles,
  output wire [1:0]    io_inUse,
  input  wire          clk,
  input  wire          softReset_asserted
);
  localparam Phase_1_free = 3'd0;
  localparam Phase_1_running = 3'd1;
  localparam Phase_1_reporting = 3'd2;
  localparam Phase_1_following = 3'd3;
  localparam Phase_1_wiping = 3'd4;

  wire       [1:0]    _zz_io_inUse;
  reg        [2:0]    phase_5;
  reg        [0:0]    report_ticket_bank;
  reg        [11:0]   report_ticket_start;
  reg        [63:0]   report_ticket_tag;
  reg        [7:0]    report_ticket_kind;
  reg        [7:0]    report_ticket_status;
  reg        [15:0]   report_ticket_length;
  reg        [31:0]   report_cycles;
  `ifndef SYNTHESIS
  reg [71:0] phase_5_string;
  `endif


  assign _zz_io_inUse = (2'b01 <<< report_ticket_bank);
  `ifndef SYNTHESIS
  always @(*) begin
    case(phase_5)
      Phase_1_free : phase_5_string = "free     ";
      Phase_1_running : phase_5_string = "running  ";
      Phase_1_reporting : phase_5_string = "reporting";
      Phase_1_following : phase_5_string = "following";
      Phase_1_wiping : phase_5_string = "wiping   ";
      default : phase_5_string = "?????????";
    endcase
  end
  `endif

  assign io_free = ((phase_5 == Phase_1_free) && io_coreClean);
  assign io_report_valid = (phase_5 == Phase_1_reporting);
  assign io_report_payload_ticket_bank = report_ticket_bank;
  assign io_report_payload_ticket_start = report_ticket_start;
  assign io_report_payload_ticket_tag = report_ticket_tag;
  assign io_report_payload_ticket_kind = report_ticket_kind;
  assign io_report_payload_ticket_status = report_ticket_status;
  assign io_report_payload_ticket_length = report_ticket_length;
  assign io_report_payload_cycles = report_cycles;
  assign io_inUse = ((phase_5 != Phase_1_free) ? _zz_io_inUse : 2'b00);
  always @(posedge clk) begin
    if(softReset_asserted) begin
      phase_5 <= Phase_1_free;
    end else begin
      case(phase_5)
        Phase_1_free : begin
          if(io_start_valid) begin
            phase_5 <= Phase_1_running;
          end
        end
        Phase_1_running : begin
          if(io_coreHasResults) begin
            phase_5 <= Phase_1_reporting;
          end
        end
        Phase_1_reporting : begin
          if(io_report_ready) begin
            phase_5 <= Phase_1_wiping;
          end
        end
        Phase_1_wiping : begin
          if(io_coreClean) begin
            phase_5 <= Phase_1_free;
          end
        end
        default : begin
        end
      endcase
    end
  end

  always @(posedge clk) begin
    case(phase_5)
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
  input  wire [11:0]   io_slots_payload_job_start,
  input  wire [12:0]   io_slots_payload_job_words,
  input  wire [11:0]   io_slots_payload_result_start,
  input  wire [12:0]   io_slots_payload_result_words,
  output wire          io_reads_0_enable,
  output wire [10:0]   io_reads_0_row,
  input  wire [127:0]  io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [10:0]   io_reads_1_row,
  input  wire [127:0]  io_reads_1_data,
  output wire [0:0]    io_job_ticket_bank,
  output wire [11:0]   io_job_ticket_start,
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
  input  wire          clk,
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
  reg        [11:0]   fetcher_io_span_payload_start;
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
  wire       [15:0]   _zz_shape_operandWords_2;
  wire       [16:0]   _zz_shape_badT;
  wire       [16:0]   _zz_shape_badT_1;
  wire       [0:0]    _zz_shape_badWeight;
  wire       [0:0]    _zz_shape_badWeight_1;
  wire       [0:0]    _zz_cursor_inElement;
  wire       [0:0]    _zz_cursor_inReceivedElement;
  wire       [0:0]    _zz_cursor_inBlock;
  wire       [0:0]    _zz_cursor_inKeyPositions;
  wire       [0:0]    _zz_cursor_inErrorPositions;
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
  reg        [3:0]    phase_5;
  wire                lastWord;
  reg        [63:0]   header_0;
  reg        [63:0]   header_1;
  reg        [63:0]   header_2;
  reg        [63:0]   header_3;
  wire       [63:0]   shape_tag;
  wire       [7:0]    shape_kindCode;
  wire       [15:0]   shape_length;
  reg        [1:0]    shape_isKind;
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
  reg        [1:0]    cursor_section;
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
  reg [55:0] phase_5_string;
  reg [79:0] shape_job_kind_string;
  `endif


  assign _zz_when = (settled && fitsSlot);
  assign _zz_shape_elementWords_1 = (shape_job_r >>> 3'd6);
  assign _zz_shape_elementWords = {6'd0, _zz_shape_elementWords_1};
  assign _zz_shape_errorWords = (shape_job_t >>> 1);
  assign _zz_shape_errorWords_2 = shape_job_t[0];
  assign _zz_shape_errorWords_1 = {15'd0, _zz_shape_errorWords_2};
  assign _zz_shape_operandWords_2 = (shape_errorWords + shape_elementWords);
  assign _zz_shape_badT = ({1'd0,shape_job_r} <<< 1'd1);
  assign _zz_shape_badT_1 = {1'd0, shape_job_t};
  assign _zz_shape_badWeight = ((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b0 : 1'b0));
  assign _zz_shape_badWeight_1 = ((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b1 : 1'b0));
  assign _zz_cursor_inElement = ((_zz_shape_operandWords ? (|cursor_section[0]) : 1'b0) | (_zz_shape_operandWords_1 ? (|cursor_section[1]) : 1'b0));
  assign _zz_cursor_inReceivedElement = ((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b0 : 1'b0));
  assign _zz_cursor_inBlock = ((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b0 : 1'b0));
  assign _zz_cursor_inKeyPositions = ((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b0 : 1'b0));
  assign _zz_cursor_inErrorPositions = ((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? (|cursor_section[0]) : 1'b0));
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
  WordFetcher fetcher (
    .io_bank                   (io_slots_payload_bank                  ), //i
    .io_span_valid             (fetcher_io_span_valid                  ), //i
    .io_span_payload_start     (fetcher_io_span_payload_start[11:0]    ), //i
    .io_span_payload_words     (fetcher_io_span_payload_words[12:0]    ), //i
    .io_reads_0_enable         (fetcher_io_reads_0_enable              ), //o
    .io_reads_0_row            (fetcher_io_reads_0_row[10:0]           ), //o
    .io_reads_0_data           (io_reads_0_data[127:0]                 ), //i
    .io_reads_1_enable         (fetcher_io_reads_1_enable              ), //o
    .io_reads_1_row            (fetcher_io_reads_1_row[10:0]           ), //o
    .io_reads_1_data           (io_reads_1_data[127:0]                 ), //i
    .io_words_valid            (fetcher_io_words_valid                 ), //o
    .io_words_ready            (fetcher_io_words_ready                 ), //i
    .io_words_payload_last     (fetcher_io_words_payload_last          ), //o
    .io_words_payload_fragment (fetcher_io_words_payload_fragment[63:0]), //o
    .clk                       (clk                                    ), //i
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
    case(phase_5)
      Phase_idle : phase_5_string = "idle   ";
      Phase_header : phase_5_string = "header ";
      Phase_settle : phase_5_string = "settle ";
      Phase_payload : phase_5_string = "payload";
      Phase_judge : phase_5_string = "judge  ";
      Phase_offer : phase_5_string = "offer  ";
      Phase_taken : phase_5_string = "taken  ";
      Phase_feed : phase_5_string = "feed   ";
      Phase_done : phase_5_string = "done   ";
      default : phase_5_string = "???????";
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
    case(phase_5)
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
    fetcher_io_span_payload_start = 12'bxxxxxxxxxxxx;
    case(phase_5)
      Phase_idle : begin
        if(io_slots_valid) begin
          fetcher_io_span_payload_start = (io_slots_payload_job_start + 12'h0);
        end
      end
      Phase_header : begin
      end
      Phase_settle : begin
        if(_zz_when) begin
          fetcher_io_span_payload_start = (io_slots_payload_job_start + 12'h004);
        end
      end
      Phase_payload : begin
      end
      Phase_judge : begin
      end
      Phase_offer : begin
      end
      Phase_taken : begin
        fetcher_io_span_payload_start = (io_slots_payload_job_start + 12'h004);
      end
      Phase_feed : begin
      end
      default : begin
      end
    endcase
  end

  always @(*) begin
    fetcher_io_span_payload_words = 13'bxxxxxxxxxxxxx;
    case(phase_5)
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
  end

  assign shape_job_r = header_2[15 : 0];
  assign shape_job_d = header_2[31 : 16];
  assign shape_job_t = header_2[47 : 32];
  assign shape_job_slope = header_3[25 : 0];
  assign shape_job_offset = header_3[63 : 26];
  assign shape_job_batch = io_slots_payload_bank[0];
  assign _zz_shape_operandWords = shape_isKind[0];
  assign _zz_shape_operandWords_1 = shape_isKind[1];
  assign shape_badKind = (shape_isKind == 2'b00);
  assign shape_badD = (((shape_job_d == 16'h0) || (16'h0 < shape_job_d)) || (shape_job_r < shape_job_d));
  assign shape_badT = (((shape_job_t == 16'h0) || (16'h0108 < shape_job_t)) || (_zz_shape_badT < _zz_shape_badT_1));
  assign reading = ((phase_5 == Phase_payload) || (phase_5 == Phase_feed));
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
  assign faults_checking = (((phase_5 == Phase_payload) && fetcher_io_words_valid) && (! fetcher_io_words_payload_last));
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
  assign io_job_refused_valid = ((phase_5 == Phase_offer) && (! sound));
  assign io_job_accepted_valid = ((phase_5 == Phase_offer) && sound);
  assign io_job_accepted_payload_kind = shape_job_kind;
  assign io_job_accepted_payload_r = shape_job_r;
  assign io_job_accepted_payload_d = shape_job_d;
  assign io_job_accepted_payload_t = shape_job_t;
  assign io_job_accepted_payload_slope = shape_job_slope;
  assign io_job_accepted_payload_offset = shape_job_offset;
  assign io_job_accepted_payload_batch = shape_job_batch;
  assign feeding_active = (phase_5 == Phase_feed);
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
  assign io_slots_ready = ((phase_5 == Phase_done) && (! io_job_operands_valid));
  assign io_job_accepted_fire = (io_job_accepted_valid && io_job_accepted_ready);
  assign io_job_refused_fire = (io_job_refused_valid && io_job_refused_ready);
  always @(posedge clk) begin
    if(softReset_asserted) begin
      phase_5 <= Phase_idle;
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
      _zz_settled <= (phase_5 == Phase_settle);
      settled <= _zz_settled;
      case(phase_5)
        Phase_idle : begin
          if(io_slots_valid) begin
            phase_5 <= Phase_header;
          end
        end
        Phase_header : begin
          if(lastWord) begin
            phase_5 <= Phase_settle;
          end
        end
        Phase_settle : begin
          if(_zz_when) begin
            phase_5 <= Phase_payload;
          end
          if((settled && (! fitsSlot))) begin
            phase_5 <= Phase_judge;
          end
        end
        Phase_payload : begin
          if(lastWord) begin
            phase_5 <= Phase_judge;
          end
        end
        Phase_judge : begin
          phase_5 <= Phase_offer;
        end
        Phase_offer : begin
          if(io_job_accepted_fire) begin
            phase_5 <= Phase_taken;
          end
          if(io_job_refused_fire) begin
            phase_5 <= Phase_done;
          end
        end
        Phase_taken : begin
          phase_5 <= Phase_feed;
        end
        Phase_feed : begin
          if((fetcher_io_words_fire && fetcher_io_words_payload_last)) begin
            phase_5 <= Phase_done;
          end
        end
        default : begin
          if(io_slots_ready) begin
            phase_5 <= Phase_idle;
          end
        end
      endcase
    end
  end

  always @(posedge clk) begin
    if(((phase_5 == Phase_header) && fetcher_io_words_valid)) begin
      header_0 <= header_1;
      header_1 <= header_2;
      header_2 <= header_3;
      header_3 <= fetcher_io_words_payload_fragment;
    end
    if((phase_5 == Phase_idle)) begin
      header_0 <= 64'h0;
      header_1 <= 64'h0;
      header_2 <= 64'h0;
      header_3 <= 64'h0;
    end
    shape_isKind <= {(shape_kindCode == 8'h02),(shape_kindCode == 8'h01)};
    shape_elementWords <= (_zz_shape_elementWords + 16'h0001);
    shape_errorWords <= (_zz_shape_errorWords + _zz_shape_errorWords_1);
    shape_operandWords <= ((_zz_shape_operandWords ? shape_elementWords : 16'h0) | (_zz_shape_operandWords_1 ? _zz_shape_operandWords_2 : 16'h0));
    shape_resultWords <= ((_zz_shape_operandWords ? shape_elementWords : 16'h0) | (_zz_shape_operandWords_1 ? shape_elementWords : 16'h0));
    shape_badRing <= (((! shape_job_r[0]) || (shape_job_r < 16'h0081)) || (16'he125 < shape_job_r));
    shape_badWeight <= ((shape_badD && _zz_shape_badWeight[0]) || (shape_badT && _zz_shape_badWeight_1[0]));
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
      cursor_section <= 2'b01;
    end
    cursor_padding_afterElement <= (64'hffffffffffffffff <<< cursor_padding_usedBits);
    cursor_padding_afterLastByte <= (_zz_cursor_padding_afterLastByte <<< 1);
    if(fetcher_io_words_asFlow_map_valid) begin
      checksum_state <= (((checksum_folded ^ _zz_checksum_state) ^ _zz_checksum_state_1) ^ _zz_checksum_state_2);
    end
    if((phase_5 == Phase_idle)) begin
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
    if(((phase_5 == Phase_payload) && lastWord)) begin
      faults_damaged <= (fetcher_io_words_payload_fragment != (~ checksum_state));
    end
    if((phase_5 == Phase_idle)) begin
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
  output wire [11:0]   io_slots_payload_job_start,
  output wire [12:0]   io_slots_payload_job_words,
  output wire [11:0]   io_slots_payload_result_start,
  output wire [12:0]   io_slots_payload_result_words,
  output reg           io_overrun_valid,
  output wire [0:0]    io_overrun_payload,
  output wire [1:0]    io_inUse,
  input  wire          clk,
  input  wire          softReset_asserted
);

  wire       [12:0]   _zz_io_slots_payload_job_start;
  wire       [12:0]   _zz_io_slots_payload_result_start;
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
  reg        [9:0]    jobs_line;
  wire       [10:0]   jobs_end;
  wire                jobs_fits;
  wire                io_slots_fire;
  reg        [9:0]    results_line;
  wire       [10:0]   results_end;
  wire                results_fits;
  reg                 offering;

  assign _zz_when = (! active);
  assign _zz_when_1 = (((batch_jobs != 8'h0) && jobs_fits) && results_fits);
  assign _zz_io_slots_payload_job_start = ({3'd0,jobs_line} <<< 2'd3);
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
  assign jobs_end = ({1'b0,jobs_line} + {1'b0,batch_jobLines});
  assign jobs_fits = ((batch_jobLines != 10'h0) && (jobs_end <= 11'h200));
  assign io_slots_payload_job_start = _zz_io_slots_payload_job_start[11:0];
  assign io_slots_payload_job_words = ({3'd0,batch_jobLines} <<< 2'd3);
  assign io_slots_fire = (io_slots_valid && io_slots_ready);
  assign results_end = ({1'b0,results_line} + {1'b0,batch_resultLines});
  assign results_fits = ((batch_resultLines != 10'h0) && (results_end <= 11'h200));
  assign io_slots_payload_result_start = _zz_io_slots_payload_result_start[11:0];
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
  always @(posedge clk) begin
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

  always @(posedge clk) begin
    if(io_batches_toStream_ready) begin
      io_batches_toStream_rData_bank <= io_batches_toStream_payload_bank;
      io_batches_toStream_rData_jobs <= io_batches_toStream_payload_jobs;
      io_batches_toStream_rData_jobLines <= io_batches_toStream_payload_jobLines;
      io_batches_toStream_rData_resultLines <= io_batches_toStream_payload_resultLines;
    end
    if(io_slots_fire) begin
      jobs_line <= jobs_end[9:0];
    end
    if((! active)) begin
      jobs_line <= 10'h0;
    end
    if(io_slots_fire) begin
      results_line <= results_end[9:0];
    end
    if((! active)) begin
      results_line <= 10'h0;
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
  input  wire [127:0]  io_write_payload_data,
  input  wire [1:0]    io_write_payload_mask,
  input  wire          io_read_enable,
  input  wire [10:0]   io_read_row,
  output wire [127:0]  io_read_data,
  input  wire          io_wipe,
  output wire          io_clean,
  input  wire          clk,
  input  wire          reset
);

  reg        [127:0]  rows_spinal_port1;
  wire                _zz_rows_port;
  reg                 clean;
  reg        [10:0]   lastDirty;
  reg        [10:0]   write_row;
  reg        [127:0]  write_data;
  reg        [1:0]    write_mask;
  reg        [10:0]   readRow;
  reg        [127:0]  _zz_io_read_data;
  wire                _zz_io_clean;
  reg                 _zz_io_clean_1;
  reg                 _zz_io_clean_2;
  reg                 _zz_io_clean_3;
  reg [63:0] rows_symbol0 [0:2047];
  reg [63:0] rows_symbol1 [0:2047];
  reg [63:0] _zz_rowssymbol_read;
  reg [63:0] _zz_rowssymbol_read_1;

  assign _zz_rows_port = 1'b1;
  always @(*) begin
    rows_spinal_port1 = {_zz_rowssymbol_read_1, _zz_rowssymbol_read};
  end
  always @(posedge clk) begin
    if(write_mask[0] && _zz_rows_port) begin
      rows_symbol0[write_row] <= write_data[63 : 0];
    end
    if(write_mask[1] && _zz_rows_port) begin
      rows_symbol1[write_row] <= write_data[127 : 64];
    end
  end

  always @(posedge clk) begin
    if(io_read_enable) begin
      _zz_rowssymbol_read <= rows_symbol0[readRow];
      _zz_rowssymbol_read_1 <= rows_symbol1[readRow];
    end
  end

  assign io_read_data = _zz_io_read_data;
  assign _zz_io_clean = clean;
  assign io_clean = (&{_zz_io_clean_3,{_zz_io_clean_2,{_zz_io_clean_1,_zz_io_clean}}});
  always @(posedge clk) begin
    if(reset) begin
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

  always @(posedge clk) begin
    write_row <= (io_wipe ? lastDirty : io_write_payload_row);
    write_data <= ((! io_wipe) ? io_write_payload_data : 128'h0);
    write_mask <= (io_wipe ? 2'b11 : (io_write_valid ? io_write_payload_mask : 2'b00));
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
  input  wire [127:0]  io_write_payload_data,
  input  wire [15:0]   io_write_payload_mask,
  input  wire          io_read_enable,
  input  wire [10:0]   io_read_row,
  output wire [127:0]  io_read_data,
  input  wire          io_wipe,
  output wire          io_clean,
  input  wire          clk,
  input  wire          reset
);

  reg        [127:0]  rows_spinal_port1;
  wire                _zz_rows_port;
  reg                 clean;
  reg        [10:0]   lastDirty;
  reg        [10:0]   write_row;
  reg        [127:0]  write_data;
  reg        [15:0]   write_mask;
  reg        [10:0]   readRow;
  reg        [127:0]  _zz_io_read_data;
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
  reg [7:0] rows_symbol8 [0:2047];
  reg [7:0] rows_symbol9 [0:2047];
  reg [7:0] rows_symbol10 [0:2047];
  reg [7:0] rows_symbol11 [0:2047];
  reg [7:0] rows_symbol12 [0:2047];
  reg [7:0] rows_symbol13 [0:2047];
  reg [7:0] rows_symbol14 [0:2047];
  reg [7:0] rows_symbol15 [0:2047];
  reg [7:0] _zz_rowssymbol_read;
  reg [7:0] _zz_rowssymbol_read_1;
  reg [7:0] _zz_rowssymbol_read_2;
  reg [7:0] _zz_rowssymbol_read_3;
  reg [7:0] _zz_rowssymbol_read_4;
  reg [7:0] _zz_rowssymbol_read_5;
  reg [7:0] _zz_rowssymbol_read_6;
  reg [7:0] _zz_rowssymbol_read_7;
  reg [7:0] _zz_rowssymbol_read_8;
  reg [7:0] _zz_rowssymbol_read_9;
  reg [7:0] _zz_rowssymbol_read_10;
  reg [7:0] _zz_rowssymbol_read_11;
  reg [7:0] _zz_rowssymbol_read_12;
  reg [7:0] _zz_rowssymbol_read_13;
  reg [7:0] _zz_rowssymbol_read_14;
  reg [7:0] _zz_rowssymbol_read_15;

  assign _zz_rows_port = 1'b1;
  always @(*) begin
    rows_spinal_port1 = {_zz_rowssymbol_read_15, _zz_rowssymbol_read_14, _zz_rowssymbol_read_13, _zz_rowssymbol_read_12, _zz_rowssymbol_read_11, _zz_rowssymbol_read_10, _zz_rowssymbol_read_9, _zz_rowssymbol_read_8, _zz_rowssymbol_read_7, _zz_rowssymbol_read_6, _zz_rowssymbol_read_5, _zz_rowssymbol_read_4, _zz_rowssymbol_read_3, _zz_rowssymbol_read_2, _zz_rowssymbol_read_1, _zz_rowssymbol_read};
  end
  always @(posedge clk) begin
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
    if(write_mask[8] && _zz_rows_port) begin
      rows_symbol8[write_row] <= write_data[71 : 64];
    end
    if(write_mask[9] && _zz_rows_port) begin
      rows_symbol9[write_row] <= write_data[79 : 72];
    end
    if(write_mask[10] && _zz_rows_port) begin
      rows_symbol10[write_row] <= write_data[87 : 80];
    end
    if(write_mask[11] && _zz_rows_port) begin
      rows_symbol11[write_row] <= write_data[95 : 88];
    end
    if(write_mask[12] && _zz_rows_port) begin
      rows_symbol12[write_row] <= write_data[103 : 96];
    end
    if(write_mask[13] && _zz_rows_port) begin
      rows_symbol13[write_row] <= write_data[111 : 104];
    end
    if(write_mask[14] && _zz_rows_port) begin
      rows_symbol14[write_row] <= write_data[119 : 112];
    end
    if(write_mask[15] && _zz_rows_port) begin
      rows_symbol15[write_row] <= write_data[127 : 120];
    end
  end

  always @(posedge clk) begin
    if(io_read_enable) begin
      _zz_rowssymbol_read <= rows_symbol0[readRow];
      _zz_rowssymbol_read_1 <= rows_symbol1[readRow];
      _zz_rowssymbol_read_2 <= rows_symbol2[readRow];
      _zz_rowssymbol_read_3 <= rows_symbol3[readRow];
      _zz_rowssymbol_read_4 <= rows_symbol4[readRow];
      _zz_rowssymbol_read_5 <= rows_symbol5[readRow];
      _zz_rowssymbol_read_6 <= rows_symbol6[readRow];
      _zz_rowssymbol_read_7 <= rows_symbol7[readRow];
      _zz_rowssymbol_read_8 <= rows_symbol8[readRow];
      _zz_rowssymbol_read_9 <= rows_symbol9[readRow];
      _zz_rowssymbol_read_10 <= rows_symbol10[readRow];
      _zz_rowssymbol_read_11 <= rows_symbol11[readRow];
      _zz_rowssymbol_read_12 <= rows_symbol12[readRow];
      _zz_rowssymbol_read_13 <= rows_symbol13[readRow];
      _zz_rowssymbol_read_14 <= rows_symbol14[readRow];
      _zz_rowssymbol_read_15 <= rows_symbol15[readRow];
    end
  end

  assign io_read_data = _zz_io_read_data;
  assign _zz_io_clean = clean;
  assign io_clean = (&{_zz_io_clean_3,{_zz_io_clean_2,{_zz_io_clean_1,_zz_io_clean}}});
  always @(posedge clk) begin
    if(reset) begin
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

  always @(posedge clk) begin
    write_row <= (io_wipe ? lastDirty : io_write_payload_row);
    write_data <= ((! io_wipe) ? io_write_payload_data : 128'h0);
    write_mask <= (io_wipe ? 16'hffff : (io_write_valid ? io_write_payload_mask : 16'h0));
    if(io_read_enable) begin
      readRow <= io_read_row;
    end
    if(io_read_enable) begin
      _zz_io_read_data <= rows_spinal_port1;
    end
  end


endmodule

//Lane_3 replaced by Lane

//Lane_2 replaced by Lane

//Lane_1 replaced by Lane

module Lane (
  input  wire [15:0]   io_feed_shape_r,
  input  wire [9:0]    io_feed_shape_lastWord,
  input  wire [5:0]    io_feed_shape_lastBit,
  input  wire [9:0]    io_feed_shape_words,
  input  wire          io_feed_store_valid,
  input  wire [10:0]   io_feed_store_payload_address,
  input  wire [63:0]   io_feed_store_payload_data,
  input  wire [6:0]    io_feed_enter_address,
  input  wire [15:0]   io_feed_enter_data_offset,
  input  wire          io_feed_enter_data_ofOne,
  input  wire [6:0]    io_feed_entry,
  input  wire          io_feed_load,
  input  wire [0:0]    io_feed_slot,
  input  wire [63:0]   io_feed_head,
  input  wire          io_enters,
  input  wire          io_enable,
  output wire [63:0]   io_window,
  input  wire          clk,
  input  wire          io_coreReset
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
  (* ram_style = "block" *) reg [16:0] table_1 [0:65];
  reg [63:0] elements [0:1803];

  assign _zz_table_1_port = {io_feed_enter_data_ofOne,io_feed_enter_data_offset};
  assign _zz__zz_cursor_next_offset = 1'b1;
  assign _zz_pair_upper_1 = 1'b1;
  always @(posedge clk) begin
    if(io_enters) begin
      table_1[io_feed_enter_address] <= _zz_table_1_port;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_cursor_next_offset) begin
      table_1_spinal_port1 <= table_1[io_feed_entry];
    end
  end

  always @(posedge clk) begin
    if(io_feed_store_valid) begin
      elements[io_feed_store_payload_address] <= io_feed_store_payload_data;
    end
  end

  always @(posedge clk) begin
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
  always @(posedge clk) begin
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
  input  wire [6:0]    io_wipe_payload,
  input  wire          io_list_valid,
  input  wire [6:0]    io_list_payload_firstRow,
  input  wire          io_list_payload_isError,
  input  wire          io_list_payload_counts,
  input  wire          io_position_valid,
  output wire          io_position_ready,
  input  wire [16:0]   io_position_payload,
  output reg  [6:0]    io_enter_address,
  output reg  [15:0]   io_enter_data_offset,
  output reg           io_enter_data_ofOne,
  output reg  [3:0]    io_enterLanes,
  output reg           io_outOfRange,
  output wire          io_busy,
  input  wire          clk,
  input  wire          io_coreReset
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
  wire                twice;
  wire                forCounting;
  wire                entered;
  reg        [3:0]    turn_lane;
  reg        [6:0]    turn_row;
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
  assign twice = 1'b0;
  assign forCounting = 1'b0;
  assign entered = (twice ? forCounting : reduced_valid);
  assign io_position_ready = (! (reduced_valid && twice));
  assign productOffset = (_zz_productOffset - {1'b0,reduced_exponent});
  assign _zz_io_enter_data_offset = 17'h0;
  assign io_busy = (reduced_valid || forCounting);
  always @(posedge clk) begin
    if(io_coreReset) begin
      io_outOfRange <= 1'b0;
      isError <= 1'b0;
      reduced_valid <= 1'b0;
      turn_lane <= 4'b0001;
      turn_row <= 7'h0;
      io_enterLanes <= 4'b0000;
    end else begin
      if(io_list_valid) begin
        isError <= io_list_payload_isError;
      end
      reduced_valid <= io_position_fire;
      if(entered) begin
        turn_lane <= {turn_lane[2 : 0],turn_lane[3 : 3]};
        if(turn_lane[3]) begin
          turn_row <= (turn_row + 7'h01);
        end
      end
      if(io_list_valid) begin
        turn_lane <= 4'b0001;
        turn_row <= io_list_payload_firstRow;
      end
      if((reduced_valid && (productOffset[17] || (productOffset == 18'h0)))) begin
        io_outOfRange <= 1'b1;
      end
      io_enterLanes <= ((reduced_valid || forCounting) ? turn_lane : 4'b0000);
      if(io_wipe_valid) begin
        io_enterLanes <= 4'b1111;
        io_outOfRange <= 1'b0;
      end
    end
  end

  always @(posedge clk) begin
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
    io_enter_address <= turn_row;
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
  input  wire          clk,
  input  wire          io_coreReset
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
  always @(posedge clk) begin
    if(io_coreReset) begin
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

  always @(posedge clk) begin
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
  input  wire [11:0]   io_span_payload_start,
  input  wire [12:0]   io_span_payload_words,
  output wire          io_reads_0_enable,
  output wire [10:0]   io_reads_0_row,
  input  wire [127:0]  io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [10:0]   io_reads_1_row,
  input  wire [127:0]  io_reads_1_data,
  output wire          io_words_valid,
  input  wire          io_words_ready,
  output wire          io_words_payload_last,
  output wire [63:0]   io_words_payload_fragment,
  input  wire          clk,
  input  wire          softReset_asserted
);

  reg        [127:0]  _zz__zz_io_words_payload_fragment;
  reg        [63:0]   _zz__zz_io_words_payload_fragment_1;
  wire       [0:0]    _zz__zz_io_words_payload_fragment_1_1;
  reg        [11:0]   rest_start;
  reg        [12:0]   rest_words;
  wire                addresses_valid;
  wire                addresses_ready;
  wire                addresses_payload_last;
  wire       [11:0]   addresses_payload_fragment;
  wire                addresses_fire;
  wire       [10:0]   _zz_io_reads_0_row;
  wire                _zz_io_reads_0_enable;
  wire                _zz_io_words_valid;
  reg                 addresses_valid_delay_1;
  reg                 addresses_valid_delay_2;
  reg                 addresses_valid_delay_3;
  reg                 addresses_payload_delay_1_last;
  reg        [11:0]   addresses_payload_delay_1_fragment;
  reg                 addresses_payload_delay_2_last;
  reg        [11:0]   addresses_payload_delay_2_fragment;
  reg                 addresses_payload_delay_3_last;
  reg        [11:0]   addresses_payload_delay_3_fragment;
  wire       [127:0]  _zz_io_words_payload_fragment;
  reg                 _zz_io_words_payload_last;
  reg        [63:0]   _zz_io_words_payload_fragment_1;
  wire                _zz_io_words_valid_1;
  wire                _zz_io_reads_0_enable_1;
  wire                _zz_io_words_payload_last_1;
  wire       [63:0]   _zz_io_words_payload_fragment_2;
  reg                 _zz_io_words_valid_2;
  reg                 _zz_io_words_valid_3;
  reg                 _zz_io_words_payload_last_2;
  reg        [63:0]   _zz_io_words_payload_fragment_3;

  assign _zz__zz_io_words_payload_fragment_1_1 = addresses_payload_delay_3_fragment[0:0];
  always @(*) begin
    case(io_bank)
      1'b0 : _zz__zz_io_words_payload_fragment = io_reads_0_data;
      default : _zz__zz_io_words_payload_fragment = io_reads_1_data;
    endcase
  end

  always @(*) begin
    case(_zz__zz_io_words_payload_fragment_1_1)
      1'b0 : _zz__zz_io_words_payload_fragment_1 = _zz_io_words_payload_fragment[63 : 0];
      default : _zz__zz_io_words_payload_fragment_1 = _zz_io_words_payload_fragment[127 : 64];
    endcase
  end

  assign addresses_valid = (rest_words != 13'h0);
  assign addresses_payload_fragment = rest_start;
  assign addresses_payload_last = (rest_words == 13'h0001);
  assign addresses_fire = (addresses_valid && addresses_ready);
  assign _zz_io_reads_0_row = (addresses_payload_fragment >>> 1'd1);
  assign addresses_ready = _zz_io_reads_0_enable;
  assign io_reads_0_enable = _zz_io_reads_0_enable;
  assign io_reads_0_row = _zz_io_reads_0_row;
  assign io_reads_1_enable = _zz_io_reads_0_enable;
  assign io_reads_1_row = _zz_io_reads_0_row;
  assign _zz_io_words_valid = addresses_valid_delay_3;
  assign _zz_io_words_payload_fragment = _zz__zz_io_words_payload_fragment;
  assign _zz_io_words_valid_1 = _zz_io_words_valid_2;
  assign _zz_io_words_payload_last_1 = _zz_io_words_payload_last;
  assign _zz_io_words_payload_fragment_2 = _zz_io_words_payload_fragment_1;
  assign _zz_io_reads_0_enable = _zz_io_reads_0_enable_1;
  assign _zz_io_reads_0_enable_1 = _zz_io_words_valid_3;
  assign io_words_valid = (_zz_io_words_valid_1 || (! _zz_io_words_valid_3));
  assign io_words_payload_last = (_zz_io_words_valid_3 ? _zz_io_words_payload_last_1 : _zz_io_words_payload_last_2);
  assign io_words_payload_fragment = (_zz_io_words_valid_3 ? _zz_io_words_payload_fragment_2 : _zz_io_words_payload_fragment_3);
  always @(posedge clk) begin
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

  always @(posedge clk) begin
    if(addresses_fire) begin
      rest_start <= (rest_start + 12'h001);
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
      _zz_io_words_payload_fragment_1 <= (_zz_io_words_valid ? _zz__zz_io_words_payload_fragment_1 : 64'h0);
    end
    if(_zz_io_reads_0_enable_1) begin
      _zz_io_words_payload_last_2 <= _zz_io_words_payload_last_1;
      _zz_io_words_payload_fragment_3 <= _zz_io_words_payload_fragment_2;
    end
  end


endmodule
