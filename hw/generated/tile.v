// Written by `make generate` from hw/src/main/scala. Do not edit.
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
  wire       [3:0]    shell_1_io_cores_0_job_payload_margin;
  wire                shell_1_io_cores_0_job_payload_batch;
  wire                shell_1_io_cores_0_operands_valid;
  wire       [63:0]   shell_1_io_cores_0_operands_payload_word;
  wire                shell_1_io_cores_0_operands_payload_closes;
  wire                shell_1_io_cores_0_results_ready;
  wire                shell_1_io_cores_1_job_valid;
  wire       [3:0]    shell_1_io_cores_1_job_payload_kind;
  wire       [15:0]   shell_1_io_cores_1_job_payload_r;
  wire       [15:0]   shell_1_io_cores_1_job_payload_d;
  wire       [15:0]   shell_1_io_cores_1_job_payload_t;
  wire       [25:0]   shell_1_io_cores_1_job_payload_slope;
  wire       [37:0]   shell_1_io_cores_1_job_payload_offset;
  wire       [3:0]    shell_1_io_cores_1_job_payload_margin;
  wire                shell_1_io_cores_1_job_payload_batch;
  wire                shell_1_io_cores_1_operands_valid;
  wire       [63:0]   shell_1_io_cores_1_operands_payload_word;
  wire                shell_1_io_cores_1_operands_payload_closes;
  wire                shell_1_io_cores_1_results_ready;
  wire                shell_1_io_cores_2_job_valid;
  wire       [3:0]    shell_1_io_cores_2_job_payload_kind;
  wire       [15:0]   shell_1_io_cores_2_job_payload_r;
  wire       [15:0]   shell_1_io_cores_2_job_payload_d;
  wire       [15:0]   shell_1_io_cores_2_job_payload_t;
  wire       [25:0]   shell_1_io_cores_2_job_payload_slope;
  wire       [37:0]   shell_1_io_cores_2_job_payload_offset;
  wire       [3:0]    shell_1_io_cores_2_job_payload_margin;
  wire                shell_1_io_cores_2_job_payload_batch;
  wire                shell_1_io_cores_2_operands_valid;
  wire       [63:0]   shell_1_io_cores_2_operands_payload_word;
  wire                shell_1_io_cores_2_operands_payload_closes;
  wire                shell_1_io_cores_2_results_ready;
  wire                shell_1_io_cores_3_job_valid;
  wire       [3:0]    shell_1_io_cores_3_job_payload_kind;
  wire       [15:0]   shell_1_io_cores_3_job_payload_r;
  wire       [15:0]   shell_1_io_cores_3_job_payload_d;
  wire       [15:0]   shell_1_io_cores_3_job_payload_t;
  wire       [25:0]   shell_1_io_cores_3_job_payload_slope;
  wire       [37:0]   shell_1_io_cores_3_job_payload_offset;
  wire       [3:0]    shell_1_io_cores_3_job_payload_margin;
  wire                shell_1_io_cores_3_job_payload_batch;
  wire                shell_1_io_cores_3_operands_valid;
  wire       [63:0]   shell_1_io_cores_3_operands_payload_word;
  wire                shell_1_io_cores_3_operands_payload_closes;
  wire                shell_1_io_cores_3_results_ready;
  wire                shell_1_io_cores_4_job_valid;
  wire       [3:0]    shell_1_io_cores_4_job_payload_kind;
  wire       [15:0]   shell_1_io_cores_4_job_payload_r;
  wire       [15:0]   shell_1_io_cores_4_job_payload_d;
  wire       [15:0]   shell_1_io_cores_4_job_payload_t;
  wire       [25:0]   shell_1_io_cores_4_job_payload_slope;
  wire       [37:0]   shell_1_io_cores_4_job_payload_offset;
  wire       [3:0]    shell_1_io_cores_4_job_payload_margin;
  wire                shell_1_io_cores_4_job_payload_batch;
  wire                shell_1_io_cores_4_operands_valid;
  wire       [63:0]   shell_1_io_cores_4_operands_payload_word;
  wire                shell_1_io_cores_4_operands_payload_closes;
  wire                shell_1_io_cores_4_results_ready;
  wire                shell_1_io_cores_5_job_valid;
  wire       [3:0]    shell_1_io_cores_5_job_payload_kind;
  wire       [15:0]   shell_1_io_cores_5_job_payload_r;
  wire       [15:0]   shell_1_io_cores_5_job_payload_d;
  wire       [15:0]   shell_1_io_cores_5_job_payload_t;
  wire       [25:0]   shell_1_io_cores_5_job_payload_slope;
  wire       [37:0]   shell_1_io_cores_5_job_payload_offset;
  wire       [3:0]    shell_1_io_cores_5_job_payload_margin;
  wire                shell_1_io_cores_5_job_payload_batch;
  wire                shell_1_io_cores_5_operands_valid;
  wire       [63:0]   shell_1_io_cores_5_operands_payload_word;
  wire                shell_1_io_cores_5_operands_payload_closes;
  wire                shell_1_io_cores_5_results_ready;
  wire                shell_1_io_coreReset;
  wire                cores_0_io_0_job_ready;
  wire                cores_0_io_0_operands_ready;
  wire                cores_0_io_0_results_valid;
  wire       [63:0]   cores_0_io_0_results_payload;
  wire                cores_0_io_1_job_ready;
  wire                cores_0_io_1_operands_ready;
  wire                cores_0_io_1_results_valid;
  wire       [63:0]   cores_0_io_1_results_payload;
  wire                cores_0_io_2_job_ready;
  wire                cores_0_io_2_operands_ready;
  wire                cores_0_io_2_results_valid;
  wire       [63:0]   cores_0_io_2_results_payload;
  wire                cores_0_io_3_job_ready;
  wire                cores_0_io_3_operands_ready;
  wire                cores_0_io_3_results_valid;
  wire       [63:0]   cores_0_io_3_results_payload;
  wire                cores_0_io_4_job_ready;
  wire                cores_0_io_4_operands_ready;
  wire                cores_0_io_4_results_valid;
  wire       [63:0]   cores_0_io_4_results_payload;
  wire                cores_0_io_5_job_ready;
  wire                cores_0_io_5_operands_ready;
  wire                cores_0_io_5_results_valid;
  wire       [63:0]   cores_0_io_5_results_payload;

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
    .io_cores_0_job_payload_margin      (shell_1_io_cores_0_job_payload_margin[3:0]    ), //o
    .io_cores_0_job_payload_batch       (shell_1_io_cores_0_job_payload_batch          ), //o
    .io_cores_0_operands_valid          (shell_1_io_cores_0_operands_valid             ), //o
    .io_cores_0_operands_ready          (cores_0_io_0_operands_ready                   ), //i
    .io_cores_0_operands_payload_word   (shell_1_io_cores_0_operands_payload_word[63:0]), //o
    .io_cores_0_operands_payload_closes (shell_1_io_cores_0_operands_payload_closes    ), //o
    .io_cores_0_results_valid           (cores_0_io_0_results_valid                    ), //i
    .io_cores_0_results_ready           (shell_1_io_cores_0_results_ready              ), //o
    .io_cores_0_results_payload         (cores_0_io_0_results_payload[63:0]            ), //i
    .io_cores_1_job_valid               (shell_1_io_cores_1_job_valid                  ), //o
    .io_cores_1_job_ready               (cores_0_io_1_job_ready                        ), //i
    .io_cores_1_job_payload_kind        (shell_1_io_cores_1_job_payload_kind[3:0]      ), //o
    .io_cores_1_job_payload_r           (shell_1_io_cores_1_job_payload_r[15:0]        ), //o
    .io_cores_1_job_payload_d           (shell_1_io_cores_1_job_payload_d[15:0]        ), //o
    .io_cores_1_job_payload_t           (shell_1_io_cores_1_job_payload_t[15:0]        ), //o
    .io_cores_1_job_payload_slope       (shell_1_io_cores_1_job_payload_slope[25:0]    ), //o
    .io_cores_1_job_payload_offset      (shell_1_io_cores_1_job_payload_offset[37:0]   ), //o
    .io_cores_1_job_payload_margin      (shell_1_io_cores_1_job_payload_margin[3:0]    ), //o
    .io_cores_1_job_payload_batch       (shell_1_io_cores_1_job_payload_batch          ), //o
    .io_cores_1_operands_valid          (shell_1_io_cores_1_operands_valid             ), //o
    .io_cores_1_operands_ready          (cores_0_io_1_operands_ready                   ), //i
    .io_cores_1_operands_payload_word   (shell_1_io_cores_1_operands_payload_word[63:0]), //o
    .io_cores_1_operands_payload_closes (shell_1_io_cores_1_operands_payload_closes    ), //o
    .io_cores_1_results_valid           (cores_0_io_1_results_valid                    ), //i
    .io_cores_1_results_ready           (shell_1_io_cores_1_results_ready              ), //o
    .io_cores_1_results_payload         (cores_0_io_1_results_payload[63:0]            ), //i
    .io_cores_2_job_valid               (shell_1_io_cores_2_job_valid                  ), //o
    .io_cores_2_job_ready               (cores_0_io_2_job_ready                        ), //i
    .io_cores_2_job_payload_kind        (shell_1_io_cores_2_job_payload_kind[3:0]      ), //o
    .io_cores_2_job_payload_r           (shell_1_io_cores_2_job_payload_r[15:0]        ), //o
    .io_cores_2_job_payload_d           (shell_1_io_cores_2_job_payload_d[15:0]        ), //o
    .io_cores_2_job_payload_t           (shell_1_io_cores_2_job_payload_t[15:0]        ), //o
    .io_cores_2_job_payload_slope       (shell_1_io_cores_2_job_payload_slope[25:0]    ), //o
    .io_cores_2_job_payload_offset      (shell_1_io_cores_2_job_payload_offset[37:0]   ), //o
    .io_cores_2_job_payload_margin      (shell_1_io_cores_2_job_payload_margin[3:0]    ), //o
    .io_cores_2_job_payload_batch       (shell_1_io_cores_2_job_payload_batch          ), //o
    .io_cores_2_operands_valid          (shell_1_io_cores_2_operands_valid             ), //o
    .io_cores_2_operands_ready          (cores_0_io_2_operands_ready                   ), //i
    .io_cores_2_operands_payload_word   (shell_1_io_cores_2_operands_payload_word[63:0]), //o
    .io_cores_2_operands_payload_closes (shell_1_io_cores_2_operands_payload_closes    ), //o
    .io_cores_2_results_valid           (cores_0_io_2_results_valid                    ), //i
    .io_cores_2_results_ready           (shell_1_io_cores_2_results_ready              ), //o
    .io_cores_2_results_payload         (cores_0_io_2_results_payload[63:0]            ), //i
    .io_cores_3_job_valid               (shell_1_io_cores_3_job_valid                  ), //o
    .io_cores_3_job_ready               (cores_0_io_3_job_ready                        ), //i
    .io_cores_3_job_payload_kind        (shell_1_io_cores_3_job_payload_kind[3:0]      ), //o
    .io_cores_3_job_payload_r           (shell_1_io_cores_3_job_payload_r[15:0]        ), //o
    .io_cores_3_job_payload_d           (shell_1_io_cores_3_job_payload_d[15:0]        ), //o
    .io_cores_3_job_payload_t           (shell_1_io_cores_3_job_payload_t[15:0]        ), //o
    .io_cores_3_job_payload_slope       (shell_1_io_cores_3_job_payload_slope[25:0]    ), //o
    .io_cores_3_job_payload_offset      (shell_1_io_cores_3_job_payload_offset[37:0]   ), //o
    .io_cores_3_job_payload_margin      (shell_1_io_cores_3_job_payload_margin[3:0]    ), //o
    .io_cores_3_job_payload_batch       (shell_1_io_cores_3_job_payload_batch          ), //o
    .io_cores_3_operands_valid          (shell_1_io_cores_3_operands_valid             ), //o
    .io_cores_3_operands_ready          (cores_0_io_3_operands_ready                   ), //i
    .io_cores_3_operands_payload_word   (shell_1_io_cores_3_operands_payload_word[63:0]), //o
    .io_cores_3_operands_payload_closes (shell_1_io_cores_3_operands_payload_closes    ), //o
    .io_cores_3_results_valid           (cores_0_io_3_results_valid                    ), //i
    .io_cores_3_results_ready           (shell_1_io_cores_3_results_ready              ), //o
    .io_cores_3_results_payload         (cores_0_io_3_results_payload[63:0]            ), //i
    .io_cores_4_job_valid               (shell_1_io_cores_4_job_valid                  ), //o
    .io_cores_4_job_ready               (cores_0_io_4_job_ready                        ), //i
    .io_cores_4_job_payload_kind        (shell_1_io_cores_4_job_payload_kind[3:0]      ), //o
    .io_cores_4_job_payload_r           (shell_1_io_cores_4_job_payload_r[15:0]        ), //o
    .io_cores_4_job_payload_d           (shell_1_io_cores_4_job_payload_d[15:0]        ), //o
    .io_cores_4_job_payload_t           (shell_1_io_cores_4_job_payload_t[15:0]        ), //o
    .io_cores_4_job_payload_slope       (shell_1_io_cores_4_job_payload_slope[25:0]    ), //o
    .io_cores_4_job_payload_offset      (shell_1_io_cores_4_job_payload_offset[37:0]   ), //o
    .io_cores_4_job_payload_margin      (shell_1_io_cores_4_job_payload_margin[3:0]    ), //o
    .io_cores_4_job_payload_batch       (shell_1_io_cores_4_job_payload_batch          ), //o
    .io_cores_4_operands_valid          (shell_1_io_cores_4_operands_valid             ), //o
    .io_cores_4_operands_ready          (cores_0_io_4_operands_ready                   ), //i
    .io_cores_4_operands_payload_word   (shell_1_io_cores_4_operands_payload_word[63:0]), //o
    .io_cores_4_operands_payload_closes (shell_1_io_cores_4_operands_payload_closes    ), //o
    .io_cores_4_results_valid           (cores_0_io_4_results_valid                    ), //i
    .io_cores_4_results_ready           (shell_1_io_cores_4_results_ready              ), //o
    .io_cores_4_results_payload         (cores_0_io_4_results_payload[63:0]            ), //i
    .io_cores_5_job_valid               (shell_1_io_cores_5_job_valid                  ), //o
    .io_cores_5_job_ready               (cores_0_io_5_job_ready                        ), //i
    .io_cores_5_job_payload_kind        (shell_1_io_cores_5_job_payload_kind[3:0]      ), //o
    .io_cores_5_job_payload_r           (shell_1_io_cores_5_job_payload_r[15:0]        ), //o
    .io_cores_5_job_payload_d           (shell_1_io_cores_5_job_payload_d[15:0]        ), //o
    .io_cores_5_job_payload_t           (shell_1_io_cores_5_job_payload_t[15:0]        ), //o
    .io_cores_5_job_payload_slope       (shell_1_io_cores_5_job_payload_slope[25:0]    ), //o
    .io_cores_5_job_payload_offset      (shell_1_io_cores_5_job_payload_offset[37:0]   ), //o
    .io_cores_5_job_payload_margin      (shell_1_io_cores_5_job_payload_margin[3:0]    ), //o
    .io_cores_5_job_payload_batch       (shell_1_io_cores_5_job_payload_batch          ), //o
    .io_cores_5_operands_valid          (shell_1_io_cores_5_operands_valid             ), //o
    .io_cores_5_operands_ready          (cores_0_io_5_operands_ready                   ), //i
    .io_cores_5_operands_payload_word   (shell_1_io_cores_5_operands_payload_word[63:0]), //o
    .io_cores_5_operands_payload_closes (shell_1_io_cores_5_operands_payload_closes    ), //o
    .io_cores_5_results_valid           (cores_0_io_5_results_valid                    ), //i
    .io_cores_5_results_ready           (shell_1_io_cores_5_results_ready              ), //o
    .io_cores_5_results_payload         (cores_0_io_5_results_payload[63:0]            ), //i
    .io_coreReset                       (shell_1_io_coreReset                          ), //o
    .io_clockLost                       (1'b0                                          ), //i
    .clk                                (clk                                           ), //i
    .reset                              (reset                                         )  //i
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
    .io_0_job_payload_margin      (shell_1_io_cores_0_job_payload_margin[3:0]    ), //i
    .io_0_job_payload_batch       (shell_1_io_cores_0_job_payload_batch          ), //i
    .io_0_operands_valid          (shell_1_io_cores_0_operands_valid             ), //i
    .io_0_operands_ready          (cores_0_io_0_operands_ready                   ), //o
    .io_0_operands_payload_word   (shell_1_io_cores_0_operands_payload_word[63:0]), //i
    .io_0_operands_payload_closes (shell_1_io_cores_0_operands_payload_closes    ), //i
    .io_0_results_valid           (cores_0_io_0_results_valid                    ), //o
    .io_0_results_ready           (shell_1_io_cores_0_results_ready              ), //i
    .io_0_results_payload         (cores_0_io_0_results_payload[63:0]            ), //o
    .io_1_job_valid               (shell_1_io_cores_1_job_valid                  ), //i
    .io_1_job_ready               (cores_0_io_1_job_ready                        ), //o
    .io_1_job_payload_kind        (shell_1_io_cores_1_job_payload_kind[3:0]      ), //i
    .io_1_job_payload_r           (shell_1_io_cores_1_job_payload_r[15:0]        ), //i
    .io_1_job_payload_d           (shell_1_io_cores_1_job_payload_d[15:0]        ), //i
    .io_1_job_payload_t           (shell_1_io_cores_1_job_payload_t[15:0]        ), //i
    .io_1_job_payload_slope       (shell_1_io_cores_1_job_payload_slope[25:0]    ), //i
    .io_1_job_payload_offset      (shell_1_io_cores_1_job_payload_offset[37:0]   ), //i
    .io_1_job_payload_margin      (shell_1_io_cores_1_job_payload_margin[3:0]    ), //i
    .io_1_job_payload_batch       (shell_1_io_cores_1_job_payload_batch          ), //i
    .io_1_operands_valid          (shell_1_io_cores_1_operands_valid             ), //i
    .io_1_operands_ready          (cores_0_io_1_operands_ready                   ), //o
    .io_1_operands_payload_word   (shell_1_io_cores_1_operands_payload_word[63:0]), //i
    .io_1_operands_payload_closes (shell_1_io_cores_1_operands_payload_closes    ), //i
    .io_1_results_valid           (cores_0_io_1_results_valid                    ), //o
    .io_1_results_ready           (shell_1_io_cores_1_results_ready              ), //i
    .io_1_results_payload         (cores_0_io_1_results_payload[63:0]            ), //o
    .io_2_job_valid               (shell_1_io_cores_2_job_valid                  ), //i
    .io_2_job_ready               (cores_0_io_2_job_ready                        ), //o
    .io_2_job_payload_kind        (shell_1_io_cores_2_job_payload_kind[3:0]      ), //i
    .io_2_job_payload_r           (shell_1_io_cores_2_job_payload_r[15:0]        ), //i
    .io_2_job_payload_d           (shell_1_io_cores_2_job_payload_d[15:0]        ), //i
    .io_2_job_payload_t           (shell_1_io_cores_2_job_payload_t[15:0]        ), //i
    .io_2_job_payload_slope       (shell_1_io_cores_2_job_payload_slope[25:0]    ), //i
    .io_2_job_payload_offset      (shell_1_io_cores_2_job_payload_offset[37:0]   ), //i
    .io_2_job_payload_margin      (shell_1_io_cores_2_job_payload_margin[3:0]    ), //i
    .io_2_job_payload_batch       (shell_1_io_cores_2_job_payload_batch          ), //i
    .io_2_operands_valid          (shell_1_io_cores_2_operands_valid             ), //i
    .io_2_operands_ready          (cores_0_io_2_operands_ready                   ), //o
    .io_2_operands_payload_word   (shell_1_io_cores_2_operands_payload_word[63:0]), //i
    .io_2_operands_payload_closes (shell_1_io_cores_2_operands_payload_closes    ), //i
    .io_2_results_valid           (cores_0_io_2_results_valid                    ), //o
    .io_2_results_ready           (shell_1_io_cores_2_results_ready              ), //i
    .io_2_results_payload         (cores_0_io_2_results_payload[63:0]            ), //o
    .io_3_job_valid               (shell_1_io_cores_3_job_valid                  ), //i
    .io_3_job_ready               (cores_0_io_3_job_ready                        ), //o
    .io_3_job_payload_kind        (shell_1_io_cores_3_job_payload_kind[3:0]      ), //i
    .io_3_job_payload_r           (shell_1_io_cores_3_job_payload_r[15:0]        ), //i
    .io_3_job_payload_d           (shell_1_io_cores_3_job_payload_d[15:0]        ), //i
    .io_3_job_payload_t           (shell_1_io_cores_3_job_payload_t[15:0]        ), //i
    .io_3_job_payload_slope       (shell_1_io_cores_3_job_payload_slope[25:0]    ), //i
    .io_3_job_payload_offset      (shell_1_io_cores_3_job_payload_offset[37:0]   ), //i
    .io_3_job_payload_margin      (shell_1_io_cores_3_job_payload_margin[3:0]    ), //i
    .io_3_job_payload_batch       (shell_1_io_cores_3_job_payload_batch          ), //i
    .io_3_operands_valid          (shell_1_io_cores_3_operands_valid             ), //i
    .io_3_operands_ready          (cores_0_io_3_operands_ready                   ), //o
    .io_3_operands_payload_word   (shell_1_io_cores_3_operands_payload_word[63:0]), //i
    .io_3_operands_payload_closes (shell_1_io_cores_3_operands_payload_closes    ), //i
    .io_3_results_valid           (cores_0_io_3_results_valid                    ), //o
    .io_3_results_ready           (shell_1_io_cores_3_results_ready              ), //i
    .io_3_results_payload         (cores_0_io_3_results_payload[63:0]            ), //o
    .io_4_job_valid               (shell_1_io_cores_4_job_valid                  ), //i
    .io_4_job_ready               (cores_0_io_4_job_ready                        ), //o
    .io_4_job_payload_kind        (shell_1_io_cores_4_job_payload_kind[3:0]      ), //i
    .io_4_job_payload_r           (shell_1_io_cores_4_job_payload_r[15:0]        ), //i
    .io_4_job_payload_d           (shell_1_io_cores_4_job_payload_d[15:0]        ), //i
    .io_4_job_payload_t           (shell_1_io_cores_4_job_payload_t[15:0]        ), //i
    .io_4_job_payload_slope       (shell_1_io_cores_4_job_payload_slope[25:0]    ), //i
    .io_4_job_payload_offset      (shell_1_io_cores_4_job_payload_offset[37:0]   ), //i
    .io_4_job_payload_margin      (shell_1_io_cores_4_job_payload_margin[3:0]    ), //i
    .io_4_job_payload_batch       (shell_1_io_cores_4_job_payload_batch          ), //i
    .io_4_operands_valid          (shell_1_io_cores_4_operands_valid             ), //i
    .io_4_operands_ready          (cores_0_io_4_operands_ready                   ), //o
    .io_4_operands_payload_word   (shell_1_io_cores_4_operands_payload_word[63:0]), //i
    .io_4_operands_payload_closes (shell_1_io_cores_4_operands_payload_closes    ), //i
    .io_4_results_valid           (cores_0_io_4_results_valid                    ), //o
    .io_4_results_ready           (shell_1_io_cores_4_results_ready              ), //i
    .io_4_results_payload         (cores_0_io_4_results_payload[63:0]            ), //o
    .io_5_job_valid               (shell_1_io_cores_5_job_valid                  ), //i
    .io_5_job_ready               (cores_0_io_5_job_ready                        ), //o
    .io_5_job_payload_kind        (shell_1_io_cores_5_job_payload_kind[3:0]      ), //i
    .io_5_job_payload_r           (shell_1_io_cores_5_job_payload_r[15:0]        ), //i
    .io_5_job_payload_d           (shell_1_io_cores_5_job_payload_d[15:0]        ), //i
    .io_5_job_payload_t           (shell_1_io_cores_5_job_payload_t[15:0]        ), //i
    .io_5_job_payload_slope       (shell_1_io_cores_5_job_payload_slope[25:0]    ), //i
    .io_5_job_payload_offset      (shell_1_io_cores_5_job_payload_offset[37:0]   ), //i
    .io_5_job_payload_margin      (shell_1_io_cores_5_job_payload_margin[3:0]    ), //i
    .io_5_job_payload_batch       (shell_1_io_cores_5_job_payload_batch          ), //i
    .io_5_operands_valid          (shell_1_io_cores_5_operands_valid             ), //i
    .io_5_operands_ready          (cores_0_io_5_operands_ready                   ), //o
    .io_5_operands_payload_word   (shell_1_io_cores_5_operands_payload_word[63:0]), //i
    .io_5_operands_payload_closes (shell_1_io_cores_5_operands_payload_closes    ), //i
    .io_5_results_valid           (cores_0_io_5_results_valid                    ), //o
    .io_5_results_ready           (shell_1_io_cores_5_results_ready              ), //i
    .io_5_results_payload         (cores_0_io_5_results_payload[63:0]            ), //o
    .io_coreReset                 (shell_1_io_coreReset                          ), //i
    .clk                          (clk                                           )  //i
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

module KemCore (
  input  wire          io_0_job_valid,
  output wire          io_0_job_ready,
  input  wire [3:0]    io_0_job_payload_kind,
  input  wire [15:0]   io_0_job_payload_r,
  input  wire [15:0]   io_0_job_payload_d,
  input  wire [15:0]   io_0_job_payload_t,
  input  wire [25:0]   io_0_job_payload_slope,
  input  wire [37:0]   io_0_job_payload_offset,
  input  wire [3:0]    io_0_job_payload_margin,
  input  wire          io_0_job_payload_batch,
  input  wire          io_0_operands_valid,
  output wire          io_0_operands_ready,
  input  wire [63:0]   io_0_operands_payload_word,
  input  wire          io_0_operands_payload_closes,
  output wire          io_0_results_valid,
  input  wire          io_0_results_ready,
  output wire [63:0]   io_0_results_payload,
  input  wire          io_1_job_valid,
  output wire          io_1_job_ready,
  input  wire [3:0]    io_1_job_payload_kind,
  input  wire [15:0]   io_1_job_payload_r,
  input  wire [15:0]   io_1_job_payload_d,
  input  wire [15:0]   io_1_job_payload_t,
  input  wire [25:0]   io_1_job_payload_slope,
  input  wire [37:0]   io_1_job_payload_offset,
  input  wire [3:0]    io_1_job_payload_margin,
  input  wire          io_1_job_payload_batch,
  input  wire          io_1_operands_valid,
  output wire          io_1_operands_ready,
  input  wire [63:0]   io_1_operands_payload_word,
  input  wire          io_1_operands_payload_closes,
  output wire          io_1_results_valid,
  input  wire          io_1_results_ready,
  output wire [63:0]   io_1_results_payload,
  input  wire          io_2_job_valid,
  output wire          io_2_job_ready,
  input  wire [3:0]    io_2_job_payload_kind,
  input  wire [15:0]   io_2_job_payload_r,
  input  wire [15:0]   io_2_job_payload_d,
  input  wire [15:0]   io_2_job_payload_t,
  input  wire [25:0]   io_2_job_payload_slope,
  input  wire [37:0]   io_2_job_payload_offset,
  input  wire [3:0]    io_2_job_payload_margin,
  input  wire          io_2_job_payload_batch,
  input  wire          io_2_operands_valid,
  output wire          io_2_operands_ready,
  input  wire [63:0]   io_2_operands_payload_word,
  input  wire          io_2_operands_payload_closes,
  output wire          io_2_results_valid,
  input  wire          io_2_results_ready,
  output wire [63:0]   io_2_results_payload,
  input  wire          io_3_job_valid,
  output wire          io_3_job_ready,
  input  wire [3:0]    io_3_job_payload_kind,
  input  wire [15:0]   io_3_job_payload_r,
  input  wire [15:0]   io_3_job_payload_d,
  input  wire [15:0]   io_3_job_payload_t,
  input  wire [25:0]   io_3_job_payload_slope,
  input  wire [37:0]   io_3_job_payload_offset,
  input  wire [3:0]    io_3_job_payload_margin,
  input  wire          io_3_job_payload_batch,
  input  wire          io_3_operands_valid,
  output wire          io_3_operands_ready,
  input  wire [63:0]   io_3_operands_payload_word,
  input  wire          io_3_operands_payload_closes,
  output wire          io_3_results_valid,
  input  wire          io_3_results_ready,
  output wire [63:0]   io_3_results_payload,
  input  wire          io_4_job_valid,
  output wire          io_4_job_ready,
  input  wire [3:0]    io_4_job_payload_kind,
  input  wire [15:0]   io_4_job_payload_r,
  input  wire [15:0]   io_4_job_payload_d,
  input  wire [15:0]   io_4_job_payload_t,
  input  wire [25:0]   io_4_job_payload_slope,
  input  wire [37:0]   io_4_job_payload_offset,
  input  wire [3:0]    io_4_job_payload_margin,
  input  wire          io_4_job_payload_batch,
  input  wire          io_4_operands_valid,
  output wire          io_4_operands_ready,
  input  wire [63:0]   io_4_operands_payload_word,
  input  wire          io_4_operands_payload_closes,
  output wire          io_4_results_valid,
  input  wire          io_4_results_ready,
  output wire [63:0]   io_4_results_payload,
  input  wire          io_5_job_valid,
  output wire          io_5_job_ready,
  input  wire [3:0]    io_5_job_payload_kind,
  input  wire [15:0]   io_5_job_payload_r,
  input  wire [15:0]   io_5_job_payload_d,
  input  wire [15:0]   io_5_job_payload_t,
  input  wire [25:0]   io_5_job_payload_slope,
  input  wire [37:0]   io_5_job_payload_offset,
  input  wire [3:0]    io_5_job_payload_margin,
  input  wire          io_5_job_payload_batch,
  input  wire          io_5_operands_valid,
  output wire          io_5_operands_ready,
  input  wire [63:0]   io_5_operands_payload_word,
  input  wire          io_5_operands_payload_closes,
  output wire          io_5_results_valid,
  input  wire          io_5_results_ready,
  output wire [63:0]   io_5_results_payload,
  input  wire          io_coreReset,
  input  wire          clk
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

  wire       [0:0]    relay_366_input_1;
  wire       [0:0]    relay_367_input_1;
  wire       [0:0]    relay_368_input_1;
  wire       [0:0]    relay_369_input_1;
  wire       [0:0]    relay_370_input_1;
  wire       [0:0]    relay_371_input_1;
  wire       [0:0]    relay_372_input_1;
  wire       [1:0]    decoders_0_seniors;
  wire       [0:0]    relay_373_input_1;
  wire       [1:0]    decoders_1_seniors;
  wire       [0:0]    relay_374_input_1;
  wire       [1:0]    decoders_2_seniors;
  wire       [0:0]    relay_375_input_1;
  wire       [0:0]    relay_376_input_1;
  wire       [0:0]    relay_366_output_1;
  wire                workers_0_io_port_job_ready;
  wire                workers_0_io_port_operands_ready;
  wire                workers_0_io_port_results_valid;
  wire       [63:0]   workers_0_io_port_results_payload;
  wire                workers_0_io_decoder_claim_wanted;
  wire                workers_0_io_decoder_order_batch;
  wire       [13:0]   workers_0_io_decoder_order_r;
  wire       [6:0]    workers_0_io_decoder_order_d;
  wire       [25:0]   workers_0_io_decoder_order_slope;
  wire       [37:0]   workers_0_io_decoder_order_offset;
  wire                workers_0_io_decoder_order_v52_chosen;
  wire       [3:0]    workers_0_io_decoder_order_v52_margin;
  wire       [1:0]    workers_0_io_decoder_order_v52_thirds;
  wire       [63:0]   workers_0_io_decoder_order_word_data;
  wire       [0:0]    workers_0_io_decoder_order_word_slot;
  wire                workers_0_io_decoder_order_word_ofOne;
  wire                workers_0_io_decoder_order_last;
  wire                workers_0_io_decoder_order_stores;
  wire                workers_0_io_decoder_order_weighs;
  wire                workers_0_io_decoder_order_list_valid;
  wire       [0:0]    workers_0_io_decoder_order_list_payload_firstRow;
  wire                workers_0_io_decoder_order_list_payload_isError;
  wire                workers_0_io_decoder_order_list_payload_counts;
  wire                workers_0_io_decoder_order_position_valid;
  wire       [14:0]   workers_0_io_decoder_order_position_payload;
  wire                workers_0_io_decoder_order_sweep_valid;
  wire       [0:0]    workers_0_io_decoder_order_sweep_payload_firstRow;
  wire       [7:0]    workers_0_io_decoder_order_sweep_payload_weight;
  wire       [0:0]    workers_0_io_decoder_order_sweep_payload_slot;
  wire                workers_0_io_decoder_order_sweep_payload_counting;
  wire                workers_0_io_decoder_order_inFirstPass;
  wire                workers_0_io_decoder_order_masked;
  wire                workers_0_io_inverter_claim_wanted;
  wire                workers_0_io_inverter_start_valid;
  wire       [13:0]   workers_0_io_inverter_start_payload;
  wire                workers_0_io_inverter_operand_valid;
  wire       [63:0]   workers_0_io_inverter_operand_payload;
  wire       [0:0]    relay_367_output_1;
  wire                workers_1_io_port_job_ready;
  wire                workers_1_io_port_operands_ready;
  wire                workers_1_io_port_results_valid;
  wire       [63:0]   workers_1_io_port_results_payload;
  wire                workers_1_io_decoder_claim_wanted;
  wire                workers_1_io_decoder_order_batch;
  wire       [13:0]   workers_1_io_decoder_order_r;
  wire       [6:0]    workers_1_io_decoder_order_d;
  wire       [25:0]   workers_1_io_decoder_order_slope;
  wire       [37:0]   workers_1_io_decoder_order_offset;
  wire                workers_1_io_decoder_order_v52_chosen;
  wire       [3:0]    workers_1_io_decoder_order_v52_margin;
  wire       [1:0]    workers_1_io_decoder_order_v52_thirds;
  wire       [63:0]   workers_1_io_decoder_order_word_data;
  wire       [0:0]    workers_1_io_decoder_order_word_slot;
  wire                workers_1_io_decoder_order_word_ofOne;
  wire                workers_1_io_decoder_order_last;
  wire                workers_1_io_decoder_order_stores;
  wire                workers_1_io_decoder_order_weighs;
  wire                workers_1_io_decoder_order_list_valid;
  wire       [0:0]    workers_1_io_decoder_order_list_payload_firstRow;
  wire                workers_1_io_decoder_order_list_payload_isError;
  wire                workers_1_io_decoder_order_list_payload_counts;
  wire                workers_1_io_decoder_order_position_valid;
  wire       [14:0]   workers_1_io_decoder_order_position_payload;
  wire                workers_1_io_decoder_order_sweep_valid;
  wire       [0:0]    workers_1_io_decoder_order_sweep_payload_firstRow;
  wire       [7:0]    workers_1_io_decoder_order_sweep_payload_weight;
  wire       [0:0]    workers_1_io_decoder_order_sweep_payload_slot;
  wire                workers_1_io_decoder_order_sweep_payload_counting;
  wire                workers_1_io_decoder_order_inFirstPass;
  wire                workers_1_io_decoder_order_masked;
  wire                workers_1_io_inverter_claim_wanted;
  wire                workers_1_io_inverter_start_valid;
  wire       [13:0]   workers_1_io_inverter_start_payload;
  wire                workers_1_io_inverter_operand_valid;
  wire       [63:0]   workers_1_io_inverter_operand_payload;
  wire       [0:0]    relay_368_output_1;
  wire                workers_2_io_port_job_ready;
  wire                workers_2_io_port_operands_ready;
  wire                workers_2_io_port_results_valid;
  wire       [63:0]   workers_2_io_port_results_payload;
  wire                workers_2_io_decoder_claim_wanted;
  wire                workers_2_io_decoder_order_batch;
  wire       [13:0]   workers_2_io_decoder_order_r;
  wire       [6:0]    workers_2_io_decoder_order_d;
  wire       [25:0]   workers_2_io_decoder_order_slope;
  wire       [37:0]   workers_2_io_decoder_order_offset;
  wire                workers_2_io_decoder_order_v52_chosen;
  wire       [3:0]    workers_2_io_decoder_order_v52_margin;
  wire       [1:0]    workers_2_io_decoder_order_v52_thirds;
  wire       [63:0]   workers_2_io_decoder_order_word_data;
  wire       [0:0]    workers_2_io_decoder_order_word_slot;
  wire                workers_2_io_decoder_order_word_ofOne;
  wire                workers_2_io_decoder_order_last;
  wire                workers_2_io_decoder_order_stores;
  wire                workers_2_io_decoder_order_weighs;
  wire                workers_2_io_decoder_order_list_valid;
  wire       [0:0]    workers_2_io_decoder_order_list_payload_firstRow;
  wire                workers_2_io_decoder_order_list_payload_isError;
  wire                workers_2_io_decoder_order_list_payload_counts;
  wire                workers_2_io_decoder_order_position_valid;
  wire       [14:0]   workers_2_io_decoder_order_position_payload;
  wire                workers_2_io_decoder_order_sweep_valid;
  wire       [0:0]    workers_2_io_decoder_order_sweep_payload_firstRow;
  wire       [7:0]    workers_2_io_decoder_order_sweep_payload_weight;
  wire       [0:0]    workers_2_io_decoder_order_sweep_payload_slot;
  wire                workers_2_io_decoder_order_sweep_payload_counting;
  wire                workers_2_io_decoder_order_inFirstPass;
  wire                workers_2_io_decoder_order_masked;
  wire                workers_2_io_inverter_claim_wanted;
  wire                workers_2_io_inverter_start_valid;
  wire       [13:0]   workers_2_io_inverter_start_payload;
  wire                workers_2_io_inverter_operand_valid;
  wire       [63:0]   workers_2_io_inverter_operand_payload;
  wire       [0:0]    relay_369_output_1;
  wire                workers_3_io_port_job_ready;
  wire                workers_3_io_port_operands_ready;
  wire                workers_3_io_port_results_valid;
  wire       [63:0]   workers_3_io_port_results_payload;
  wire                workers_3_io_decoder_claim_wanted;
  wire                workers_3_io_decoder_order_batch;
  wire       [13:0]   workers_3_io_decoder_order_r;
  wire       [6:0]    workers_3_io_decoder_order_d;
  wire       [25:0]   workers_3_io_decoder_order_slope;
  wire       [37:0]   workers_3_io_decoder_order_offset;
  wire                workers_3_io_decoder_order_v52_chosen;
  wire       [3:0]    workers_3_io_decoder_order_v52_margin;
  wire       [1:0]    workers_3_io_decoder_order_v52_thirds;
  wire       [63:0]   workers_3_io_decoder_order_word_data;
  wire       [0:0]    workers_3_io_decoder_order_word_slot;
  wire                workers_3_io_decoder_order_word_ofOne;
  wire                workers_3_io_decoder_order_last;
  wire                workers_3_io_decoder_order_stores;
  wire                workers_3_io_decoder_order_weighs;
  wire                workers_3_io_decoder_order_list_valid;
  wire       [0:0]    workers_3_io_decoder_order_list_payload_firstRow;
  wire                workers_3_io_decoder_order_list_payload_isError;
  wire                workers_3_io_decoder_order_list_payload_counts;
  wire                workers_3_io_decoder_order_position_valid;
  wire       [14:0]   workers_3_io_decoder_order_position_payload;
  wire                workers_3_io_decoder_order_sweep_valid;
  wire       [0:0]    workers_3_io_decoder_order_sweep_payload_firstRow;
  wire       [7:0]    workers_3_io_decoder_order_sweep_payload_weight;
  wire       [0:0]    workers_3_io_decoder_order_sweep_payload_slot;
  wire                workers_3_io_decoder_order_sweep_payload_counting;
  wire                workers_3_io_decoder_order_inFirstPass;
  wire                workers_3_io_decoder_order_masked;
  wire                workers_3_io_inverter_claim_wanted;
  wire                workers_3_io_inverter_start_valid;
  wire       [13:0]   workers_3_io_inverter_start_payload;
  wire                workers_3_io_inverter_operand_valid;
  wire       [63:0]   workers_3_io_inverter_operand_payload;
  wire       [0:0]    relay_370_output_1;
  wire                workers_4_io_port_job_ready;
  wire                workers_4_io_port_operands_ready;
  wire                workers_4_io_port_results_valid;
  wire       [63:0]   workers_4_io_port_results_payload;
  wire                workers_4_io_decoder_claim_wanted;
  wire                workers_4_io_decoder_order_batch;
  wire       [13:0]   workers_4_io_decoder_order_r;
  wire       [6:0]    workers_4_io_decoder_order_d;
  wire       [25:0]   workers_4_io_decoder_order_slope;
  wire       [37:0]   workers_4_io_decoder_order_offset;
  wire                workers_4_io_decoder_order_v52_chosen;
  wire       [3:0]    workers_4_io_decoder_order_v52_margin;
  wire       [1:0]    workers_4_io_decoder_order_v52_thirds;
  wire       [63:0]   workers_4_io_decoder_order_word_data;
  wire       [0:0]    workers_4_io_decoder_order_word_slot;
  wire                workers_4_io_decoder_order_word_ofOne;
  wire                workers_4_io_decoder_order_last;
  wire                workers_4_io_decoder_order_stores;
  wire                workers_4_io_decoder_order_weighs;
  wire                workers_4_io_decoder_order_list_valid;
  wire       [0:0]    workers_4_io_decoder_order_list_payload_firstRow;
  wire                workers_4_io_decoder_order_list_payload_isError;
  wire                workers_4_io_decoder_order_list_payload_counts;
  wire                workers_4_io_decoder_order_position_valid;
  wire       [14:0]   workers_4_io_decoder_order_position_payload;
  wire                workers_4_io_decoder_order_sweep_valid;
  wire       [0:0]    workers_4_io_decoder_order_sweep_payload_firstRow;
  wire       [7:0]    workers_4_io_decoder_order_sweep_payload_weight;
  wire       [0:0]    workers_4_io_decoder_order_sweep_payload_slot;
  wire                workers_4_io_decoder_order_sweep_payload_counting;
  wire                workers_4_io_decoder_order_inFirstPass;
  wire                workers_4_io_decoder_order_masked;
  wire                workers_4_io_inverter_claim_wanted;
  wire                workers_4_io_inverter_start_valid;
  wire       [13:0]   workers_4_io_inverter_start_payload;
  wire                workers_4_io_inverter_operand_valid;
  wire       [63:0]   workers_4_io_inverter_operand_payload;
  wire       [0:0]    relay_371_output_1;
  wire                workers_5_io_port_job_ready;
  wire                workers_5_io_port_operands_ready;
  wire                workers_5_io_port_results_valid;
  wire       [63:0]   workers_5_io_port_results_payload;
  wire                workers_5_io_decoder_claim_wanted;
  wire                workers_5_io_decoder_order_batch;
  wire       [13:0]   workers_5_io_decoder_order_r;
  wire       [6:0]    workers_5_io_decoder_order_d;
  wire       [25:0]   workers_5_io_decoder_order_slope;
  wire       [37:0]   workers_5_io_decoder_order_offset;
  wire                workers_5_io_decoder_order_v52_chosen;
  wire       [3:0]    workers_5_io_decoder_order_v52_margin;
  wire       [1:0]    workers_5_io_decoder_order_v52_thirds;
  wire       [63:0]   workers_5_io_decoder_order_word_data;
  wire       [0:0]    workers_5_io_decoder_order_word_slot;
  wire                workers_5_io_decoder_order_word_ofOne;
  wire                workers_5_io_decoder_order_last;
  wire                workers_5_io_decoder_order_stores;
  wire                workers_5_io_decoder_order_weighs;
  wire                workers_5_io_decoder_order_list_valid;
  wire       [0:0]    workers_5_io_decoder_order_list_payload_firstRow;
  wire                workers_5_io_decoder_order_list_payload_isError;
  wire                workers_5_io_decoder_order_list_payload_counts;
  wire                workers_5_io_decoder_order_position_valid;
  wire       [14:0]   workers_5_io_decoder_order_position_payload;
  wire                workers_5_io_decoder_order_sweep_valid;
  wire       [0:0]    workers_5_io_decoder_order_sweep_payload_firstRow;
  wire       [7:0]    workers_5_io_decoder_order_sweep_payload_weight;
  wire       [0:0]    workers_5_io_decoder_order_sweep_payload_slot;
  wire                workers_5_io_decoder_order_sweep_payload_counting;
  wire                workers_5_io_decoder_order_inFirstPass;
  wire                workers_5_io_decoder_order_masked;
  wire                workers_5_io_inverter_claim_wanted;
  wire                workers_5_io_inverter_start_valid;
  wire       [13:0]   workers_5_io_inverter_start_payload;
  wire                workers_5_io_inverter_operand_valid;
  wire       [63:0]   workers_5_io_inverter_operand_payload;
  wire       [0:0]    relay_372_output_1;
  wire                decoders_0_io_0_claim_granted;
  wire                decoders_0_io_0_claim_tainted;
  wire                decoders_0_io_0_swept_valid;
  wire       [63:0]   decoders_0_io_0_swept_payload_word;
  wire       [63:0]   decoders_0_io_0_swept_payload_gray;
  wire                decoders_0_io_0_busy;
  wire                decoders_0_io_1_claim_granted;
  wire                decoders_0_io_1_claim_tainted;
  wire                decoders_0_io_1_swept_valid;
  wire       [63:0]   decoders_0_io_1_swept_payload_word;
  wire       [63:0]   decoders_0_io_1_swept_payload_gray;
  wire                decoders_0_io_1_busy;
  wire       [0:0]    relay_373_output_1;
  wire                decoders_1_io_0_claim_granted;
  wire                decoders_1_io_0_claim_tainted;
  wire                decoders_1_io_0_swept_valid;
  wire       [63:0]   decoders_1_io_0_swept_payload_word;
  wire       [63:0]   decoders_1_io_0_swept_payload_gray;
  wire                decoders_1_io_0_busy;
  wire                decoders_1_io_1_claim_granted;
  wire                decoders_1_io_1_claim_tainted;
  wire                decoders_1_io_1_swept_valid;
  wire       [63:0]   decoders_1_io_1_swept_payload_word;
  wire       [63:0]   decoders_1_io_1_swept_payload_gray;
  wire                decoders_1_io_1_busy;
  wire       [0:0]    relay_374_output_1;
  wire                decoders_2_io_0_claim_granted;
  wire                decoders_2_io_0_claim_tainted;
  wire                decoders_2_io_0_swept_valid;
  wire       [63:0]   decoders_2_io_0_swept_payload_word;
  wire       [63:0]   decoders_2_io_0_swept_payload_gray;
  wire                decoders_2_io_0_busy;
  wire                decoders_2_io_1_claim_granted;
  wire                decoders_2_io_1_claim_tainted;
  wire                decoders_2_io_1_swept_valid;
  wire       [63:0]   decoders_2_io_1_swept_payload_word;
  wire       [63:0]   decoders_2_io_1_swept_payload_gray;
  wire                decoders_2_io_1_busy;
  wire       [0:0]    relay_375_output_1;
  wire                inverter_io_0_claim_granted;
  wire                inverter_io_0_claim_tainted;
  wire                inverter_io_0_operand_ready;
  wire                inverter_io_0_inverse_valid;
  wire       [63:0]   inverter_io_0_inverse_payload;
  wire                inverter_io_1_claim_granted;
  wire                inverter_io_1_claim_tainted;
  wire                inverter_io_1_operand_ready;
  wire                inverter_io_1_inverse_valid;
  wire       [63:0]   inverter_io_1_inverse_payload;
  wire                inverter_io_2_claim_granted;
  wire                inverter_io_2_claim_tainted;
  wire                inverter_io_2_operand_ready;
  wire                inverter_io_2_inverse_valid;
  wire       [63:0]   inverter_io_2_inverse_payload;
  wire                inverter_io_3_claim_granted;
  wire                inverter_io_3_claim_tainted;
  wire                inverter_io_3_operand_ready;
  wire                inverter_io_3_inverse_valid;
  wire       [63:0]   inverter_io_3_inverse_payload;
  wire                inverter_io_4_claim_granted;
  wire                inverter_io_4_claim_tainted;
  wire                inverter_io_4_operand_ready;
  wire                inverter_io_4_inverse_valid;
  wire       [63:0]   inverter_io_4_inverse_payload;
  wire                inverter_io_5_claim_granted;
  wire                inverter_io_5_claim_tainted;
  wire                inverter_io_5_operand_ready;
  wire                inverter_io_5_inverse_valid;
  wire       [63:0]   inverter_io_5_inverse_payload;
  wire       [0:0]    relay_376_output_1;
  wire                _zz_1;
  wire                _zz_2;
  wire                _zz_3;
  wire                _zz_4;
  wire                _zz_5;
  wire                _zz_6;
  wire                _zz_7;
  wire                _zz_8;
  wire                _zz_9;
  wire                _zz_10;
  wire                _zz_11;
  reg                 seniority_batch;
  wire       [5:0]    seniority_working;
  wire       [5:0]    seniority_seniors;
  `ifndef SYNTHESIS
  reg [79:0] io_0_job_payload_kind_string;
  reg [79:0] io_1_job_payload_kind_string;
  reg [79:0] io_2_job_payload_kind_string;
  reg [79:0] io_3_job_payload_kind_string;
  reg [79:0] io_4_job_payload_kind_string;
  reg [79:0] io_5_job_payload_kind_string;
  `endif


  Relay_355 relay_366 (
    .input_1      (relay_366_input_1 ), //i
    .output_1     (relay_366_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Worker workers_0 (
    .io_port_job_valid                       (io_0_job_valid                                      ), //i
    .io_port_job_ready                       (workers_0_io_port_job_ready                         ), //o
    .io_port_job_payload_kind                (io_0_job_payload_kind[3:0]                          ), //i
    .io_port_job_payload_r                   (io_0_job_payload_r[15:0]                            ), //i
    .io_port_job_payload_d                   (io_0_job_payload_d[15:0]                            ), //i
    .io_port_job_payload_t                   (io_0_job_payload_t[15:0]                            ), //i
    .io_port_job_payload_slope               (io_0_job_payload_slope[25:0]                        ), //i
    .io_port_job_payload_offset              (io_0_job_payload_offset[37:0]                       ), //i
    .io_port_job_payload_margin              (io_0_job_payload_margin[3:0]                        ), //i
    .io_port_job_payload_batch               (io_0_job_payload_batch                              ), //i
    .io_port_operands_valid                  (io_0_operands_valid                                 ), //i
    .io_port_operands_ready                  (workers_0_io_port_operands_ready                    ), //o
    .io_port_operands_payload_word           (io_0_operands_payload_word[63:0]                    ), //i
    .io_port_operands_payload_closes         (io_0_operands_payload_closes                        ), //i
    .io_port_results_valid                   (workers_0_io_port_results_valid                     ), //o
    .io_port_results_ready                   (io_0_results_ready                                  ), //i
    .io_port_results_payload                 (workers_0_io_port_results_payload[63:0]             ), //o
    .io_decoder_claim_wanted                 (workers_0_io_decoder_claim_wanted                   ), //o
    .io_decoder_claim_granted                (decoders_0_io_0_claim_granted                       ), //i
    .io_decoder_claim_tainted                (decoders_0_io_0_claim_tainted                       ), //i
    .io_decoder_order_batch                  (workers_0_io_decoder_order_batch                    ), //o
    .io_decoder_order_r                      (workers_0_io_decoder_order_r[13:0]                  ), //o
    .io_decoder_order_d                      (workers_0_io_decoder_order_d[6:0]                   ), //o
    .io_decoder_order_slope                  (workers_0_io_decoder_order_slope[25:0]              ), //o
    .io_decoder_order_offset                 (workers_0_io_decoder_order_offset[37:0]             ), //o
    .io_decoder_order_v52_chosen             (workers_0_io_decoder_order_v52_chosen               ), //o
    .io_decoder_order_v52_margin             (workers_0_io_decoder_order_v52_margin[3:0]          ), //o
    .io_decoder_order_v52_thirds             (workers_0_io_decoder_order_v52_thirds[1:0]          ), //o
    .io_decoder_order_word_data              (workers_0_io_decoder_order_word_data[63:0]          ), //o
    .io_decoder_order_word_slot              (workers_0_io_decoder_order_word_slot                ), //o
    .io_decoder_order_word_ofOne             (workers_0_io_decoder_order_word_ofOne               ), //o
    .io_decoder_order_last                   (workers_0_io_decoder_order_last                     ), //o
    .io_decoder_order_stores                 (workers_0_io_decoder_order_stores                   ), //o
    .io_decoder_order_weighs                 (workers_0_io_decoder_order_weighs                   ), //o
    .io_decoder_order_list_valid             (workers_0_io_decoder_order_list_valid               ), //o
    .io_decoder_order_list_payload_firstRow  (workers_0_io_decoder_order_list_payload_firstRow    ), //o
    .io_decoder_order_list_payload_isError   (workers_0_io_decoder_order_list_payload_isError     ), //o
    .io_decoder_order_list_payload_counts    (workers_0_io_decoder_order_list_payload_counts      ), //o
    .io_decoder_order_position_valid         (workers_0_io_decoder_order_position_valid           ), //o
    .io_decoder_order_position_payload       (workers_0_io_decoder_order_position_payload[14:0]   ), //o
    .io_decoder_order_sweep_valid            (workers_0_io_decoder_order_sweep_valid              ), //o
    .io_decoder_order_sweep_payload_firstRow (workers_0_io_decoder_order_sweep_payload_firstRow   ), //o
    .io_decoder_order_sweep_payload_weight   (workers_0_io_decoder_order_sweep_payload_weight[7:0]), //o
    .io_decoder_order_sweep_payload_slot     (workers_0_io_decoder_order_sweep_payload_slot       ), //o
    .io_decoder_order_sweep_payload_counting (workers_0_io_decoder_order_sweep_payload_counting   ), //o
    .io_decoder_order_inFirstPass            (workers_0_io_decoder_order_inFirstPass              ), //o
    .io_decoder_order_masked                 (workers_0_io_decoder_order_masked                   ), //o
    .io_decoder_swept_valid                  (decoders_0_io_0_swept_valid                         ), //i
    .io_decoder_swept_payload_word           (decoders_0_io_0_swept_payload_word[63:0]            ), //i
    .io_decoder_swept_payload_gray           (decoders_0_io_0_swept_payload_gray[63:0]            ), //i
    .io_decoder_busy                         (decoders_0_io_0_busy                                ), //i
    .io_inverter_claim_wanted                (workers_0_io_inverter_claim_wanted                  ), //o
    .io_inverter_claim_granted               (inverter_io_0_claim_granted                         ), //i
    .io_inverter_claim_tainted               (inverter_io_0_claim_tainted                         ), //i
    .io_inverter_start_valid                 (workers_0_io_inverter_start_valid                   ), //o
    .io_inverter_start_payload               (workers_0_io_inverter_start_payload[13:0]           ), //o
    .io_inverter_operand_valid               (workers_0_io_inverter_operand_valid                 ), //o
    .io_inverter_operand_ready               (inverter_io_0_operand_ready                         ), //i
    .io_inverter_operand_payload             (workers_0_io_inverter_operand_payload[63:0]         ), //o
    .io_inverter_inverse_valid               (inverter_io_0_inverse_valid                         ), //i
    .io_inverter_inverse_payload             (inverter_io_0_inverse_payload[63:0]                 ), //i
    .clk                                     (clk                                                 ), //i
    ._zz_1                                   (_zz_1                                               )  //i
  );
  Relay_355 relay_367 (
    .input_1      (relay_367_input_1 ), //i
    .output_1     (relay_367_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Worker workers_1 (
    .io_port_job_valid                       (io_1_job_valid                                      ), //i
    .io_port_job_ready                       (workers_1_io_port_job_ready                         ), //o
    .io_port_job_payload_kind                (io_1_job_payload_kind[3:0]                          ), //i
    .io_port_job_payload_r                   (io_1_job_payload_r[15:0]                            ), //i
    .io_port_job_payload_d                   (io_1_job_payload_d[15:0]                            ), //i
    .io_port_job_payload_t                   (io_1_job_payload_t[15:0]                            ), //i
    .io_port_job_payload_slope               (io_1_job_payload_slope[25:0]                        ), //i
    .io_port_job_payload_offset              (io_1_job_payload_offset[37:0]                       ), //i
    .io_port_job_payload_margin              (io_1_job_payload_margin[3:0]                        ), //i
    .io_port_job_payload_batch               (io_1_job_payload_batch                              ), //i
    .io_port_operands_valid                  (io_1_operands_valid                                 ), //i
    .io_port_operands_ready                  (workers_1_io_port_operands_ready                    ), //o
    .io_port_operands_payload_word           (io_1_operands_payload_word[63:0]                    ), //i
    .io_port_operands_payload_closes         (io_1_operands_payload_closes                        ), //i
    .io_port_results_valid                   (workers_1_io_port_results_valid                     ), //o
    .io_port_results_ready                   (io_1_results_ready                                  ), //i
    .io_port_results_payload                 (workers_1_io_port_results_payload[63:0]             ), //o
    .io_decoder_claim_wanted                 (workers_1_io_decoder_claim_wanted                   ), //o
    .io_decoder_claim_granted                (decoders_1_io_0_claim_granted                       ), //i
    .io_decoder_claim_tainted                (decoders_1_io_0_claim_tainted                       ), //i
    .io_decoder_order_batch                  (workers_1_io_decoder_order_batch                    ), //o
    .io_decoder_order_r                      (workers_1_io_decoder_order_r[13:0]                  ), //o
    .io_decoder_order_d                      (workers_1_io_decoder_order_d[6:0]                   ), //o
    .io_decoder_order_slope                  (workers_1_io_decoder_order_slope[25:0]              ), //o
    .io_decoder_order_offset                 (workers_1_io_decoder_order_offset[37:0]             ), //o
    .io_decoder_order_v52_chosen             (workers_1_io_decoder_order_v52_chosen               ), //o
    .io_decoder_order_v52_margin             (workers_1_io_decoder_order_v52_margin[3:0]          ), //o
    .io_decoder_order_v52_thirds             (workers_1_io_decoder_order_v52_thirds[1:0]          ), //o
    .io_decoder_order_word_data              (workers_1_io_decoder_order_word_data[63:0]          ), //o
    .io_decoder_order_word_slot              (workers_1_io_decoder_order_word_slot                ), //o
    .io_decoder_order_word_ofOne             (workers_1_io_decoder_order_word_ofOne               ), //o
    .io_decoder_order_last                   (workers_1_io_decoder_order_last                     ), //o
    .io_decoder_order_stores                 (workers_1_io_decoder_order_stores                   ), //o
    .io_decoder_order_weighs                 (workers_1_io_decoder_order_weighs                   ), //o
    .io_decoder_order_list_valid             (workers_1_io_decoder_order_list_valid               ), //o
    .io_decoder_order_list_payload_firstRow  (workers_1_io_decoder_order_list_payload_firstRow    ), //o
    .io_decoder_order_list_payload_isError   (workers_1_io_decoder_order_list_payload_isError     ), //o
    .io_decoder_order_list_payload_counts    (workers_1_io_decoder_order_list_payload_counts      ), //o
    .io_decoder_order_position_valid         (workers_1_io_decoder_order_position_valid           ), //o
    .io_decoder_order_position_payload       (workers_1_io_decoder_order_position_payload[14:0]   ), //o
    .io_decoder_order_sweep_valid            (workers_1_io_decoder_order_sweep_valid              ), //o
    .io_decoder_order_sweep_payload_firstRow (workers_1_io_decoder_order_sweep_payload_firstRow   ), //o
    .io_decoder_order_sweep_payload_weight   (workers_1_io_decoder_order_sweep_payload_weight[7:0]), //o
    .io_decoder_order_sweep_payload_slot     (workers_1_io_decoder_order_sweep_payload_slot       ), //o
    .io_decoder_order_sweep_payload_counting (workers_1_io_decoder_order_sweep_payload_counting   ), //o
    .io_decoder_order_inFirstPass            (workers_1_io_decoder_order_inFirstPass              ), //o
    .io_decoder_order_masked                 (workers_1_io_decoder_order_masked                   ), //o
    .io_decoder_swept_valid                  (decoders_1_io_0_swept_valid                         ), //i
    .io_decoder_swept_payload_word           (decoders_1_io_0_swept_payload_word[63:0]            ), //i
    .io_decoder_swept_payload_gray           (decoders_1_io_0_swept_payload_gray[63:0]            ), //i
    .io_decoder_busy                         (decoders_1_io_0_busy                                ), //i
    .io_inverter_claim_wanted                (workers_1_io_inverter_claim_wanted                  ), //o
    .io_inverter_claim_granted               (inverter_io_1_claim_granted                         ), //i
    .io_inverter_claim_tainted               (inverter_io_1_claim_tainted                         ), //i
    .io_inverter_start_valid                 (workers_1_io_inverter_start_valid                   ), //o
    .io_inverter_start_payload               (workers_1_io_inverter_start_payload[13:0]           ), //o
    .io_inverter_operand_valid               (workers_1_io_inverter_operand_valid                 ), //o
    .io_inverter_operand_ready               (inverter_io_1_operand_ready                         ), //i
    .io_inverter_operand_payload             (workers_1_io_inverter_operand_payload[63:0]         ), //o
    .io_inverter_inverse_valid               (inverter_io_1_inverse_valid                         ), //i
    .io_inverter_inverse_payload             (inverter_io_1_inverse_payload[63:0]                 ), //i
    .clk                                     (clk                                                 ), //i
    ._zz_1                                   (_zz_2                                               )  //i
  );
  Relay_355 relay_368 (
    .input_1      (relay_368_input_1 ), //i
    .output_1     (relay_368_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Worker workers_2 (
    .io_port_job_valid                       (io_2_job_valid                                      ), //i
    .io_port_job_ready                       (workers_2_io_port_job_ready                         ), //o
    .io_port_job_payload_kind                (io_2_job_payload_kind[3:0]                          ), //i
    .io_port_job_payload_r                   (io_2_job_payload_r[15:0]                            ), //i
    .io_port_job_payload_d                   (io_2_job_payload_d[15:0]                            ), //i
    .io_port_job_payload_t                   (io_2_job_payload_t[15:0]                            ), //i
    .io_port_job_payload_slope               (io_2_job_payload_slope[25:0]                        ), //i
    .io_port_job_payload_offset              (io_2_job_payload_offset[37:0]                       ), //i
    .io_port_job_payload_margin              (io_2_job_payload_margin[3:0]                        ), //i
    .io_port_job_payload_batch               (io_2_job_payload_batch                              ), //i
    .io_port_operands_valid                  (io_2_operands_valid                                 ), //i
    .io_port_operands_ready                  (workers_2_io_port_operands_ready                    ), //o
    .io_port_operands_payload_word           (io_2_operands_payload_word[63:0]                    ), //i
    .io_port_operands_payload_closes         (io_2_operands_payload_closes                        ), //i
    .io_port_results_valid                   (workers_2_io_port_results_valid                     ), //o
    .io_port_results_ready                   (io_2_results_ready                                  ), //i
    .io_port_results_payload                 (workers_2_io_port_results_payload[63:0]             ), //o
    .io_decoder_claim_wanted                 (workers_2_io_decoder_claim_wanted                   ), //o
    .io_decoder_claim_granted                (decoders_2_io_0_claim_granted                       ), //i
    .io_decoder_claim_tainted                (decoders_2_io_0_claim_tainted                       ), //i
    .io_decoder_order_batch                  (workers_2_io_decoder_order_batch                    ), //o
    .io_decoder_order_r                      (workers_2_io_decoder_order_r[13:0]                  ), //o
    .io_decoder_order_d                      (workers_2_io_decoder_order_d[6:0]                   ), //o
    .io_decoder_order_slope                  (workers_2_io_decoder_order_slope[25:0]              ), //o
    .io_decoder_order_offset                 (workers_2_io_decoder_order_offset[37:0]             ), //o
    .io_decoder_order_v52_chosen             (workers_2_io_decoder_order_v52_chosen               ), //o
    .io_decoder_order_v52_margin             (workers_2_io_decoder_order_v52_margin[3:0]          ), //o
    .io_decoder_order_v52_thirds             (workers_2_io_decoder_order_v52_thirds[1:0]          ), //o
    .io_decoder_order_word_data              (workers_2_io_decoder_order_word_data[63:0]          ), //o
    .io_decoder_order_word_slot              (workers_2_io_decoder_order_word_slot                ), //o
    .io_decoder_order_word_ofOne             (workers_2_io_decoder_order_word_ofOne               ), //o
    .io_decoder_order_last                   (workers_2_io_decoder_order_last                     ), //o
    .io_decoder_order_stores                 (workers_2_io_decoder_order_stores                   ), //o
    .io_decoder_order_weighs                 (workers_2_io_decoder_order_weighs                   ), //o
    .io_decoder_order_list_valid             (workers_2_io_decoder_order_list_valid               ), //o
    .io_decoder_order_list_payload_firstRow  (workers_2_io_decoder_order_list_payload_firstRow    ), //o
    .io_decoder_order_list_payload_isError   (workers_2_io_decoder_order_list_payload_isError     ), //o
    .io_decoder_order_list_payload_counts    (workers_2_io_decoder_order_list_payload_counts      ), //o
    .io_decoder_order_position_valid         (workers_2_io_decoder_order_position_valid           ), //o
    .io_decoder_order_position_payload       (workers_2_io_decoder_order_position_payload[14:0]   ), //o
    .io_decoder_order_sweep_valid            (workers_2_io_decoder_order_sweep_valid              ), //o
    .io_decoder_order_sweep_payload_firstRow (workers_2_io_decoder_order_sweep_payload_firstRow   ), //o
    .io_decoder_order_sweep_payload_weight   (workers_2_io_decoder_order_sweep_payload_weight[7:0]), //o
    .io_decoder_order_sweep_payload_slot     (workers_2_io_decoder_order_sweep_payload_slot       ), //o
    .io_decoder_order_sweep_payload_counting (workers_2_io_decoder_order_sweep_payload_counting   ), //o
    .io_decoder_order_inFirstPass            (workers_2_io_decoder_order_inFirstPass              ), //o
    .io_decoder_order_masked                 (workers_2_io_decoder_order_masked                   ), //o
    .io_decoder_swept_valid                  (decoders_2_io_0_swept_valid                         ), //i
    .io_decoder_swept_payload_word           (decoders_2_io_0_swept_payload_word[63:0]            ), //i
    .io_decoder_swept_payload_gray           (decoders_2_io_0_swept_payload_gray[63:0]            ), //i
    .io_decoder_busy                         (decoders_2_io_0_busy                                ), //i
    .io_inverter_claim_wanted                (workers_2_io_inverter_claim_wanted                  ), //o
    .io_inverter_claim_granted               (inverter_io_2_claim_granted                         ), //i
    .io_inverter_claim_tainted               (inverter_io_2_claim_tainted                         ), //i
    .io_inverter_start_valid                 (workers_2_io_inverter_start_valid                   ), //o
    .io_inverter_start_payload               (workers_2_io_inverter_start_payload[13:0]           ), //o
    .io_inverter_operand_valid               (workers_2_io_inverter_operand_valid                 ), //o
    .io_inverter_operand_ready               (inverter_io_2_operand_ready                         ), //i
    .io_inverter_operand_payload             (workers_2_io_inverter_operand_payload[63:0]         ), //o
    .io_inverter_inverse_valid               (inverter_io_2_inverse_valid                         ), //i
    .io_inverter_inverse_payload             (inverter_io_2_inverse_payload[63:0]                 ), //i
    .clk                                     (clk                                                 ), //i
    ._zz_1                                   (_zz_3                                               )  //i
  );
  Relay_355 relay_369 (
    .input_1      (relay_369_input_1 ), //i
    .output_1     (relay_369_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Worker workers_3 (
    .io_port_job_valid                       (io_3_job_valid                                      ), //i
    .io_port_job_ready                       (workers_3_io_port_job_ready                         ), //o
    .io_port_job_payload_kind                (io_3_job_payload_kind[3:0]                          ), //i
    .io_port_job_payload_r                   (io_3_job_payload_r[15:0]                            ), //i
    .io_port_job_payload_d                   (io_3_job_payload_d[15:0]                            ), //i
    .io_port_job_payload_t                   (io_3_job_payload_t[15:0]                            ), //i
    .io_port_job_payload_slope               (io_3_job_payload_slope[25:0]                        ), //i
    .io_port_job_payload_offset              (io_3_job_payload_offset[37:0]                       ), //i
    .io_port_job_payload_margin              (io_3_job_payload_margin[3:0]                        ), //i
    .io_port_job_payload_batch               (io_3_job_payload_batch                              ), //i
    .io_port_operands_valid                  (io_3_operands_valid                                 ), //i
    .io_port_operands_ready                  (workers_3_io_port_operands_ready                    ), //o
    .io_port_operands_payload_word           (io_3_operands_payload_word[63:0]                    ), //i
    .io_port_operands_payload_closes         (io_3_operands_payload_closes                        ), //i
    .io_port_results_valid                   (workers_3_io_port_results_valid                     ), //o
    .io_port_results_ready                   (io_3_results_ready                                  ), //i
    .io_port_results_payload                 (workers_3_io_port_results_payload[63:0]             ), //o
    .io_decoder_claim_wanted                 (workers_3_io_decoder_claim_wanted                   ), //o
    .io_decoder_claim_granted                (decoders_0_io_1_claim_granted                       ), //i
    .io_decoder_claim_tainted                (decoders_0_io_1_claim_tainted                       ), //i
    .io_decoder_order_batch                  (workers_3_io_decoder_order_batch                    ), //o
    .io_decoder_order_r                      (workers_3_io_decoder_order_r[13:0]                  ), //o
    .io_decoder_order_d                      (workers_3_io_decoder_order_d[6:0]                   ), //o
    .io_decoder_order_slope                  (workers_3_io_decoder_order_slope[25:0]              ), //o
    .io_decoder_order_offset                 (workers_3_io_decoder_order_offset[37:0]             ), //o
    .io_decoder_order_v52_chosen             (workers_3_io_decoder_order_v52_chosen               ), //o
    .io_decoder_order_v52_margin             (workers_3_io_decoder_order_v52_margin[3:0]          ), //o
    .io_decoder_order_v52_thirds             (workers_3_io_decoder_order_v52_thirds[1:0]          ), //o
    .io_decoder_order_word_data              (workers_3_io_decoder_order_word_data[63:0]          ), //o
    .io_decoder_order_word_slot              (workers_3_io_decoder_order_word_slot                ), //o
    .io_decoder_order_word_ofOne             (workers_3_io_decoder_order_word_ofOne               ), //o
    .io_decoder_order_last                   (workers_3_io_decoder_order_last                     ), //o
    .io_decoder_order_stores                 (workers_3_io_decoder_order_stores                   ), //o
    .io_decoder_order_weighs                 (workers_3_io_decoder_order_weighs                   ), //o
    .io_decoder_order_list_valid             (workers_3_io_decoder_order_list_valid               ), //o
    .io_decoder_order_list_payload_firstRow  (workers_3_io_decoder_order_list_payload_firstRow    ), //o
    .io_decoder_order_list_payload_isError   (workers_3_io_decoder_order_list_payload_isError     ), //o
    .io_decoder_order_list_payload_counts    (workers_3_io_decoder_order_list_payload_counts      ), //o
    .io_decoder_order_position_valid         (workers_3_io_decoder_order_position_valid           ), //o
    .io_decoder_order_position_payload       (workers_3_io_decoder_order_position_payload[14:0]   ), //o
    .io_decoder_order_sweep_valid            (workers_3_io_decoder_order_sweep_valid              ), //o
    .io_decoder_order_sweep_payload_firstRow (workers_3_io_decoder_order_sweep_payload_firstRow   ), //o
    .io_decoder_order_sweep_payload_weight   (workers_3_io_decoder_order_sweep_payload_weight[7:0]), //o
    .io_decoder_order_sweep_payload_slot     (workers_3_io_decoder_order_sweep_payload_slot       ), //o
    .io_decoder_order_sweep_payload_counting (workers_3_io_decoder_order_sweep_payload_counting   ), //o
    .io_decoder_order_inFirstPass            (workers_3_io_decoder_order_inFirstPass              ), //o
    .io_decoder_order_masked                 (workers_3_io_decoder_order_masked                   ), //o
    .io_decoder_swept_valid                  (decoders_0_io_1_swept_valid                         ), //i
    .io_decoder_swept_payload_word           (decoders_0_io_1_swept_payload_word[63:0]            ), //i
    .io_decoder_swept_payload_gray           (decoders_0_io_1_swept_payload_gray[63:0]            ), //i
    .io_decoder_busy                         (decoders_0_io_1_busy                                ), //i
    .io_inverter_claim_wanted                (workers_3_io_inverter_claim_wanted                  ), //o
    .io_inverter_claim_granted               (inverter_io_3_claim_granted                         ), //i
    .io_inverter_claim_tainted               (inverter_io_3_claim_tainted                         ), //i
    .io_inverter_start_valid                 (workers_3_io_inverter_start_valid                   ), //o
    .io_inverter_start_payload               (workers_3_io_inverter_start_payload[13:0]           ), //o
    .io_inverter_operand_valid               (workers_3_io_inverter_operand_valid                 ), //o
    .io_inverter_operand_ready               (inverter_io_3_operand_ready                         ), //i
    .io_inverter_operand_payload             (workers_3_io_inverter_operand_payload[63:0]         ), //o
    .io_inverter_inverse_valid               (inverter_io_3_inverse_valid                         ), //i
    .io_inverter_inverse_payload             (inverter_io_3_inverse_payload[63:0]                 ), //i
    .clk                                     (clk                                                 ), //i
    ._zz_1                                   (_zz_4                                               )  //i
  );
  Relay_355 relay_370 (
    .input_1      (relay_370_input_1 ), //i
    .output_1     (relay_370_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Worker workers_4 (
    .io_port_job_valid                       (io_4_job_valid                                      ), //i
    .io_port_job_ready                       (workers_4_io_port_job_ready                         ), //o
    .io_port_job_payload_kind                (io_4_job_payload_kind[3:0]                          ), //i
    .io_port_job_payload_r                   (io_4_job_payload_r[15:0]                            ), //i
    .io_port_job_payload_d                   (io_4_job_payload_d[15:0]                            ), //i
    .io_port_job_payload_t                   (io_4_job_payload_t[15:0]                            ), //i
    .io_port_job_payload_slope               (io_4_job_payload_slope[25:0]                        ), //i
    .io_port_job_payload_offset              (io_4_job_payload_offset[37:0]                       ), //i
    .io_port_job_payload_margin              (io_4_job_payload_margin[3:0]                        ), //i
    .io_port_job_payload_batch               (io_4_job_payload_batch                              ), //i
    .io_port_operands_valid                  (io_4_operands_valid                                 ), //i
    .io_port_operands_ready                  (workers_4_io_port_operands_ready                    ), //o
    .io_port_operands_payload_word           (io_4_operands_payload_word[63:0]                    ), //i
    .io_port_operands_payload_closes         (io_4_operands_payload_closes                        ), //i
    .io_port_results_valid                   (workers_4_io_port_results_valid                     ), //o
    .io_port_results_ready                   (io_4_results_ready                                  ), //i
    .io_port_results_payload                 (workers_4_io_port_results_payload[63:0]             ), //o
    .io_decoder_claim_wanted                 (workers_4_io_decoder_claim_wanted                   ), //o
    .io_decoder_claim_granted                (decoders_1_io_1_claim_granted                       ), //i
    .io_decoder_claim_tainted                (decoders_1_io_1_claim_tainted                       ), //i
    .io_decoder_order_batch                  (workers_4_io_decoder_order_batch                    ), //o
    .io_decoder_order_r                      (workers_4_io_decoder_order_r[13:0]                  ), //o
    .io_decoder_order_d                      (workers_4_io_decoder_order_d[6:0]                   ), //o
    .io_decoder_order_slope                  (workers_4_io_decoder_order_slope[25:0]              ), //o
    .io_decoder_order_offset                 (workers_4_io_decoder_order_offset[37:0]             ), //o
    .io_decoder_order_v52_chosen             (workers_4_io_decoder_order_v52_chosen               ), //o
    .io_decoder_order_v52_margin             (workers_4_io_decoder_order_v52_margin[3:0]          ), //o
    .io_decoder_order_v52_thirds             (workers_4_io_decoder_order_v52_thirds[1:0]          ), //o
    .io_decoder_order_word_data              (workers_4_io_decoder_order_word_data[63:0]          ), //o
    .io_decoder_order_word_slot              (workers_4_io_decoder_order_word_slot                ), //o
    .io_decoder_order_word_ofOne             (workers_4_io_decoder_order_word_ofOne               ), //o
    .io_decoder_order_last                   (workers_4_io_decoder_order_last                     ), //o
    .io_decoder_order_stores                 (workers_4_io_decoder_order_stores                   ), //o
    .io_decoder_order_weighs                 (workers_4_io_decoder_order_weighs                   ), //o
    .io_decoder_order_list_valid             (workers_4_io_decoder_order_list_valid               ), //o
    .io_decoder_order_list_payload_firstRow  (workers_4_io_decoder_order_list_payload_firstRow    ), //o
    .io_decoder_order_list_payload_isError   (workers_4_io_decoder_order_list_payload_isError     ), //o
    .io_decoder_order_list_payload_counts    (workers_4_io_decoder_order_list_payload_counts      ), //o
    .io_decoder_order_position_valid         (workers_4_io_decoder_order_position_valid           ), //o
    .io_decoder_order_position_payload       (workers_4_io_decoder_order_position_payload[14:0]   ), //o
    .io_decoder_order_sweep_valid            (workers_4_io_decoder_order_sweep_valid              ), //o
    .io_decoder_order_sweep_payload_firstRow (workers_4_io_decoder_order_sweep_payload_firstRow   ), //o
    .io_decoder_order_sweep_payload_weight   (workers_4_io_decoder_order_sweep_payload_weight[7:0]), //o
    .io_decoder_order_sweep_payload_slot     (workers_4_io_decoder_order_sweep_payload_slot       ), //o
    .io_decoder_order_sweep_payload_counting (workers_4_io_decoder_order_sweep_payload_counting   ), //o
    .io_decoder_order_inFirstPass            (workers_4_io_decoder_order_inFirstPass              ), //o
    .io_decoder_order_masked                 (workers_4_io_decoder_order_masked                   ), //o
    .io_decoder_swept_valid                  (decoders_1_io_1_swept_valid                         ), //i
    .io_decoder_swept_payload_word           (decoders_1_io_1_swept_payload_word[63:0]            ), //i
    .io_decoder_swept_payload_gray           (decoders_1_io_1_swept_payload_gray[63:0]            ), //i
    .io_decoder_busy                         (decoders_1_io_1_busy                                ), //i
    .io_inverter_claim_wanted                (workers_4_io_inverter_claim_wanted                  ), //o
    .io_inverter_claim_granted               (inverter_io_4_claim_granted                         ), //i
    .io_inverter_claim_tainted               (inverter_io_4_claim_tainted                         ), //i
    .io_inverter_start_valid                 (workers_4_io_inverter_start_valid                   ), //o
    .io_inverter_start_payload               (workers_4_io_inverter_start_payload[13:0]           ), //o
    .io_inverter_operand_valid               (workers_4_io_inverter_operand_valid                 ), //o
    .io_inverter_operand_ready               (inverter_io_4_operand_ready                         ), //i
    .io_inverter_operand_payload             (workers_4_io_inverter_operand_payload[63:0]         ), //o
    .io_inverter_inverse_valid               (inverter_io_4_inverse_valid                         ), //i
    .io_inverter_inverse_payload             (inverter_io_4_inverse_payload[63:0]                 ), //i
    .clk                                     (clk                                                 ), //i
    ._zz_1                                   (_zz_5                                               )  //i
  );
  Relay_355 relay_371 (
    .input_1      (relay_371_input_1 ), //i
    .output_1     (relay_371_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Worker workers_5 (
    .io_port_job_valid                       (io_5_job_valid                                      ), //i
    .io_port_job_ready                       (workers_5_io_port_job_ready                         ), //o
    .io_port_job_payload_kind                (io_5_job_payload_kind[3:0]                          ), //i
    .io_port_job_payload_r                   (io_5_job_payload_r[15:0]                            ), //i
    .io_port_job_payload_d                   (io_5_job_payload_d[15:0]                            ), //i
    .io_port_job_payload_t                   (io_5_job_payload_t[15:0]                            ), //i
    .io_port_job_payload_slope               (io_5_job_payload_slope[25:0]                        ), //i
    .io_port_job_payload_offset              (io_5_job_payload_offset[37:0]                       ), //i
    .io_port_job_payload_margin              (io_5_job_payload_margin[3:0]                        ), //i
    .io_port_job_payload_batch               (io_5_job_payload_batch                              ), //i
    .io_port_operands_valid                  (io_5_operands_valid                                 ), //i
    .io_port_operands_ready                  (workers_5_io_port_operands_ready                    ), //o
    .io_port_operands_payload_word           (io_5_operands_payload_word[63:0]                    ), //i
    .io_port_operands_payload_closes         (io_5_operands_payload_closes                        ), //i
    .io_port_results_valid                   (workers_5_io_port_results_valid                     ), //o
    .io_port_results_ready                   (io_5_results_ready                                  ), //i
    .io_port_results_payload                 (workers_5_io_port_results_payload[63:0]             ), //o
    .io_decoder_claim_wanted                 (workers_5_io_decoder_claim_wanted                   ), //o
    .io_decoder_claim_granted                (decoders_2_io_1_claim_granted                       ), //i
    .io_decoder_claim_tainted                (decoders_2_io_1_claim_tainted                       ), //i
    .io_decoder_order_batch                  (workers_5_io_decoder_order_batch                    ), //o
    .io_decoder_order_r                      (workers_5_io_decoder_order_r[13:0]                  ), //o
    .io_decoder_order_d                      (workers_5_io_decoder_order_d[6:0]                   ), //o
    .io_decoder_order_slope                  (workers_5_io_decoder_order_slope[25:0]              ), //o
    .io_decoder_order_offset                 (workers_5_io_decoder_order_offset[37:0]             ), //o
    .io_decoder_order_v52_chosen             (workers_5_io_decoder_order_v52_chosen               ), //o
    .io_decoder_order_v52_margin             (workers_5_io_decoder_order_v52_margin[3:0]          ), //o
    .io_decoder_order_v52_thirds             (workers_5_io_decoder_order_v52_thirds[1:0]          ), //o
    .io_decoder_order_word_data              (workers_5_io_decoder_order_word_data[63:0]          ), //o
    .io_decoder_order_word_slot              (workers_5_io_decoder_order_word_slot                ), //o
    .io_decoder_order_word_ofOne             (workers_5_io_decoder_order_word_ofOne               ), //o
    .io_decoder_order_last                   (workers_5_io_decoder_order_last                     ), //o
    .io_decoder_order_stores                 (workers_5_io_decoder_order_stores                   ), //o
    .io_decoder_order_weighs                 (workers_5_io_decoder_order_weighs                   ), //o
    .io_decoder_order_list_valid             (workers_5_io_decoder_order_list_valid               ), //o
    .io_decoder_order_list_payload_firstRow  (workers_5_io_decoder_order_list_payload_firstRow    ), //o
    .io_decoder_order_list_payload_isError   (workers_5_io_decoder_order_list_payload_isError     ), //o
    .io_decoder_order_list_payload_counts    (workers_5_io_decoder_order_list_payload_counts      ), //o
    .io_decoder_order_position_valid         (workers_5_io_decoder_order_position_valid           ), //o
    .io_decoder_order_position_payload       (workers_5_io_decoder_order_position_payload[14:0]   ), //o
    .io_decoder_order_sweep_valid            (workers_5_io_decoder_order_sweep_valid              ), //o
    .io_decoder_order_sweep_payload_firstRow (workers_5_io_decoder_order_sweep_payload_firstRow   ), //o
    .io_decoder_order_sweep_payload_weight   (workers_5_io_decoder_order_sweep_payload_weight[7:0]), //o
    .io_decoder_order_sweep_payload_slot     (workers_5_io_decoder_order_sweep_payload_slot       ), //o
    .io_decoder_order_sweep_payload_counting (workers_5_io_decoder_order_sweep_payload_counting   ), //o
    .io_decoder_order_inFirstPass            (workers_5_io_decoder_order_inFirstPass              ), //o
    .io_decoder_order_masked                 (workers_5_io_decoder_order_masked                   ), //o
    .io_decoder_swept_valid                  (decoders_2_io_1_swept_valid                         ), //i
    .io_decoder_swept_payload_word           (decoders_2_io_1_swept_payload_word[63:0]            ), //i
    .io_decoder_swept_payload_gray           (decoders_2_io_1_swept_payload_gray[63:0]            ), //i
    .io_decoder_busy                         (decoders_2_io_1_busy                                ), //i
    .io_inverter_claim_wanted                (workers_5_io_inverter_claim_wanted                  ), //o
    .io_inverter_claim_granted               (inverter_io_5_claim_granted                         ), //i
    .io_inverter_claim_tainted               (inverter_io_5_claim_tainted                         ), //i
    .io_inverter_start_valid                 (workers_5_io_inverter_start_valid                   ), //o
    .io_inverter_start_payload               (workers_5_io_inverter_start_payload[13:0]           ), //o
    .io_inverter_operand_valid               (workers_5_io_inverter_operand_valid                 ), //o
    .io_inverter_operand_ready               (inverter_io_5_operand_ready                         ), //i
    .io_inverter_operand_payload             (workers_5_io_inverter_operand_payload[63:0]         ), //o
    .io_inverter_inverse_valid               (inverter_io_5_inverse_valid                         ), //i
    .io_inverter_inverse_payload             (inverter_io_5_inverse_payload[63:0]                 ), //i
    .clk                                     (clk                                                 ), //i
    ._zz_1                                   (_zz_6                                               )  //i
  );
  Relay_355 relay_372 (
    .input_1      (relay_372_input_1 ), //i
    .output_1     (relay_372_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Decoder decoders_0 (
    .io_0_claim_wanted                 (workers_0_io_decoder_claim_wanted                   ), //i
    .io_0_claim_granted                (decoders_0_io_0_claim_granted                       ), //o
    .io_0_claim_tainted                (decoders_0_io_0_claim_tainted                       ), //o
    .io_0_order_batch                  (workers_0_io_decoder_order_batch                    ), //i
    .io_0_order_r                      (workers_0_io_decoder_order_r[13:0]                  ), //i
    .io_0_order_d                      (workers_0_io_decoder_order_d[6:0]                   ), //i
    .io_0_order_slope                  (workers_0_io_decoder_order_slope[25:0]              ), //i
    .io_0_order_offset                 (workers_0_io_decoder_order_offset[37:0]             ), //i
    .io_0_order_v52_chosen             (workers_0_io_decoder_order_v52_chosen               ), //i
    .io_0_order_v52_margin             (workers_0_io_decoder_order_v52_margin[3:0]          ), //i
    .io_0_order_v52_thirds             (workers_0_io_decoder_order_v52_thirds[1:0]          ), //i
    .io_0_order_word_data              (workers_0_io_decoder_order_word_data[63:0]          ), //i
    .io_0_order_word_slot              (workers_0_io_decoder_order_word_slot                ), //i
    .io_0_order_word_ofOne             (workers_0_io_decoder_order_word_ofOne               ), //i
    .io_0_order_last                   (workers_0_io_decoder_order_last                     ), //i
    .io_0_order_stores                 (workers_0_io_decoder_order_stores                   ), //i
    .io_0_order_weighs                 (workers_0_io_decoder_order_weighs                   ), //i
    .io_0_order_list_valid             (workers_0_io_decoder_order_list_valid               ), //i
    .io_0_order_list_payload_firstRow  (workers_0_io_decoder_order_list_payload_firstRow    ), //i
    .io_0_order_list_payload_isError   (workers_0_io_decoder_order_list_payload_isError     ), //i
    .io_0_order_list_payload_counts    (workers_0_io_decoder_order_list_payload_counts      ), //i
    .io_0_order_position_valid         (workers_0_io_decoder_order_position_valid           ), //i
    .io_0_order_position_payload       (workers_0_io_decoder_order_position_payload[14:0]   ), //i
    .io_0_order_sweep_valid            (workers_0_io_decoder_order_sweep_valid              ), //i
    .io_0_order_sweep_payload_firstRow (workers_0_io_decoder_order_sweep_payload_firstRow   ), //i
    .io_0_order_sweep_payload_weight   (workers_0_io_decoder_order_sweep_payload_weight[7:0]), //i
    .io_0_order_sweep_payload_slot     (workers_0_io_decoder_order_sweep_payload_slot       ), //i
    .io_0_order_sweep_payload_counting (workers_0_io_decoder_order_sweep_payload_counting   ), //i
    .io_0_order_inFirstPass            (workers_0_io_decoder_order_inFirstPass              ), //i
    .io_0_order_masked                 (workers_0_io_decoder_order_masked                   ), //i
    .io_0_swept_valid                  (decoders_0_io_0_swept_valid                         ), //o
    .io_0_swept_payload_word           (decoders_0_io_0_swept_payload_word[63:0]            ), //o
    .io_0_swept_payload_gray           (decoders_0_io_0_swept_payload_gray[63:0]            ), //o
    .io_0_busy                         (decoders_0_io_0_busy                                ), //o
    .io_1_claim_wanted                 (workers_3_io_decoder_claim_wanted                   ), //i
    .io_1_claim_granted                (decoders_0_io_1_claim_granted                       ), //o
    .io_1_claim_tainted                (decoders_0_io_1_claim_tainted                       ), //o
    .io_1_order_batch                  (workers_3_io_decoder_order_batch                    ), //i
    .io_1_order_r                      (workers_3_io_decoder_order_r[13:0]                  ), //i
    .io_1_order_d                      (workers_3_io_decoder_order_d[6:0]                   ), //i
    .io_1_order_slope                  (workers_3_io_decoder_order_slope[25:0]              ), //i
    .io_1_order_offset                 (workers_3_io_decoder_order_offset[37:0]             ), //i
    .io_1_order_v52_chosen             (workers_3_io_decoder_order_v52_chosen               ), //i
    .io_1_order_v52_margin             (workers_3_io_decoder_order_v52_margin[3:0]          ), //i
    .io_1_order_v52_thirds             (workers_3_io_decoder_order_v52_thirds[1:0]          ), //i
    .io_1_order_word_data              (workers_3_io_decoder_order_word_data[63:0]          ), //i
    .io_1_order_word_slot              (workers_3_io_decoder_order_word_slot                ), //i
    .io_1_order_word_ofOne             (workers_3_io_decoder_order_word_ofOne               ), //i
    .io_1_order_last                   (workers_3_io_decoder_order_last                     ), //i
    .io_1_order_stores                 (workers_3_io_decoder_order_stores                   ), //i
    .io_1_order_weighs                 (workers_3_io_decoder_order_weighs                   ), //i
    .io_1_order_list_valid             (workers_3_io_decoder_order_list_valid               ), //i
    .io_1_order_list_payload_firstRow  (workers_3_io_decoder_order_list_payload_firstRow    ), //i
    .io_1_order_list_payload_isError   (workers_3_io_decoder_order_list_payload_isError     ), //i
    .io_1_order_list_payload_counts    (workers_3_io_decoder_order_list_payload_counts      ), //i
    .io_1_order_position_valid         (workers_3_io_decoder_order_position_valid           ), //i
    .io_1_order_position_payload       (workers_3_io_decoder_order_position_payload[14:0]   ), //i
    .io_1_order_sweep_valid            (workers_3_io_decoder_order_sweep_valid              ), //i
    .io_1_order_sweep_payload_firstRow (workers_3_io_decoder_order_sweep_payload_firstRow   ), //i
    .io_1_order_sweep_payload_weight   (workers_3_io_decoder_order_sweep_payload_weight[7:0]), //i
    .io_1_order_sweep_payload_slot     (workers_3_io_decoder_order_sweep_payload_slot       ), //i
    .io_1_order_sweep_payload_counting (workers_3_io_decoder_order_sweep_payload_counting   ), //i
    .io_1_order_inFirstPass            (workers_3_io_decoder_order_inFirstPass              ), //i
    .io_1_order_masked                 (workers_3_io_decoder_order_masked                   ), //i
    .io_1_swept_valid                  (decoders_0_io_1_swept_valid                         ), //o
    .io_1_swept_payload_word           (decoders_0_io_1_swept_payload_word[63:0]            ), //o
    .io_1_swept_payload_gray           (decoders_0_io_1_swept_payload_gray[63:0]            ), //o
    .io_1_busy                         (decoders_0_io_1_busy                                ), //o
    .seniors                           (decoders_0_seniors[1:0]                             ), //i
    .clk                               (clk                                                 ), //i
    ._zz_2                             (_zz_7                                               )  //i
  );
  Relay_355 relay_373 (
    .input_1      (relay_373_input_1 ), //i
    .output_1     (relay_373_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Decoder decoders_1 (
    .io_0_claim_wanted                 (workers_1_io_decoder_claim_wanted                   ), //i
    .io_0_claim_granted                (decoders_1_io_0_claim_granted                       ), //o
    .io_0_claim_tainted                (decoders_1_io_0_claim_tainted                       ), //o
    .io_0_order_batch                  (workers_1_io_decoder_order_batch                    ), //i
    .io_0_order_r                      (workers_1_io_decoder_order_r[13:0]                  ), //i
    .io_0_order_d                      (workers_1_io_decoder_order_d[6:0]                   ), //i
    .io_0_order_slope                  (workers_1_io_decoder_order_slope[25:0]              ), //i
    .io_0_order_offset                 (workers_1_io_decoder_order_offset[37:0]             ), //i
    .io_0_order_v52_chosen             (workers_1_io_decoder_order_v52_chosen               ), //i
    .io_0_order_v52_margin             (workers_1_io_decoder_order_v52_margin[3:0]          ), //i
    .io_0_order_v52_thirds             (workers_1_io_decoder_order_v52_thirds[1:0]          ), //i
    .io_0_order_word_data              (workers_1_io_decoder_order_word_data[63:0]          ), //i
    .io_0_order_word_slot              (workers_1_io_decoder_order_word_slot                ), //i
    .io_0_order_word_ofOne             (workers_1_io_decoder_order_word_ofOne               ), //i
    .io_0_order_last                   (workers_1_io_decoder_order_last                     ), //i
    .io_0_order_stores                 (workers_1_io_decoder_order_stores                   ), //i
    .io_0_order_weighs                 (workers_1_io_decoder_order_weighs                   ), //i
    .io_0_order_list_valid             (workers_1_io_decoder_order_list_valid               ), //i
    .io_0_order_list_payload_firstRow  (workers_1_io_decoder_order_list_payload_firstRow    ), //i
    .io_0_order_list_payload_isError   (workers_1_io_decoder_order_list_payload_isError     ), //i
    .io_0_order_list_payload_counts    (workers_1_io_decoder_order_list_payload_counts      ), //i
    .io_0_order_position_valid         (workers_1_io_decoder_order_position_valid           ), //i
    .io_0_order_position_payload       (workers_1_io_decoder_order_position_payload[14:0]   ), //i
    .io_0_order_sweep_valid            (workers_1_io_decoder_order_sweep_valid              ), //i
    .io_0_order_sweep_payload_firstRow (workers_1_io_decoder_order_sweep_payload_firstRow   ), //i
    .io_0_order_sweep_payload_weight   (workers_1_io_decoder_order_sweep_payload_weight[7:0]), //i
    .io_0_order_sweep_payload_slot     (workers_1_io_decoder_order_sweep_payload_slot       ), //i
    .io_0_order_sweep_payload_counting (workers_1_io_decoder_order_sweep_payload_counting   ), //i
    .io_0_order_inFirstPass            (workers_1_io_decoder_order_inFirstPass              ), //i
    .io_0_order_masked                 (workers_1_io_decoder_order_masked                   ), //i
    .io_0_swept_valid                  (decoders_1_io_0_swept_valid                         ), //o
    .io_0_swept_payload_word           (decoders_1_io_0_swept_payload_word[63:0]            ), //o
    .io_0_swept_payload_gray           (decoders_1_io_0_swept_payload_gray[63:0]            ), //o
    .io_0_busy                         (decoders_1_io_0_busy                                ), //o
    .io_1_claim_wanted                 (workers_4_io_decoder_claim_wanted                   ), //i
    .io_1_claim_granted                (decoders_1_io_1_claim_granted                       ), //o
    .io_1_claim_tainted                (decoders_1_io_1_claim_tainted                       ), //o
    .io_1_order_batch                  (workers_4_io_decoder_order_batch                    ), //i
    .io_1_order_r                      (workers_4_io_decoder_order_r[13:0]                  ), //i
    .io_1_order_d                      (workers_4_io_decoder_order_d[6:0]                   ), //i
    .io_1_order_slope                  (workers_4_io_decoder_order_slope[25:0]              ), //i
    .io_1_order_offset                 (workers_4_io_decoder_order_offset[37:0]             ), //i
    .io_1_order_v52_chosen             (workers_4_io_decoder_order_v52_chosen               ), //i
    .io_1_order_v52_margin             (workers_4_io_decoder_order_v52_margin[3:0]          ), //i
    .io_1_order_v52_thirds             (workers_4_io_decoder_order_v52_thirds[1:0]          ), //i
    .io_1_order_word_data              (workers_4_io_decoder_order_word_data[63:0]          ), //i
    .io_1_order_word_slot              (workers_4_io_decoder_order_word_slot                ), //i
    .io_1_order_word_ofOne             (workers_4_io_decoder_order_word_ofOne               ), //i
    .io_1_order_last                   (workers_4_io_decoder_order_last                     ), //i
    .io_1_order_stores                 (workers_4_io_decoder_order_stores                   ), //i
    .io_1_order_weighs                 (workers_4_io_decoder_order_weighs                   ), //i
    .io_1_order_list_valid             (workers_4_io_decoder_order_list_valid               ), //i
    .io_1_order_list_payload_firstRow  (workers_4_io_decoder_order_list_payload_firstRow    ), //i
    .io_1_order_list_payload_isError   (workers_4_io_decoder_order_list_payload_isError     ), //i
    .io_1_order_list_payload_counts    (workers_4_io_decoder_order_list_payload_counts      ), //i
    .io_1_order_position_valid         (workers_4_io_decoder_order_position_valid           ), //i
    .io_1_order_position_payload       (workers_4_io_decoder_order_position_payload[14:0]   ), //i
    .io_1_order_sweep_valid            (workers_4_io_decoder_order_sweep_valid              ), //i
    .io_1_order_sweep_payload_firstRow (workers_4_io_decoder_order_sweep_payload_firstRow   ), //i
    .io_1_order_sweep_payload_weight   (workers_4_io_decoder_order_sweep_payload_weight[7:0]), //i
    .io_1_order_sweep_payload_slot     (workers_4_io_decoder_order_sweep_payload_slot       ), //i
    .io_1_order_sweep_payload_counting (workers_4_io_decoder_order_sweep_payload_counting   ), //i
    .io_1_order_inFirstPass            (workers_4_io_decoder_order_inFirstPass              ), //i
    .io_1_order_masked                 (workers_4_io_decoder_order_masked                   ), //i
    .io_1_swept_valid                  (decoders_1_io_1_swept_valid                         ), //o
    .io_1_swept_payload_word           (decoders_1_io_1_swept_payload_word[63:0]            ), //o
    .io_1_swept_payload_gray           (decoders_1_io_1_swept_payload_gray[63:0]            ), //o
    .io_1_busy                         (decoders_1_io_1_busy                                ), //o
    .seniors                           (decoders_1_seniors[1:0]                             ), //i
    .clk                               (clk                                                 ), //i
    ._zz_2                             (_zz_8                                               )  //i
  );
  Relay_355 relay_374 (
    .input_1      (relay_374_input_1 ), //i
    .output_1     (relay_374_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  Decoder decoders_2 (
    .io_0_claim_wanted                 (workers_2_io_decoder_claim_wanted                   ), //i
    .io_0_claim_granted                (decoders_2_io_0_claim_granted                       ), //o
    .io_0_claim_tainted                (decoders_2_io_0_claim_tainted                       ), //o
    .io_0_order_batch                  (workers_2_io_decoder_order_batch                    ), //i
    .io_0_order_r                      (workers_2_io_decoder_order_r[13:0]                  ), //i
    .io_0_order_d                      (workers_2_io_decoder_order_d[6:0]                   ), //i
    .io_0_order_slope                  (workers_2_io_decoder_order_slope[25:0]              ), //i
    .io_0_order_offset                 (workers_2_io_decoder_order_offset[37:0]             ), //i
    .io_0_order_v52_chosen             (workers_2_io_decoder_order_v52_chosen               ), //i
    .io_0_order_v52_margin             (workers_2_io_decoder_order_v52_margin[3:0]          ), //i
    .io_0_order_v52_thirds             (workers_2_io_decoder_order_v52_thirds[1:0]          ), //i
    .io_0_order_word_data              (workers_2_io_decoder_order_word_data[63:0]          ), //i
    .io_0_order_word_slot              (workers_2_io_decoder_order_word_slot                ), //i
    .io_0_order_word_ofOne             (workers_2_io_decoder_order_word_ofOne               ), //i
    .io_0_order_last                   (workers_2_io_decoder_order_last                     ), //i
    .io_0_order_stores                 (workers_2_io_decoder_order_stores                   ), //i
    .io_0_order_weighs                 (workers_2_io_decoder_order_weighs                   ), //i
    .io_0_order_list_valid             (workers_2_io_decoder_order_list_valid               ), //i
    .io_0_order_list_payload_firstRow  (workers_2_io_decoder_order_list_payload_firstRow    ), //i
    .io_0_order_list_payload_isError   (workers_2_io_decoder_order_list_payload_isError     ), //i
    .io_0_order_list_payload_counts    (workers_2_io_decoder_order_list_payload_counts      ), //i
    .io_0_order_position_valid         (workers_2_io_decoder_order_position_valid           ), //i
    .io_0_order_position_payload       (workers_2_io_decoder_order_position_payload[14:0]   ), //i
    .io_0_order_sweep_valid            (workers_2_io_decoder_order_sweep_valid              ), //i
    .io_0_order_sweep_payload_firstRow (workers_2_io_decoder_order_sweep_payload_firstRow   ), //i
    .io_0_order_sweep_payload_weight   (workers_2_io_decoder_order_sweep_payload_weight[7:0]), //i
    .io_0_order_sweep_payload_slot     (workers_2_io_decoder_order_sweep_payload_slot       ), //i
    .io_0_order_sweep_payload_counting (workers_2_io_decoder_order_sweep_payload_counting   ), //i
    .io_0_order_inFirstPass            (workers_2_io_decoder_order_inFirstPass              ), //i
    .io_0_order_masked                 (workers_2_io_decoder_order_masked                   ), //i
    .io_0_swept_valid                  (decoders_2_io_0_swept_valid                         ), //o
    .io_0_swept_payload_word           (decoders_2_io_0_swept_payload_word[63:0]            ), //o
    .io_0_swept_payload_gray           (decoders_2_io_0_swept_payload_gray[63:0]            ), //o
    .io_0_busy                         (decoders_2_io_0_busy                                ), //o
    .io_1_claim_wanted                 (workers_5_io_decoder_claim_wanted                   ), //i
    .io_1_claim_granted                (decoders_2_io_1_claim_granted                       ), //o
    .io_1_claim_tainted                (decoders_2_io_1_claim_tainted                       ), //o
    .io_1_order_batch                  (workers_5_io_decoder_order_batch                    ), //i
    .io_1_order_r                      (workers_5_io_decoder_order_r[13:0]                  ), //i
    .io_1_order_d                      (workers_5_io_decoder_order_d[6:0]                   ), //i
    .io_1_order_slope                  (workers_5_io_decoder_order_slope[25:0]              ), //i
    .io_1_order_offset                 (workers_5_io_decoder_order_offset[37:0]             ), //i
    .io_1_order_v52_chosen             (workers_5_io_decoder_order_v52_chosen               ), //i
    .io_1_order_v52_margin             (workers_5_io_decoder_order_v52_margin[3:0]          ), //i
    .io_1_order_v52_thirds             (workers_5_io_decoder_order_v52_thirds[1:0]          ), //i
    .io_1_order_word_data              (workers_5_io_decoder_order_word_data[63:0]          ), //i
    .io_1_order_word_slot              (workers_5_io_decoder_order_word_slot                ), //i
    .io_1_order_word_ofOne             (workers_5_io_decoder_order_word_ofOne               ), //i
    .io_1_order_last                   (workers_5_io_decoder_order_last                     ), //i
    .io_1_order_stores                 (workers_5_io_decoder_order_stores                   ), //i
    .io_1_order_weighs                 (workers_5_io_decoder_order_weighs                   ), //i
    .io_1_order_list_valid             (workers_5_io_decoder_order_list_valid               ), //i
    .io_1_order_list_payload_firstRow  (workers_5_io_decoder_order_list_payload_firstRow    ), //i
    .io_1_order_list_payload_isError   (workers_5_io_decoder_order_list_payload_isError     ), //i
    .io_1_order_list_payload_counts    (workers_5_io_decoder_order_list_payload_counts      ), //i
    .io_1_order_position_valid         (workers_5_io_decoder_order_position_valid           ), //i
    .io_1_order_position_payload       (workers_5_io_decoder_order_position_payload[14:0]   ), //i
    .io_1_order_sweep_valid            (workers_5_io_decoder_order_sweep_valid              ), //i
    .io_1_order_sweep_payload_firstRow (workers_5_io_decoder_order_sweep_payload_firstRow   ), //i
    .io_1_order_sweep_payload_weight   (workers_5_io_decoder_order_sweep_payload_weight[7:0]), //i
    .io_1_order_sweep_payload_slot     (workers_5_io_decoder_order_sweep_payload_slot       ), //i
    .io_1_order_sweep_payload_counting (workers_5_io_decoder_order_sweep_payload_counting   ), //i
    .io_1_order_inFirstPass            (workers_5_io_decoder_order_inFirstPass              ), //i
    .io_1_order_masked                 (workers_5_io_decoder_order_masked                   ), //i
    .io_1_swept_valid                  (decoders_2_io_1_swept_valid                         ), //o
    .io_1_swept_payload_word           (decoders_2_io_1_swept_payload_word[63:0]            ), //o
    .io_1_swept_payload_gray           (decoders_2_io_1_swept_payload_gray[63:0]            ), //o
    .io_1_busy                         (decoders_2_io_1_busy                                ), //o
    .seniors                           (decoders_2_seniors[1:0]                             ), //i
    .clk                               (clk                                                 ), //i
    ._zz_2                             (_zz_9                                               )  //i
  );
  Relay_355 relay_375 (
    .input_1      (relay_375_input_1 ), //i
    .output_1     (relay_375_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
  );
  InverterUnit inverter (
    .io_0_claim_wanted    (workers_0_io_inverter_claim_wanted         ), //i
    .io_0_claim_granted   (inverter_io_0_claim_granted                ), //o
    .io_0_claim_tainted   (inverter_io_0_claim_tainted                ), //o
    .io_0_start_valid     (workers_0_io_inverter_start_valid          ), //i
    .io_0_start_payload   (workers_0_io_inverter_start_payload[13:0]  ), //i
    .io_0_operand_valid   (workers_0_io_inverter_operand_valid        ), //i
    .io_0_operand_ready   (inverter_io_0_operand_ready                ), //o
    .io_0_operand_payload (workers_0_io_inverter_operand_payload[63:0]), //i
    .io_0_inverse_valid   (inverter_io_0_inverse_valid                ), //o
    .io_0_inverse_payload (inverter_io_0_inverse_payload[63:0]        ), //o
    .io_1_claim_wanted    (workers_1_io_inverter_claim_wanted         ), //i
    .io_1_claim_granted   (inverter_io_1_claim_granted                ), //o
    .io_1_claim_tainted   (inverter_io_1_claim_tainted                ), //o
    .io_1_start_valid     (workers_1_io_inverter_start_valid          ), //i
    .io_1_start_payload   (workers_1_io_inverter_start_payload[13:0]  ), //i
    .io_1_operand_valid   (workers_1_io_inverter_operand_valid        ), //i
    .io_1_operand_ready   (inverter_io_1_operand_ready                ), //o
    .io_1_operand_payload (workers_1_io_inverter_operand_payload[63:0]), //i
    .io_1_inverse_valid   (inverter_io_1_inverse_valid                ), //o
    .io_1_inverse_payload (inverter_io_1_inverse_payload[63:0]        ), //o
    .io_2_claim_wanted    (workers_2_io_inverter_claim_wanted         ), //i
    .io_2_claim_granted   (inverter_io_2_claim_granted                ), //o
    .io_2_claim_tainted   (inverter_io_2_claim_tainted                ), //o
    .io_2_start_valid     (workers_2_io_inverter_start_valid          ), //i
    .io_2_start_payload   (workers_2_io_inverter_start_payload[13:0]  ), //i
    .io_2_operand_valid   (workers_2_io_inverter_operand_valid        ), //i
    .io_2_operand_ready   (inverter_io_2_operand_ready                ), //o
    .io_2_operand_payload (workers_2_io_inverter_operand_payload[63:0]), //i
    .io_2_inverse_valid   (inverter_io_2_inverse_valid                ), //o
    .io_2_inverse_payload (inverter_io_2_inverse_payload[63:0]        ), //o
    .io_3_claim_wanted    (workers_3_io_inverter_claim_wanted         ), //i
    .io_3_claim_granted   (inverter_io_3_claim_granted                ), //o
    .io_3_claim_tainted   (inverter_io_3_claim_tainted                ), //o
    .io_3_start_valid     (workers_3_io_inverter_start_valid          ), //i
    .io_3_start_payload   (workers_3_io_inverter_start_payload[13:0]  ), //i
    .io_3_operand_valid   (workers_3_io_inverter_operand_valid        ), //i
    .io_3_operand_ready   (inverter_io_3_operand_ready                ), //o
    .io_3_operand_payload (workers_3_io_inverter_operand_payload[63:0]), //i
    .io_3_inverse_valid   (inverter_io_3_inverse_valid                ), //o
    .io_3_inverse_payload (inverter_io_3_inverse_payload[63:0]        ), //o
    .io_4_claim_wanted    (workers_4_io_inverter_claim_wanted         ), //i
    .io_4_claim_granted   (inverter_io_4_claim_granted                ), //o
    .io_4_claim_tainted   (inverter_io_4_claim_tainted                ), //o
    .io_4_start_valid     (workers_4_io_inverter_start_valid          ), //i
    .io_4_start_payload   (workers_4_io_inverter_start_payload[13:0]  ), //i
    .io_4_operand_valid   (workers_4_io_inverter_operand_valid        ), //i
    .io_4_operand_ready   (inverter_io_4_operand_ready                ), //o
    .io_4_operand_payload (workers_4_io_inverter_operand_payload[63:0]), //i
    .io_4_inverse_valid   (inverter_io_4_inverse_valid                ), //o
    .io_4_inverse_payload (inverter_io_4_inverse_payload[63:0]        ), //o
    .io_5_claim_wanted    (workers_5_io_inverter_claim_wanted         ), //i
    .io_5_claim_granted   (inverter_io_5_claim_granted                ), //o
    .io_5_claim_tainted   (inverter_io_5_claim_tainted                ), //o
    .io_5_start_valid     (workers_5_io_inverter_start_valid          ), //i
    .io_5_start_payload   (workers_5_io_inverter_start_payload[13:0]  ), //i
    .io_5_operand_valid   (workers_5_io_inverter_operand_valid        ), //i
    .io_5_operand_ready   (inverter_io_5_operand_ready                ), //o
    .io_5_operand_payload (workers_5_io_inverter_operand_payload[63:0]), //i
    .io_5_inverse_valid   (inverter_io_5_inverse_valid                ), //o
    .io_5_inverse_payload (inverter_io_5_inverse_payload[63:0]        ), //o
    .seniors              (seniority_seniors[5:0]                     ), //i
    .clk                  (clk                                        ), //i
    ._zz_1                (_zz_10                                     )  //i
  );
  Relay_355 relay_376 (
    .input_1      (relay_376_input_1 ), //i
    .output_1     (relay_376_output_1), //o
    .clk          (clk               ), //i
    .io_coreReset (io_coreReset      )  //i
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
  always @(*) begin
    case(io_1_job_payload_kind)
      JobKind_Invert : io_1_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_1_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_1_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_1_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_1_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_1_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_1_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_1_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_1_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_1_job_payload_kind_string = "PublicKey ";
      default : io_1_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_2_job_payload_kind)
      JobKind_Invert : io_2_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_2_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_2_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_2_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_2_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_2_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_2_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_2_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_2_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_2_job_payload_kind_string = "PublicKey ";
      default : io_2_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_3_job_payload_kind)
      JobKind_Invert : io_3_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_3_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_3_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_3_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_3_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_3_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_3_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_3_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_3_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_3_job_payload_kind_string = "PublicKey ";
      default : io_3_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_4_job_payload_kind)
      JobKind_Invert : io_4_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_4_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_4_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_4_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_4_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_4_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_4_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_4_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_4_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_4_job_payload_kind_string = "PublicKey ";
      default : io_4_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_5_job_payload_kind)
      JobKind_Invert : io_5_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_5_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_5_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_5_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_5_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_5_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_5_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_5_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_5_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_5_job_payload_kind_string = "PublicKey ";
      default : io_5_job_payload_kind_string = "??????????";
    endcase
  end
  `endif

  assign relay_366_input_1 = io_coreReset;
  assign _zz_1 = relay_366_output_1[0];
  assign relay_367_input_1 = io_coreReset;
  assign _zz_2 = relay_367_output_1[0];
  assign relay_368_input_1 = io_coreReset;
  assign _zz_3 = relay_368_output_1[0];
  assign relay_369_input_1 = io_coreReset;
  assign _zz_4 = relay_369_output_1[0];
  assign relay_370_input_1 = io_coreReset;
  assign _zz_5 = relay_370_output_1[0];
  assign relay_371_input_1 = io_coreReset;
  assign _zz_6 = relay_371_output_1[0];
  assign relay_372_input_1 = io_coreReset;
  assign _zz_7 = relay_372_output_1[0];
  assign relay_373_input_1 = io_coreReset;
  assign _zz_8 = relay_373_output_1[0];
  assign relay_374_input_1 = io_coreReset;
  assign _zz_9 = relay_374_output_1[0];
  assign relay_375_input_1 = io_coreReset;
  assign _zz_10 = relay_375_output_1[0];
  assign io_0_job_ready = workers_0_io_port_job_ready;
  assign io_0_operands_ready = workers_0_io_port_operands_ready;
  assign io_0_results_valid = workers_0_io_port_results_valid;
  assign io_0_results_payload = workers_0_io_port_results_payload;
  assign io_1_job_ready = workers_1_io_port_job_ready;
  assign io_1_operands_ready = workers_1_io_port_operands_ready;
  assign io_1_results_valid = workers_1_io_port_results_valid;
  assign io_1_results_payload = workers_1_io_port_results_payload;
  assign io_2_job_ready = workers_2_io_port_job_ready;
  assign io_2_operands_ready = workers_2_io_port_operands_ready;
  assign io_2_results_valid = workers_2_io_port_results_valid;
  assign io_2_results_payload = workers_2_io_port_results_payload;
  assign io_3_job_ready = workers_3_io_port_job_ready;
  assign io_3_operands_ready = workers_3_io_port_operands_ready;
  assign io_3_results_valid = workers_3_io_port_results_valid;
  assign io_3_results_payload = workers_3_io_port_results_payload;
  assign io_4_job_ready = workers_4_io_port_job_ready;
  assign io_4_operands_ready = workers_4_io_port_operands_ready;
  assign io_4_results_valid = workers_4_io_port_results_valid;
  assign io_4_results_payload = workers_4_io_port_results_payload;
  assign io_5_job_ready = workers_5_io_port_job_ready;
  assign io_5_operands_ready = workers_5_io_port_operands_ready;
  assign io_5_results_valid = workers_5_io_port_results_valid;
  assign io_5_results_payload = workers_5_io_port_results_payload;
  assign relay_376_input_1 = io_coreReset;
  assign _zz_11 = relay_376_output_1[0];
  assign seniority_working = (~ {workers_5_io_port_job_ready,{workers_4_io_port_job_ready,{workers_3_io_port_job_ready,{workers_2_io_port_job_ready,{workers_1_io_port_job_ready,workers_0_io_port_job_ready}}}}});
  assign seniority_seniors = {(workers_5_io_decoder_order_batch == seniority_batch),{(workers_4_io_decoder_order_batch == seniority_batch),{(workers_3_io_decoder_order_batch == seniority_batch),{(workers_2_io_decoder_order_batch == seniority_batch),{(workers_1_io_decoder_order_batch == seniority_batch),(workers_0_io_decoder_order_batch == seniority_batch)}}}}};
  assign decoders_0_seniors = {seniority_seniors[3],seniority_seniors[0]};
  assign decoders_1_seniors = {seniority_seniors[4],seniority_seniors[1]};
  assign decoders_2_seniors = {seniority_seniors[5],seniority_seniors[2]};
  always @(posedge clk) begin
    if(_zz_11) begin
      seniority_batch <= 1'b0;
    end else begin
      if(((|seniority_working) && (! (|(seniority_working & seniority_seniors))))) begin
        seniority_batch <= (! seniority_batch);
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
  output wire [3:0]    io_cores_0_job_payload_margin,
  output wire          io_cores_0_job_payload_batch,
  output wire          io_cores_0_operands_valid,
  input  wire          io_cores_0_operands_ready,
  output wire [63:0]   io_cores_0_operands_payload_word,
  output wire          io_cores_0_operands_payload_closes,
  input  wire          io_cores_0_results_valid,
  output wire          io_cores_0_results_ready,
  input  wire [63:0]   io_cores_0_results_payload,
  output wire          io_cores_1_job_valid,
  input  wire          io_cores_1_job_ready,
  output wire [3:0]    io_cores_1_job_payload_kind,
  output wire [15:0]   io_cores_1_job_payload_r,
  output wire [15:0]   io_cores_1_job_payload_d,
  output wire [15:0]   io_cores_1_job_payload_t,
  output wire [25:0]   io_cores_1_job_payload_slope,
  output wire [37:0]   io_cores_1_job_payload_offset,
  output wire [3:0]    io_cores_1_job_payload_margin,
  output wire          io_cores_1_job_payload_batch,
  output wire          io_cores_1_operands_valid,
  input  wire          io_cores_1_operands_ready,
  output wire [63:0]   io_cores_1_operands_payload_word,
  output wire          io_cores_1_operands_payload_closes,
  input  wire          io_cores_1_results_valid,
  output wire          io_cores_1_results_ready,
  input  wire [63:0]   io_cores_1_results_payload,
  output wire          io_cores_2_job_valid,
  input  wire          io_cores_2_job_ready,
  output wire [3:0]    io_cores_2_job_payload_kind,
  output wire [15:0]   io_cores_2_job_payload_r,
  output wire [15:0]   io_cores_2_job_payload_d,
  output wire [15:0]   io_cores_2_job_payload_t,
  output wire [25:0]   io_cores_2_job_payload_slope,
  output wire [37:0]   io_cores_2_job_payload_offset,
  output wire [3:0]    io_cores_2_job_payload_margin,
  output wire          io_cores_2_job_payload_batch,
  output wire          io_cores_2_operands_valid,
  input  wire          io_cores_2_operands_ready,
  output wire [63:0]   io_cores_2_operands_payload_word,
  output wire          io_cores_2_operands_payload_closes,
  input  wire          io_cores_2_results_valid,
  output wire          io_cores_2_results_ready,
  input  wire [63:0]   io_cores_2_results_payload,
  output wire          io_cores_3_job_valid,
  input  wire          io_cores_3_job_ready,
  output wire [3:0]    io_cores_3_job_payload_kind,
  output wire [15:0]   io_cores_3_job_payload_r,
  output wire [15:0]   io_cores_3_job_payload_d,
  output wire [15:0]   io_cores_3_job_payload_t,
  output wire [25:0]   io_cores_3_job_payload_slope,
  output wire [37:0]   io_cores_3_job_payload_offset,
  output wire [3:0]    io_cores_3_job_payload_margin,
  output wire          io_cores_3_job_payload_batch,
  output wire          io_cores_3_operands_valid,
  input  wire          io_cores_3_operands_ready,
  output wire [63:0]   io_cores_3_operands_payload_word,
  output wire          io_cores_3_operands_payload_closes,
  input  wire          io_cores_3_results_valid,
  output wire          io_cores_3_results_ready,
  input  wire [63:0]   io_cores_3_results_payload,
  output wire          io_cores_4_job_valid,
  input  wire          io_cores_4_job_ready,
  output wire [3:0]    io_cores_4_job_payload_kind,
  output wire [15:0]   io_cores_4_job_payload_r,
  output wire [15:0]   io_cores_4_job_payload_d,
  output wire [15:0]   io_cores_4_job_payload_t,
  output wire [25:0]   io_cores_4_job_payload_slope,
  output wire [37:0]   io_cores_4_job_payload_offset,
  output wire [3:0]    io_cores_4_job_payload_margin,
  output wire          io_cores_4_job_payload_batch,
  output wire          io_cores_4_operands_valid,
  input  wire          io_cores_4_operands_ready,
  output wire [63:0]   io_cores_4_operands_payload_word,
  output wire          io_cores_4_operands_payload_closes,
  input  wire          io_cores_4_results_valid,
  output wire          io_cores_4_results_ready,
  input  wire [63:0]   io_cores_4_results_payload,
  output wire          io_cores_5_job_valid,
  input  wire          io_cores_5_job_ready,
  output wire [3:0]    io_cores_5_job_payload_kind,
  output wire [15:0]   io_cores_5_job_payload_r,
  output wire [15:0]   io_cores_5_job_payload_d,
  output wire [15:0]   io_cores_5_job_payload_t,
  output wire [25:0]   io_cores_5_job_payload_slope,
  output wire [37:0]   io_cores_5_job_payload_offset,
  output wire [3:0]    io_cores_5_job_payload_margin,
  output wire          io_cores_5_job_payload_batch,
  output wire          io_cores_5_operands_valid,
  input  wire          io_cores_5_operands_ready,
  output wire [63:0]   io_cores_5_operands_payload_word,
  output wire          io_cores_5_operands_payload_closes,
  input  wire          io_cores_5_results_valid,
  output wire          io_cores_5_results_ready,
  input  wire [63:0]   io_cores_5_results_payload,
  output wire          io_coreReset,
  input  wire          io_clockLost,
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
  wire       [11:0]   dispatcher_1_io_jobReads_0_0_row;
  wire                dispatcher_1_io_jobReads_0_1_enable;
  wire       [11:0]   dispatcher_1_io_jobReads_0_1_row;
  wire                dispatcher_1_io_resultWrites_0_valid;
  wire       [11:0]   dispatcher_1_io_resultWrites_0_payload_row;
  wire       [127:0]  dispatcher_1_io_resultWrites_0_payload_data;
  wire       [1:0]    dispatcher_1_io_resultWrites_0_payload_mask;
  wire                dispatcher_1_io_resultWrites_1_valid;
  wire       [11:0]   dispatcher_1_io_resultWrites_1_payload_row;
  wire       [127:0]  dispatcher_1_io_resultWrites_1_payload_data;
  wire       [1:0]    dispatcher_1_io_resultWrites_1_payload_mask;
  wire                dispatcher_1_io_cores_0_job_valid;
  wire       [3:0]    dispatcher_1_io_cores_0_job_payload_kind;
  wire       [15:0]   dispatcher_1_io_cores_0_job_payload_r;
  wire       [15:0]   dispatcher_1_io_cores_0_job_payload_d;
  wire       [15:0]   dispatcher_1_io_cores_0_job_payload_t;
  wire       [25:0]   dispatcher_1_io_cores_0_job_payload_slope;
  wire       [37:0]   dispatcher_1_io_cores_0_job_payload_offset;
  wire       [3:0]    dispatcher_1_io_cores_0_job_payload_margin;
  wire                dispatcher_1_io_cores_0_job_payload_batch;
  wire                dispatcher_1_io_cores_0_operands_valid;
  wire       [63:0]   dispatcher_1_io_cores_0_operands_payload_word;
  wire                dispatcher_1_io_cores_0_operands_payload_closes;
  wire                dispatcher_1_io_cores_0_results_ready;
  wire                dispatcher_1_io_cores_1_job_valid;
  wire       [3:0]    dispatcher_1_io_cores_1_job_payload_kind;
  wire       [15:0]   dispatcher_1_io_cores_1_job_payload_r;
  wire       [15:0]   dispatcher_1_io_cores_1_job_payload_d;
  wire       [15:0]   dispatcher_1_io_cores_1_job_payload_t;
  wire       [25:0]   dispatcher_1_io_cores_1_job_payload_slope;
  wire       [37:0]   dispatcher_1_io_cores_1_job_payload_offset;
  wire       [3:0]    dispatcher_1_io_cores_1_job_payload_margin;
  wire                dispatcher_1_io_cores_1_job_payload_batch;
  wire                dispatcher_1_io_cores_1_operands_valid;
  wire       [63:0]   dispatcher_1_io_cores_1_operands_payload_word;
  wire                dispatcher_1_io_cores_1_operands_payload_closes;
  wire                dispatcher_1_io_cores_1_results_ready;
  wire                dispatcher_1_io_cores_2_job_valid;
  wire       [3:0]    dispatcher_1_io_cores_2_job_payload_kind;
  wire       [15:0]   dispatcher_1_io_cores_2_job_payload_r;
  wire       [15:0]   dispatcher_1_io_cores_2_job_payload_d;
  wire       [15:0]   dispatcher_1_io_cores_2_job_payload_t;
  wire       [25:0]   dispatcher_1_io_cores_2_job_payload_slope;
  wire       [37:0]   dispatcher_1_io_cores_2_job_payload_offset;
  wire       [3:0]    dispatcher_1_io_cores_2_job_payload_margin;
  wire                dispatcher_1_io_cores_2_job_payload_batch;
  wire                dispatcher_1_io_cores_2_operands_valid;
  wire       [63:0]   dispatcher_1_io_cores_2_operands_payload_word;
  wire                dispatcher_1_io_cores_2_operands_payload_closes;
  wire                dispatcher_1_io_cores_2_results_ready;
  wire                dispatcher_1_io_cores_3_job_valid;
  wire       [3:0]    dispatcher_1_io_cores_3_job_payload_kind;
  wire       [15:0]   dispatcher_1_io_cores_3_job_payload_r;
  wire       [15:0]   dispatcher_1_io_cores_3_job_payload_d;
  wire       [15:0]   dispatcher_1_io_cores_3_job_payload_t;
  wire       [25:0]   dispatcher_1_io_cores_3_job_payload_slope;
  wire       [37:0]   dispatcher_1_io_cores_3_job_payload_offset;
  wire       [3:0]    dispatcher_1_io_cores_3_job_payload_margin;
  wire                dispatcher_1_io_cores_3_job_payload_batch;
  wire                dispatcher_1_io_cores_3_operands_valid;
  wire       [63:0]   dispatcher_1_io_cores_3_operands_payload_word;
  wire                dispatcher_1_io_cores_3_operands_payload_closes;
  wire                dispatcher_1_io_cores_3_results_ready;
  wire                dispatcher_1_io_cores_4_job_valid;
  wire       [3:0]    dispatcher_1_io_cores_4_job_payload_kind;
  wire       [15:0]   dispatcher_1_io_cores_4_job_payload_r;
  wire       [15:0]   dispatcher_1_io_cores_4_job_payload_d;
  wire       [15:0]   dispatcher_1_io_cores_4_job_payload_t;
  wire       [25:0]   dispatcher_1_io_cores_4_job_payload_slope;
  wire       [37:0]   dispatcher_1_io_cores_4_job_payload_offset;
  wire       [3:0]    dispatcher_1_io_cores_4_job_payload_margin;
  wire                dispatcher_1_io_cores_4_job_payload_batch;
  wire                dispatcher_1_io_cores_4_operands_valid;
  wire       [63:0]   dispatcher_1_io_cores_4_operands_payload_word;
  wire                dispatcher_1_io_cores_4_operands_payload_closes;
  wire                dispatcher_1_io_cores_4_results_ready;
  wire                dispatcher_1_io_cores_5_job_valid;
  wire       [3:0]    dispatcher_1_io_cores_5_job_payload_kind;
  wire       [15:0]   dispatcher_1_io_cores_5_job_payload_r;
  wire       [15:0]   dispatcher_1_io_cores_5_job_payload_d;
  wire       [15:0]   dispatcher_1_io_cores_5_job_payload_t;
  wire       [25:0]   dispatcher_1_io_cores_5_job_payload_slope;
  wire       [37:0]   dispatcher_1_io_cores_5_job_payload_offset;
  wire       [3:0]    dispatcher_1_io_cores_5_job_payload_margin;
  wire                dispatcher_1_io_cores_5_job_payload_batch;
  wire                dispatcher_1_io_cores_5_operands_valid;
  wire       [63:0]   dispatcher_1_io_cores_5_operands_payload_word;
  wire                dispatcher_1_io_cores_5_operands_payload_closes;
  wire                dispatcher_1_io_cores_5_results_ready;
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
  wire       [11:0]   memoryPort_1_io_writes_0_payload_row;
  wire       [127:0]  memoryPort_1_io_writes_0_payload_data;
  wire       [15:0]   memoryPort_1_io_writes_0_payload_mask;
  wire                memoryPort_1_io_writes_1_valid;
  wire       [11:0]   memoryPort_1_io_writes_1_payload_row;
  wire       [127:0]  memoryPort_1_io_writes_1_payload_data;
  wire       [15:0]   memoryPort_1_io_writes_1_payload_mask;
  wire                memoryPort_1_io_reads_0_enable;
  wire       [11:0]   memoryPort_1_io_reads_0_row;
  wire                memoryPort_1_io_reads_1_enable;
  wire       [11:0]   memoryPort_1_io_reads_1_row;
  wire                interrupt_line_io_request;
  wire       [11:0]   _zz_when;
  wire       [30:0]   _zz_registers_answer_data_12;
  wire       [11:0]   _zz_when_1;
  wire       [0:0]    _zz_registers_answer_data_13;
  wire       [11:0]   _zz_when_2;
  wire       [16:0]   _zz_registers_answer_data_14;
  wire       [10:0]   _zz__zz_registers_answer_data;
  wire       [2:0]    _zz__zz_registers_answer_data_1;
  wire       [11:0]   _zz_when_3;
  wire       [7:0]    _zz__zz_registers_answer_data_1_1;
  wire       [13:0]   _zz__zz_registers_answer_data_1_2;
  wire       [11:0]   _zz_when_4;
  wire       [6:0]    _zz__zz_registers_answer_data_2;
  wire       [7:0]    _zz__zz_registers_answer_data_2_1;
  wire       [11:0]   _zz_when_5;
  wire       [9:0]    _zz__zz_registers_answer_data_3;
  wire       [10:0]   _zz__zz_registers_answer_data_3_1;
  wire       [11:0]   _zz_when_6;
  wire       [11:0]   _zz_registers_owner_valid;
  wire       [11:0]   _zz_when_7;
  wire       [11:0]   _zz_registers_reset_valid;
  wire       [11:0]   _zz_registers_doorbell_valid;
  reg                 _zz_io_batches_valid;
  wire       [11:0]   _zz_registers_acknowledge_valid;
  wire       [11:0]   _zz_registers_interrupt_valid;
  wire       [11:0]   _zz_when_8;
  wire       [11:0]   _zz_when_9;
  wire       [31:0]   _zz__zz_registers_answer_data_7;
  wire       [0:0]    _zz__zz_registers_answer_data_7_1;
  wire       [11:0]   _zz_when_10;
  wire       [31:0]   _zz__zz_registers_answer_data_10;
  wire       [0:0]    _zz__zz_registers_answer_data_10_1;
  wire       [11:0]   _zz_when_11;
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
  reg                 _zz_registers_answer_data_6;
  reg        [31:0]   _zz_registers_answer_data_7;
  reg        [31:0]   _zz_registers_answer_data_8;
  reg                 _zz_registers_answer_data_9;
  reg        [31:0]   _zz_registers_answer_data_10;
  reg        [31:0]   _zz_registers_answer_data_11;
  `ifndef SYNTHESIS
  reg [79:0] io_cores_0_job_payload_kind_string;
  reg [79:0] io_cores_1_job_payload_kind_string;
  reg [79:0] io_cores_2_job_payload_kind_string;
  reg [79:0] io_cores_3_job_payload_kind_string;
  reg [79:0] io_cores_4_job_payload_kind_string;
  reg [79:0] io_cores_5_job_payload_kind_string;
  `endif


  assign _zz_when = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_answer_data_12 = 31'h454b4942;
  assign _zz_when_1 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_answer_data_13 = 1'b1;
  assign _zz_when_2 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_answer_data_14 = 17'h1e848;
  assign _zz__zz_registers_answer_data = 11'h60e;
  assign _zz__zz_registers_answer_data_1 = 3'b110;
  assign _zz_when_3 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_1_1 = 8'h81;
  assign _zz__zz_registers_answer_data_1_2 = 14'h3023;
  assign _zz_when_4 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_2 = 7'h47;
  assign _zz__zz_registers_answer_data_2_1 = 8'h86;
  assign _zz_when_5 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_3 = 10'h200;
  assign _zz__zz_registers_answer_data_3_1 = 11'h400;
  assign _zz_when_6 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_owner_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_when_7 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_registers_reset_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_registers_doorbell_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_registers_acknowledge_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_registers_interrupt_valid = (io_host_registers_aw_payload_addr >>> 2'd2);
  assign _zz_when_8 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz_when_9 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_7_1 = _zz_registers_answer_data_6;
  assign _zz__zz_registers_answer_data_7 = {31'd0, _zz__zz_registers_answer_data_7_1};
  assign _zz_when_10 = (io_host_registers_ar_payload_addr >>> 2'd2);
  assign _zz__zz_registers_answer_data_10_1 = _zz_registers_answer_data_9;
  assign _zz__zz_registers_answer_data_10 = {31'd0, _zz__zz_registers_answer_data_10_1};
  assign _zz_when_11 = (io_host_registers_ar_payload_addr >>> 2'd2);
  Bank banks_0 (
    .io_hostWrite_valid          (memoryPort_1_io_writes_0_valid                    ), //i
    .io_hostWrite_payload_row    (memoryPort_1_io_writes_0_payload_row[11:0]        ), //i
    .io_hostWrite_payload_data   (memoryPort_1_io_writes_0_payload_data[127:0]      ), //i
    .io_hostWrite_payload_mask   (memoryPort_1_io_writes_0_payload_mask[15:0]       ), //i
    .io_hostRead_enable          (memoryPort_1_io_reads_0_enable                    ), //i
    .io_hostRead_row             (memoryPort_1_io_reads_0_row[11:0]                 ), //i
    .io_hostRead_data            (banks_0_io_hostRead_data[127:0]                   ), //o
    .io_jobReads_0_enable        (dispatcher_1_io_jobReads_0_0_enable               ), //i
    .io_jobReads_0_row           (dispatcher_1_io_jobReads_0_0_row[11:0]            ), //i
    .io_jobReads_0_data          (banks_0_io_jobReads_0_data[127:0]                 ), //o
    .io_resultWrite_valid        (dispatcher_1_io_resultWrites_0_valid              ), //i
    .io_resultWrite_payload_row  (dispatcher_1_io_resultWrites_0_payload_row[11:0]  ), //i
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
    .io_hostWrite_payload_row    (memoryPort_1_io_writes_1_payload_row[11:0]        ), //i
    .io_hostWrite_payload_data   (memoryPort_1_io_writes_1_payload_data[127:0]      ), //i
    .io_hostWrite_payload_mask   (memoryPort_1_io_writes_1_payload_mask[15:0]       ), //i
    .io_hostRead_enable          (memoryPort_1_io_reads_1_enable                    ), //i
    .io_hostRead_row             (memoryPort_1_io_reads_1_row[11:0]                 ), //i
    .io_hostRead_data            (banks_1_io_hostRead_data[127:0]                   ), //o
    .io_jobReads_0_enable        (dispatcher_1_io_jobReads_0_1_enable               ), //i
    .io_jobReads_0_row           (dispatcher_1_io_jobReads_0_1_row[11:0]            ), //i
    .io_jobReads_0_data          (banks_1_io_jobReads_0_data[127:0]                 ), //o
    .io_resultWrite_valid        (dispatcher_1_io_resultWrites_1_valid              ), //i
    .io_resultWrite_payload_row  (dispatcher_1_io_resultWrites_1_payload_row[11:0]  ), //i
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
    .io_jobReads_0_0_row                (dispatcher_1_io_jobReads_0_0_row[11:0]             ), //o
    .io_jobReads_0_0_data               (banks_0_io_jobReads_0_data[127:0]                  ), //i
    .io_jobReads_0_1_enable             (dispatcher_1_io_jobReads_0_1_enable                ), //o
    .io_jobReads_0_1_row                (dispatcher_1_io_jobReads_0_1_row[11:0]             ), //o
    .io_jobReads_0_1_data               (banks_1_io_jobReads_0_data[127:0]                  ), //i
    .io_resultWrites_0_valid            (dispatcher_1_io_resultWrites_0_valid               ), //o
    .io_resultWrites_0_payload_row      (dispatcher_1_io_resultWrites_0_payload_row[11:0]   ), //o
    .io_resultWrites_0_payload_data     (dispatcher_1_io_resultWrites_0_payload_data[127:0] ), //o
    .io_resultWrites_0_payload_mask     (dispatcher_1_io_resultWrites_0_payload_mask[1:0]   ), //o
    .io_resultWrites_1_valid            (dispatcher_1_io_resultWrites_1_valid               ), //o
    .io_resultWrites_1_payload_row      (dispatcher_1_io_resultWrites_1_payload_row[11:0]   ), //o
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
    .io_cores_0_job_payload_margin      (dispatcher_1_io_cores_0_job_payload_margin[3:0]    ), //o
    .io_cores_0_job_payload_batch       (dispatcher_1_io_cores_0_job_payload_batch          ), //o
    .io_cores_0_operands_valid          (dispatcher_1_io_cores_0_operands_valid             ), //o
    .io_cores_0_operands_ready          (io_cores_0_operands_ready                          ), //i
    .io_cores_0_operands_payload_word   (dispatcher_1_io_cores_0_operands_payload_word[63:0]), //o
    .io_cores_0_operands_payload_closes (dispatcher_1_io_cores_0_operands_payload_closes    ), //o
    .io_cores_0_results_valid           (io_cores_0_results_valid                           ), //i
    .io_cores_0_results_ready           (dispatcher_1_io_cores_0_results_ready              ), //o
    .io_cores_0_results_payload         (io_cores_0_results_payload[63:0]                   ), //i
    .io_cores_1_job_valid               (dispatcher_1_io_cores_1_job_valid                  ), //o
    .io_cores_1_job_ready               (io_cores_1_job_ready                               ), //i
    .io_cores_1_job_payload_kind        (dispatcher_1_io_cores_1_job_payload_kind[3:0]      ), //o
    .io_cores_1_job_payload_r           (dispatcher_1_io_cores_1_job_payload_r[15:0]        ), //o
    .io_cores_1_job_payload_d           (dispatcher_1_io_cores_1_job_payload_d[15:0]        ), //o
    .io_cores_1_job_payload_t           (dispatcher_1_io_cores_1_job_payload_t[15:0]        ), //o
    .io_cores_1_job_payload_slope       (dispatcher_1_io_cores_1_job_payload_slope[25:0]    ), //o
    .io_cores_1_job_payload_offset      (dispatcher_1_io_cores_1_job_payload_offset[37:0]   ), //o
    .io_cores_1_job_payload_margin      (dispatcher_1_io_cores_1_job_payload_margin[3:0]    ), //o
    .io_cores_1_job_payload_batch       (dispatcher_1_io_cores_1_job_payload_batch          ), //o
    .io_cores_1_operands_valid          (dispatcher_1_io_cores_1_operands_valid             ), //o
    .io_cores_1_operands_ready          (io_cores_1_operands_ready                          ), //i
    .io_cores_1_operands_payload_word   (dispatcher_1_io_cores_1_operands_payload_word[63:0]), //o
    .io_cores_1_operands_payload_closes (dispatcher_1_io_cores_1_operands_payload_closes    ), //o
    .io_cores_1_results_valid           (io_cores_1_results_valid                           ), //i
    .io_cores_1_results_ready           (dispatcher_1_io_cores_1_results_ready              ), //o
    .io_cores_1_results_payload         (io_cores_1_results_payload[63:0]                   ), //i
    .io_cores_2_job_valid               (dispatcher_1_io_cores_2_job_valid                  ), //o
    .io_cores_2_job_ready               (io_cores_2_job_ready                               ), //i
    .io_cores_2_job_payload_kind        (dispatcher_1_io_cores_2_job_payload_kind[3:0]      ), //o
    .io_cores_2_job_payload_r           (dispatcher_1_io_cores_2_job_payload_r[15:0]        ), //o
    .io_cores_2_job_payload_d           (dispatcher_1_io_cores_2_job_payload_d[15:0]        ), //o
    .io_cores_2_job_payload_t           (dispatcher_1_io_cores_2_job_payload_t[15:0]        ), //o
    .io_cores_2_job_payload_slope       (dispatcher_1_io_cores_2_job_payload_slope[25:0]    ), //o
    .io_cores_2_job_payload_offset      (dispatcher_1_io_cores_2_job_payload_offset[37:0]   ), //o
    .io_cores_2_job_payload_margin      (dispatcher_1_io_cores_2_job_payload_margin[3:0]    ), //o
    .io_cores_2_job_payload_batch       (dispatcher_1_io_cores_2_job_payload_batch          ), //o
    .io_cores_2_operands_valid          (dispatcher_1_io_cores_2_operands_valid             ), //o
    .io_cores_2_operands_ready          (io_cores_2_operands_ready                          ), //i
    .io_cores_2_operands_payload_word   (dispatcher_1_io_cores_2_operands_payload_word[63:0]), //o
    .io_cores_2_operands_payload_closes (dispatcher_1_io_cores_2_operands_payload_closes    ), //o
    .io_cores_2_results_valid           (io_cores_2_results_valid                           ), //i
    .io_cores_2_results_ready           (dispatcher_1_io_cores_2_results_ready              ), //o
    .io_cores_2_results_payload         (io_cores_2_results_payload[63:0]                   ), //i
    .io_cores_3_job_valid               (dispatcher_1_io_cores_3_job_valid                  ), //o
    .io_cores_3_job_ready               (io_cores_3_job_ready                               ), //i
    .io_cores_3_job_payload_kind        (dispatcher_1_io_cores_3_job_payload_kind[3:0]      ), //o
    .io_cores_3_job_payload_r           (dispatcher_1_io_cores_3_job_payload_r[15:0]        ), //o
    .io_cores_3_job_payload_d           (dispatcher_1_io_cores_3_job_payload_d[15:0]        ), //o
    .io_cores_3_job_payload_t           (dispatcher_1_io_cores_3_job_payload_t[15:0]        ), //o
    .io_cores_3_job_payload_slope       (dispatcher_1_io_cores_3_job_payload_slope[25:0]    ), //o
    .io_cores_3_job_payload_offset      (dispatcher_1_io_cores_3_job_payload_offset[37:0]   ), //o
    .io_cores_3_job_payload_margin      (dispatcher_1_io_cores_3_job_payload_margin[3:0]    ), //o
    .io_cores_3_job_payload_batch       (dispatcher_1_io_cores_3_job_payload_batch          ), //o
    .io_cores_3_operands_valid          (dispatcher_1_io_cores_3_operands_valid             ), //o
    .io_cores_3_operands_ready          (io_cores_3_operands_ready                          ), //i
    .io_cores_3_operands_payload_word   (dispatcher_1_io_cores_3_operands_payload_word[63:0]), //o
    .io_cores_3_operands_payload_closes (dispatcher_1_io_cores_3_operands_payload_closes    ), //o
    .io_cores_3_results_valid           (io_cores_3_results_valid                           ), //i
    .io_cores_3_results_ready           (dispatcher_1_io_cores_3_results_ready              ), //o
    .io_cores_3_results_payload         (io_cores_3_results_payload[63:0]                   ), //i
    .io_cores_4_job_valid               (dispatcher_1_io_cores_4_job_valid                  ), //o
    .io_cores_4_job_ready               (io_cores_4_job_ready                               ), //i
    .io_cores_4_job_payload_kind        (dispatcher_1_io_cores_4_job_payload_kind[3:0]      ), //o
    .io_cores_4_job_payload_r           (dispatcher_1_io_cores_4_job_payload_r[15:0]        ), //o
    .io_cores_4_job_payload_d           (dispatcher_1_io_cores_4_job_payload_d[15:0]        ), //o
    .io_cores_4_job_payload_t           (dispatcher_1_io_cores_4_job_payload_t[15:0]        ), //o
    .io_cores_4_job_payload_slope       (dispatcher_1_io_cores_4_job_payload_slope[25:0]    ), //o
    .io_cores_4_job_payload_offset      (dispatcher_1_io_cores_4_job_payload_offset[37:0]   ), //o
    .io_cores_4_job_payload_margin      (dispatcher_1_io_cores_4_job_payload_margin[3:0]    ), //o
    .io_cores_4_job_payload_batch       (dispatcher_1_io_cores_4_job_payload_batch          ), //o
    .io_cores_4_operands_valid          (dispatcher_1_io_cores_4_operands_valid             ), //o
    .io_cores_4_operands_ready          (io_cores_4_operands_ready                          ), //i
    .io_cores_4_operands_payload_word   (dispatcher_1_io_cores_4_operands_payload_word[63:0]), //o
    .io_cores_4_operands_payload_closes (dispatcher_1_io_cores_4_operands_payload_closes    ), //o
    .io_cores_4_results_valid           (io_cores_4_results_valid                           ), //i
    .io_cores_4_results_ready           (dispatcher_1_io_cores_4_results_ready              ), //o
    .io_cores_4_results_payload         (io_cores_4_results_payload[63:0]                   ), //i
    .io_cores_5_job_valid               (dispatcher_1_io_cores_5_job_valid                  ), //o
    .io_cores_5_job_ready               (io_cores_5_job_ready                               ), //i
    .io_cores_5_job_payload_kind        (dispatcher_1_io_cores_5_job_payload_kind[3:0]      ), //o
    .io_cores_5_job_payload_r           (dispatcher_1_io_cores_5_job_payload_r[15:0]        ), //o
    .io_cores_5_job_payload_d           (dispatcher_1_io_cores_5_job_payload_d[15:0]        ), //o
    .io_cores_5_job_payload_t           (dispatcher_1_io_cores_5_job_payload_t[15:0]        ), //o
    .io_cores_5_job_payload_slope       (dispatcher_1_io_cores_5_job_payload_slope[25:0]    ), //o
    .io_cores_5_job_payload_offset      (dispatcher_1_io_cores_5_job_payload_offset[37:0]   ), //o
    .io_cores_5_job_payload_margin      (dispatcher_1_io_cores_5_job_payload_margin[3:0]    ), //o
    .io_cores_5_job_payload_batch       (dispatcher_1_io_cores_5_job_payload_batch          ), //o
    .io_cores_5_operands_valid          (dispatcher_1_io_cores_5_operands_valid             ), //o
    .io_cores_5_operands_ready          (io_cores_5_operands_ready                          ), //i
    .io_cores_5_operands_payload_word   (dispatcher_1_io_cores_5_operands_payload_word[63:0]), //o
    .io_cores_5_operands_payload_closes (dispatcher_1_io_cores_5_operands_payload_closes    ), //o
    .io_cores_5_results_valid           (io_cores_5_results_valid                           ), //i
    .io_cores_5_results_ready           (dispatcher_1_io_cores_5_results_ready              ), //o
    .io_cores_5_results_payload         (io_cores_5_results_payload[63:0]                   ), //i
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
    .io_writes_0_payload_row  (memoryPort_1_io_writes_0_payload_row[11:0]  ), //o
    .io_writes_0_payload_data (memoryPort_1_io_writes_0_payload_data[127:0]), //o
    .io_writes_0_payload_mask (memoryPort_1_io_writes_0_payload_mask[15:0] ), //o
    .io_writes_1_valid        (memoryPort_1_io_writes_1_valid              ), //o
    .io_writes_1_payload_row  (memoryPort_1_io_writes_1_payload_row[11:0]  ), //o
    .io_writes_1_payload_data (memoryPort_1_io_writes_1_payload_data[127:0]), //o
    .io_writes_1_payload_mask (memoryPort_1_io_writes_1_payload_mask[15:0] ), //o
    .io_reads_0_enable        (memoryPort_1_io_reads_0_enable              ), //o
    .io_reads_0_row           (memoryPort_1_io_reads_0_row[11:0]           ), //o
    .io_reads_0_data          (banks_0_io_hostRead_data[127:0]             ), //i
    .io_reads_1_enable        (memoryPort_1_io_reads_1_enable              ), //o
    .io_reads_1_row           (memoryPort_1_io_reads_1_row[11:0]           ), //o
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
  always @(*) begin
    case(io_cores_1_job_payload_kind)
      JobKind_Invert : io_cores_1_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_1_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_1_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_1_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_1_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_1_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_1_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_1_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_1_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_1_job_payload_kind_string = "PublicKey ";
      default : io_cores_1_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_cores_2_job_payload_kind)
      JobKind_Invert : io_cores_2_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_2_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_2_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_2_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_2_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_2_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_2_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_2_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_2_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_2_job_payload_kind_string = "PublicKey ";
      default : io_cores_2_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_cores_3_job_payload_kind)
      JobKind_Invert : io_cores_3_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_3_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_3_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_3_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_3_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_3_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_3_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_3_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_3_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_3_job_payload_kind_string = "PublicKey ";
      default : io_cores_3_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_cores_4_job_payload_kind)
      JobKind_Invert : io_cores_4_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_4_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_4_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_4_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_4_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_4_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_4_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_4_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_4_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_4_job_payload_kind_string = "PublicKey ";
      default : io_cores_4_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_cores_5_job_payload_kind)
      JobKind_Invert : io_cores_5_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_5_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_5_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_5_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_5_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_5_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_5_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_5_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_5_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_5_job_payload_kind_string = "PublicKey ";
      default : io_cores_5_job_payload_kind_string = "??????????";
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
      registers_answer_data = {1'd0, _zz_registers_answer_data_12};
    end
    if((_zz_when_1 == 12'h001)) begin
      registers_answer_data = {31'd0, _zz_registers_answer_data_13};
    end
    if((_zz_when_2 == 12'h006)) begin
      registers_answer_data = {15'd0, _zz_registers_answer_data_14};
    end
    if((_zz_when_3 == 12'h002)) begin
      registers_answer_data = _zz_registers_answer_data;
    end
    if((_zz_when_4 == 12'h003)) begin
      registers_answer_data = _zz_registers_answer_data_1;
    end
    if((_zz_when_5 == 12'h004)) begin
      registers_answer_data = _zz_registers_answer_data_2;
    end
    if((_zz_when_6 == 12'h005)) begin
      registers_answer_data = _zz_registers_answer_data_3;
    end
    if((_zz_when_7 == 12'h008)) begin
      registers_answer_data = owner_id;
    end
    if((_zz_when_8 == 12'h00a)) begin
      registers_answer_data = _zz_registers_answer_data_4;
    end
    if((_zz_when_9 == 12'h00b)) begin
      registers_answer_data = _zz_registers_answer_data_5;
    end
    if((_zz_when_10 == 12'h00e)) begin
      registers_answer_data = _zz_registers_answer_data_8;
    end
    if((_zz_when_11 == 12'h00f)) begin
      registers_answer_data = _zz_registers_answer_data_11;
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
    _zz_registers_answer_data[15 : 0] = {5'd0, _zz__zz_registers_answer_data};
    _zz_registers_answer_data[23 : 16] = {5'd0, _zz__zz_registers_answer_data_1};
  end

  always @(*) begin
    _zz_registers_answer_data_1 = 32'h0;
    _zz_registers_answer_data_1[15 : 0] = {8'd0, _zz__zz_registers_answer_data_1_1};
    _zz_registers_answer_data_1[31 : 16] = {2'd0, _zz__zz_registers_answer_data_1_2};
  end

  always @(*) begin
    _zz_registers_answer_data_2 = 32'h0;
    _zz_registers_answer_data_2[15 : 0] = {9'd0, _zz__zz_registers_answer_data_2};
    _zz_registers_answer_data_2[31 : 16] = {8'd0, _zz__zz_registers_answer_data_2_1};
  end

  always @(*) begin
    _zz_registers_answer_data_3 = 32'h0;
    _zz_registers_answer_data_3[15 : 0] = {6'd0, _zz__zz_registers_answer_data_3};
    _zz_registers_answer_data_3[31 : 16] = {5'd0, _zz__zz_registers_answer_data_3_1};
  end

  assign registers_owner_valid = ((registers_write_fire && (&io_host_registers_w_payload_strb)) && (_zz_registers_owner_valid == 12'h008));
  assign registers_owner_payload = io_host_registers_w_payload_data;
  assign owner_changes = (registers_owner_valid && (registers_owner_payload != owner_id));
  assign registers_reset_valid = ((registers_write_fire && (&io_host_registers_w_payload_strb)) && (_zz_registers_reset_valid == 12'h009));
  assign registers_reset_payload = io_host_registers_w_payload_data;
  assign softReset_requested = ((owner_changes || registers_reset_valid) || io_clockLost);
  assign softReset_allClean = ((&{io_cores_5_job_ready,{io_cores_4_job_ready,{io_cores_3_job_ready,{io_cores_2_job_ready,{io_cores_1_job_ready,io_cores_0_job_ready}}}}}) && (&{banks_1_io_clean,banks_0_io_clean}));
  assign softReset_shown = (softReset_underWay || softReset_underWay_regNext);
  assign io_coreReset = softReset_asserted;
  assign io_cores_0_job_valid = dispatcher_1_io_cores_0_job_valid;
  assign io_cores_0_job_payload_kind = dispatcher_1_io_cores_0_job_payload_kind;
  assign io_cores_0_job_payload_r = dispatcher_1_io_cores_0_job_payload_r;
  assign io_cores_0_job_payload_d = dispatcher_1_io_cores_0_job_payload_d;
  assign io_cores_0_job_payload_t = dispatcher_1_io_cores_0_job_payload_t;
  assign io_cores_0_job_payload_slope = dispatcher_1_io_cores_0_job_payload_slope;
  assign io_cores_0_job_payload_offset = dispatcher_1_io_cores_0_job_payload_offset;
  assign io_cores_0_job_payload_margin = dispatcher_1_io_cores_0_job_payload_margin;
  assign io_cores_0_job_payload_batch = dispatcher_1_io_cores_0_job_payload_batch;
  assign io_cores_0_operands_valid = dispatcher_1_io_cores_0_operands_valid;
  assign io_cores_0_operands_payload_word = dispatcher_1_io_cores_0_operands_payload_word;
  assign io_cores_0_operands_payload_closes = dispatcher_1_io_cores_0_operands_payload_closes;
  assign io_cores_0_results_ready = dispatcher_1_io_cores_0_results_ready;
  assign io_cores_1_job_valid = dispatcher_1_io_cores_1_job_valid;
  assign io_cores_1_job_payload_kind = dispatcher_1_io_cores_1_job_payload_kind;
  assign io_cores_1_job_payload_r = dispatcher_1_io_cores_1_job_payload_r;
  assign io_cores_1_job_payload_d = dispatcher_1_io_cores_1_job_payload_d;
  assign io_cores_1_job_payload_t = dispatcher_1_io_cores_1_job_payload_t;
  assign io_cores_1_job_payload_slope = dispatcher_1_io_cores_1_job_payload_slope;
  assign io_cores_1_job_payload_offset = dispatcher_1_io_cores_1_job_payload_offset;
  assign io_cores_1_job_payload_margin = dispatcher_1_io_cores_1_job_payload_margin;
  assign io_cores_1_job_payload_batch = dispatcher_1_io_cores_1_job_payload_batch;
  assign io_cores_1_operands_valid = dispatcher_1_io_cores_1_operands_valid;
  assign io_cores_1_operands_payload_word = dispatcher_1_io_cores_1_operands_payload_word;
  assign io_cores_1_operands_payload_closes = dispatcher_1_io_cores_1_operands_payload_closes;
  assign io_cores_1_results_ready = dispatcher_1_io_cores_1_results_ready;
  assign io_cores_2_job_valid = dispatcher_1_io_cores_2_job_valid;
  assign io_cores_2_job_payload_kind = dispatcher_1_io_cores_2_job_payload_kind;
  assign io_cores_2_job_payload_r = dispatcher_1_io_cores_2_job_payload_r;
  assign io_cores_2_job_payload_d = dispatcher_1_io_cores_2_job_payload_d;
  assign io_cores_2_job_payload_t = dispatcher_1_io_cores_2_job_payload_t;
  assign io_cores_2_job_payload_slope = dispatcher_1_io_cores_2_job_payload_slope;
  assign io_cores_2_job_payload_offset = dispatcher_1_io_cores_2_job_payload_offset;
  assign io_cores_2_job_payload_margin = dispatcher_1_io_cores_2_job_payload_margin;
  assign io_cores_2_job_payload_batch = dispatcher_1_io_cores_2_job_payload_batch;
  assign io_cores_2_operands_valid = dispatcher_1_io_cores_2_operands_valid;
  assign io_cores_2_operands_payload_word = dispatcher_1_io_cores_2_operands_payload_word;
  assign io_cores_2_operands_payload_closes = dispatcher_1_io_cores_2_operands_payload_closes;
  assign io_cores_2_results_ready = dispatcher_1_io_cores_2_results_ready;
  assign io_cores_3_job_valid = dispatcher_1_io_cores_3_job_valid;
  assign io_cores_3_job_payload_kind = dispatcher_1_io_cores_3_job_payload_kind;
  assign io_cores_3_job_payload_r = dispatcher_1_io_cores_3_job_payload_r;
  assign io_cores_3_job_payload_d = dispatcher_1_io_cores_3_job_payload_d;
  assign io_cores_3_job_payload_t = dispatcher_1_io_cores_3_job_payload_t;
  assign io_cores_3_job_payload_slope = dispatcher_1_io_cores_3_job_payload_slope;
  assign io_cores_3_job_payload_offset = dispatcher_1_io_cores_3_job_payload_offset;
  assign io_cores_3_job_payload_margin = dispatcher_1_io_cores_3_job_payload_margin;
  assign io_cores_3_job_payload_batch = dispatcher_1_io_cores_3_job_payload_batch;
  assign io_cores_3_operands_valid = dispatcher_1_io_cores_3_operands_valid;
  assign io_cores_3_operands_payload_word = dispatcher_1_io_cores_3_operands_payload_word;
  assign io_cores_3_operands_payload_closes = dispatcher_1_io_cores_3_operands_payload_closes;
  assign io_cores_3_results_ready = dispatcher_1_io_cores_3_results_ready;
  assign io_cores_4_job_valid = dispatcher_1_io_cores_4_job_valid;
  assign io_cores_4_job_payload_kind = dispatcher_1_io_cores_4_job_payload_kind;
  assign io_cores_4_job_payload_r = dispatcher_1_io_cores_4_job_payload_r;
  assign io_cores_4_job_payload_d = dispatcher_1_io_cores_4_job_payload_d;
  assign io_cores_4_job_payload_t = dispatcher_1_io_cores_4_job_payload_t;
  assign io_cores_4_job_payload_slope = dispatcher_1_io_cores_4_job_payload_slope;
  assign io_cores_4_job_payload_offset = dispatcher_1_io_cores_4_job_payload_offset;
  assign io_cores_4_job_payload_margin = dispatcher_1_io_cores_4_job_payload_margin;
  assign io_cores_4_job_payload_batch = dispatcher_1_io_cores_4_job_payload_batch;
  assign io_cores_4_operands_valid = dispatcher_1_io_cores_4_operands_valid;
  assign io_cores_4_operands_payload_word = dispatcher_1_io_cores_4_operands_payload_word;
  assign io_cores_4_operands_payload_closes = dispatcher_1_io_cores_4_operands_payload_closes;
  assign io_cores_4_results_ready = dispatcher_1_io_cores_4_results_ready;
  assign io_cores_5_job_valid = dispatcher_1_io_cores_5_job_valid;
  assign io_cores_5_job_payload_kind = dispatcher_1_io_cores_5_job_payload_kind;
  assign io_cores_5_job_payload_r = dispatcher_1_io_cores_5_job_payload_r;
  assign io_cores_5_job_payload_d = dispatcher_1_io_cores_5_job_payload_d;
  assign io_cores_5_job_payload_t = dispatcher_1_io_cores_5_job_payload_t;
  assign io_cores_5_job_payload_slope = dispatcher_1_io_cores_5_job_payload_slope;
  assign io_cores_5_job_payload_offset = dispatcher_1_io_cores_5_job_payload_offset;
  assign io_cores_5_job_payload_margin = dispatcher_1_io_cores_5_job_payload_margin;
  assign io_cores_5_job_payload_batch = dispatcher_1_io_cores_5_job_payload_batch;
  assign io_cores_5_operands_valid = dispatcher_1_io_cores_5_operands_valid;
  assign io_cores_5_operands_payload_word = dispatcher_1_io_cores_5_operands_payload_word;
  assign io_cores_5_operands_payload_closes = dispatcher_1_io_cores_5_operands_payload_closes;
  assign io_cores_5_results_ready = dispatcher_1_io_cores_5_results_ready;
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
    _zz_registers_answer_data_6 = 1'b0;
    if(dispatcher_1_io_resultWritten) begin
      _zz_registers_answer_data_6 = 1'b1;
    end
  end

  always @(*) begin
    _zz_registers_answer_data_7 = (_zz_registers_answer_data_8 + _zz__zz_registers_answer_data_7);
    if(1'b0) begin
      _zz_registers_answer_data_7 = 32'h0;
    end
  end

  always @(*) begin
    _zz_registers_answer_data_9 = 1'b0;
    if((|{banks_1_io_busy,banks_0_io_busy})) begin
      _zz_registers_answer_data_9 = 1'b1;
    end
  end

  always @(*) begin
    _zz_registers_answer_data_10 = (_zz_registers_answer_data_11 + _zz__zz_registers_answer_data_10);
    if(1'b0) begin
      _zz_registers_answer_data_10 = 32'h0;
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
      _zz_registers_answer_data_8 <= 32'h0;
      _zz_registers_answer_data_11 <= 32'h0;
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
      _zz_registers_answer_data_8 <= _zz_registers_answer_data_7;
      _zz_registers_answer_data_11 <= _zz_registers_answer_data_10;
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

//Relay_365 replaced by Relay_355

module InverterUnit (
  input  wire          io_0_claim_wanted,
  output wire          io_0_claim_granted,
  output wire          io_0_claim_tainted,
  input  wire          io_0_start_valid,
  input  wire [13:0]   io_0_start_payload,
  input  wire          io_0_operand_valid,
  output wire          io_0_operand_ready,
  input  wire [63:0]   io_0_operand_payload,
  output wire          io_0_inverse_valid,
  output wire [63:0]   io_0_inverse_payload,
  input  wire          io_1_claim_wanted,
  output wire          io_1_claim_granted,
  output wire          io_1_claim_tainted,
  input  wire          io_1_start_valid,
  input  wire [13:0]   io_1_start_payload,
  input  wire          io_1_operand_valid,
  output wire          io_1_operand_ready,
  input  wire [63:0]   io_1_operand_payload,
  output wire          io_1_inverse_valid,
  output wire [63:0]   io_1_inverse_payload,
  input  wire          io_2_claim_wanted,
  output wire          io_2_claim_granted,
  output wire          io_2_claim_tainted,
  input  wire          io_2_start_valid,
  input  wire [13:0]   io_2_start_payload,
  input  wire          io_2_operand_valid,
  output wire          io_2_operand_ready,
  input  wire [63:0]   io_2_operand_payload,
  output wire          io_2_inverse_valid,
  output wire [63:0]   io_2_inverse_payload,
  input  wire          io_3_claim_wanted,
  output wire          io_3_claim_granted,
  output wire          io_3_claim_tainted,
  input  wire          io_3_start_valid,
  input  wire [13:0]   io_3_start_payload,
  input  wire          io_3_operand_valid,
  output wire          io_3_operand_ready,
  input  wire [63:0]   io_3_operand_payload,
  output wire          io_3_inverse_valid,
  output wire [63:0]   io_3_inverse_payload,
  input  wire          io_4_claim_wanted,
  output wire          io_4_claim_granted,
  output wire          io_4_claim_tainted,
  input  wire          io_4_start_valid,
  input  wire [13:0]   io_4_start_payload,
  input  wire          io_4_operand_valid,
  output wire          io_4_operand_ready,
  input  wire [63:0]   io_4_operand_payload,
  output wire          io_4_inverse_valid,
  output wire [63:0]   io_4_inverse_payload,
  input  wire          io_5_claim_wanted,
  output wire          io_5_claim_granted,
  output wire          io_5_claim_tainted,
  input  wire          io_5_start_valid,
  input  wire [13:0]   io_5_start_payload,
  input  wire          io_5_operand_valid,
  output wire          io_5_operand_ready,
  input  wire [63:0]   io_5_operand_payload,
  output wire          io_5_inverse_valid,
  output wire [63:0]   io_5_inverse_payload,
  input  wire [5:0]    seniors,
  input  wire          clk,
  input  wire          _zz_1
);

  wire                inverter_io_cmd_ready;
  wire                inverter_io_operand_ready;
  wire                inverter_io_rsp_valid;
  wire                inverter_io_rsp_payload_last;
  wire       [63:0]   inverter_io_rsp_payload_fragment_word;
  wire                inverter_io_rsp_payload_fragment_invertible;
  wire       [5:0]    _zz_start_valid_relay_output_1;
  wire       [5:0]    _zz_operand_valid_relay_output_1;
  wire       [5:0]    _zz_operand_payload_relay_output_1;
  wire       [11:0]   _zz__zz_lease_next_4;
  wire       [11:0]   _zz__zz_lease_next_4_1;
  wire       [5:0]    _zz__zz_lease_next_4_2;
  wire       [0:0]    _zz_start_valid_7;
  wire       [0:0]    _zz_start_valid_8;
  wire       [0:0]    _zz_start_valid_9;
  wire       [0:0]    _zz_start_valid_10;
  wire       [0:0]    _zz_start_valid_11;
  wire       [13:0]   _zz_start_payload;
  wire       [13:0]   _zz_start_payload_1;
  wire       [13:0]   _zz_start_payload_2;
  wire       [13:0]   _zz_start_payload_3;
  wire       [0:0]    _zz_operand_valid_1;
  wire                _zz_operand_valid_2;
  wire       [0:0]    _zz_operand_valid_3;
  wire       [0:0]    _zz_operand_valid_4;
  wire                _zz_operand_valid_5;
  wire       [0:0]    _zz_operand_valid_6;
  wire       [0:0]    _zz_operand_valid_7;
  wire                _zz_operand_payload_1;
  wire       [63:0]   _zz_operand_payload_2;
  wire                _zz_operand_payload_3;
  wire       [63:0]   _zz_operand_payload_4;
  wire       [5:0]    lease_nobody;
  wire       [5:0]    lease_heirs;
  reg        [5:0]    lease_holder;
  reg        [5:0]    lease_latest;
  reg        [5:0]    lease_tainted;
  reg                 lease_wiping;
  reg        [3:0]    lease_age;
  reg                 lease_wipe;
  wire       [5:0]    lease_wanted;
  wire       [5:0]    _zz_lease_next;
  reg        [5:0]    _zz_lease_next_1;
  wire       [5:0]    _zz_lease_next_2;
  wire       [11:0]   _zz_lease_next_3;
  wire       [11:0]   _zz_lease_next_4;
  reg        [5:0]    lease_next;
  wire                lease_released;
  reg                 _zz_io_0_claim_granted;
  reg                 _zz_io_1_claim_granted;
  reg                 _zz_io_2_claim_granted;
  reg                 _zz_io_3_claim_granted;
  reg                 _zz_io_4_claim_granted;
  reg                 _zz_io_5_claim_granted;
  wire       [5:0]    _zz_start_valid;
  wire                _zz_start_valid_1;
  wire                _zz_start_valid_2;
  wire                _zz_start_valid_3;
  wire                _zz_start_valid_4;
  wire                _zz_start_valid_5;
  wire                _zz_start_valid_6;
  reg                 start_valid;
  reg        [13:0]   start_payload;
  wire                operand_valid;
  wire                operand_ready;
  wire       [63:0]   operand_payload;
  wire       [5:0]    _zz_operand_valid;
  wire       [5:0]    _zz_operand_payload;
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

  assign _zz__zz_lease_next_4 = (_zz_lease_next_3 - _zz__zz_lease_next_4_1);
  assign _zz__zz_lease_next_4_2 = {lease_latest[4 : 0],lease_latest[5 : 5]};
  assign _zz__zz_lease_next_4_1 = {6'd0, _zz__zz_lease_next_4_2};
  assign _zz_start_valid_7 = ((((((_zz_start_valid_1 ? _zz_start_valid_8 : _zz_start_valid_9) | (_zz_start_valid_2 ? _zz_start_valid_10 : _zz_start_valid_11)) | (_zz_start_valid_3 ? io_2_start_valid : 1'b0)) | (_zz_start_valid_4 ? io_3_start_valid : 1'b0)) | (_zz_start_valid_5 ? io_4_start_valid : 1'b0)) | (_zz_start_valid_6 ? io_5_start_valid : 1'b0));
  assign _zz_operand_valid_1 = ((((((_zz_operand_valid_2 ? _zz_operand_valid_3 : _zz_operand_valid_4) | (_zz_operand_valid_5 ? _zz_operand_valid_6 : _zz_operand_valid_7)) | (_zz_operand_valid[2] ? io_2_operand_valid : 1'b0)) | (_zz_operand_valid[3] ? io_3_operand_valid : 1'b0)) | (_zz_operand_valid[4] ? io_4_operand_valid : 1'b0)) | (_zz_operand_valid[5] ? io_5_operand_valid : 1'b0));
  assign _zz_start_valid_8 = io_0_start_valid;
  assign _zz_start_valid_9 = 1'b0;
  assign _zz_start_valid_10 = io_1_start_valid;
  assign _zz_start_valid_11 = 1'b0;
  assign _zz_start_payload = io_0_start_payload;
  assign _zz_start_payload_1 = 14'h0;
  assign _zz_start_payload_2 = io_1_start_payload;
  assign _zz_start_payload_3 = 14'h0;
  assign _zz_operand_valid_2 = _zz_operand_valid[0];
  assign _zz_operand_valid_3 = io_0_operand_valid;
  assign _zz_operand_valid_4 = 1'b0;
  assign _zz_operand_valid_5 = _zz_operand_valid[1];
  assign _zz_operand_valid_6 = io_1_operand_valid;
  assign _zz_operand_valid_7 = 1'b0;
  assign _zz_operand_payload_1 = _zz_operand_payload[0];
  assign _zz_operand_payload_2 = 64'h0;
  assign _zz_operand_payload_3 = _zz_operand_payload[1];
  assign _zz_operand_payload_4 = 64'h0;
  DivstepInverter inverter (
    .io_cmd_valid                       (start_valid                                ), //i
    .io_cmd_ready                       (inverter_io_cmd_ready                      ), //o
    .io_cmd_payload_r                   (start_payload[13:0]                        ), //i
    .io_operand_valid                   (operand_s2mPipe_m2sPipe_valid              ), //i
    .io_operand_ready                   (inverter_io_operand_ready                  ), //o
    .io_operand_payload                 (operand_s2mPipe_m2sPipe_payload[63:0]      ), //i
    .io_rsp_valid                       (inverter_io_rsp_valid                      ), //o
    .io_rsp_ready                       (1'b1                                       ), //i
    .io_rsp_payload_last                (inverter_io_rsp_payload_last               ), //o
    .io_rsp_payload_fragment_word       (inverter_io_rsp_payload_fragment_word[63:0]), //o
    .io_rsp_payload_fragment_invertible (inverter_io_rsp_payload_fragment_invertible), //o
    .io_wipe                            (1'b0                                       ), //i
    .clk                                (clk                                        ), //i
    ._zz_3                              (_zz_1                                      )  //i
  );
  Relay_3 _zz_start_valid_relay (
    .input_1  (lease_holder[5:0]                  ), //i
    .output_1 (_zz_start_valid_relay_output_1[5:0]), //o
    .clk      (clk                                ), //i
    ._zz_1    (_zz_1                              )  //i
  );
  Relay_3 _zz_operand_valid_relay (
    .input_1  (lease_holder[5:0]                    ), //i
    .output_1 (_zz_operand_valid_relay_output_1[5:0]), //o
    .clk      (clk                                  ), //i
    ._zz_1    (_zz_1                                )  //i
  );
  Relay_3 _zz_operand_payload_relay (
    .input_1  (lease_holder[5:0]                      ), //i
    .output_1 (_zz_operand_payload_relay_output_1[5:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_1                                  )  //i
  );
  assign lease_nobody = 6'h0;
  assign lease_heirs = lease_nobody;
  assign lease_wanted = {io_5_claim_wanted,{io_4_claim_wanted,{io_3_claim_wanted,{io_2_claim_wanted,{io_1_claim_wanted,io_0_claim_wanted}}}}};
  assign _zz_lease_next = (lease_wanted & (~ lease_holder));
  assign _zz_lease_next_2 = _zz_lease_next_1;
  assign _zz_lease_next_3 = {_zz_lease_next_2,_zz_lease_next_2};
  assign _zz_lease_next_4 = (_zz_lease_next_3 & (~ _zz__zz_lease_next_4));
  assign lease_released = (|(lease_holder & (~ lease_wanted)));
  assign io_0_claim_granted = _zz_io_0_claim_granted;
  assign io_0_claim_tainted = lease_tainted[0];
  assign io_1_claim_granted = _zz_io_1_claim_granted;
  assign io_1_claim_tainted = lease_tainted[1];
  assign io_2_claim_granted = _zz_io_2_claim_granted;
  assign io_2_claim_tainted = lease_tainted[2];
  assign io_3_claim_granted = _zz_io_3_claim_granted;
  assign io_3_claim_tainted = lease_tainted[3];
  assign io_4_claim_granted = _zz_io_4_claim_granted;
  assign io_4_claim_tainted = lease_tainted[4];
  assign io_5_claim_granted = _zz_io_5_claim_granted;
  assign io_5_claim_tainted = lease_tainted[5];
  assign _zz_start_valid = _zz_start_valid_relay_output_1;
  assign _zz_start_valid_1 = _zz_start_valid[0];
  assign _zz_start_valid_2 = _zz_start_valid[1];
  assign _zz_start_valid_3 = _zz_start_valid[2];
  assign _zz_start_valid_4 = _zz_start_valid[3];
  assign _zz_start_valid_5 = _zz_start_valid[4];
  assign _zz_start_valid_6 = _zz_start_valid[5];
  assign _zz_operand_valid = _zz_operand_valid_relay_output_1;
  assign operand_valid = _zz_operand_valid_1[0];
  assign _zz_operand_payload = _zz_operand_payload_relay_output_1;
  assign operand_payload = ((((((_zz_operand_payload_1 ? io_0_operand_payload : _zz_operand_payload_2) | (_zz_operand_payload_3 ? io_1_operand_payload : _zz_operand_payload_4)) | (_zz_operand_payload[2] ? io_2_operand_payload : 64'h0)) | (_zz_operand_payload[3] ? io_3_operand_payload : 64'h0)) | (_zz_operand_payload[4] ? io_4_operand_payload : 64'h0)) | (_zz_operand_payload[5] ? io_5_operand_payload : 64'h0));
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
  assign io_1_operand_ready = operand_ready;
  assign io_1_inverse_valid = inverse_valid;
  assign io_1_inverse_payload = inverse_payload;
  assign io_2_operand_ready = operand_ready;
  assign io_2_inverse_valid = inverse_valid;
  assign io_2_inverse_payload = inverse_payload;
  assign io_3_operand_ready = operand_ready;
  assign io_3_inverse_valid = inverse_valid;
  assign io_3_inverse_payload = inverse_payload;
  assign io_4_operand_ready = operand_ready;
  assign io_4_inverse_valid = inverse_valid;
  assign io_4_inverse_payload = inverse_payload;
  assign io_5_operand_ready = operand_ready;
  assign io_5_inverse_valid = inverse_valid;
  assign io_5_inverse_payload = inverse_payload;
  always @(posedge clk) begin
    if(_zz_1) begin
      lease_holder <= lease_nobody;
      lease_latest <= 6'h01;
      lease_tainted <= (~ lease_nobody);
      lease_wiping <= 1'b1;
      lease_age <= 4'b0000;
      lease_wipe <= 1'b1;
      _zz_lease_next_1 <= lease_nobody;
      lease_next <= lease_nobody;
      _zz_io_0_claim_granted <= 1'b0;
      _zz_io_1_claim_granted <= 1'b0;
      _zz_io_2_claim_granted <= 1'b0;
      _zz_io_3_claim_granted <= 1'b0;
      _zz_io_4_claim_granted <= 1'b0;
      _zz_io_5_claim_granted <= 1'b0;
      start_valid <= 1'b0;
      operand_rValidN <= 1'b1;
      operand_s2mPipe_rValid <= 1'b0;
      inverse_valid <= 1'b0;
    end else begin
      if((! lease_age[3])) begin
        lease_age <= (lease_age + 4'b0001);
      end
      lease_wipe <= (lease_wiping && (! lease_age[3]));
      _zz_lease_next_1 <= (_zz_lease_next & ((! (|(_zz_lease_next & seniors))) ? 6'h3f : seniors));
      lease_next <= (_zz_lease_next_4[11 : 6] | _zz_lease_next_4[5 : 0]);
      if(lease_released) begin
        lease_holder <= 6'h0;
        lease_wiping <= 1'b1;
        lease_age <= 4'b0000;
      end
      if(((lease_wiping && lease_age[3]) && inverter_io_cmd_ready)) begin
        lease_wiping <= 1'b0;
        lease_tainted <= 6'h0;
      end
      if((lease_released ? (|(lease_next & lease_heirs)) : ((|lease_next) && (! (|lease_tainted))))) begin
        lease_holder <= lease_next;
        lease_latest <= lease_next;
        lease_tainted <= lease_next;
        lease_wiping <= 1'b0;
        lease_age <= 4'b0000;
      end
      _zz_io_0_claim_granted <= ((lease_holder[0] && io_0_claim_wanted) && (4'b0010 <= lease_age));
      _zz_io_1_claim_granted <= ((lease_holder[1] && io_1_claim_wanted) && (4'b0010 <= lease_age));
      _zz_io_2_claim_granted <= ((lease_holder[2] && io_2_claim_wanted) && (4'b0010 <= lease_age));
      _zz_io_3_claim_granted <= ((lease_holder[3] && io_3_claim_wanted) && (4'b0010 <= lease_age));
      _zz_io_4_claim_granted <= ((lease_holder[4] && io_4_claim_wanted) && (4'b0010 <= lease_age));
      _zz_io_5_claim_granted <= ((lease_holder[5] && io_5_claim_wanted) && (4'b0010 <= lease_age));
      start_valid <= _zz_start_valid_7[0];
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

  always @(posedge clk) begin
    start_payload <= ((((((_zz_start_valid_1 ? _zz_start_payload : _zz_start_payload_1) | (_zz_start_valid_2 ? _zz_start_payload_2 : _zz_start_payload_3)) | (_zz_start_valid_3 ? io_2_start_payload : 14'h0)) | (_zz_start_valid_4 ? io_3_start_payload : 14'h0)) | (_zz_start_valid_5 ? io_4_start_payload : 14'h0)) | (_zz_start_valid_6 ? io_5_start_payload : 14'h0));
    if(operand_ready) begin
      operand_rData <= operand_payload;
    end
    if(operand_s2mPipe_ready) begin
      operand_s2mPipe_rData <= operand_s2mPipe_payload;
    end
    inverse_payload <= inverter_io_rsp_toFlow_map_payload;
  end


endmodule

//Relay_364 replaced by Relay_355

//Decoder_2 replaced by Decoder

//Relay_363 replaced by Relay_355

//Decoder_1 replaced by Decoder

//Relay_362 replaced by Relay_355

module Decoder (
  input  wire          io_0_claim_wanted,
  output wire          io_0_claim_granted,
  output wire          io_0_claim_tainted,
  input  wire          io_0_order_batch,
  input  wire [13:0]   io_0_order_r,
  input  wire [6:0]    io_0_order_d,
  input  wire [25:0]   io_0_order_slope,
  input  wire [37:0]   io_0_order_offset,
  input  wire          io_0_order_v52_chosen,
  input  wire [3:0]    io_0_order_v52_margin,
  input  wire [1:0]    io_0_order_v52_thirds,
  input  wire [63:0]   io_0_order_word_data,
  input  wire [0:0]    io_0_order_word_slot,
  input  wire          io_0_order_word_ofOne,
  input  wire          io_0_order_last,
  input  wire          io_0_order_stores,
  input  wire          io_0_order_weighs,
  input  wire          io_0_order_list_valid,
  input  wire [0:0]    io_0_order_list_payload_firstRow,
  input  wire          io_0_order_list_payload_isError,
  input  wire          io_0_order_list_payload_counts,
  input  wire          io_0_order_position_valid,
  input  wire [14:0]   io_0_order_position_payload,
  input  wire          io_0_order_sweep_valid,
  input  wire [0:0]    io_0_order_sweep_payload_firstRow,
  input  wire [7:0]    io_0_order_sweep_payload_weight,
  input  wire [0:0]    io_0_order_sweep_payload_slot,
  input  wire          io_0_order_sweep_payload_counting,
  input  wire          io_0_order_inFirstPass,
  input  wire          io_0_order_masked,
  output wire          io_0_swept_valid,
  output wire [63:0]   io_0_swept_payload_word,
  output wire [63:0]   io_0_swept_payload_gray,
  output wire          io_0_busy,
  input  wire          io_1_claim_wanted,
  output wire          io_1_claim_granted,
  output wire          io_1_claim_tainted,
  input  wire          io_1_order_batch,
  input  wire [13:0]   io_1_order_r,
  input  wire [6:0]    io_1_order_d,
  input  wire [25:0]   io_1_order_slope,
  input  wire [37:0]   io_1_order_offset,
  input  wire          io_1_order_v52_chosen,
  input  wire [3:0]    io_1_order_v52_margin,
  input  wire [1:0]    io_1_order_v52_thirds,
  input  wire [63:0]   io_1_order_word_data,
  input  wire [0:0]    io_1_order_word_slot,
  input  wire          io_1_order_word_ofOne,
  input  wire          io_1_order_last,
  input  wire          io_1_order_stores,
  input  wire          io_1_order_weighs,
  input  wire          io_1_order_list_valid,
  input  wire [0:0]    io_1_order_list_payload_firstRow,
  input  wire          io_1_order_list_payload_isError,
  input  wire          io_1_order_list_payload_counts,
  input  wire          io_1_order_position_valid,
  input  wire [14:0]   io_1_order_position_payload,
  input  wire          io_1_order_sweep_valid,
  input  wire [0:0]    io_1_order_sweep_payload_firstRow,
  input  wire [7:0]    io_1_order_sweep_payload_weight,
  input  wire [0:0]    io_1_order_sweep_payload_slot,
  input  wire          io_1_order_sweep_payload_counting,
  input  wire          io_1_order_inFirstPass,
  input  wire          io_1_order_masked,
  output wire          io_1_swept_valid,
  output wire [63:0]   io_1_swept_payload_word,
  output wire [63:0]   io_1_swept_payload_gray,
  output wire          io_1_busy,
  input  wire [1:0]    seniors,
  input  wire          clk,
  input  wire          _zz_2
);

  wire       [1:0]    _zz_ordered_batch_relay_output_1;
  wire       [1:0]    _zz_ordered_slope_relay_output_1;
  wire       [1:0]    _zz_ordered_offset_relay_output_1;
  wire       [1:0]    _zz_ordered_word_data_relay_output_1;
  wire       [1:0]    relay_366_output_1;
  wire                array_1_io_position_ready;
  wire                array_1_io_sums_valid;
  wire       [63:0]   array_1_io_sums_payload_planes_0;
  wire       [63:0]   array_1_io_sums_payload_planes_1;
  wire       [63:0]   array_1_io_sums_payload_planes_2;
  wire       [63:0]   array_1_io_sums_payload_planes_3;
  wire       [63:0]   array_1_io_sums_payload_planes_4;
  wire       [63:0]   array_1_io_sums_payload_planes_5;
  wire       [63:0]   array_1_io_sums_payload_planes_6;
  wire       [7:0]    array_1_io_sums_payload_index;
  wire                array_1_io_sums_payload_last;
  wire       [63:0]   array_1_io_lastWordMask;
  wire                array_1_io_outOfRange;
  wire                array_1_io_busy;
  wire                threshold_3_io_busy;
  wire       [6:0]    threshold_3_io_flipFrom;
  wire       [6:0]    threshold_3_io_grayFrom;
  wire                flipper_3_io_swept_valid;
  wire       [63:0]   flipper_3_io_swept_payload_word;
  wire       [63:0]   flipper_3_io_swept_payload_gray;
  wire       [3:0]    _zz__zz_lease_next_4;
  wire       [3:0]    _zz__zz_lease_next_4_1;
  wire       [1:0]    _zz__zz_lease_next_4_2;
  wire       [0:0]    _zz_ordered_batch_3;
  wire       [0:0]    _zz_ordered_v52_chosen;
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
  wire       [7:0]    _zz_when;
  wire                clean;
  wire       [1:0]    lease_nobody;
  reg        [1:0]    lease_heirs;
  reg        [1:0]    lease_holder;
  reg        [1:0]    lease_latest;
  reg        [1:0]    lease_tainted;
  reg                 lease_wiping;
  reg        [3:0]    lease_age;
  reg                 lease_wipe;
  wire       [1:0]    lease_wanted;
  wire       [1:0]    _zz_lease_next;
  reg        [1:0]    _zz_lease_next_1;
  wire       [1:0]    _zz_lease_next_2;
  wire       [3:0]    _zz_lease_next_3;
  wire       [3:0]    _zz_lease_next_4;
  reg        [1:0]    lease_next;
  wire                lease_released;
  reg                 _zz_io_0_claim_granted;
  reg                 _zz_io_1_claim_granted;
  wire                ordered_batch;
  wire       [13:0]   ordered_r;
  wire       [6:0]    ordered_d;
  wire       [25:0]   ordered_slope;
  wire       [37:0]   ordered_offset;
  wire                ordered_v52_chosen;
  wire       [3:0]    ordered_v52_margin;
  wire       [1:0]    ordered_v52_thirds;
  wire       [63:0]   ordered_word_data;
  wire       [0:0]    ordered_word_slot;
  wire                ordered_word_ofOne;
  wire                ordered_last;
  wire                ordered_stores;
  wire                ordered_weighs;
  wire                ordered_list_valid;
  wire       [0:0]    ordered_list_payload_firstRow;
  wire                ordered_list_payload_isError;
  wire                ordered_list_payload_counts;
  wire                ordered_position_valid;
  wire       [14:0]   ordered_position_payload;
  wire                ordered_sweep_valid;
  wire       [0:0]    ordered_sweep_payload_firstRow;
  wire       [7:0]    ordered_sweep_payload_weight;
  wire       [0:0]    ordered_sweep_payload_slot;
  wire                ordered_sweep_payload_counting;
  wire                ordered_inFirstPass;
  wire                ordered_masked;
  wire       [1:0]    _zz_ordered_batch;
  wire                _zz_ordered_batch_1;
  wire                _zz_ordered_batch_2;
  wire       [1:0]    _zz_ordered_slope;
  wire       [1:0]    _zz_ordered_offset;
  wire       [1:0]    _zz_ordered_word_data;
  reg                 order_batch;
  reg        [13:0]   order_r;
  reg        [6:0]    order_d;
  reg        [25:0]   order_slope;
  reg        [37:0]   order_offset;
  reg                 order_v52_chosen;
  reg        [3:0]    order_v52_margin;
  reg        [1:0]    order_v52_thirds;
  reg        [63:0]   order_word_data;
  reg        [0:0]    order_word_slot;
  reg                 order_word_ofOne;
  reg                 order_last;
  reg                 order_stores;
  reg                 order_weighs;
  reg                 order_list_valid;
  reg        [0:0]    order_list_payload_firstRow;
  reg                 order_list_payload_isError;
  reg                 order_list_payload_counts;
  reg                 order_position_valid;
  reg        [14:0]   order_position_payload;
  reg                 order_sweep_valid;
  reg        [0:0]    order_sweep_payload_firstRow;
  reg        [7:0]    order_sweep_payload_weight;
  reg        [0:0]    order_sweep_payload_slot;
  reg                 order_sweep_payload_counting;
  reg                 order_inFirstPass;
  reg                 order_masked;
  reg                 _zz_1;
  wire       [13:0]   shape_r;
  wire       [7:0]    shape_lastWord;
  wire       [5:0]    shape_lastBit;
  wire       [7:0]    shape_words;
  reg        [13:0]   _zz_shape_r;
  reg        [13:0]   _zz_shape_lastWord;
  reg        [7:0]    _zz_shape_words;
  reg                 wiper_active;
  reg        [8:0]    wiper_address;
  reg                 _zz_lease_heirs;
  reg                 _zz_lease_heirs_1;
  wire                busy;
  reg                 _zz_io_0_busy;
  reg                 _zz_io_1_busy;

  assign _zz__zz_lease_next_4 = (_zz_lease_next_3 - _zz__zz_lease_next_4_1);
  assign _zz__zz_lease_next_4_2 = {lease_latest[0 : 0],lease_latest[1 : 1]};
  assign _zz__zz_lease_next_4_1 = {2'd0, _zz__zz_lease_next_4_2};
  assign _zz_ordered_batch_3 = ((_zz_ordered_batch_1 ? io_0_order_batch : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_batch : 1'b0));
  assign _zz_ordered_v52_chosen = ((_zz_ordered_batch_1 ? io_0_order_v52_chosen : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_v52_chosen : 1'b0));
  assign _zz_ordered_word_ofOne = ((_zz_ordered_batch_1 ? io_0_order_word_ofOne : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_word_ofOne : 1'b0));
  assign _zz_ordered_last = ((_zz_ordered_batch_1 ? io_0_order_last : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_last : 1'b0));
  assign _zz_ordered_stores = ((_zz_ordered_batch_1 ? io_0_order_stores : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_stores : 1'b0));
  assign _zz_ordered_weighs = ((_zz_ordered_batch_1 ? io_0_order_weighs : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_weighs : 1'b0));
  assign _zz_ordered_list_valid = ((_zz_ordered_batch_1 ? io_0_order_list_valid : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_list_valid : 1'b0));
  assign _zz_ordered_list_payload_isError = ((_zz_ordered_batch_1 ? io_0_order_list_payload_isError : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_list_payload_isError : 1'b0));
  assign _zz_ordered_list_payload_counts = ((_zz_ordered_batch_1 ? io_0_order_list_payload_counts : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_list_payload_counts : 1'b0));
  assign _zz_ordered_position_valid = ((_zz_ordered_batch_1 ? io_0_order_position_valid : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_position_valid : 1'b0));
  assign _zz_ordered_sweep_valid = ((_zz_ordered_batch_1 ? io_0_order_sweep_valid : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_sweep_valid : 1'b0));
  assign _zz_ordered_sweep_payload_counting = ((_zz_ordered_batch_1 ? io_0_order_sweep_payload_counting : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_sweep_payload_counting : 1'b0));
  assign _zz_ordered_inFirstPass = ((_zz_ordered_batch_1 ? io_0_order_inFirstPass : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_inFirstPass : 1'b0));
  assign _zz_ordered_masked = ((_zz_ordered_batch_1 ? io_0_order_masked : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_masked : 1'b0));
  assign _zz_when = (wiper_address >>> 1'd1);
  Relay_8 _zz_ordered_batch_relay (
    .input_1  (lease_holder[1:0]                    ), //i
    .output_1 (_zz_ordered_batch_relay_output_1[1:0]), //o
    .clk      (clk                                  ), //i
    ._zz_1    (_zz_2                                )  //i
  );
  Relay_8 _zz_ordered_slope_relay (
    .input_1  (lease_holder[1:0]                    ), //i
    .output_1 (_zz_ordered_slope_relay_output_1[1:0]), //o
    .clk      (clk                                  ), //i
    ._zz_1    (_zz_2                                )  //i
  );
  Relay_8 _zz_ordered_offset_relay (
    .input_1  (lease_holder[1:0]                     ), //i
    .output_1 (_zz_ordered_offset_relay_output_1[1:0]), //o
    .clk      (clk                                   ), //i
    ._zz_1    (_zz_2                                 )  //i
  );
  Relay_8 _zz_ordered_word_data_relay (
    .input_1  (lease_holder[1:0]                        ), //i
    .output_1 (_zz_ordered_word_data_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_2                                    )  //i
  );
  Relay_8 relay_366 (
    .input_1  (lease_holder[1:0]      ), //i
    .output_1 (relay_366_output_1[1:0]), //o
    .clk      (clk                    ), //i
    ._zz_1    (_zz_2                  )  //i
  );
  LaneArray array_1 (
    .io_shape_r                (shape_r[13:0]                         ), //i
    .io_shape_lastWord         (shape_lastWord[7:0]                   ), //i
    .io_shape_lastBit          (shape_lastBit[5:0]                    ), //i
    .io_shape_words            (shape_words[7:0]                      ), //i
    .io_wipe_valid             (wiper_active                          ), //i
    .io_wipe_payload           (wiper_address[8:0]                    ), //i
    .io_element_valid          (order_stores                          ), //i
    .io_element_payload_data   (order_word_data[63:0]                 ), //i
    .io_element_payload_slot   (order_word_slot                       ), //i
    .io_element_payload_ofOne  (order_word_ofOne                      ), //i
    .io_list_valid             (order_list_valid                      ), //i
    .io_list_payload_firstRow  (order_list_payload_firstRow           ), //i
    .io_list_payload_isError   (order_list_payload_isError            ), //i
    .io_list_payload_counts    (order_list_payload_counts             ), //i
    .io_position_valid         (order_position_valid                  ), //i
    .io_position_ready         (array_1_io_position_ready             ), //o
    .io_position_payload       (order_position_payload[14:0]          ), //i
    .io_sweep_valid            (order_sweep_valid                     ), //i
    .io_sweep_payload_firstRow (order_sweep_payload_firstRow          ), //i
    .io_sweep_payload_weight   (order_sweep_payload_weight[7:0]       ), //i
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
    .io_sums_payload_index     (array_1_io_sums_payload_index[7:0]    ), //o
    .io_sums_payload_last      (array_1_io_sums_payload_last          ), //o
    .io_lastWordMask           (array_1_io_lastWordMask[63:0]         ), //o
    .io_outOfRange             (array_1_io_outOfRange                 ), //o
    .io_busy                   (array_1_io_busy                       ), //o
    .clk                       (clk                                   ), //i
    ._zz_3                     (_zz_2                                 )  //i
  );
  Threshold threshold_3 (
    .io_d                         (order_d[6:0]                ), //i
    .io_slope                     (order_slope[25:0]           ), //i
    .io_offset                    (order_offset[37:0]          ), //i
    .io_v52_chosen                (order_v52_chosen            ), //i
    .io_v52_margin                (order_v52_margin[3:0]       ), //i
    .io_v52_thirds                (order_v52_thirds[1:0]       ), //i
    .io_wipe                      (wiper_active                ), //i
    .io_syndrome_valid            (order_weighs                ), //i
    .io_syndrome_payload_last     (order_last                  ), //i
    .io_syndrome_payload_fragment (order_word_data[63:0]       ), //i
    .io_busy                      (threshold_3_io_busy         ), //o
    .io_masked                    (order_masked                ), //i
    .io_flipFrom                  (threshold_3_io_flipFrom[6:0]), //o
    .io_grayFrom                  (threshold_3_io_grayFrom[6:0]), //o
    .clk                          (clk                         ), //i
    ._zz_1                        (_zz_2                       )  //i
  );
  Flipper flipper_3 (
    .io_counting              (order_sweep_payload_counting          ), //i
    .io_inFirstPass           (order_inFirstPass                     ), //i
    .io_lastWordMask          (array_1_io_lastWordMask[63:0]         ), //i
    .io_flipFrom              (threshold_3_io_flipFrom[6:0]          ), //i
    .io_grayFrom              (threshold_3_io_grayFrom[6:0]          ), //i
    .io_sums_valid            (array_1_io_sums_valid                 ), //i
    .io_sums_payload_planes_0 (array_1_io_sums_payload_planes_0[63:0]), //i
    .io_sums_payload_planes_1 (array_1_io_sums_payload_planes_1[63:0]), //i
    .io_sums_payload_planes_2 (array_1_io_sums_payload_planes_2[63:0]), //i
    .io_sums_payload_planes_3 (array_1_io_sums_payload_planes_3[63:0]), //i
    .io_sums_payload_planes_4 (array_1_io_sums_payload_planes_4[63:0]), //i
    .io_sums_payload_planes_5 (array_1_io_sums_payload_planes_5[63:0]), //i
    .io_sums_payload_planes_6 (array_1_io_sums_payload_planes_6[63:0]), //i
    .io_sums_payload_index    (array_1_io_sums_payload_index[7:0]    ), //i
    .io_sums_payload_last     (array_1_io_sums_payload_last          ), //i
    .io_swept_valid           (flipper_3_io_swept_valid              ), //o
    .io_swept_payload_word    (flipper_3_io_swept_payload_word[63:0] ), //o
    .io_swept_payload_gray    (flipper_3_io_swept_payload_gray[63:0] ), //o
    .clk                      (clk                                   ), //i
    ._zz_1                    (_zz_2                                 )  //i
  );
  assign lease_nobody = 2'b00;
  always @(*) begin
    lease_heirs = lease_nobody;
    lease_heirs[0] = _zz_lease_heirs;
    lease_heirs[1] = _zz_lease_heirs_1;
  end

  assign lease_wanted = {io_1_claim_wanted,io_0_claim_wanted};
  assign _zz_lease_next = (lease_wanted & (~ lease_holder));
  assign _zz_lease_next_2 = _zz_lease_next_1;
  assign _zz_lease_next_3 = {_zz_lease_next_2,_zz_lease_next_2};
  assign _zz_lease_next_4 = (_zz_lease_next_3 & (~ _zz__zz_lease_next_4));
  assign lease_released = (|(lease_holder & (~ lease_wanted)));
  assign io_0_claim_granted = _zz_io_0_claim_granted;
  assign io_0_claim_tainted = lease_tainted[0];
  assign io_1_claim_granted = _zz_io_1_claim_granted;
  assign io_1_claim_tainted = lease_tainted[1];
  assign _zz_ordered_batch = _zz_ordered_batch_relay_output_1;
  assign _zz_ordered_batch_1 = _zz_ordered_batch[0];
  assign _zz_ordered_batch_2 = _zz_ordered_batch[1];
  assign ordered_batch = _zz_ordered_batch_3[0];
  assign ordered_r = ((_zz_ordered_batch_1 ? io_0_order_r : 14'h0) | (_zz_ordered_batch_2 ? io_1_order_r : 14'h0));
  assign ordered_d = ((_zz_ordered_batch_1 ? io_0_order_d : 7'h0) | (_zz_ordered_batch_2 ? io_1_order_d : 7'h0));
  assign _zz_ordered_slope = _zz_ordered_slope_relay_output_1;
  assign ordered_slope = ((_zz_ordered_slope[0] ? io_0_order_slope : 26'h0) | (_zz_ordered_slope[1] ? io_1_order_slope : 26'h0));
  assign _zz_ordered_offset = _zz_ordered_offset_relay_output_1;
  assign ordered_offset = ((_zz_ordered_offset[0] ? io_0_order_offset : 38'h0) | (_zz_ordered_offset[1] ? io_1_order_offset : 38'h0));
  assign ordered_v52_chosen = _zz_ordered_v52_chosen[0];
  assign ordered_v52_margin = ((_zz_ordered_batch_1 ? io_0_order_v52_margin : 4'b0000) | (_zz_ordered_batch_2 ? io_1_order_v52_margin : 4'b0000));
  assign ordered_v52_thirds = ((_zz_ordered_batch_1 ? io_0_order_v52_thirds : 2'b00) | (_zz_ordered_batch_2 ? io_1_order_v52_thirds : 2'b00));
  assign _zz_ordered_word_data = _zz_ordered_word_data_relay_output_1;
  assign ordered_word_data = ((_zz_ordered_word_data[0] ? io_0_order_word_data : 64'h0) | (_zz_ordered_word_data[1] ? io_1_order_word_data : 64'h0));
  assign ordered_word_slot = ((_zz_ordered_batch_1 ? io_0_order_word_slot : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_word_slot : 1'b0));
  assign ordered_word_ofOne = _zz_ordered_word_ofOne[0];
  assign ordered_last = _zz_ordered_last[0];
  assign ordered_stores = _zz_ordered_stores[0];
  assign ordered_weighs = _zz_ordered_weighs[0];
  assign ordered_list_valid = _zz_ordered_list_valid[0];
  assign ordered_list_payload_firstRow = ((_zz_ordered_batch_1 ? io_0_order_list_payload_firstRow : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_list_payload_firstRow : 1'b0));
  assign ordered_list_payload_isError = _zz_ordered_list_payload_isError[0];
  assign ordered_list_payload_counts = _zz_ordered_list_payload_counts[0];
  assign ordered_position_valid = _zz_ordered_position_valid[0];
  assign ordered_position_payload = ((_zz_ordered_batch_1 ? io_0_order_position_payload : 15'h0) | (_zz_ordered_batch_2 ? io_1_order_position_payload : 15'h0));
  assign ordered_sweep_valid = _zz_ordered_sweep_valid[0];
  assign ordered_sweep_payload_firstRow = ((_zz_ordered_batch_1 ? io_0_order_sweep_payload_firstRow : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_sweep_payload_firstRow : 1'b0));
  assign ordered_sweep_payload_weight = ((_zz_ordered_batch_1 ? io_0_order_sweep_payload_weight : 8'h0) | (_zz_ordered_batch_2 ? io_1_order_sweep_payload_weight : 8'h0));
  assign ordered_sweep_payload_slot = ((_zz_ordered_batch_1 ? io_0_order_sweep_payload_slot : 1'b0) | (_zz_ordered_batch_2 ? io_1_order_sweep_payload_slot : 1'b0));
  assign ordered_sweep_payload_counting = _zz_ordered_sweep_payload_counting[0];
  assign ordered_inFirstPass = _zz_ordered_inFirstPass[0];
  assign ordered_masked = _zz_ordered_masked[0];
  assign shape_r = _zz_shape_r;
  assign shape_lastWord = (_zz_shape_lastWord >>> 3'd6);
  assign shape_lastBit = _zz_shape_lastWord[5:0];
  assign shape_words = _zz_shape_words;
  assign clean = (! wiper_active);
  assign busy = ((array_1_io_busy || threshold_3_io_busy) || (|{((order_stores || order_weighs) || order_position_valid),((ordered_stores || ordered_weighs) || ordered_position_valid)}));
  assign io_0_swept_valid = flipper_3_io_swept_valid;
  assign io_0_swept_payload_word = flipper_3_io_swept_payload_word;
  assign io_0_swept_payload_gray = flipper_3_io_swept_payload_gray;
  assign io_0_busy = _zz_io_0_busy;
  assign io_1_swept_valid = flipper_3_io_swept_valid;
  assign io_1_swept_payload_word = flipper_3_io_swept_payload_word;
  assign io_1_swept_payload_gray = flipper_3_io_swept_payload_gray;
  assign io_1_busy = _zz_io_1_busy;
  always @(posedge clk) begin
    if(_zz_2) begin
      lease_holder <= lease_nobody;
      lease_latest <= 2'b01;
      lease_tainted <= (~ lease_nobody);
      lease_wiping <= 1'b1;
      lease_age <= 4'b0000;
      lease_wipe <= 1'b1;
      _zz_lease_next_1 <= lease_nobody;
      lease_next <= lease_nobody;
      _zz_io_0_claim_granted <= 1'b0;
      _zz_io_1_claim_granted <= 1'b0;
      order_stores <= 1'b0;
      order_weighs <= 1'b0;
      order_list_valid <= 1'b0;
      order_position_valid <= 1'b0;
      order_sweep_valid <= 1'b0;
      _zz_1 <= 1'b0;
      _zz_shape_r <= 14'h3023;
      _zz_shape_lastWord <= 14'h3022;
      _zz_shape_words <= 8'hc1;
      wiper_active <= 1'b1;
      wiper_address <= 9'h0;
      _zz_io_0_busy <= 1'b0;
      _zz_io_1_busy <= 1'b0;
    end else begin
      if((! lease_age[3])) begin
        lease_age <= (lease_age + 4'b0001);
      end
      lease_wipe <= (lease_wiping && (! lease_age[3]));
      _zz_lease_next_1 <= (_zz_lease_next & ((! (|(_zz_lease_next & seniors))) ? 2'b11 : seniors));
      lease_next <= (_zz_lease_next_4[3 : 2] | _zz_lease_next_4[1 : 0]);
      if(lease_released) begin
        lease_holder <= 2'b00;
        lease_wiping <= 1'b1;
        lease_age <= 4'b0000;
      end
      if(((lease_wiping && lease_age[3]) && clean)) begin
        lease_wiping <= 1'b0;
        lease_tainted <= 2'b00;
      end
      if((lease_released ? (|(lease_next & lease_heirs)) : ((|lease_next) && (! (|lease_tainted))))) begin
        lease_holder <= lease_next;
        lease_latest <= lease_next;
        lease_tainted <= lease_next;
        lease_wiping <= 1'b0;
        lease_age <= 4'b0000;
      end
      _zz_io_0_claim_granted <= ((lease_holder[0] && io_0_claim_wanted) && (4'b0010 <= lease_age));
      _zz_io_1_claim_granted <= ((lease_holder[1] && io_1_claim_wanted) && (4'b0010 <= lease_age));
      order_stores <= ordered_stores;
      order_weighs <= ordered_weighs;
      order_list_valid <= ordered_list_valid;
      order_position_valid <= ordered_position_valid;
      order_sweep_valid <= ordered_sweep_valid;
      _zz_1 <= (|relay_366_output_1);
      if(_zz_1) begin
        _zz_shape_r <= order_r;
      end
      _zz_shape_lastWord <= (_zz_shape_r - 14'h0001);
      _zz_shape_words <= (shape_lastWord + 8'h01);
      if(wiper_active) begin
        wiper_address <= (wiper_address + 9'h001);
        if(((shape_words < _zz_when) && (9'h020 <= wiper_address))) begin
          wiper_active <= 1'b0;
          wiper_address <= 9'h0;
        end
      end
      if(lease_wipe) begin
        wiper_active <= 1'b1;
      end
      _zz_io_0_busy <= (busy && lease_holder[0]);
      _zz_io_1_busy <= (busy && lease_holder[1]);
    end
  end

  always @(posedge clk) begin
    order_batch <= ordered_batch;
    order_r <= ordered_r;
    order_d <= ordered_d;
    order_slope <= ordered_slope;
    order_offset <= ordered_offset;
    order_v52_chosen <= ordered_v52_chosen;
    order_v52_margin <= ordered_v52_margin;
    order_v52_thirds <= ordered_v52_thirds;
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
    _zz_lease_heirs <= ((io_0_order_batch == order_batch) && (io_0_order_r == order_r));
    _zz_lease_heirs_1 <= ((io_1_order_batch == order_batch) && (io_1_order_r == order_r));
  end


endmodule

//Relay_361 replaced by Relay_355

//Worker_5 replaced by Worker

//Relay_360 replaced by Relay_355

//Worker_4 replaced by Worker

//Relay_359 replaced by Relay_355

//Worker_3 replaced by Worker

//Relay_358 replaced by Relay_355

//Worker_2 replaced by Worker

//Relay_357 replaced by Relay_355

//Worker_1 replaced by Worker

//Relay_356 replaced by Relay_355

module Worker (
  input  wire          io_port_job_valid,
  output wire          io_port_job_ready,
  input  wire [3:0]    io_port_job_payload_kind,
  input  wire [15:0]   io_port_job_payload_r,
  input  wire [15:0]   io_port_job_payload_d,
  input  wire [15:0]   io_port_job_payload_t,
  input  wire [25:0]   io_port_job_payload_slope,
  input  wire [37:0]   io_port_job_payload_offset,
  input  wire [3:0]    io_port_job_payload_margin,
  input  wire          io_port_job_payload_batch,
  input  wire          io_port_operands_valid,
  output reg           io_port_operands_ready,
  input  wire [63:0]   io_port_operands_payload_word,
  input  wire          io_port_operands_payload_closes,
  output wire          io_port_results_valid,
  input  wire          io_port_results_ready,
  output wire [63:0]   io_port_results_payload,
  output wire          io_decoder_claim_wanted,
  input  wire          io_decoder_claim_granted,
  input  wire          io_decoder_claim_tainted,
  output wire          io_decoder_order_batch,
  output wire [13:0]   io_decoder_order_r,
  output wire [6:0]    io_decoder_order_d,
  output wire [25:0]   io_decoder_order_slope,
  output wire [37:0]   io_decoder_order_offset,
  output wire          io_decoder_order_v52_chosen,
  output wire [3:0]    io_decoder_order_v52_margin,
  output wire [1:0]    io_decoder_order_v52_thirds,
  output wire [63:0]   io_decoder_order_word_data,
  output wire [0:0]    io_decoder_order_word_slot,
  output wire          io_decoder_order_word_ofOne,
  output wire          io_decoder_order_last,
  output wire          io_decoder_order_stores,
  output wire          io_decoder_order_weighs,
  output wire          io_decoder_order_list_valid,
  output wire [0:0]    io_decoder_order_list_payload_firstRow,
  output wire          io_decoder_order_list_payload_isError,
  output wire          io_decoder_order_list_payload_counts,
  output wire          io_decoder_order_position_valid,
  output wire [14:0]   io_decoder_order_position_payload,
  output wire          io_decoder_order_sweep_valid,
  output wire [0:0]    io_decoder_order_sweep_payload_firstRow,
  output wire [7:0]    io_decoder_order_sweep_payload_weight,
  output wire [0:0]    io_decoder_order_sweep_payload_slot,
  output wire          io_decoder_order_sweep_payload_counting,
  output wire          io_decoder_order_inFirstPass,
  output wire          io_decoder_order_masked,
  input  wire          io_decoder_swept_valid,
  input  wire [63:0]   io_decoder_swept_payload_word,
  input  wire [63:0]   io_decoder_swept_payload_gray,
  input  wire          io_decoder_busy,
  output wire          io_inverter_claim_wanted,
  input  wire          io_inverter_claim_granted,
  input  wire          io_inverter_claim_tainted,
  output wire          io_inverter_start_valid,
  output wire [13:0]   io_inverter_start_payload,
  output wire          io_inverter_operand_valid,
  input  wire          io_inverter_operand_ready,
  output wire [63:0]   io_inverter_operand_payload,
  input  wire          io_inverter_inverse_valid,
  input  wire [63:0]   io_inverter_inverse_payload,
  input  wire          clk,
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

  wire                sequencer_6_io_busy;
  reg                 sequencer_6_io_taken;
  wire                mover_6_io_start;
  wire                mover_6_io_sum_valid;
  wire       [63:0]   mover_6_io_sum_payload;
  wire                mover_6_io_bus_ready;
  wire                banks_0_bank_io_write_valid;
  wire                banks_1_bank_io_write_valid;
  reg        [63:0]   banks_1_bank_io_write_payload_data;
  wire       [4:0]    keeping_tree_io_turn;
  wire       [1:0]    keeping_lists_io_key;
  wire                keeping_lists_io_read;
  wire                sequencer_6_io_control_ends;
  wire                sequencer_6_io_control_holds_0;
  wire                sequencer_6_io_control_holds_1;
  wire                sequencer_6_io_control_holds_2;
  wire       [3:0]    sequencer_6_io_control_jump_condition;
  wire                sequencer_6_io_control_jump_unless;
  wire       [7:0]    sequencer_6_io_control_jump_target;
  wire       [4:0]    sequencer_6_io_control_group_turn;
  wire                sequencer_6_io_control_group_awaitsOperand;
  wire                sequencer_6_io_control_port_takesOperands;
  wire                sequencer_6_io_control_port_givesResults;
  wire                sequencer_6_io_control_mover_moves;
  wire                sequencer_6_io_control_mover_isBlock;
  wire                sequencer_6_io_control_banks_reads_0_used;
  wire       [1:0]    sequencer_6_io_control_banks_reads_0_column;
  wire       [1:0]    sequencer_6_io_control_banks_reads_0_block;
  wire                sequencer_6_io_control_banks_reads_0_atTop;
  wire                sequencer_6_io_control_banks_reads_1_used;
  wire       [1:0]    sequencer_6_io_control_banks_reads_1_column;
  wire       [1:0]    sequencer_6_io_control_banks_reads_1_block;
  wire                sequencer_6_io_control_banks_reads_1_atTop;
  wire                sequencer_6_io_control_banks_writes_0_used;
  wire       [1:0]    sequencer_6_io_control_banks_writes_0_column;
  wire       [1:0]    sequencer_6_io_control_banks_writes_0_block;
  wire                sequencer_6_io_control_banks_writes_0_atTop;
  wire                sequencer_6_io_control_banks_writes_1_used;
  wire       [1:0]    sequencer_6_io_control_banks_writes_1_column;
  wire       [1:0]    sequencer_6_io_control_banks_writes_1_block;
  wire                sequencer_6_io_control_banks_writes_1_atTop;
  wire                sequencer_6_io_control_banks_readsSigmaIfRejected;
  wire                sequencer_6_io_control_filling_list_ofH1;
  wire                sequencer_6_io_control_filling_list_ofError;
  wire                sequencer_6_io_control_filling_reads;
  wire                sequencer_6_io_control_filling_samples;
  wire                sequencer_6_io_control_filling_enters;
  wire                sequencer_6_io_control_hash_opens;
  wire                sequencer_6_io_control_hash_absorbs;
  wire                sequencer_6_io_control_hash_closes;
  wire                sequencer_6_io_control_hash_seeds;
  wire                sequencer_6_io_control_hash_digests;
  wire                sequencer_6_io_control_decoder_stores;
  wire                sequencer_6_io_control_decoder_storesOne;
  wire                sequencer_6_io_control_decoder_weighs;
  wire       [0:0]    sequencer_6_io_control_decoder_storedSlot;
  wire       [1:0]    sequencer_6_io_control_decoder_thirds;
  wire                sequencer_6_io_control_sweep_multiplies;
  wire                sequencer_6_io_control_sweep_flips;
  wire                sequencer_6_io_control_sweep_list_ofH1;
  wire                sequencer_6_io_control_sweep_list_ofError;
  wire       [0:0]    sequencer_6_io_control_sweep_slot;
  wire                sequencer_6_io_control_sweep_inFirstPass;
  wire                sequencer_6_io_control_sweep_inBlackPass;
  wire                sequencer_6_io_control_sweep_inGrayPass;
  wire                sequencer_6_io_control_inverter_loads;
  wire                sequencer_6_io_control_inverter_unloads;
  wire                sequencer_6_io_control_rejects_unlessZero;
  wire                sequencer_6_io_control_rejects_padding;
  wire                sequencer_6_io_starts;
  wire                sequencer_6_io_idle;
  wire                mover_6_io_busy;
  wire       [7:0]    mover_6_io_readIndex;
  wire                mover_6_io_advance;
  wire                mover_6_io_sum_ready;
  wire                mover_6_io_sumIsLast;
  wire                mover_6_io_bus_valid;
  wire                mover_6_io_bus_payload_last;
  wire       [63:0]   mover_6_io_bus_payload_fragment;
  wire       [7:0]    mover_6_io_busIndex;
  wire       [63:0]   banks_0_bank_io_word;
  wire       [63:0]   banks_1_bank_io_word;
  wire       [2:0]    keeping_tree_io_key;
  wire       [2:0]    keeping_tree_io_depth;
  wire                keeping_tree_io_swapped;
  wire                keeping_tree_io_keysLeft;
  wire                keeping_tree_io_splits;
  wire                keeping_tree_io_unfinished;
  wire                keeping_lists_io_found_valid;
  wire       [14:0]   keeping_lists_io_found_payload;
  wire                keeping_lists_io_clean;
  wire       [7:0]    _zz_when;
  wire       [7:0]    _zz_filling_missing;
  wire       [63:0]   _zz_filling_position_payload;
  wire       [7:0]    _zz_io_decoder_order_sweep_payload_weight;
  wire       [7:0]    _zz_banks_0_read_address;
  wire       [3:0]    _zz_banks_0_read_address_1;
  wire       [7:0]    _zz_banks_0_write_address;
  wire       [3:0]    _zz_banks_0_write_address_1;
  wire       [7:0]    _zz_banks_1_read_address;
  wire       [3:0]    _zz_banks_1_read_address_1;
  wire       [7:0]    _zz_banks_1_write_address;
  wire       [3:0]    _zz_banks_1_write_address_1;
  wire                _zz_when_1;
  wire                io_port_job_toFlowFire_valid;
  wire       [3:0]    io_port_job_toFlowFire_payload_kind;
  wire       [15:0]   io_port_job_toFlowFire_payload_r;
  wire       [15:0]   io_port_job_toFlowFire_payload_d;
  wire       [15:0]   io_port_job_toFlowFire_payload_t;
  wire       [25:0]   io_port_job_toFlowFire_payload_slope;
  wire       [37:0]   io_port_job_toFlowFire_payload_offset;
  wire       [3:0]    io_port_job_toFlowFire_payload_margin;
  wire                io_port_job_toFlowFire_payload_batch;
  wire                io_port_job_fire;
  wire                io_port_job_toFlowFire_map_valid;
  wire       [3:0]    io_port_job_toFlowFire_map_payload;
  wire       [13:0]   job_shape_r;
  wire       [7:0]    job_shape_lastWord;
  wire       [5:0]    job_shape_lastBit;
  wire       [7:0]    job_shape_words;
  reg        [13:0]   _zz_job_shape_r;
  reg        [13:0]   _zz_job_shape_lastWord;
  reg        [7:0]    _zz_job_shape_words;
  reg        [6:0]    job_d;
  reg        [7:0]    job_t;
  reg        [25:0]   job_slope;
  reg        [37:0]   job_offset;
  reg                 job_batch;
  reg                 job_decodes;
  reg                 wiper_active;
  reg        [9:0]    wiper_address;
  wire                awaitsUnit;
  reg                 filling_keeps;
  wire                filling_opens;
  reg        [7:0]    filling_missing;
  reg                 filling_passes;
  wire                filling_counts;
  reg                 filling_rests;
  wire                filling_takes;
  wire                filling_takesOperand;
  wire                filling_position_valid;
  wire       [14:0]   filling_position_payload;
  wire                _zz_filling_busy;
  reg                 _zz_filling_busy_1;
  wire                filling_busy;
  reg                 decoding_swapped;
  wire                decoding_sweeps;
  reg                 banks_0_read_use_used;
  reg        [1:0]    banks_0_read_use_column;
  wire       [1:0]    banks_0_read_use_block;
  wire                banks_0_read_use_atTop;
  wire       [9:0]    banks_0_read_address;
  reg                 banks_0_write_use_used;
  reg        [1:0]    banks_0_write_use_column;
  wire       [1:0]    banks_0_write_use_block;
  wire                banks_0_write_use_atTop;
  wire       [9:0]    banks_0_write_address;
  reg                 banks_1_read_use_used;
  reg        [1:0]    banks_1_read_use_column;
  wire       [1:0]    banks_1_read_use_block;
  wire                banks_1_read_use_atTop;
  wire       [9:0]    banks_1_read_address;
  reg                 banks_1_write_use_used;
  reg        [1:0]    banks_1_write_use_column;
  wire       [1:0]    banks_1_write_use_block;
  wire                banks_1_write_use_atTop;
  wire       [9:0]    banks_1_write_address;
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
  wire       [63:0]   summing_digest;
  wire       [63:0]   summing_flips;
  wire                port_result_isStall;
  wire                io_inverter_operand_isStall;
  reg                 waits;
  reg                 clean;
  reg                 _zz_io_port_job_ready;
  reg                 _zz_io_decoder_order_v52_chosen;
  reg        [3:0]    io_port_job_payload_margin_regNextWhen;
  wire                keeping_holds;
  `ifndef SYNTHESIS
  reg [79:0] io_port_job_payload_kind_string;
  reg [79:0] io_port_job_toFlowFire_payload_kind_string;
  reg [79:0] io_port_job_toFlowFire_map_payload_string;
  `endif


  assign _zz_when_1 = (! sequencer_6_io_control_sweep_flips);
  assign _zz_when = (wiper_address >>> 2'd2);
  assign _zz_filling_missing = {1'd0, job_d};
  assign _zz_filling_position_payload = io_port_operands_payload_word;
  assign _zz_io_decoder_order_sweep_payload_weight = {1'd0, job_d};
  assign _zz_banks_0_read_address_1 = ({2'd0,banks_0_read_use_block} <<< 2'd2);
  assign _zz_banks_0_read_address = {4'd0, _zz_banks_0_read_address_1};
  assign _zz_banks_0_write_address_1 = ({2'd0,banks_0_write_use_block} <<< 2'd2);
  assign _zz_banks_0_write_address = {4'd0, _zz_banks_0_write_address_1};
  assign _zz_banks_1_read_address_1 = ({2'd0,banks_1_read_use_block} <<< 2'd2);
  assign _zz_banks_1_read_address = {4'd0, _zz_banks_1_read_address_1};
  assign _zz_banks_1_write_address_1 = ({2'd0,banks_1_write_use_block} <<< 2'd2);
  assign _zz_banks_1_write_address = {4'd0, _zz_banks_1_write_address_1};
  Sequencer sequencer_6 (
    .io_job_valid                          (io_port_job_toFlowFire_map_valid                 ), //i
    .io_job_payload                        (io_port_job_toFlowFire_map_payload[3:0]          ), //i
    .io_control_ends                       (sequencer_6_io_control_ends                      ), //o
    .io_control_holds_0                    (sequencer_6_io_control_holds_0                   ), //o
    .io_control_holds_1                    (sequencer_6_io_control_holds_1                   ), //o
    .io_control_holds_2                    (sequencer_6_io_control_holds_2                   ), //o
    .io_control_jump_condition             (sequencer_6_io_control_jump_condition[3:0]       ), //o
    .io_control_jump_unless                (sequencer_6_io_control_jump_unless               ), //o
    .io_control_jump_target                (sequencer_6_io_control_jump_target[7:0]          ), //o
    .io_control_group_turn                 (sequencer_6_io_control_group_turn[4:0]           ), //o
    .io_control_group_awaitsOperand        (sequencer_6_io_control_group_awaitsOperand       ), //o
    .io_control_port_takesOperands         (sequencer_6_io_control_port_takesOperands        ), //o
    .io_control_port_givesResults          (sequencer_6_io_control_port_givesResults         ), //o
    .io_control_mover_moves                (sequencer_6_io_control_mover_moves               ), //o
    .io_control_mover_isBlock              (sequencer_6_io_control_mover_isBlock             ), //o
    .io_control_banks_reads_0_used         (sequencer_6_io_control_banks_reads_0_used        ), //o
    .io_control_banks_reads_0_column       (sequencer_6_io_control_banks_reads_0_column[1:0] ), //o
    .io_control_banks_reads_0_block        (sequencer_6_io_control_banks_reads_0_block[1:0]  ), //o
    .io_control_banks_reads_0_atTop        (sequencer_6_io_control_banks_reads_0_atTop       ), //o
    .io_control_banks_reads_1_used         (sequencer_6_io_control_banks_reads_1_used        ), //o
    .io_control_banks_reads_1_column       (sequencer_6_io_control_banks_reads_1_column[1:0] ), //o
    .io_control_banks_reads_1_block        (sequencer_6_io_control_banks_reads_1_block[1:0]  ), //o
    .io_control_banks_reads_1_atTop        (sequencer_6_io_control_banks_reads_1_atTop       ), //o
    .io_control_banks_writes_0_used        (sequencer_6_io_control_banks_writes_0_used       ), //o
    .io_control_banks_writes_0_column      (sequencer_6_io_control_banks_writes_0_column[1:0]), //o
    .io_control_banks_writes_0_block       (sequencer_6_io_control_banks_writes_0_block[1:0] ), //o
    .io_control_banks_writes_0_atTop       (sequencer_6_io_control_banks_writes_0_atTop      ), //o
    .io_control_banks_writes_1_used        (sequencer_6_io_control_banks_writes_1_used       ), //o
    .io_control_banks_writes_1_column      (sequencer_6_io_control_banks_writes_1_column[1:0]), //o
    .io_control_banks_writes_1_block       (sequencer_6_io_control_banks_writes_1_block[1:0] ), //o
    .io_control_banks_writes_1_atTop       (sequencer_6_io_control_banks_writes_1_atTop      ), //o
    .io_control_banks_readsSigmaIfRejected (sequencer_6_io_control_banks_readsSigmaIfRejected), //o
    .io_control_filling_list_ofH1          (sequencer_6_io_control_filling_list_ofH1         ), //o
    .io_control_filling_list_ofError       (sequencer_6_io_control_filling_list_ofError      ), //o
    .io_control_filling_reads              (sequencer_6_io_control_filling_reads             ), //o
    .io_control_filling_samples            (sequencer_6_io_control_filling_samples           ), //o
    .io_control_filling_enters             (sequencer_6_io_control_filling_enters            ), //o
    .io_control_hash_opens                 (sequencer_6_io_control_hash_opens                ), //o
    .io_control_hash_absorbs               (sequencer_6_io_control_hash_absorbs              ), //o
    .io_control_hash_closes                (sequencer_6_io_control_hash_closes               ), //o
    .io_control_hash_seeds                 (sequencer_6_io_control_hash_seeds                ), //o
    .io_control_hash_digests               (sequencer_6_io_control_hash_digests              ), //o
    .io_control_decoder_stores             (sequencer_6_io_control_decoder_stores            ), //o
    .io_control_decoder_storesOne          (sequencer_6_io_control_decoder_storesOne         ), //o
    .io_control_decoder_weighs             (sequencer_6_io_control_decoder_weighs            ), //o
    .io_control_decoder_storedSlot         (sequencer_6_io_control_decoder_storedSlot        ), //o
    .io_control_decoder_thirds             (sequencer_6_io_control_decoder_thirds[1:0]       ), //o
    .io_control_sweep_multiplies           (sequencer_6_io_control_sweep_multiplies          ), //o
    .io_control_sweep_flips                (sequencer_6_io_control_sweep_flips               ), //o
    .io_control_sweep_list_ofH1            (sequencer_6_io_control_sweep_list_ofH1           ), //o
    .io_control_sweep_list_ofError         (sequencer_6_io_control_sweep_list_ofError        ), //o
    .io_control_sweep_slot                 (sequencer_6_io_control_sweep_slot                ), //o
    .io_control_sweep_inFirstPass          (sequencer_6_io_control_sweep_inFirstPass         ), //o
    .io_control_sweep_inBlackPass          (sequencer_6_io_control_sweep_inBlackPass         ), //o
    .io_control_sweep_inGrayPass           (sequencer_6_io_control_sweep_inGrayPass          ), //o
    .io_control_inverter_loads             (sequencer_6_io_control_inverter_loads            ), //o
    .io_control_inverter_unloads           (sequencer_6_io_control_inverter_unloads          ), //o
    .io_control_rejects_unlessZero         (sequencer_6_io_control_rejects_unlessZero        ), //o
    .io_control_rejects_padding            (sequencer_6_io_control_rejects_padding           ), //o
    .io_starts                             (sequencer_6_io_starts                            ), //o
    .io_busy                               (sequencer_6_io_busy                              ), //i
    .io_taken                              (sequencer_6_io_taken                             ), //i
    .io_idle                               (sequencer_6_io_idle                              ), //o
    .clk                                   (clk                                              ), //i
    ._zz_1                                 (_zz_1                                            )  //i
  );
  Mover mover_6 (
    .io_shape_r              (job_shape_r[13:0]                    ), //i
    .io_shape_lastWord       (job_shape_lastWord[7:0]              ), //i
    .io_shape_lastBit        (job_shape_lastBit[5:0]               ), //i
    .io_shape_words          (job_shape_words[7:0]                 ), //i
    .io_start                (mover_6_io_start                     ), //i
    .io_isBlock              (sequencer_6_io_control_mover_isBlock ), //i
    .io_wipe                 (wiper_active                         ), //i
    .io_busy                 (mover_6_io_busy                      ), //o
    .io_readIndex            (mover_6_io_readIndex[7:0]            ), //o
    .io_advance              (mover_6_io_advance                   ), //o
    .io_sum_valid            (mover_6_io_sum_valid                 ), //i
    .io_sum_ready            (mover_6_io_sum_ready                 ), //o
    .io_sum_payload          (mover_6_io_sum_payload[63:0]         ), //i
    .io_sumIsLast            (mover_6_io_sumIsLast                 ), //o
    .io_bus_valid            (mover_6_io_bus_valid                 ), //o
    .io_bus_ready            (mover_6_io_bus_ready                 ), //i
    .io_bus_payload_last     (mover_6_io_bus_payload_last          ), //o
    .io_bus_payload_fragment (mover_6_io_bus_payload_fragment[63:0]), //o
    .io_busIndex             (mover_6_io_busIndex[7:0]             ), //o
    .clk                     (clk                                  ), //i
    ._zz_1                   (_zz_1                                )  //i
  );
  ElementBank banks_0_bank (
    .io_wipe_valid            (wiper_active                         ), //i
    .io_wipe_payload          (wiper_address[9:0]                   ), //i
    .io_write_valid           (banks_0_bank_io_write_valid          ), //i
    .io_write_payload_address (banks_0_write_address[9:0]           ), //i
    .io_write_payload_data    (mover_6_io_bus_payload_fragment[63:0]), //i
    .io_advance               (mover_6_io_advance                   ), //i
    .io_address               (banks_0_read_address[9:0]            ), //i
    .io_used                  (banks_0_read_use_used                ), //i
    .io_word                  (banks_0_bank_io_word[63:0]           ), //o
    .clk                      (clk                                  ), //i
    ._zz_3                    (_zz_1                                )  //i
  );
  ElementBank banks_1_bank (
    .io_wipe_valid            (wiper_active                            ), //i
    .io_wipe_payload          (wiper_address[9:0]                      ), //i
    .io_write_valid           (banks_1_bank_io_write_valid             ), //i
    .io_write_payload_address (banks_1_write_address[9:0]              ), //i
    .io_write_payload_data    (banks_1_bank_io_write_payload_data[63:0]), //i
    .io_advance               (mover_6_io_advance                      ), //i
    .io_address               (banks_1_read_address[9:0]               ), //i
    .io_used                  (banks_1_read_use_used                   ), //i
    .io_word                  (banks_1_bank_io_word[63:0]              ), //o
    .clk                      (clk                                     ), //i
    ._zz_3                    (_zz_1                                   )  //i
  );
  KeyTree keeping_tree (
    .io_turn       (keeping_tree_io_turn[4:0] ), //i
    .io_clear      (wiper_active              ), //i
    .io_key        (keeping_tree_io_key[2:0]  ), //o
    .io_depth      (keeping_tree_io_depth[2:0]), //o
    .io_swapped    (keeping_tree_io_swapped   ), //o
    .io_keysLeft   (keeping_tree_io_keysLeft  ), //o
    .io_splits     (keeping_tree_io_splits    ), //o
    .io_unfinished (keeping_tree_io_unfinished), //o
    .clk           (clk                       ), //i
    ._zz_3         (_zz_1                     )  //i
  );
  Lists keeping_lists (
    .io_key           (keeping_lists_io_key[1:0]               ), //i
    .io_ofH1          (sequencer_6_io_control_filling_list_ofH1), //i
    .io_open          (filling_opens                           ), //i
    .io_write_valid   (filling_position_valid                  ), //i
    .io_write_payload (filling_position_payload[14:0]          ), //i
    .io_read          (keeping_lists_io_read                   ), //i
    .io_found_valid   (keeping_lists_io_found_valid            ), //o
    .io_found_payload (keeping_lists_io_found_payload[14:0]    ), //o
    .io_wipe          (sequencer_6_io_control_ends             ), //i
    .io_clean         (keeping_lists_io_clean                  ), //o
    .clk              (clk                                     ), //i
    ._zz_3            (_zz_1                                   )  //i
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
  `endif

  assign io_port_job_fire = (io_port_job_valid && io_port_job_ready);
  assign io_port_job_toFlowFire_valid = io_port_job_fire;
  assign io_port_job_toFlowFire_payload_kind = io_port_job_payload_kind;
  assign io_port_job_toFlowFire_payload_r = io_port_job_payload_r;
  assign io_port_job_toFlowFire_payload_d = io_port_job_payload_d;
  assign io_port_job_toFlowFire_payload_t = io_port_job_payload_t;
  assign io_port_job_toFlowFire_payload_slope = io_port_job_payload_slope;
  assign io_port_job_toFlowFire_payload_offset = io_port_job_payload_offset;
  assign io_port_job_toFlowFire_payload_margin = io_port_job_payload_margin;
  assign io_port_job_toFlowFire_payload_batch = io_port_job_payload_batch;
  assign io_port_job_toFlowFire_map_valid = io_port_job_toFlowFire_valid;
  assign io_port_job_toFlowFire_map_payload = io_port_job_toFlowFire_payload_kind;
  always @(*) begin
    sequencer_6_io_taken = 1'b0;
    if((keeping_holds != sequencer_6_io_control_jump_unless)) begin
      sequencer_6_io_taken = 1'b1;
    end
  end

  assign job_shape_r = _zz_job_shape_r;
  assign job_shape_lastWord = (_zz_job_shape_lastWord >>> 3'd6);
  assign job_shape_lastBit = _zz_job_shape_lastWord[5:0];
  assign job_shape_words = _zz_job_shape_words;
  assign mover_6_io_start = (sequencer_6_io_starts && sequencer_6_io_control_mover_moves);
  assign io_decoder_claim_wanted = sequencer_6_io_control_holds_0;
  assign io_inverter_claim_wanted = sequencer_6_io_control_holds_2;
  assign awaitsUnit = (|{(io_inverter_claim_wanted && (! io_inverter_claim_granted)),(io_decoder_claim_wanted && (! io_decoder_claim_granted))});
  always @(*) begin
    filling_keeps = 1'b0;
    if((! sequencer_6_io_control_filling_enters)) begin
      filling_keeps = 1'b1;
    end
  end

  assign filling_opens = (sequencer_6_io_starts && ((sequencer_6_io_control_filling_reads || sequencer_6_io_control_filling_samples) || sequencer_6_io_control_filling_enters));
  assign filling_counts = (job_decodes && (! sequencer_6_io_control_filling_list_ofError));
  assign filling_takes = ((filling_missing != 8'h0) && (! filling_rests));
  assign filling_takesOperand = (filling_takes && sequencer_6_io_control_filling_reads);
  assign filling_position_valid = (filling_takesOperand && io_port_operands_valid);
  assign filling_position_payload = _zz_filling_position_payload[14:0];
  always @(*) begin
    filling_passes = filling_position_valid;
    if(keeping_lists_io_read) begin
      filling_passes = 1'b1;
    end
  end

  assign io_decoder_order_list_valid = (filling_opens && (! filling_keeps));
  assign io_decoder_order_list_payload_firstRow = (sequencer_6_io_control_filling_list_ofH1 ? 1'b1 : 1'b0);
  assign io_decoder_order_list_payload_isError = sequencer_6_io_control_filling_list_ofError;
  assign io_decoder_order_list_payload_counts = filling_counts;
  assign _zz_filling_busy = (filling_missing != 8'h0);
  assign filling_busy = (filling_opens || (|{_zz_filling_busy_1,_zz_filling_busy}));
  always @(*) begin
    decoding_swapped = 1'b0;
    if(keeping_tree_io_swapped) begin
      decoding_swapped = 1'b1;
    end
  end

  assign io_decoder_order_batch = job_batch;
  assign io_decoder_order_r = job_shape_r;
  assign io_decoder_order_d = job_d;
  assign io_decoder_order_slope = job_slope;
  assign io_decoder_order_offset = job_offset;
  assign io_decoder_order_word_data = mover_6_io_bus_payload_fragment;
  assign io_decoder_order_word_slot = (sequencer_6_io_control_decoder_storedSlot ^ decoding_swapped);
  assign io_decoder_order_word_ofOne = sequencer_6_io_control_decoder_storesOne;
  assign io_decoder_order_last = mover_6_io_bus_payload_last;
  assign io_decoder_order_stores = (mover_6_io_bus_valid && sequencer_6_io_control_decoder_stores);
  assign io_decoder_order_weighs = (mover_6_io_bus_valid && sequencer_6_io_control_decoder_weighs);
  assign decoding_sweeps = (sequencer_6_io_control_sweep_multiplies || sequencer_6_io_control_sweep_flips);
  assign io_decoder_order_sweep_valid = (sequencer_6_io_starts && decoding_sweeps);
  assign io_decoder_order_sweep_payload_firstRow = (sequencer_6_io_control_sweep_list_ofH1 ? 1'b1 : 1'b0);
  assign io_decoder_order_sweep_payload_weight = (sequencer_6_io_control_sweep_list_ofError ? job_t : _zz_io_decoder_order_sweep_payload_weight);
  assign io_decoder_order_sweep_payload_slot = (sequencer_6_io_control_sweep_slot ^ decoding_swapped);
  assign io_decoder_order_sweep_payload_counting = sequencer_6_io_control_sweep_flips;
  assign io_decoder_order_inFirstPass = sequencer_6_io_control_sweep_inFirstPass;
  assign io_decoder_order_masked = (sequencer_6_io_control_sweep_inBlackPass || sequencer_6_io_control_sweep_inGrayPass);
  assign io_inverter_start_valid = (sequencer_6_io_starts && sequencer_6_io_control_inverter_loads);
  assign io_inverter_start_payload = job_shape_r;
  assign io_inverter_operand_valid = (mover_6_io_bus_valid && sequencer_6_io_control_inverter_loads);
  assign io_inverter_operand_payload = mover_6_io_bus_payload_fragment;
  always @(*) begin
    banks_0_read_use_used = sequencer_6_io_control_banks_reads_0_used;
    if(banks_0_read_use_atTop) begin
      banks_0_read_use_used = (keeping_tree_io_depth[2] == 1'b0);
    end
  end

  always @(*) begin
    banks_0_read_use_column = sequencer_6_io_control_banks_reads_0_column;
    if(banks_0_read_use_atTop) begin
      banks_0_read_use_column = keeping_tree_io_depth[1:0];
    end
  end

  assign banks_0_read_use_block = sequencer_6_io_control_banks_reads_0_block;
  assign banks_0_read_use_atTop = sequencer_6_io_control_banks_reads_0_atTop;
  assign banks_0_read_address = {(mover_6_io_readIndex | _zz_banks_0_read_address),banks_0_read_use_column};
  always @(*) begin
    banks_0_write_use_used = sequencer_6_io_control_banks_writes_0_used;
    if(banks_0_write_use_atTop) begin
      banks_0_write_use_used = (keeping_tree_io_depth[2] == 1'b0);
    end
  end

  always @(*) begin
    banks_0_write_use_column = sequencer_6_io_control_banks_writes_0_column;
    if(banks_0_write_use_atTop) begin
      banks_0_write_use_column = keeping_tree_io_depth[1:0];
    end
  end

  assign banks_0_write_use_block = sequencer_6_io_control_banks_writes_0_block;
  assign banks_0_write_use_atTop = sequencer_6_io_control_banks_writes_0_atTop;
  assign banks_0_write_address = {(mover_6_io_busIndex | _zz_banks_0_write_address),banks_0_write_use_column};
  assign banks_0_bank_io_write_valid = (mover_6_io_bus_valid && banks_0_write_use_used);
  always @(*) begin
    banks_1_read_use_used = sequencer_6_io_control_banks_reads_1_used;
    if(banks_1_read_use_atTop) begin
      banks_1_read_use_used = (keeping_tree_io_depth[2] == 1'b1);
    end
  end

  always @(*) begin
    banks_1_read_use_column = sequencer_6_io_control_banks_reads_1_column;
    if(banks_1_read_use_atTop) begin
      banks_1_read_use_column = keeping_tree_io_depth[1:0];
    end
  end

  assign banks_1_read_use_block = sequencer_6_io_control_banks_reads_1_block;
  assign banks_1_read_use_atTop = sequencer_6_io_control_banks_reads_1_atTop;
  assign banks_1_read_address = {(mover_6_io_readIndex | _zz_banks_1_read_address),banks_1_read_use_column};
  always @(*) begin
    banks_1_write_use_used = sequencer_6_io_control_banks_writes_1_used;
    if(banks_1_write_use_atTop) begin
      banks_1_write_use_used = (keeping_tree_io_depth[2] == 1'b1);
    end
  end

  always @(*) begin
    banks_1_write_use_column = sequencer_6_io_control_banks_writes_1_column;
    if(banks_1_write_use_atTop) begin
      banks_1_write_use_column = keeping_tree_io_depth[1:0];
    end
  end

  assign banks_1_write_use_block = sequencer_6_io_control_banks_writes_1_block;
  assign banks_1_write_use_atTop = sequencer_6_io_control_banks_writes_1_atTop;
  assign banks_1_write_address = {(mover_6_io_busIndex | _zz_banks_1_write_address),banks_1_write_use_column};
  assign banks_1_bank_io_write_valid = (mover_6_io_bus_valid && banks_1_write_use_used);
  always @(*) begin
    banks_1_bank_io_write_payload_data = mover_6_io_bus_payload_fragment;
    if(!_zz_when_1) begin
      banks_1_bank_io_write_payload_data = gray;
    end
  end

  assign port_offered_valid = io_port_operands_valid;
  assign port_offered_payload = io_port_operands_payload_word;
  assign port_offered_ready = (sequencer_6_io_control_port_takesOperands && mover_6_io_sum_ready);
  always @(*) begin
    io_port_operands_ready = (port_offered_ready || filling_takesOperand);
    if(keeping_tree_io_turn[1]) begin
      io_port_operands_ready = 1'b1;
    end
  end

  assign port_result_valid = (mover_6_io_bus_valid && sequencer_6_io_control_port_givesResults);
  assign port_result_payload_last = mover_6_io_bus_payload_last;
  assign port_result_payload_fragment = mover_6_io_bus_payload_fragment;
  assign port_result_map_valid = port_result_valid;
  assign port_result_ready = port_result_map_ready;
  assign port_result_map_payload = port_result_payload_fragment;
  assign io_port_results_valid = port_result_map_valid;
  assign port_result_map_ready = io_port_results_ready;
  assign io_port_results_payload = port_result_map_payload;
  assign summing_digest = 64'h0;
  assign summing_flips = ((io_decoder_swept_payload_word & ((! sequencer_6_io_control_sweep_inBlackPass) ? 64'hffffffffffffffff : banks_0_bank_io_word)) & ((! sequencer_6_io_control_sweep_inGrayPass) ? 64'hffffffffffffffff : banks_1_bank_io_word));
  assign mover_6_io_sum_payload = (((((banks_0_bank_io_word ^ (sequencer_6_io_control_sweep_flips ? summing_flips : banks_1_bank_io_word)) ^ (sequencer_6_io_control_sweep_multiplies ? io_decoder_swept_payload_word : 64'h0)) ^ (sequencer_6_io_control_port_takesOperands ? port_offered_payload : 64'h0)) ^ summing_digest) ^ (sequencer_6_io_control_inverter_unloads ? io_inverter_inverse_payload : 64'h0));
  assign mover_6_io_sum_valid = (&{(io_inverter_inverse_valid || (! sequencer_6_io_control_inverter_unloads)),{(port_offered_valid || (! sequencer_6_io_control_port_takesOperands)),(io_decoder_swept_valid || (! decoding_sweeps))}});
  assign port_result_isStall = (port_result_valid && (! port_result_ready));
  assign io_inverter_operand_isStall = (io_inverter_operand_valid && (! io_inverter_operand_ready));
  assign mover_6_io_bus_ready = ((! port_result_isStall) && (! io_inverter_operand_isStall));
  assign sequencer_6_io_busy = ((mover_6_io_busy || io_decoder_busy) || waits);
  always @(*) begin
    clean = ((! wiper_active) && (! (|{io_inverter_claim_tainted,io_decoder_claim_tainted})));
    if((! keeping_lists_io_clean)) begin
      clean = 1'b0;
    end
  end

  assign io_port_job_ready = _zz_io_port_job_ready;
  assign io_decoder_order_v52_chosen = _zz_io_decoder_order_v52_chosen;
  assign io_decoder_order_v52_margin = io_port_job_payload_margin_regNextWhen;
  assign io_decoder_order_v52_thirds = sequencer_6_io_control_decoder_thirds;
  assign keeping_tree_io_turn = (sequencer_6_io_starts ? sequencer_6_io_control_group_turn : 5'h0);
  assign keeping_holds = (|(sequencer_6_io_control_jump_condition & {keeping_tree_io_unfinished,{keeping_tree_io_splits,{keeping_tree_io_keysLeft,(! io_port_operands_payload_closes)}}}));
  assign keeping_lists_io_key = keeping_tree_io_key[1:0];
  assign keeping_lists_io_read = (filling_takes && sequencer_6_io_control_filling_enters);
  assign io_decoder_order_position_valid = keeping_lists_io_found_valid;
  assign io_decoder_order_position_payload = keeping_lists_io_found_payload;
  always @(posedge clk) begin
    if(_zz_1) begin
      _zz_job_shape_r <= 14'h3023;
      _zz_job_shape_lastWord <= 14'h3022;
      _zz_job_shape_words <= 8'hc1;
      job_d <= 7'h0;
      job_t <= 8'h0;
      job_batch <= 1'b0;
      job_decodes <= 1'b0;
      wiper_active <= 1'b1;
      wiper_address <= 10'h0;
      filling_missing <= 8'h0;
      filling_rests <= 1'b0;
      _zz_filling_busy_1 <= 1'b0;
      waits <= 1'b0;
      _zz_io_port_job_ready <= 1'b0;
    end else begin
      if(io_port_job_fire) begin
        _zz_job_shape_r <= io_port_job_payload_r[13:0];
      end
      _zz_job_shape_lastWord <= (_zz_job_shape_r - 14'h0001);
      _zz_job_shape_words <= (job_shape_lastWord + 8'h01);
      if(io_port_job_fire) begin
        job_d <= io_port_job_payload_d[6:0];
      end
      if(io_port_job_fire) begin
        job_t <= io_port_job_payload_t[7:0];
      end
      if(io_port_job_fire) begin
        job_batch <= io_port_job_payload_batch;
      end
      if(io_port_job_fire) begin
        job_decodes <= (|{(io_port_job_payload_kind == JobKind_DecodeV5_2),(io_port_job_payload_kind == JobKind_Decode)});
      end
      if(wiper_active) begin
        wiper_address <= (wiper_address + 10'h001);
        if(((job_shape_words < _zz_when) && (10'h040 <= wiper_address))) begin
          wiper_active <= 1'b0;
          wiper_address <= 10'h0;
        end
      end
      if((sequencer_6_io_starts && sequencer_6_io_control_ends)) begin
        wiper_active <= 1'b1;
      end
      if(filling_passes) begin
        filling_missing <= (filling_missing - 8'h01);
      end
      if(filling_opens) begin
        filling_missing <= (sequencer_6_io_control_filling_list_ofError ? job_t : _zz_filling_missing);
      end
      filling_rests <= ((filling_passes && filling_counts) && (! filling_keeps));
      _zz_filling_busy_1 <= _zz_filling_busy;
      waits <= (filling_busy || awaitsUnit);
      _zz_io_port_job_ready <= ((sequencer_6_io_idle && clean) && (! io_port_job_fire));
      if((sequencer_6_io_control_group_awaitsOperand && (! io_port_operands_valid))) begin
        waits <= 1'b1;
      end
    end
  end

  always @(posedge clk) begin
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
    if(io_port_job_fire) begin
      _zz_io_decoder_order_v52_chosen <= (|(io_port_job_payload_kind == JobKind_DecodeV5_2));
    end
    if(io_port_job_fire) begin
      io_port_job_payload_margin_regNextWhen <= io_port_job_payload_margin;
    end
  end


endmodule

module Relay_355 (
  input  wire [0:0]    input_1,
  (* keep = "true" *) output reg  [0:0]    output_1,
  input  wire          clk,
  input  wire          io_coreReset
);


  always @(posedge clk) begin
    output_1 <= input_1;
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

  assign io_request = request;
  always @(posedge clk) begin
    if(reset) begin
      request <= 1'b0;
      acknowledged <= 1'b0;
      cleared <= 1'b0;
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
      end else begin
        request <= io_cause;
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
  output wire [11:0]   io_writes_0_payload_row,
  output wire [127:0]  io_writes_0_payload_data,
  output wire [15:0]   io_writes_0_payload_mask,
  output wire          io_writes_1_valid,
  output wire [11:0]   io_writes_1_payload_row,
  output wire [127:0]  io_writes_1_payload_data,
  output wire [15:0]   io_writes_1_payload_mask,
  output wire          io_reads_0_enable,
  output wire [11:0]   io_reads_0_row,
  input  wire [127:0]  io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [11:0]   io_reads_1_row,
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
  wire       [10:0]   _zz_writing_write_row;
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
  wire       [47:0]   _zz_reading_request_banks;
  wire       [47:0]   _zz_reading_request_banks_1;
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
  reg        [11:0]   writing_write_row;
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
  wire       [11:0]   reading_row;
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
  assign _zz_writing_write_row = unburstify_result_payload_fragment_addr[14 : 4];
  assign _zz_Axi4Incr_alignMask_1 = {(3'b011 < Axi4Incr_validSize_1),{(3'b010 < Axi4Incr_validSize_1),{(3'b001 < Axi4Incr_validSize_1),(3'b000 < Axi4Incr_validSize_1)}}};
  assign _zz_Axi4Incr_baseIncr_1 = {7'd0, Axi4Incr_sizeValue_1};
  assign _zz_Axi4Incr_wrapCase_1_1 = {1'd0, _zz_Axi4Incr_wrapCase_1};
  assign _zz_reading_request_banks = (unburstify_result_payload_fragment_addr_1 >>> 5'd16);
  assign _zz_reading_request_banks_1 = (unburstify_result_payload_fragment_addr_1 >>> 5'd16);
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
  assign reading_request_banks = {(_zz_reading_request_banks == 48'h000000000030),(_zz_reading_request_banks_1 == 48'h000000000010)};
  assign reading_row = unburstify_result_payload_fragment_addr_1[15 : 4];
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
    writing_write_row <= {1'd0, _zz_writing_write_row};
    writing_write_mask <= io_bus_w_payload_strb;
    writing_write_data <= (writing_beats_fire ? io_bus_w_payload_data : 128'h0);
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
  output wire [11:0]   io_jobReads_0_0_row,
  input  wire [127:0]  io_jobReads_0_0_data,
  output wire          io_jobReads_0_1_enable,
  output wire [11:0]   io_jobReads_0_1_row,
  input  wire [127:0]  io_jobReads_0_1_data,
  output wire          io_resultWrites_0_valid,
  output wire [11:0]   io_resultWrites_0_payload_row,
  output wire [127:0]  io_resultWrites_0_payload_data,
  output wire [1:0]    io_resultWrites_0_payload_mask,
  output wire          io_resultWrites_1_valid,
  output wire [11:0]   io_resultWrites_1_payload_row,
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
  output wire [3:0]    io_cores_0_job_payload_margin,
  output wire          io_cores_0_job_payload_batch,
  output wire          io_cores_0_operands_valid,
  input  wire          io_cores_0_operands_ready,
  output wire [63:0]   io_cores_0_operands_payload_word,
  output wire          io_cores_0_operands_payload_closes,
  input  wire          io_cores_0_results_valid,
  output wire          io_cores_0_results_ready,
  input  wire [63:0]   io_cores_0_results_payload,
  output wire          io_cores_1_job_valid,
  input  wire          io_cores_1_job_ready,
  output wire [3:0]    io_cores_1_job_payload_kind,
  output wire [15:0]   io_cores_1_job_payload_r,
  output wire [15:0]   io_cores_1_job_payload_d,
  output wire [15:0]   io_cores_1_job_payload_t,
  output wire [25:0]   io_cores_1_job_payload_slope,
  output wire [37:0]   io_cores_1_job_payload_offset,
  output wire [3:0]    io_cores_1_job_payload_margin,
  output wire          io_cores_1_job_payload_batch,
  output wire          io_cores_1_operands_valid,
  input  wire          io_cores_1_operands_ready,
  output wire [63:0]   io_cores_1_operands_payload_word,
  output wire          io_cores_1_operands_payload_closes,
  input  wire          io_cores_1_results_valid,
  output wire          io_cores_1_results_ready,
  input  wire [63:0]   io_cores_1_results_payload,
  output wire          io_cores_2_job_valid,
  input  wire          io_cores_2_job_ready,
  output wire [3:0]    io_cores_2_job_payload_kind,
  output wire [15:0]   io_cores_2_job_payload_r,
  output wire [15:0]   io_cores_2_job_payload_d,
  output wire [15:0]   io_cores_2_job_payload_t,
  output wire [25:0]   io_cores_2_job_payload_slope,
  output wire [37:0]   io_cores_2_job_payload_offset,
  output wire [3:0]    io_cores_2_job_payload_margin,
  output wire          io_cores_2_job_payload_batch,
  output wire          io_cores_2_operands_valid,
  input  wire          io_cores_2_operands_ready,
  output wire [63:0]   io_cores_2_operands_payload_word,
  output wire          io_cores_2_operands_payload_closes,
  input  wire          io_cores_2_results_valid,
  output wire          io_cores_2_results_ready,
  input  wire [63:0]   io_cores_2_results_payload,
  output wire          io_cores_3_job_valid,
  input  wire          io_cores_3_job_ready,
  output wire [3:0]    io_cores_3_job_payload_kind,
  output wire [15:0]   io_cores_3_job_payload_r,
  output wire [15:0]   io_cores_3_job_payload_d,
  output wire [15:0]   io_cores_3_job_payload_t,
  output wire [25:0]   io_cores_3_job_payload_slope,
  output wire [37:0]   io_cores_3_job_payload_offset,
  output wire [3:0]    io_cores_3_job_payload_margin,
  output wire          io_cores_3_job_payload_batch,
  output wire          io_cores_3_operands_valid,
  input  wire          io_cores_3_operands_ready,
  output wire [63:0]   io_cores_3_operands_payload_word,
  output wire          io_cores_3_operands_payload_closes,
  input  wire          io_cores_3_results_valid,
  output wire          io_cores_3_results_ready,
  input  wire [63:0]   io_cores_3_results_payload,
  output wire          io_cores_4_job_valid,
  input  wire          io_cores_4_job_ready,
  output wire [3:0]    io_cores_4_job_payload_kind,
  output wire [15:0]   io_cores_4_job_payload_r,
  output wire [15:0]   io_cores_4_job_payload_d,
  output wire [15:0]   io_cores_4_job_payload_t,
  output wire [25:0]   io_cores_4_job_payload_slope,
  output wire [37:0]   io_cores_4_job_payload_offset,
  output wire [3:0]    io_cores_4_job_payload_margin,
  output wire          io_cores_4_job_payload_batch,
  output wire          io_cores_4_operands_valid,
  input  wire          io_cores_4_operands_ready,
  output wire [63:0]   io_cores_4_operands_payload_word,
  output wire          io_cores_4_operands_payload_closes,
  input  wire          io_cores_4_results_valid,
  output wire          io_cores_4_results_ready,
  input  wire [63:0]   io_cores_4_results_payload,
  output wire          io_cores_5_job_valid,
  input  wire          io_cores_5_job_ready,
  output wire [3:0]    io_cores_5_job_payload_kind,
  output wire [15:0]   io_cores_5_job_payload_r,
  output wire [15:0]   io_cores_5_job_payload_d,
  output wire [15:0]   io_cores_5_job_payload_t,
  output wire [25:0]   io_cores_5_job_payload_slope,
  output wire [37:0]   io_cores_5_job_payload_offset,
  output wire [3:0]    io_cores_5_job_payload_margin,
  output wire          io_cores_5_job_payload_batch,
  output wire          io_cores_5_operands_valid,
  input  wire          io_cores_5_operands_ready,
  output wire [63:0]   io_cores_5_operands_payload_word,
  output wire          io_cores_5_operands_payload_closes,
  input  wire          io_cores_5_results_valid,
  output wire          io_cores_5_results_ready,
  input  wire [63:0]   io_cores_5_results_payload,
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
  wire                ports_1_io_report_ready;
  wire                ports_2_io_report_ready;
  wire                ports_3_io_report_ready;
  wire                ports_4_io_report_ready;
  wire                ports_5_io_report_ready;
  wire                writer_io_payload_valid;
  wire       [63:0]   writer_io_payload_payload;
  wire       [5:0]    _zz_io_payload_payload_relay_input_1;
  wire                scheduler_1_io_slots_valid;
  wire       [0:0]    scheduler_1_io_slots_payload_bank;
  wire       [12:0]   scheduler_1_io_slots_payload_job_start;
  wire       [12:0]   scheduler_1_io_slots_payload_job_words;
  wire       [12:0]   scheduler_1_io_slots_payload_result_start;
  wire       [12:0]   scheduler_1_io_slots_payload_result_words;
  wire                scheduler_1_io_overrun_valid;
  wire       [0:0]    scheduler_1_io_overrun_payload;
  wire       [1:0]    scheduler_1_io_inUse;
  wire                readers_all_0_io_slots_ready;
  wire                readers_all_0_io_reads_0_enable;
  wire       [11:0]   readers_all_0_io_reads_0_row;
  wire                readers_all_0_io_reads_1_enable;
  wire       [11:0]   readers_all_0_io_reads_1_row;
  wire       [0:0]    readers_all_0_io_job_ticket_bank;
  wire       [12:0]   readers_all_0_io_job_ticket_start;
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
  wire       [3:0]    readers_all_0_io_job_accepted_payload_margin;
  wire                readers_all_0_io_job_accepted_payload_batch;
  wire                readers_all_0_io_job_operands_valid;
  wire       [63:0]   readers_all_0_io_job_operands_payload;
  wire                ports_0_io_free;
  wire                ports_0_io_report_valid;
  wire       [0:0]    ports_0_io_report_payload_ticket_bank;
  wire       [12:0]   ports_0_io_report_payload_ticket_start;
  wire       [63:0]   ports_0_io_report_payload_ticket_tag;
  wire       [7:0]    ports_0_io_report_payload_ticket_kind;
  wire       [7:0]    ports_0_io_report_payload_ticket_status;
  wire       [15:0]   ports_0_io_report_payload_ticket_length;
  wire       [31:0]   ports_0_io_report_payload_cycles;
  wire       [1:0]    ports_0_io_inUse;
  wire                ports_1_io_free;
  wire                ports_1_io_report_valid;
  wire       [0:0]    ports_1_io_report_payload_ticket_bank;
  wire       [12:0]   ports_1_io_report_payload_ticket_start;
  wire       [63:0]   ports_1_io_report_payload_ticket_tag;
  wire       [7:0]    ports_1_io_report_payload_ticket_kind;
  wire       [7:0]    ports_1_io_report_payload_ticket_status;
  wire       [15:0]   ports_1_io_report_payload_ticket_length;
  wire       [31:0]   ports_1_io_report_payload_cycles;
  wire       [1:0]    ports_1_io_inUse;
  wire                ports_2_io_free;
  wire                ports_2_io_report_valid;
  wire       [0:0]    ports_2_io_report_payload_ticket_bank;
  wire       [12:0]   ports_2_io_report_payload_ticket_start;
  wire       [63:0]   ports_2_io_report_payload_ticket_tag;
  wire       [7:0]    ports_2_io_report_payload_ticket_kind;
  wire       [7:0]    ports_2_io_report_payload_ticket_status;
  wire       [15:0]   ports_2_io_report_payload_ticket_length;
  wire       [31:0]   ports_2_io_report_payload_cycles;
  wire       [1:0]    ports_2_io_inUse;
  wire                ports_3_io_free;
  wire                ports_3_io_report_valid;
  wire       [0:0]    ports_3_io_report_payload_ticket_bank;
  wire       [12:0]   ports_3_io_report_payload_ticket_start;
  wire       [63:0]   ports_3_io_report_payload_ticket_tag;
  wire       [7:0]    ports_3_io_report_payload_ticket_kind;
  wire       [7:0]    ports_3_io_report_payload_ticket_status;
  wire       [15:0]   ports_3_io_report_payload_ticket_length;
  wire       [31:0]   ports_3_io_report_payload_cycles;
  wire       [1:0]    ports_3_io_inUse;
  wire                ports_4_io_free;
  wire                ports_4_io_report_valid;
  wire       [0:0]    ports_4_io_report_payload_ticket_bank;
  wire       [12:0]   ports_4_io_report_payload_ticket_start;
  wire       [63:0]   ports_4_io_report_payload_ticket_tag;
  wire       [7:0]    ports_4_io_report_payload_ticket_kind;
  wire       [7:0]    ports_4_io_report_payload_ticket_status;
  wire       [15:0]   ports_4_io_report_payload_ticket_length;
  wire       [31:0]   ports_4_io_report_payload_cycles;
  wire       [1:0]    ports_4_io_inUse;
  wire                ports_5_io_free;
  wire                ports_5_io_report_valid;
  wire       [0:0]    ports_5_io_report_payload_ticket_bank;
  wire       [12:0]   ports_5_io_report_payload_ticket_start;
  wire       [63:0]   ports_5_io_report_payload_ticket_tag;
  wire       [7:0]    ports_5_io_report_payload_ticket_kind;
  wire       [7:0]    ports_5_io_report_payload_ticket_status;
  wire       [15:0]   ports_5_io_report_payload_ticket_length;
  wire       [31:0]   ports_5_io_report_payload_cycles;
  wire       [1:0]    ports_5_io_inUse;
  wire                writer_io_report_ready;
  wire                writer_io_payload_ready;
  wire                writer_io_writes_0_valid;
  wire       [11:0]   writer_io_writes_0_payload_row;
  wire       [127:0]  writer_io_writes_0_payload_data;
  wire       [1:0]    writer_io_writes_0_payload_mask;
  wire                writer_io_writes_1_valid;
  wire       [11:0]   writer_io_writes_1_payload_row;
  wire       [127:0]  writer_io_writes_1_payload_data;
  wire       [1:0]    writer_io_writes_1_payload_mask;
  wire       [5:0]    _zz_io_payload_payload_relay_output_1;
  wire       [11:0]   _zz__zz_next_2;
  wire       [11:0]   _zz__zz_next_2_1;
  wire       [5:0]    _zz__zz_next_2_2;
  wire       [13:0]   _zz__zz_turn_next_2;
  wire       [13:0]   _zz__zz_turn_next_2_1;
  wire       [6:0]    _zz__zz_turn_next_2_2;
  wire                _zz__zz_io_report_payload_cycles;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_1;
  wire       [15:0]   _zz__zz_io_report_payload_cycles_2;
  wire       [93:0]   _zz__zz_io_report_payload_cycles_3;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_4;
  wire       [77:0]   _zz__zz_io_report_payload_cycles_5;
  wire       [12:0]   _zz__zz_io_report_payload_cycles_6;
  wire       [0:0]    _zz__zz_io_report_payload_cycles_7;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_8;
  wire                _zz__zz_io_report_payload_cycles_9;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_10;
  wire       [15:0]   _zz__zz_io_report_payload_cycles_11;
  wire       [93:0]   _zz__zz_io_report_payload_cycles_12;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_13;
  wire       [77:0]   _zz__zz_io_report_payload_cycles_14;
  wire       [12:0]   _zz__zz_io_report_payload_cycles_15;
  wire       [0:0]    _zz__zz_io_report_payload_cycles_16;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_17;
  wire                _zz__zz_io_report_payload_cycles_18;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_19;
  wire       [15:0]   _zz__zz_io_report_payload_cycles_20;
  wire       [93:0]   _zz__zz_io_report_payload_cycles_21;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_22;
  wire       [77:0]   _zz__zz_io_report_payload_cycles_23;
  wire       [12:0]   _zz__zz_io_report_payload_cycles_24;
  wire       [0:0]    _zz__zz_io_report_payload_cycles_25;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_26;
  wire                _zz__zz_io_report_payload_cycles_27;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_28;
  wire       [15:0]   _zz__zz_io_report_payload_cycles_29;
  wire       [93:0]   _zz__zz_io_report_payload_cycles_30;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_31;
  wire       [77:0]   _zz__zz_io_report_payload_cycles_32;
  wire       [12:0]   _zz__zz_io_report_payload_cycles_33;
  wire       [0:0]    _zz__zz_io_report_payload_cycles_34;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_35;
  wire                _zz__zz_io_report_payload_cycles_36;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_37;
  wire       [15:0]   _zz__zz_io_report_payload_cycles_38;
  wire       [93:0]   _zz__zz_io_report_payload_cycles_39;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_40;
  wire       [77:0]   _zz__zz_io_report_payload_cycles_41;
  wire       [12:0]   _zz__zz_io_report_payload_cycles_42;
  wire       [0:0]    _zz__zz_io_report_payload_cycles_43;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_44;
  wire                _zz__zz_io_report_payload_cycles_45;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_46;
  wire       [15:0]   _zz__zz_io_report_payload_cycles_47;
  wire       [93:0]   _zz__zz_io_report_payload_cycles_48;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_49;
  wire       [77:0]   _zz__zz_io_report_payload_cycles_50;
  wire       [12:0]   _zz__zz_io_report_payload_cycles_51;
  wire       [0:0]    _zz__zz_io_report_payload_cycles_52;
  wire       [141:0]  _zz__zz_io_report_payload_cycles_53;
  wire       [31:0]   _zz__zz_io_report_payload_cycles_54;
  wire       [109:0]  _zz__zz_io_report_payload_cycles_55;
  wire       [7:0]    _zz__zz_io_report_payload_cycles_56;
  wire       [85:0]   _zz__zz_io_report_payload_cycles_57;
  wire       [63:0]   _zz__zz_io_report_payload_cycles_58;
  wire       [13:0]   _zz__zz_io_report_payload_cycles_59;
  wire       [0:0]    readers_job_ticket_bank;
  wire       [12:0]   readers_job_ticket_start;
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
  wire       [3:0]    readers_job_accepted_payload_margin;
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
  wire       [3:0]    cores_0_job_payload_margin;
  wire                cores_0_job_payload_batch;
  wire                cores_0_operands_valid;
  wire                cores_0_operands_ready;
  wire       [63:0]   cores_0_operands_payload_word;
  wire                cores_0_operands_payload_closes;
  wire                cores_0_results_valid;
  wire                cores_0_results_ready;
  wire       [63:0]   cores_0_results_payload;
  wire                cores_1_job_valid;
  wire                cores_1_job_ready;
  wire       [3:0]    cores_1_job_payload_kind;
  wire       [15:0]   cores_1_job_payload_r;
  wire       [15:0]   cores_1_job_payload_d;
  wire       [15:0]   cores_1_job_payload_t;
  wire       [25:0]   cores_1_job_payload_slope;
  wire       [37:0]   cores_1_job_payload_offset;
  wire       [3:0]    cores_1_job_payload_margin;
  wire                cores_1_job_payload_batch;
  wire                cores_1_operands_valid;
  wire                cores_1_operands_ready;
  wire       [63:0]   cores_1_operands_payload_word;
  wire                cores_1_operands_payload_closes;
  wire                cores_1_results_valid;
  wire                cores_1_results_ready;
  wire       [63:0]   cores_1_results_payload;
  wire                cores_2_job_valid;
  wire                cores_2_job_ready;
  wire       [3:0]    cores_2_job_payload_kind;
  wire       [15:0]   cores_2_job_payload_r;
  wire       [15:0]   cores_2_job_payload_d;
  wire       [15:0]   cores_2_job_payload_t;
  wire       [25:0]   cores_2_job_payload_slope;
  wire       [37:0]   cores_2_job_payload_offset;
  wire       [3:0]    cores_2_job_payload_margin;
  wire                cores_2_job_payload_batch;
  wire                cores_2_operands_valid;
  wire                cores_2_operands_ready;
  wire       [63:0]   cores_2_operands_payload_word;
  wire                cores_2_operands_payload_closes;
  wire                cores_2_results_valid;
  wire                cores_2_results_ready;
  wire       [63:0]   cores_2_results_payload;
  wire                cores_3_job_valid;
  wire                cores_3_job_ready;
  wire       [3:0]    cores_3_job_payload_kind;
  wire       [15:0]   cores_3_job_payload_r;
  wire       [15:0]   cores_3_job_payload_d;
  wire       [15:0]   cores_3_job_payload_t;
  wire       [25:0]   cores_3_job_payload_slope;
  wire       [37:0]   cores_3_job_payload_offset;
  wire       [3:0]    cores_3_job_payload_margin;
  wire                cores_3_job_payload_batch;
  wire                cores_3_operands_valid;
  wire                cores_3_operands_ready;
  wire       [63:0]   cores_3_operands_payload_word;
  wire                cores_3_operands_payload_closes;
  wire                cores_3_results_valid;
  wire                cores_3_results_ready;
  wire       [63:0]   cores_3_results_payload;
  wire                cores_4_job_valid;
  wire                cores_4_job_ready;
  wire       [3:0]    cores_4_job_payload_kind;
  wire       [15:0]   cores_4_job_payload_r;
  wire       [15:0]   cores_4_job_payload_d;
  wire       [15:0]   cores_4_job_payload_t;
  wire       [25:0]   cores_4_job_payload_slope;
  wire       [37:0]   cores_4_job_payload_offset;
  wire       [3:0]    cores_4_job_payload_margin;
  wire                cores_4_job_payload_batch;
  wire                cores_4_operands_valid;
  wire                cores_4_operands_ready;
  wire       [63:0]   cores_4_operands_payload_word;
  wire                cores_4_operands_payload_closes;
  wire                cores_4_results_valid;
  wire                cores_4_results_ready;
  wire       [63:0]   cores_4_results_payload;
  wire                cores_5_job_valid;
  wire                cores_5_job_ready;
  wire       [3:0]    cores_5_job_payload_kind;
  wire       [15:0]   cores_5_job_payload_r;
  wire       [15:0]   cores_5_job_payload_d;
  wire       [15:0]   cores_5_job_payload_t;
  wire       [25:0]   cores_5_job_payload_slope;
  wire       [37:0]   cores_5_job_payload_offset;
  wire       [3:0]    cores_5_job_payload_margin;
  wire                cores_5_job_payload_batch;
  wire                cores_5_operands_valid;
  wire                cores_5_operands_ready;
  wire       [63:0]   cores_5_operands_payload_word;
  wire                cores_5_operands_payload_closes;
  wire                cores_5_results_valid;
  wire                cores_5_results_ready;
  wire       [63:0]   cores_5_results_payload;
  reg                 cores_0_job_valid_regNext;
  reg        [3:0]    cores_0_job_payload_regNext_kind;
  reg        [15:0]   cores_0_job_payload_regNext_r;
  reg        [15:0]   cores_0_job_payload_regNext_d;
  reg        [15:0]   cores_0_job_payload_regNext_t;
  reg        [25:0]   cores_0_job_payload_regNext_slope;
  reg        [37:0]   cores_0_job_payload_regNext_offset;
  reg        [3:0]    cores_0_job_payload_regNext_margin;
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
  reg                 cores_1_job_valid_regNext;
  reg        [3:0]    cores_1_job_payload_regNext_kind;
  reg        [15:0]   cores_1_job_payload_regNext_r;
  reg        [15:0]   cores_1_job_payload_regNext_d;
  reg        [15:0]   cores_1_job_payload_regNext_t;
  reg        [25:0]   cores_1_job_payload_regNext_slope;
  reg        [37:0]   cores_1_job_payload_regNext_offset;
  reg        [3:0]    cores_1_job_payload_regNext_margin;
  reg                 cores_1_job_payload_regNext_batch;
  reg                 io_cores_1_job_ready_regNext;
  wire                cores_1_operands_s2mPipe_valid;
  reg                 cores_1_operands_s2mPipe_ready;
  wire       [63:0]   cores_1_operands_s2mPipe_payload_word;
  wire                cores_1_operands_s2mPipe_payload_closes;
  reg                 cores_1_operands_rValidN;
  reg        [63:0]   cores_1_operands_rData_word;
  reg                 cores_1_operands_rData_closes;
  wire                cores_1_operands_s2mPipe_m2sPipe_valid;
  wire                cores_1_operands_s2mPipe_m2sPipe_ready;
  wire       [63:0]   cores_1_operands_s2mPipe_m2sPipe_payload_word;
  wire                cores_1_operands_s2mPipe_m2sPipe_payload_closes;
  reg                 cores_1_operands_s2mPipe_rValid;
  reg        [63:0]   cores_1_operands_s2mPipe_rData_word;
  reg                 cores_1_operands_s2mPipe_rData_closes;
  wire                io_cores_1_results_s2mPipe_valid;
  reg                 io_cores_1_results_s2mPipe_ready;
  wire       [63:0]   io_cores_1_results_s2mPipe_payload;
  reg                 io_cores_1_results_rValidN;
  reg        [63:0]   io_cores_1_results_rData;
  wire                io_cores_1_results_s2mPipe_m2sPipe_valid;
  wire                io_cores_1_results_s2mPipe_m2sPipe_ready;
  wire       [63:0]   io_cores_1_results_s2mPipe_m2sPipe_payload;
  reg                 io_cores_1_results_s2mPipe_rValid;
  reg        [63:0]   io_cores_1_results_s2mPipe_rData;
  reg                 cores_2_job_valid_regNext;
  reg        [3:0]    cores_2_job_payload_regNext_kind;
  reg        [15:0]   cores_2_job_payload_regNext_r;
  reg        [15:0]   cores_2_job_payload_regNext_d;
  reg        [15:0]   cores_2_job_payload_regNext_t;
  reg        [25:0]   cores_2_job_payload_regNext_slope;
  reg        [37:0]   cores_2_job_payload_regNext_offset;
  reg        [3:0]    cores_2_job_payload_regNext_margin;
  reg                 cores_2_job_payload_regNext_batch;
  reg                 io_cores_2_job_ready_regNext;
  wire                cores_2_operands_s2mPipe_valid;
  reg                 cores_2_operands_s2mPipe_ready;
  wire       [63:0]   cores_2_operands_s2mPipe_payload_word;
  wire                cores_2_operands_s2mPipe_payload_closes;
  reg                 cores_2_operands_rValidN;
  reg        [63:0]   cores_2_operands_rData_word;
  reg                 cores_2_operands_rData_closes;
  wire                cores_2_operands_s2mPipe_m2sPipe_valid;
  wire                cores_2_operands_s2mPipe_m2sPipe_ready;
  wire       [63:0]   cores_2_operands_s2mPipe_m2sPipe_payload_word;
  wire                cores_2_operands_s2mPipe_m2sPipe_payload_closes;
  reg                 cores_2_operands_s2mPipe_rValid;
  reg        [63:0]   cores_2_operands_s2mPipe_rData_word;
  reg                 cores_2_operands_s2mPipe_rData_closes;
  wire                io_cores_2_results_s2mPipe_valid;
  reg                 io_cores_2_results_s2mPipe_ready;
  wire       [63:0]   io_cores_2_results_s2mPipe_payload;
  reg                 io_cores_2_results_rValidN;
  reg        [63:0]   io_cores_2_results_rData;
  wire                io_cores_2_results_s2mPipe_m2sPipe_valid;
  wire                io_cores_2_results_s2mPipe_m2sPipe_ready;
  wire       [63:0]   io_cores_2_results_s2mPipe_m2sPipe_payload;
  reg                 io_cores_2_results_s2mPipe_rValid;
  reg        [63:0]   io_cores_2_results_s2mPipe_rData;
  reg                 cores_3_job_valid_regNext;
  reg        [3:0]    cores_3_job_payload_regNext_kind;
  reg        [15:0]   cores_3_job_payload_regNext_r;
  reg        [15:0]   cores_3_job_payload_regNext_d;
  reg        [15:0]   cores_3_job_payload_regNext_t;
  reg        [25:0]   cores_3_job_payload_regNext_slope;
  reg        [37:0]   cores_3_job_payload_regNext_offset;
  reg        [3:0]    cores_3_job_payload_regNext_margin;
  reg                 cores_3_job_payload_regNext_batch;
  reg                 io_cores_3_job_ready_regNext;
  wire                cores_3_operands_s2mPipe_valid;
  reg                 cores_3_operands_s2mPipe_ready;
  wire       [63:0]   cores_3_operands_s2mPipe_payload_word;
  wire                cores_3_operands_s2mPipe_payload_closes;
  reg                 cores_3_operands_rValidN;
  reg        [63:0]   cores_3_operands_rData_word;
  reg                 cores_3_operands_rData_closes;
  wire                cores_3_operands_s2mPipe_m2sPipe_valid;
  wire                cores_3_operands_s2mPipe_m2sPipe_ready;
  wire       [63:0]   cores_3_operands_s2mPipe_m2sPipe_payload_word;
  wire                cores_3_operands_s2mPipe_m2sPipe_payload_closes;
  reg                 cores_3_operands_s2mPipe_rValid;
  reg        [63:0]   cores_3_operands_s2mPipe_rData_word;
  reg                 cores_3_operands_s2mPipe_rData_closes;
  wire                io_cores_3_results_s2mPipe_valid;
  reg                 io_cores_3_results_s2mPipe_ready;
  wire       [63:0]   io_cores_3_results_s2mPipe_payload;
  reg                 io_cores_3_results_rValidN;
  reg        [63:0]   io_cores_3_results_rData;
  wire                io_cores_3_results_s2mPipe_m2sPipe_valid;
  wire                io_cores_3_results_s2mPipe_m2sPipe_ready;
  wire       [63:0]   io_cores_3_results_s2mPipe_m2sPipe_payload;
  reg                 io_cores_3_results_s2mPipe_rValid;
  reg        [63:0]   io_cores_3_results_s2mPipe_rData;
  reg                 cores_4_job_valid_regNext;
  reg        [3:0]    cores_4_job_payload_regNext_kind;
  reg        [15:0]   cores_4_job_payload_regNext_r;
  reg        [15:0]   cores_4_job_payload_regNext_d;
  reg        [15:0]   cores_4_job_payload_regNext_t;
  reg        [25:0]   cores_4_job_payload_regNext_slope;
  reg        [37:0]   cores_4_job_payload_regNext_offset;
  reg        [3:0]    cores_4_job_payload_regNext_margin;
  reg                 cores_4_job_payload_regNext_batch;
  reg                 io_cores_4_job_ready_regNext;
  wire                cores_4_operands_s2mPipe_valid;
  reg                 cores_4_operands_s2mPipe_ready;
  wire       [63:0]   cores_4_operands_s2mPipe_payload_word;
  wire                cores_4_operands_s2mPipe_payload_closes;
  reg                 cores_4_operands_rValidN;
  reg        [63:0]   cores_4_operands_rData_word;
  reg                 cores_4_operands_rData_closes;
  wire                cores_4_operands_s2mPipe_m2sPipe_valid;
  wire                cores_4_operands_s2mPipe_m2sPipe_ready;
  wire       [63:0]   cores_4_operands_s2mPipe_m2sPipe_payload_word;
  wire                cores_4_operands_s2mPipe_m2sPipe_payload_closes;
  reg                 cores_4_operands_s2mPipe_rValid;
  reg        [63:0]   cores_4_operands_s2mPipe_rData_word;
  reg                 cores_4_operands_s2mPipe_rData_closes;
  wire                io_cores_4_results_s2mPipe_valid;
  reg                 io_cores_4_results_s2mPipe_ready;
  wire       [63:0]   io_cores_4_results_s2mPipe_payload;
  reg                 io_cores_4_results_rValidN;
  reg        [63:0]   io_cores_4_results_rData;
  wire                io_cores_4_results_s2mPipe_m2sPipe_valid;
  wire                io_cores_4_results_s2mPipe_m2sPipe_ready;
  wire       [63:0]   io_cores_4_results_s2mPipe_m2sPipe_payload;
  reg                 io_cores_4_results_s2mPipe_rValid;
  reg        [63:0]   io_cores_4_results_s2mPipe_rData;
  reg                 cores_5_job_valid_regNext;
  reg        [3:0]    cores_5_job_payload_regNext_kind;
  reg        [15:0]   cores_5_job_payload_regNext_r;
  reg        [15:0]   cores_5_job_payload_regNext_d;
  reg        [15:0]   cores_5_job_payload_regNext_t;
  reg        [25:0]   cores_5_job_payload_regNext_slope;
  reg        [37:0]   cores_5_job_payload_regNext_offset;
  reg        [3:0]    cores_5_job_payload_regNext_margin;
  reg                 cores_5_job_payload_regNext_batch;
  reg                 io_cores_5_job_ready_regNext;
  wire                cores_5_operands_s2mPipe_valid;
  reg                 cores_5_operands_s2mPipe_ready;
  wire       [63:0]   cores_5_operands_s2mPipe_payload_word;
  wire                cores_5_operands_s2mPipe_payload_closes;
  reg                 cores_5_operands_rValidN;
  reg        [63:0]   cores_5_operands_rData_word;
  reg                 cores_5_operands_rData_closes;
  wire                cores_5_operands_s2mPipe_m2sPipe_valid;
  wire                cores_5_operands_s2mPipe_m2sPipe_ready;
  wire       [63:0]   cores_5_operands_s2mPipe_m2sPipe_payload_word;
  wire                cores_5_operands_s2mPipe_m2sPipe_payload_closes;
  reg                 cores_5_operands_s2mPipe_rValid;
  reg        [63:0]   cores_5_operands_s2mPipe_rData_word;
  reg                 cores_5_operands_s2mPipe_rData_closes;
  wire                io_cores_5_results_s2mPipe_valid;
  reg                 io_cores_5_results_s2mPipe_ready;
  wire       [63:0]   io_cores_5_results_s2mPipe_payload;
  reg                 io_cores_5_results_rValidN;
  reg        [63:0]   io_cores_5_results_rData;
  wire                io_cores_5_results_s2mPipe_m2sPipe_valid;
  wire                io_cores_5_results_s2mPipe_m2sPipe_ready;
  wire       [63:0]   io_cores_5_results_s2mPipe_m2sPipe_payload;
  reg                 io_cores_5_results_s2mPipe_rValid;
  reg        [63:0]   io_cores_5_results_s2mPipe_rData;
  wire       [5:0]    free;
  wire       [5:0]    _zz_fed;
  reg        [5:0]    fed;
  wire       [5:0]    _zz_next;
  wire       [11:0]   _zz_next_1;
  wire       [11:0]   _zz_next_2;
  reg        [5:0]    next_1;
  reg                 grouper_open;
  reg                 grouper_joins;
  reg                 grouper_closing_valid;
  wire                grouper_closing_ready;
  reg                 grouper_grouping_isOpen;
  reg        [3:0]    grouper_grouping_first_kind;
  reg        [15:0]   grouper_grouping_first_r;
  reg        [15:0]   grouper_grouping_first_d;
  reg        [15:0]   grouper_grouping_first_t;
  reg        [25:0]   grouper_grouping_first_slope;
  reg        [37:0]   grouper_grouping_first_offset;
  reg        [3:0]    grouper_grouping_first_margin;
  reg                 grouper_grouping_first_batch;
  reg        [2:0]    grouper_grouping_size;
  wire                grouper_grouping_isKey;
  reg                 grouper_grouping_fits;
  wire                grouper_grouping_batchGoesOn;
  wire                readers_job_accepted_fire;
  wire                grouper_closing_fire;
  wire                starts;
  wire                operands_valid;
  wire                operands_ready;
  wire       [63:0]   operands_payload_word;
  wire                operands_payload_closes;
  reg        [0:0]    ticket_bank;
  reg        [12:0]   ticket_start;
  reg        [63:0]   ticket_tag;
  reg        [7:0]    ticket_kind;
  reg        [7:0]    ticket_status;
  reg        [15:0]   ticket_length;
  reg                 _zz_io_start_valid;
  reg                 _zz_io_start_valid_1;
  reg                 _zz_io_start_valid_2;
  reg                 _zz_io_start_valid_3;
  reg                 _zz_io_start_valid_4;
  reg                 _zz_io_start_valid_5;
  wire       [0:0]    refusal_ticket_bank;
  wire       [12:0]   refusal_ticket_start;
  wire       [63:0]   refusal_ticket_tag;
  wire       [7:0]    refusal_ticket_kind;
  wire       [7:0]    refusal_ticket_status;
  wire       [15:0]   refusal_ticket_length;
  wire       [31:0]   refusal_cycles;
  wire                reports_6_valid;
  wire                reports_6_ready;
  wire       [0:0]    reports_6_payload_ticket_bank;
  wire       [12:0]   reports_6_payload_ticket_start;
  wire       [63:0]   reports_6_payload_ticket_tag;
  wire       [7:0]    reports_6_payload_ticket_kind;
  wire       [7:0]    reports_6_payload_ticket_status;
  wire       [15:0]   reports_6_payload_ticket_length;
  wire       [31:0]   reports_6_payload_cycles;
  reg        [6:0]    turn_chosen;
  reg        [6:0]    turn_latest;
  reg        [6:0]    turn_waiting;
  wire       [6:0]    _zz_turn_next;
  wire       [13:0]   _zz_turn_next_1;
  wire       [13:0]   _zz_turn_next_2;
  reg        [6:0]    turn_next;
  reg                 turn_taken;
  reg                 _zz_io_report_valid;
  wire       [141:0]  _zz_io_report_payload_cycles;
  wire       [109:0]  _zz_io_report_payload_ticket_bank;
  reg        [0:0]    _zz_io_report_payload_ticket_bank_1;
  reg        [12:0]   _zz_io_report_payload_ticket_start;
  reg        [63:0]   _zz_io_report_payload_ticket_tag;
  reg        [7:0]    _zz_io_report_payload_ticket_kind;
  reg        [7:0]    _zz_io_report_payload_ticket_status;
  reg        [15:0]   _zz_io_report_payload_ticket_length;
  reg        [31:0]   _zz_io_report_payload_cycles_1;
  reg        [5:0]    collected;
  wire       [5:0]    _zz_io_payload_payload;
  wire                writer_io_report_fire;
  reg                 writer_io_report_fire_regNext;
  `ifndef SYNTHESIS
  reg [79:0] io_cores_0_job_payload_kind_string;
  reg [79:0] io_cores_1_job_payload_kind_string;
  reg [79:0] io_cores_2_job_payload_kind_string;
  reg [79:0] io_cores_3_job_payload_kind_string;
  reg [79:0] io_cores_4_job_payload_kind_string;
  reg [79:0] io_cores_5_job_payload_kind_string;
  reg [79:0] readers_job_accepted_payload_kind_string;
  reg [79:0] cores_0_job_payload_kind_string;
  reg [79:0] cores_1_job_payload_kind_string;
  reg [79:0] cores_2_job_payload_kind_string;
  reg [79:0] cores_3_job_payload_kind_string;
  reg [79:0] cores_4_job_payload_kind_string;
  reg [79:0] cores_5_job_payload_kind_string;
  reg [79:0] cores_0_job_payload_regNext_kind_string;
  reg [79:0] cores_1_job_payload_regNext_kind_string;
  reg [79:0] cores_2_job_payload_regNext_kind_string;
  reg [79:0] cores_3_job_payload_regNext_kind_string;
  reg [79:0] cores_4_job_payload_regNext_kind_string;
  reg [79:0] cores_5_job_payload_regNext_kind_string;
  reg [79:0] grouper_grouping_first_kind_string;
  `endif


  assign _zz__zz_next_2 = (_zz_next_1 - _zz__zz_next_2_1);
  assign _zz__zz_next_2_2 = {fed[4 : 0],fed[5 : 5]};
  assign _zz__zz_next_2_1 = {6'd0, _zz__zz_next_2_2};
  assign _zz__zz_turn_next_2 = (_zz_turn_next_1 - _zz__zz_turn_next_2_1);
  assign _zz__zz_turn_next_2_2 = {turn_latest[5 : 0],turn_latest[6 : 6]};
  assign _zz__zz_turn_next_2_1 = {7'd0, _zz__zz_turn_next_2_2};
  assign _zz__zz_io_report_payload_cycles = turn_chosen[0];
  assign _zz__zz_io_report_payload_cycles_1 = {ports_0_io_report_payload_cycles,{_zz__zz_io_report_payload_cycles_2,_zz__zz_io_report_payload_cycles_3}};
  assign _zz__zz_io_report_payload_cycles_8 = 142'h0;
  assign _zz__zz_io_report_payload_cycles_9 = turn_chosen[1];
  assign _zz__zz_io_report_payload_cycles_10 = {ports_1_io_report_payload_cycles,{_zz__zz_io_report_payload_cycles_11,_zz__zz_io_report_payload_cycles_12}};
  assign _zz__zz_io_report_payload_cycles_17 = 142'h0;
  assign _zz__zz_io_report_payload_cycles_18 = turn_chosen[2];
  assign _zz__zz_io_report_payload_cycles_19 = {ports_2_io_report_payload_cycles,{_zz__zz_io_report_payload_cycles_20,_zz__zz_io_report_payload_cycles_21}};
  assign _zz__zz_io_report_payload_cycles_26 = 142'h0;
  assign _zz__zz_io_report_payload_cycles_27 = turn_chosen[3];
  assign _zz__zz_io_report_payload_cycles_28 = {ports_3_io_report_payload_cycles,{_zz__zz_io_report_payload_cycles_29,_zz__zz_io_report_payload_cycles_30}};
  assign _zz__zz_io_report_payload_cycles_35 = 142'h0;
  assign _zz__zz_io_report_payload_cycles_36 = turn_chosen[4];
  assign _zz__zz_io_report_payload_cycles_37 = {ports_4_io_report_payload_cycles,{_zz__zz_io_report_payload_cycles_38,_zz__zz_io_report_payload_cycles_39}};
  assign _zz__zz_io_report_payload_cycles_44 = 142'h0;
  assign _zz__zz_io_report_payload_cycles_45 = turn_chosen[5];
  assign _zz__zz_io_report_payload_cycles_46 = {ports_5_io_report_payload_cycles,{_zz__zz_io_report_payload_cycles_47,_zz__zz_io_report_payload_cycles_48}};
  assign _zz__zz_io_report_payload_cycles_53 = 142'h0;
  assign _zz__zz_io_report_payload_cycles_54 = reports_6_payload_cycles;
  assign _zz__zz_io_report_payload_cycles_55 = {reports_6_payload_ticket_length,{_zz__zz_io_report_payload_cycles_56,_zz__zz_io_report_payload_cycles_57}};
  assign _zz__zz_io_report_payload_cycles_2 = ports_0_io_report_payload_ticket_length;
  assign _zz__zz_io_report_payload_cycles_3 = {ports_0_io_report_payload_ticket_status,{_zz__zz_io_report_payload_cycles_4,_zz__zz_io_report_payload_cycles_5}};
  assign _zz__zz_io_report_payload_cycles_11 = ports_1_io_report_payload_ticket_length;
  assign _zz__zz_io_report_payload_cycles_12 = {ports_1_io_report_payload_ticket_status,{_zz__zz_io_report_payload_cycles_13,_zz__zz_io_report_payload_cycles_14}};
  assign _zz__zz_io_report_payload_cycles_20 = ports_2_io_report_payload_ticket_length;
  assign _zz__zz_io_report_payload_cycles_21 = {ports_2_io_report_payload_ticket_status,{_zz__zz_io_report_payload_cycles_22,_zz__zz_io_report_payload_cycles_23}};
  assign _zz__zz_io_report_payload_cycles_29 = ports_3_io_report_payload_ticket_length;
  assign _zz__zz_io_report_payload_cycles_30 = {ports_3_io_report_payload_ticket_status,{_zz__zz_io_report_payload_cycles_31,_zz__zz_io_report_payload_cycles_32}};
  assign _zz__zz_io_report_payload_cycles_38 = ports_4_io_report_payload_ticket_length;
  assign _zz__zz_io_report_payload_cycles_39 = {ports_4_io_report_payload_ticket_status,{_zz__zz_io_report_payload_cycles_40,_zz__zz_io_report_payload_cycles_41}};
  assign _zz__zz_io_report_payload_cycles_47 = ports_5_io_report_payload_ticket_length;
  assign _zz__zz_io_report_payload_cycles_48 = {ports_5_io_report_payload_ticket_status,{_zz__zz_io_report_payload_cycles_49,_zz__zz_io_report_payload_cycles_50}};
  assign _zz__zz_io_report_payload_cycles_56 = reports_6_payload_ticket_status;
  assign _zz__zz_io_report_payload_cycles_57 = {reports_6_payload_ticket_kind,{_zz__zz_io_report_payload_cycles_58,_zz__zz_io_report_payload_cycles_59}};
  assign _zz__zz_io_report_payload_cycles_4 = ports_0_io_report_payload_ticket_kind;
  assign _zz__zz_io_report_payload_cycles_5 = {ports_0_io_report_payload_ticket_tag,{_zz__zz_io_report_payload_cycles_6,_zz__zz_io_report_payload_cycles_7}};
  assign _zz__zz_io_report_payload_cycles_13 = ports_1_io_report_payload_ticket_kind;
  assign _zz__zz_io_report_payload_cycles_14 = {ports_1_io_report_payload_ticket_tag,{_zz__zz_io_report_payload_cycles_15,_zz__zz_io_report_payload_cycles_16}};
  assign _zz__zz_io_report_payload_cycles_22 = ports_2_io_report_payload_ticket_kind;
  assign _zz__zz_io_report_payload_cycles_23 = {ports_2_io_report_payload_ticket_tag,{_zz__zz_io_report_payload_cycles_24,_zz__zz_io_report_payload_cycles_25}};
  assign _zz__zz_io_report_payload_cycles_31 = ports_3_io_report_payload_ticket_kind;
  assign _zz__zz_io_report_payload_cycles_32 = {ports_3_io_report_payload_ticket_tag,{_zz__zz_io_report_payload_cycles_33,_zz__zz_io_report_payload_cycles_34}};
  assign _zz__zz_io_report_payload_cycles_40 = ports_4_io_report_payload_ticket_kind;
  assign _zz__zz_io_report_payload_cycles_41 = {ports_4_io_report_payload_ticket_tag,{_zz__zz_io_report_payload_cycles_42,_zz__zz_io_report_payload_cycles_43}};
  assign _zz__zz_io_report_payload_cycles_49 = ports_5_io_report_payload_ticket_kind;
  assign _zz__zz_io_report_payload_cycles_50 = {ports_5_io_report_payload_ticket_tag,{_zz__zz_io_report_payload_cycles_51,_zz__zz_io_report_payload_cycles_52}};
  assign _zz__zz_io_report_payload_cycles_58 = reports_6_payload_ticket_tag;
  assign _zz__zz_io_report_payload_cycles_59 = {reports_6_payload_ticket_start,reports_6_payload_ticket_bank};
  assign _zz__zz_io_report_payload_cycles_6 = ports_0_io_report_payload_ticket_start;
  assign _zz__zz_io_report_payload_cycles_7 = ports_0_io_report_payload_ticket_bank;
  assign _zz__zz_io_report_payload_cycles_15 = ports_1_io_report_payload_ticket_start;
  assign _zz__zz_io_report_payload_cycles_16 = ports_1_io_report_payload_ticket_bank;
  assign _zz__zz_io_report_payload_cycles_24 = ports_2_io_report_payload_ticket_start;
  assign _zz__zz_io_report_payload_cycles_25 = ports_2_io_report_payload_ticket_bank;
  assign _zz__zz_io_report_payload_cycles_33 = ports_3_io_report_payload_ticket_start;
  assign _zz__zz_io_report_payload_cycles_34 = ports_3_io_report_payload_ticket_bank;
  assign _zz__zz_io_report_payload_cycles_42 = ports_4_io_report_payload_ticket_start;
  assign _zz__zz_io_report_payload_cycles_43 = ports_4_io_report_payload_ticket_bank;
  assign _zz__zz_io_report_payload_cycles_51 = ports_5_io_report_payload_ticket_start;
  assign _zz__zz_io_report_payload_cycles_52 = ports_5_io_report_payload_ticket_bank;
  Scheduler scheduler_1 (
    .io_batches_valid               (io_batches_valid                               ), //i
    .io_batches_payload_bank        (io_batches_payload_bank                        ), //i
    .io_batches_payload_jobs        (io_batches_payload_jobs[7:0]                   ), //i
    .io_batches_payload_jobLines    (io_batches_payload_jobLines[9:0]               ), //i
    .io_batches_payload_resultLines (io_batches_payload_resultLines[9:0]            ), //i
    .io_slots_valid                 (scheduler_1_io_slots_valid                     ), //o
    .io_slots_ready                 (readers_all_0_io_slots_ready                   ), //i
    .io_slots_payload_bank          (scheduler_1_io_slots_payload_bank              ), //o
    .io_slots_payload_job_start     (scheduler_1_io_slots_payload_job_start[12:0]   ), //o
    .io_slots_payload_job_words     (scheduler_1_io_slots_payload_job_words[12:0]   ), //o
    .io_slots_payload_result_start  (scheduler_1_io_slots_payload_result_start[12:0]), //o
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
    .io_slots_payload_job_start     (scheduler_1_io_slots_payload_job_start[12:0]      ), //i
    .io_slots_payload_job_words     (scheduler_1_io_slots_payload_job_words[12:0]      ), //i
    .io_slots_payload_result_start  (scheduler_1_io_slots_payload_result_start[12:0]   ), //i
    .io_slots_payload_result_words  (scheduler_1_io_slots_payload_result_words[12:0]   ), //i
    .io_reads_0_enable              (readers_all_0_io_reads_0_enable                   ), //o
    .io_reads_0_row                 (readers_all_0_io_reads_0_row[11:0]                ), //o
    .io_reads_0_data                (io_jobReads_0_0_data[127:0]                       ), //i
    .io_reads_1_enable              (readers_all_0_io_reads_1_enable                   ), //o
    .io_reads_1_row                 (readers_all_0_io_reads_1_row[11:0]                ), //o
    .io_reads_1_data                (io_jobReads_0_1_data[127:0]                       ), //i
    .io_job_ticket_bank             (readers_all_0_io_job_ticket_bank                  ), //o
    .io_job_ticket_start            (readers_all_0_io_job_ticket_start[12:0]           ), //o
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
    .io_job_accepted_payload_margin (readers_all_0_io_job_accepted_payload_margin[3:0] ), //o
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
    .io_start_payload_start          (ticket_start[12:0]                           ), //i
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
    .io_report_payload_ticket_start  (ports_0_io_report_payload_ticket_start[12:0] ), //o
    .io_report_payload_ticket_tag    (ports_0_io_report_payload_ticket_tag[63:0]   ), //o
    .io_report_payload_ticket_kind   (ports_0_io_report_payload_ticket_kind[7:0]   ), //o
    .io_report_payload_ticket_status (ports_0_io_report_payload_ticket_status[7:0] ), //o
    .io_report_payload_ticket_length (ports_0_io_report_payload_ticket_length[15:0]), //o
    .io_report_payload_cycles        (ports_0_io_report_payload_cycles[31:0]       ), //o
    .io_inUse                        (ports_0_io_inUse[1:0]                        ), //o
    .clk                             (clk                                          ), //i
    .softReset_asserted              (softReset_asserted                           )  //i
  );
  CorePort ports_1 (
    .io_start_valid                  (_zz_io_start_valid_1                         ), //i
    .io_start_payload_bank           (ticket_bank                                  ), //i
    .io_start_payload_start          (ticket_start[12:0]                           ), //i
    .io_start_payload_tag            (ticket_tag[63:0]                             ), //i
    .io_start_payload_kind           (ticket_kind[7:0]                             ), //i
    .io_start_payload_status         (ticket_status[7:0]                           ), //i
    .io_start_payload_length         (ticket_length[15:0]                          ), //i
    .io_coreClean                    (cores_1_job_ready                            ), //i
    .io_coreHasResults               (cores_1_results_valid                        ), //i
    .io_free                         (ports_1_io_free                              ), //o
    .io_report_valid                 (ports_1_io_report_valid                      ), //o
    .io_report_ready                 (ports_1_io_report_ready                      ), //i
    .io_report_payload_ticket_bank   (ports_1_io_report_payload_ticket_bank        ), //o
    .io_report_payload_ticket_start  (ports_1_io_report_payload_ticket_start[12:0] ), //o
    .io_report_payload_ticket_tag    (ports_1_io_report_payload_ticket_tag[63:0]   ), //o
    .io_report_payload_ticket_kind   (ports_1_io_report_payload_ticket_kind[7:0]   ), //o
    .io_report_payload_ticket_status (ports_1_io_report_payload_ticket_status[7:0] ), //o
    .io_report_payload_ticket_length (ports_1_io_report_payload_ticket_length[15:0]), //o
    .io_report_payload_cycles        (ports_1_io_report_payload_cycles[31:0]       ), //o
    .io_inUse                        (ports_1_io_inUse[1:0]                        ), //o
    .clk                             (clk                                          ), //i
    .softReset_asserted              (softReset_asserted                           )  //i
  );
  CorePort ports_2 (
    .io_start_valid                  (_zz_io_start_valid_2                         ), //i
    .io_start_payload_bank           (ticket_bank                                  ), //i
    .io_start_payload_start          (ticket_start[12:0]                           ), //i
    .io_start_payload_tag            (ticket_tag[63:0]                             ), //i
    .io_start_payload_kind           (ticket_kind[7:0]                             ), //i
    .io_start_payload_status         (ticket_status[7:0]                           ), //i
    .io_start_payload_length         (ticket_length[15:0]                          ), //i
    .io_coreClean                    (cores_2_job_ready                            ), //i
    .io_coreHasResults               (cores_2_results_valid                        ), //i
    .io_free                         (ports_2_io_free                              ), //o
    .io_report_valid                 (ports_2_io_report_valid                      ), //o
    .io_report_ready                 (ports_2_io_report_ready                      ), //i
    .io_report_payload_ticket_bank   (ports_2_io_report_payload_ticket_bank        ), //o
    .io_report_payload_ticket_start  (ports_2_io_report_payload_ticket_start[12:0] ), //o
    .io_report_payload_ticket_tag    (ports_2_io_report_payload_ticket_tag[63:0]   ), //o
    .io_report_payload_ticket_kind   (ports_2_io_report_payload_ticket_kind[7:0]   ), //o
    .io_report_payload_ticket_status (ports_2_io_report_payload_ticket_status[7:0] ), //o
    .io_report_payload_ticket_length (ports_2_io_report_payload_ticket_length[15:0]), //o
    .io_report_payload_cycles        (ports_2_io_report_payload_cycles[31:0]       ), //o
    .io_inUse                        (ports_2_io_inUse[1:0]                        ), //o
    .clk                             (clk                                          ), //i
    .softReset_asserted              (softReset_asserted                           )  //i
  );
  CorePort ports_3 (
    .io_start_valid                  (_zz_io_start_valid_3                         ), //i
    .io_start_payload_bank           (ticket_bank                                  ), //i
    .io_start_payload_start          (ticket_start[12:0]                           ), //i
    .io_start_payload_tag            (ticket_tag[63:0]                             ), //i
    .io_start_payload_kind           (ticket_kind[7:0]                             ), //i
    .io_start_payload_status         (ticket_status[7:0]                           ), //i
    .io_start_payload_length         (ticket_length[15:0]                          ), //i
    .io_coreClean                    (cores_3_job_ready                            ), //i
    .io_coreHasResults               (cores_3_results_valid                        ), //i
    .io_free                         (ports_3_io_free                              ), //o
    .io_report_valid                 (ports_3_io_report_valid                      ), //o
    .io_report_ready                 (ports_3_io_report_ready                      ), //i
    .io_report_payload_ticket_bank   (ports_3_io_report_payload_ticket_bank        ), //o
    .io_report_payload_ticket_start  (ports_3_io_report_payload_ticket_start[12:0] ), //o
    .io_report_payload_ticket_tag    (ports_3_io_report_payload_ticket_tag[63:0]   ), //o
    .io_report_payload_ticket_kind   (ports_3_io_report_payload_ticket_kind[7:0]   ), //o
    .io_report_payload_ticket_status (ports_3_io_report_payload_ticket_status[7:0] ), //o
    .io_report_payload_ticket_length (ports_3_io_report_payload_ticket_length[15:0]), //o
    .io_report_payload_cycles        (ports_3_io_report_payload_cycles[31:0]       ), //o
    .io_inUse                        (ports_3_io_inUse[1:0]                        ), //o
    .clk                             (clk                                          ), //i
    .softReset_asserted              (softReset_asserted                           )  //i
  );
  CorePort ports_4 (
    .io_start_valid                  (_zz_io_start_valid_4                         ), //i
    .io_start_payload_bank           (ticket_bank                                  ), //i
    .io_start_payload_start          (ticket_start[12:0]                           ), //i
    .io_start_payload_tag            (ticket_tag[63:0]                             ), //i
    .io_start_payload_kind           (ticket_kind[7:0]                             ), //i
    .io_start_payload_status         (ticket_status[7:0]                           ), //i
    .io_start_payload_length         (ticket_length[15:0]                          ), //i
    .io_coreClean                    (cores_4_job_ready                            ), //i
    .io_coreHasResults               (cores_4_results_valid                        ), //i
    .io_free                         (ports_4_io_free                              ), //o
    .io_report_valid                 (ports_4_io_report_valid                      ), //o
    .io_report_ready                 (ports_4_io_report_ready                      ), //i
    .io_report_payload_ticket_bank   (ports_4_io_report_payload_ticket_bank        ), //o
    .io_report_payload_ticket_start  (ports_4_io_report_payload_ticket_start[12:0] ), //o
    .io_report_payload_ticket_tag    (ports_4_io_report_payload_ticket_tag[63:0]   ), //o
    .io_report_payload_ticket_kind   (ports_4_io_report_payload_ticket_kind[7:0]   ), //o
    .io_report_payload_ticket_status (ports_4_io_report_payload_ticket_status[7:0] ), //o
    .io_report_payload_ticket_length (ports_4_io_report_payload_ticket_length[15:0]), //o
    .io_report_payload_cycles        (ports_4_io_report_payload_cycles[31:0]       ), //o
    .io_inUse                        (ports_4_io_inUse[1:0]                        ), //o
    .clk                             (clk                                          ), //i
    .softReset_asserted              (softReset_asserted                           )  //i
  );
  CorePort ports_5 (
    .io_start_valid                  (_zz_io_start_valid_5                         ), //i
    .io_start_payload_bank           (ticket_bank                                  ), //i
    .io_start_payload_start          (ticket_start[12:0]                           ), //i
    .io_start_payload_tag            (ticket_tag[63:0]                             ), //i
    .io_start_payload_kind           (ticket_kind[7:0]                             ), //i
    .io_start_payload_status         (ticket_status[7:0]                           ), //i
    .io_start_payload_length         (ticket_length[15:0]                          ), //i
    .io_coreClean                    (cores_5_job_ready                            ), //i
    .io_coreHasResults               (cores_5_results_valid                        ), //i
    .io_free                         (ports_5_io_free                              ), //o
    .io_report_valid                 (ports_5_io_report_valid                      ), //o
    .io_report_ready                 (ports_5_io_report_ready                      ), //i
    .io_report_payload_ticket_bank   (ports_5_io_report_payload_ticket_bank        ), //o
    .io_report_payload_ticket_start  (ports_5_io_report_payload_ticket_start[12:0] ), //o
    .io_report_payload_ticket_tag    (ports_5_io_report_payload_ticket_tag[63:0]   ), //o
    .io_report_payload_ticket_kind   (ports_5_io_report_payload_ticket_kind[7:0]   ), //o
    .io_report_payload_ticket_status (ports_5_io_report_payload_ticket_status[7:0] ), //o
    .io_report_payload_ticket_length (ports_5_io_report_payload_ticket_length[15:0]), //o
    .io_report_payload_cycles        (ports_5_io_report_payload_cycles[31:0]       ), //o
    .io_inUse                        (ports_5_io_inUse[1:0]                        ), //o
    .clk                             (clk                                          ), //i
    .softReset_asserted              (softReset_asserted                           )  //i
  );
  ResultWriter writer (
    .io_report_valid                 (_zz_io_report_valid                      ), //i
    .io_report_ready                 (writer_io_report_ready                   ), //o
    .io_report_payload_ticket_bank   (_zz_io_report_payload_ticket_bank_1      ), //i
    .io_report_payload_ticket_start  (_zz_io_report_payload_ticket_start[12:0] ), //i
    .io_report_payload_ticket_tag    (_zz_io_report_payload_ticket_tag[63:0]   ), //i
    .io_report_payload_ticket_kind   (_zz_io_report_payload_ticket_kind[7:0]   ), //i
    .io_report_payload_ticket_status (_zz_io_report_payload_ticket_status[7:0] ), //i
    .io_report_payload_ticket_length (_zz_io_report_payload_ticket_length[15:0]), //i
    .io_report_payload_cycles        (_zz_io_report_payload_cycles_1[31:0]     ), //i
    .io_payload_valid                (writer_io_payload_valid                  ), //i
    .io_payload_ready                (writer_io_payload_ready                  ), //o
    .io_payload_payload              (writer_io_payload_payload[63:0]          ), //i
    .io_writes_0_valid               (writer_io_writes_0_valid                 ), //o
    .io_writes_0_payload_row         (writer_io_writes_0_payload_row[11:0]     ), //o
    .io_writes_0_payload_data        (writer_io_writes_0_payload_data[127:0]   ), //o
    .io_writes_0_payload_mask        (writer_io_writes_0_payload_mask[1:0]     ), //o
    .io_writes_1_valid               (writer_io_writes_1_valid                 ), //o
    .io_writes_1_payload_row         (writer_io_writes_1_payload_row[11:0]     ), //o
    .io_writes_1_payload_data        (writer_io_writes_1_payload_data[127:0]   ), //o
    .io_writes_1_payload_mask        (writer_io_writes_1_payload_mask[1:0]     ), //o
    .clk                             (clk                                      ), //i
    .softReset_asserted              (softReset_asserted                       )  //i
  );
  Relay _zz_io_payload_payload_relay (
    .input_1            (_zz_io_payload_payload_relay_input_1[5:0] ), //i
    .output_1           (_zz_io_payload_payload_relay_output_1[5:0]), //o
    .clk                (clk                                       ), //i
    .softReset_asserted (softReset_asserted                        )  //i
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
    case(io_cores_1_job_payload_kind)
      JobKind_Invert : io_cores_1_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_1_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_1_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_1_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_1_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_1_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_1_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_1_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_1_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_1_job_payload_kind_string = "PublicKey ";
      default : io_cores_1_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_cores_2_job_payload_kind)
      JobKind_Invert : io_cores_2_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_2_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_2_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_2_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_2_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_2_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_2_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_2_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_2_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_2_job_payload_kind_string = "PublicKey ";
      default : io_cores_2_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_cores_3_job_payload_kind)
      JobKind_Invert : io_cores_3_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_3_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_3_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_3_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_3_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_3_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_3_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_3_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_3_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_3_job_payload_kind_string = "PublicKey ";
      default : io_cores_3_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_cores_4_job_payload_kind)
      JobKind_Invert : io_cores_4_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_4_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_4_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_4_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_4_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_4_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_4_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_4_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_4_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_4_job_payload_kind_string = "PublicKey ";
      default : io_cores_4_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(io_cores_5_job_payload_kind)
      JobKind_Invert : io_cores_5_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : io_cores_5_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : io_cores_5_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : io_cores_5_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : io_cores_5_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : io_cores_5_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : io_cores_5_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : io_cores_5_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : io_cores_5_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : io_cores_5_job_payload_kind_string = "PublicKey ";
      default : io_cores_5_job_payload_kind_string = "??????????";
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
    case(cores_1_job_payload_kind)
      JobKind_Invert : cores_1_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : cores_1_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : cores_1_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : cores_1_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : cores_1_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : cores_1_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_1_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_1_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_1_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_1_job_payload_kind_string = "PublicKey ";
      default : cores_1_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_2_job_payload_kind)
      JobKind_Invert : cores_2_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : cores_2_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : cores_2_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : cores_2_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : cores_2_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : cores_2_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_2_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_2_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_2_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_2_job_payload_kind_string = "PublicKey ";
      default : cores_2_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_3_job_payload_kind)
      JobKind_Invert : cores_3_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : cores_3_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : cores_3_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : cores_3_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : cores_3_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : cores_3_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_3_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_3_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_3_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_3_job_payload_kind_string = "PublicKey ";
      default : cores_3_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_4_job_payload_kind)
      JobKind_Invert : cores_4_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : cores_4_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : cores_4_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : cores_4_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : cores_4_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : cores_4_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_4_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_4_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_4_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_4_job_payload_kind_string = "PublicKey ";
      default : cores_4_job_payload_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_5_job_payload_kind)
      JobKind_Invert : cores_5_job_payload_kind_string = "Invert    ";
      JobKind_Multiply : cores_5_job_payload_kind_string = "Multiply  ";
      JobKind_Decode : cores_5_job_payload_kind_string = "Decode    ";
      JobKind_Keygen : cores_5_job_payload_kind_string = "Keygen    ";
      JobKind_Encaps : cores_5_job_payload_kind_string = "Encaps    ";
      JobKind_Decaps : cores_5_job_payload_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_5_job_payload_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_5_job_payload_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_5_job_payload_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_5_job_payload_kind_string = "PublicKey ";
      default : cores_5_job_payload_kind_string = "??????????";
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
  always @(*) begin
    case(cores_1_job_payload_regNext_kind)
      JobKind_Invert : cores_1_job_payload_regNext_kind_string = "Invert    ";
      JobKind_Multiply : cores_1_job_payload_regNext_kind_string = "Multiply  ";
      JobKind_Decode : cores_1_job_payload_regNext_kind_string = "Decode    ";
      JobKind_Keygen : cores_1_job_payload_regNext_kind_string = "Keygen    ";
      JobKind_Encaps : cores_1_job_payload_regNext_kind_string = "Encaps    ";
      JobKind_Decaps : cores_1_job_payload_regNext_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_1_job_payload_regNext_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_1_job_payload_regNext_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_1_job_payload_regNext_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_1_job_payload_regNext_kind_string = "PublicKey ";
      default : cores_1_job_payload_regNext_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_2_job_payload_regNext_kind)
      JobKind_Invert : cores_2_job_payload_regNext_kind_string = "Invert    ";
      JobKind_Multiply : cores_2_job_payload_regNext_kind_string = "Multiply  ";
      JobKind_Decode : cores_2_job_payload_regNext_kind_string = "Decode    ";
      JobKind_Keygen : cores_2_job_payload_regNext_kind_string = "Keygen    ";
      JobKind_Encaps : cores_2_job_payload_regNext_kind_string = "Encaps    ";
      JobKind_Decaps : cores_2_job_payload_regNext_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_2_job_payload_regNext_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_2_job_payload_regNext_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_2_job_payload_regNext_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_2_job_payload_regNext_kind_string = "PublicKey ";
      default : cores_2_job_payload_regNext_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_3_job_payload_regNext_kind)
      JobKind_Invert : cores_3_job_payload_regNext_kind_string = "Invert    ";
      JobKind_Multiply : cores_3_job_payload_regNext_kind_string = "Multiply  ";
      JobKind_Decode : cores_3_job_payload_regNext_kind_string = "Decode    ";
      JobKind_Keygen : cores_3_job_payload_regNext_kind_string = "Keygen    ";
      JobKind_Encaps : cores_3_job_payload_regNext_kind_string = "Encaps    ";
      JobKind_Decaps : cores_3_job_payload_regNext_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_3_job_payload_regNext_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_3_job_payload_regNext_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_3_job_payload_regNext_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_3_job_payload_regNext_kind_string = "PublicKey ";
      default : cores_3_job_payload_regNext_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_4_job_payload_regNext_kind)
      JobKind_Invert : cores_4_job_payload_regNext_kind_string = "Invert    ";
      JobKind_Multiply : cores_4_job_payload_regNext_kind_string = "Multiply  ";
      JobKind_Decode : cores_4_job_payload_regNext_kind_string = "Decode    ";
      JobKind_Keygen : cores_4_job_payload_regNext_kind_string = "Keygen    ";
      JobKind_Encaps : cores_4_job_payload_regNext_kind_string = "Encaps    ";
      JobKind_Decaps : cores_4_job_payload_regNext_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_4_job_payload_regNext_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_4_job_payload_regNext_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_4_job_payload_regNext_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_4_job_payload_regNext_kind_string = "PublicKey ";
      default : cores_4_job_payload_regNext_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(cores_5_job_payload_regNext_kind)
      JobKind_Invert : cores_5_job_payload_regNext_kind_string = "Invert    ";
      JobKind_Multiply : cores_5_job_payload_regNext_kind_string = "Multiply  ";
      JobKind_Decode : cores_5_job_payload_regNext_kind_string = "Decode    ";
      JobKind_Keygen : cores_5_job_payload_regNext_kind_string = "Keygen    ";
      JobKind_Encaps : cores_5_job_payload_regNext_kind_string = "Encaps    ";
      JobKind_Decaps : cores_5_job_payload_regNext_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : cores_5_job_payload_regNext_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : cores_5_job_payload_regNext_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : cores_5_job_payload_regNext_kind_string = "DecodeV5_2";
      JobKind_PublicKey : cores_5_job_payload_regNext_kind_string = "PublicKey ";
      default : cores_5_job_payload_regNext_kind_string = "??????????";
    endcase
  end
  always @(*) begin
    case(grouper_grouping_first_kind)
      JobKind_Invert : grouper_grouping_first_kind_string = "Invert    ";
      JobKind_Multiply : grouper_grouping_first_kind_string = "Multiply  ";
      JobKind_Decode : grouper_grouping_first_kind_string = "Decode    ";
      JobKind_Keygen : grouper_grouping_first_kind_string = "Keygen    ";
      JobKind_Encaps : grouper_grouping_first_kind_string = "Encaps    ";
      JobKind_Decaps : grouper_grouping_first_kind_string = "Decaps    ";
      JobKind_EncapsV5_2 : grouper_grouping_first_kind_string = "EncapsV5_2";
      JobKind_DecapsV5_2 : grouper_grouping_first_kind_string = "DecapsV5_2";
      JobKind_DecodeV5_2 : grouper_grouping_first_kind_string = "DecodeV5_2";
      JobKind_PublicKey : grouper_grouping_first_kind_string = "PublicKey ";
      default : grouper_grouping_first_kind_string = "??????????";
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
  assign readers_job_accepted_payload_margin = readers_all_0_io_job_accepted_payload_margin;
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
  assign io_cores_0_job_payload_margin = cores_0_job_payload_regNext_margin;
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
  assign io_cores_1_job_valid = cores_1_job_valid_regNext;
  assign io_cores_1_job_payload_kind = cores_1_job_payload_regNext_kind;
  assign io_cores_1_job_payload_r = cores_1_job_payload_regNext_r;
  assign io_cores_1_job_payload_d = cores_1_job_payload_regNext_d;
  assign io_cores_1_job_payload_t = cores_1_job_payload_regNext_t;
  assign io_cores_1_job_payload_slope = cores_1_job_payload_regNext_slope;
  assign io_cores_1_job_payload_offset = cores_1_job_payload_regNext_offset;
  assign io_cores_1_job_payload_margin = cores_1_job_payload_regNext_margin;
  assign io_cores_1_job_payload_batch = cores_1_job_payload_regNext_batch;
  assign cores_1_job_ready = io_cores_1_job_ready_regNext;
  assign cores_1_operands_ready = cores_1_operands_rValidN;
  assign cores_1_operands_s2mPipe_valid = (cores_1_operands_valid || (! cores_1_operands_rValidN));
  assign cores_1_operands_s2mPipe_payload_word = (cores_1_operands_rValidN ? cores_1_operands_payload_word : cores_1_operands_rData_word);
  assign cores_1_operands_s2mPipe_payload_closes = (cores_1_operands_rValidN ? cores_1_operands_payload_closes : cores_1_operands_rData_closes);
  always @(*) begin
    cores_1_operands_s2mPipe_ready = cores_1_operands_s2mPipe_m2sPipe_ready;
    if((! cores_1_operands_s2mPipe_m2sPipe_valid)) begin
      cores_1_operands_s2mPipe_ready = 1'b1;
    end
  end

  assign cores_1_operands_s2mPipe_m2sPipe_valid = cores_1_operands_s2mPipe_rValid;
  assign cores_1_operands_s2mPipe_m2sPipe_payload_word = cores_1_operands_s2mPipe_rData_word;
  assign cores_1_operands_s2mPipe_m2sPipe_payload_closes = cores_1_operands_s2mPipe_rData_closes;
  assign io_cores_1_operands_valid = cores_1_operands_s2mPipe_m2sPipe_valid;
  assign cores_1_operands_s2mPipe_m2sPipe_ready = io_cores_1_operands_ready;
  assign io_cores_1_operands_payload_word = cores_1_operands_s2mPipe_m2sPipe_payload_word;
  assign io_cores_1_operands_payload_closes = cores_1_operands_s2mPipe_m2sPipe_payload_closes;
  assign io_cores_1_results_ready = io_cores_1_results_rValidN;
  assign io_cores_1_results_s2mPipe_valid = (io_cores_1_results_valid || (! io_cores_1_results_rValidN));
  assign io_cores_1_results_s2mPipe_payload = (io_cores_1_results_rValidN ? io_cores_1_results_payload : io_cores_1_results_rData);
  always @(*) begin
    io_cores_1_results_s2mPipe_ready = io_cores_1_results_s2mPipe_m2sPipe_ready;
    if((! io_cores_1_results_s2mPipe_m2sPipe_valid)) begin
      io_cores_1_results_s2mPipe_ready = 1'b1;
    end
  end

  assign io_cores_1_results_s2mPipe_m2sPipe_valid = io_cores_1_results_s2mPipe_rValid;
  assign io_cores_1_results_s2mPipe_m2sPipe_payload = io_cores_1_results_s2mPipe_rData;
  assign cores_1_results_valid = io_cores_1_results_s2mPipe_m2sPipe_valid;
  assign io_cores_1_results_s2mPipe_m2sPipe_ready = cores_1_results_ready;
  assign cores_1_results_payload = io_cores_1_results_s2mPipe_m2sPipe_payload;
  assign io_cores_2_job_valid = cores_2_job_valid_regNext;
  assign io_cores_2_job_payload_kind = cores_2_job_payload_regNext_kind;
  assign io_cores_2_job_payload_r = cores_2_job_payload_regNext_r;
  assign io_cores_2_job_payload_d = cores_2_job_payload_regNext_d;
  assign io_cores_2_job_payload_t = cores_2_job_payload_regNext_t;
  assign io_cores_2_job_payload_slope = cores_2_job_payload_regNext_slope;
  assign io_cores_2_job_payload_offset = cores_2_job_payload_regNext_offset;
  assign io_cores_2_job_payload_margin = cores_2_job_payload_regNext_margin;
  assign io_cores_2_job_payload_batch = cores_2_job_payload_regNext_batch;
  assign cores_2_job_ready = io_cores_2_job_ready_regNext;
  assign cores_2_operands_ready = cores_2_operands_rValidN;
  assign cores_2_operands_s2mPipe_valid = (cores_2_operands_valid || (! cores_2_operands_rValidN));
  assign cores_2_operands_s2mPipe_payload_word = (cores_2_operands_rValidN ? cores_2_operands_payload_word : cores_2_operands_rData_word);
  assign cores_2_operands_s2mPipe_payload_closes = (cores_2_operands_rValidN ? cores_2_operands_payload_closes : cores_2_operands_rData_closes);
  always @(*) begin
    cores_2_operands_s2mPipe_ready = cores_2_operands_s2mPipe_m2sPipe_ready;
    if((! cores_2_operands_s2mPipe_m2sPipe_valid)) begin
      cores_2_operands_s2mPipe_ready = 1'b1;
    end
  end

  assign cores_2_operands_s2mPipe_m2sPipe_valid = cores_2_operands_s2mPipe_rValid;
  assign cores_2_operands_s2mPipe_m2sPipe_payload_word = cores_2_operands_s2mPipe_rData_word;
  assign cores_2_operands_s2mPipe_m2sPipe_payload_closes = cores_2_operands_s2mPipe_rData_closes;
  assign io_cores_2_operands_valid = cores_2_operands_s2mPipe_m2sPipe_valid;
  assign cores_2_operands_s2mPipe_m2sPipe_ready = io_cores_2_operands_ready;
  assign io_cores_2_operands_payload_word = cores_2_operands_s2mPipe_m2sPipe_payload_word;
  assign io_cores_2_operands_payload_closes = cores_2_operands_s2mPipe_m2sPipe_payload_closes;
  assign io_cores_2_results_ready = io_cores_2_results_rValidN;
  assign io_cores_2_results_s2mPipe_valid = (io_cores_2_results_valid || (! io_cores_2_results_rValidN));
  assign io_cores_2_results_s2mPipe_payload = (io_cores_2_results_rValidN ? io_cores_2_results_payload : io_cores_2_results_rData);
  always @(*) begin
    io_cores_2_results_s2mPipe_ready = io_cores_2_results_s2mPipe_m2sPipe_ready;
    if((! io_cores_2_results_s2mPipe_m2sPipe_valid)) begin
      io_cores_2_results_s2mPipe_ready = 1'b1;
    end
  end

  assign io_cores_2_results_s2mPipe_m2sPipe_valid = io_cores_2_results_s2mPipe_rValid;
  assign io_cores_2_results_s2mPipe_m2sPipe_payload = io_cores_2_results_s2mPipe_rData;
  assign cores_2_results_valid = io_cores_2_results_s2mPipe_m2sPipe_valid;
  assign io_cores_2_results_s2mPipe_m2sPipe_ready = cores_2_results_ready;
  assign cores_2_results_payload = io_cores_2_results_s2mPipe_m2sPipe_payload;
  assign io_cores_3_job_valid = cores_3_job_valid_regNext;
  assign io_cores_3_job_payload_kind = cores_3_job_payload_regNext_kind;
  assign io_cores_3_job_payload_r = cores_3_job_payload_regNext_r;
  assign io_cores_3_job_payload_d = cores_3_job_payload_regNext_d;
  assign io_cores_3_job_payload_t = cores_3_job_payload_regNext_t;
  assign io_cores_3_job_payload_slope = cores_3_job_payload_regNext_slope;
  assign io_cores_3_job_payload_offset = cores_3_job_payload_regNext_offset;
  assign io_cores_3_job_payload_margin = cores_3_job_payload_regNext_margin;
  assign io_cores_3_job_payload_batch = cores_3_job_payload_regNext_batch;
  assign cores_3_job_ready = io_cores_3_job_ready_regNext;
  assign cores_3_operands_ready = cores_3_operands_rValidN;
  assign cores_3_operands_s2mPipe_valid = (cores_3_operands_valid || (! cores_3_operands_rValidN));
  assign cores_3_operands_s2mPipe_payload_word = (cores_3_operands_rValidN ? cores_3_operands_payload_word : cores_3_operands_rData_word);
  assign cores_3_operands_s2mPipe_payload_closes = (cores_3_operands_rValidN ? cores_3_operands_payload_closes : cores_3_operands_rData_closes);
  always @(*) begin
    cores_3_operands_s2mPipe_ready = cores_3_operands_s2mPipe_m2sPipe_ready;
    if((! cores_3_operands_s2mPipe_m2sPipe_valid)) begin
      cores_3_operands_s2mPipe_ready = 1'b1;
    end
  end

  assign cores_3_operands_s2mPipe_m2sPipe_valid = cores_3_operands_s2mPipe_rValid;
  assign cores_3_operands_s2mPipe_m2sPipe_payload_word = cores_3_operands_s2mPipe_rData_word;
  assign cores_3_operands_s2mPipe_m2sPipe_payload_closes = cores_3_operands_s2mPipe_rData_closes;
  assign io_cores_3_operands_valid = cores_3_operands_s2mPipe_m2sPipe_valid;
  assign cores_3_operands_s2mPipe_m2sPipe_ready = io_cores_3_operands_ready;
  assign io_cores_3_operands_payload_word = cores_3_operands_s2mPipe_m2sPipe_payload_word;
  assign io_cores_3_operands_payload_closes = cores_3_operands_s2mPipe_m2sPipe_payload_closes;
  assign io_cores_3_results_ready = io_cores_3_results_rValidN;
  assign io_cores_3_results_s2mPipe_valid = (io_cores_3_results_valid || (! io_cores_3_results_rValidN));
  assign io_cores_3_results_s2mPipe_payload = (io_cores_3_results_rValidN ? io_cores_3_results_payload : io_cores_3_results_rData);
  always @(*) begin
    io_cores_3_results_s2mPipe_ready = io_cores_3_results_s2mPipe_m2sPipe_ready;
    if((! io_cores_3_results_s2mPipe_m2sPipe_valid)) begin
      io_cores_3_results_s2mPipe_ready = 1'b1;
    end
  end

  assign io_cores_3_results_s2mPipe_m2sPipe_valid = io_cores_3_results_s2mPipe_rValid;
  assign io_cores_3_results_s2mPipe_m2sPipe_payload = io_cores_3_results_s2mPipe_rData;
  assign cores_3_results_valid = io_cores_3_results_s2mPipe_m2sPipe_valid;
  assign io_cores_3_results_s2mPipe_m2sPipe_ready = cores_3_results_ready;
  assign cores_3_results_payload = io_cores_3_results_s2mPipe_m2sPipe_payload;
  assign io_cores_4_job_valid = cores_4_job_valid_regNext;
  assign io_cores_4_job_payload_kind = cores_4_job_payload_regNext_kind;
  assign io_cores_4_job_payload_r = cores_4_job_payload_regNext_r;
  assign io_cores_4_job_payload_d = cores_4_job_payload_regNext_d;
  assign io_cores_4_job_payload_t = cores_4_job_payload_regNext_t;
  assign io_cores_4_job_payload_slope = cores_4_job_payload_regNext_slope;
  assign io_cores_4_job_payload_offset = cores_4_job_payload_regNext_offset;
  assign io_cores_4_job_payload_margin = cores_4_job_payload_regNext_margin;
  assign io_cores_4_job_payload_batch = cores_4_job_payload_regNext_batch;
  assign cores_4_job_ready = io_cores_4_job_ready_regNext;
  assign cores_4_operands_ready = cores_4_operands_rValidN;
  assign cores_4_operands_s2mPipe_valid = (cores_4_operands_valid || (! cores_4_operands_rValidN));
  assign cores_4_operands_s2mPipe_payload_word = (cores_4_operands_rValidN ? cores_4_operands_payload_word : cores_4_operands_rData_word);
  assign cores_4_operands_s2mPipe_payload_closes = (cores_4_operands_rValidN ? cores_4_operands_payload_closes : cores_4_operands_rData_closes);
  always @(*) begin
    cores_4_operands_s2mPipe_ready = cores_4_operands_s2mPipe_m2sPipe_ready;
    if((! cores_4_operands_s2mPipe_m2sPipe_valid)) begin
      cores_4_operands_s2mPipe_ready = 1'b1;
    end
  end

  assign cores_4_operands_s2mPipe_m2sPipe_valid = cores_4_operands_s2mPipe_rValid;
  assign cores_4_operands_s2mPipe_m2sPipe_payload_word = cores_4_operands_s2mPipe_rData_word;
  assign cores_4_operands_s2mPipe_m2sPipe_payload_closes = cores_4_operands_s2mPipe_rData_closes;
  assign io_cores_4_operands_valid = cores_4_operands_s2mPipe_m2sPipe_valid;
  assign cores_4_operands_s2mPipe_m2sPipe_ready = io_cores_4_operands_ready;
  assign io_cores_4_operands_payload_word = cores_4_operands_s2mPipe_m2sPipe_payload_word;
  assign io_cores_4_operands_payload_closes = cores_4_operands_s2mPipe_m2sPipe_payload_closes;
  assign io_cores_4_results_ready = io_cores_4_results_rValidN;
  assign io_cores_4_results_s2mPipe_valid = (io_cores_4_results_valid || (! io_cores_4_results_rValidN));
  assign io_cores_4_results_s2mPipe_payload = (io_cores_4_results_rValidN ? io_cores_4_results_payload : io_cores_4_results_rData);
  always @(*) begin
    io_cores_4_results_s2mPipe_ready = io_cores_4_results_s2mPipe_m2sPipe_ready;
    if((! io_cores_4_results_s2mPipe_m2sPipe_valid)) begin
      io_cores_4_results_s2mPipe_ready = 1'b1;
    end
  end

  assign io_cores_4_results_s2mPipe_m2sPipe_valid = io_cores_4_results_s2mPipe_rValid;
  assign io_cores_4_results_s2mPipe_m2sPipe_payload = io_cores_4_results_s2mPipe_rData;
  assign cores_4_results_valid = io_cores_4_results_s2mPipe_m2sPipe_valid;
  assign io_cores_4_results_s2mPipe_m2sPipe_ready = cores_4_results_ready;
  assign cores_4_results_payload = io_cores_4_results_s2mPipe_m2sPipe_payload;
  assign io_cores_5_job_valid = cores_5_job_valid_regNext;
  assign io_cores_5_job_payload_kind = cores_5_job_payload_regNext_kind;
  assign io_cores_5_job_payload_r = cores_5_job_payload_regNext_r;
  assign io_cores_5_job_payload_d = cores_5_job_payload_regNext_d;
  assign io_cores_5_job_payload_t = cores_5_job_payload_regNext_t;
  assign io_cores_5_job_payload_slope = cores_5_job_payload_regNext_slope;
  assign io_cores_5_job_payload_offset = cores_5_job_payload_regNext_offset;
  assign io_cores_5_job_payload_margin = cores_5_job_payload_regNext_margin;
  assign io_cores_5_job_payload_batch = cores_5_job_payload_regNext_batch;
  assign cores_5_job_ready = io_cores_5_job_ready_regNext;
  assign cores_5_operands_ready = cores_5_operands_rValidN;
  assign cores_5_operands_s2mPipe_valid = (cores_5_operands_valid || (! cores_5_operands_rValidN));
  assign cores_5_operands_s2mPipe_payload_word = (cores_5_operands_rValidN ? cores_5_operands_payload_word : cores_5_operands_rData_word);
  assign cores_5_operands_s2mPipe_payload_closes = (cores_5_operands_rValidN ? cores_5_operands_payload_closes : cores_5_operands_rData_closes);
  always @(*) begin
    cores_5_operands_s2mPipe_ready = cores_5_operands_s2mPipe_m2sPipe_ready;
    if((! cores_5_operands_s2mPipe_m2sPipe_valid)) begin
      cores_5_operands_s2mPipe_ready = 1'b1;
    end
  end

  assign cores_5_operands_s2mPipe_m2sPipe_valid = cores_5_operands_s2mPipe_rValid;
  assign cores_5_operands_s2mPipe_m2sPipe_payload_word = cores_5_operands_s2mPipe_rData_word;
  assign cores_5_operands_s2mPipe_m2sPipe_payload_closes = cores_5_operands_s2mPipe_rData_closes;
  assign io_cores_5_operands_valid = cores_5_operands_s2mPipe_m2sPipe_valid;
  assign cores_5_operands_s2mPipe_m2sPipe_ready = io_cores_5_operands_ready;
  assign io_cores_5_operands_payload_word = cores_5_operands_s2mPipe_m2sPipe_payload_word;
  assign io_cores_5_operands_payload_closes = cores_5_operands_s2mPipe_m2sPipe_payload_closes;
  assign io_cores_5_results_ready = io_cores_5_results_rValidN;
  assign io_cores_5_results_s2mPipe_valid = (io_cores_5_results_valid || (! io_cores_5_results_rValidN));
  assign io_cores_5_results_s2mPipe_payload = (io_cores_5_results_rValidN ? io_cores_5_results_payload : io_cores_5_results_rData);
  always @(*) begin
    io_cores_5_results_s2mPipe_ready = io_cores_5_results_s2mPipe_m2sPipe_ready;
    if((! io_cores_5_results_s2mPipe_m2sPipe_valid)) begin
      io_cores_5_results_s2mPipe_ready = 1'b1;
    end
  end

  assign io_cores_5_results_s2mPipe_m2sPipe_valid = io_cores_5_results_s2mPipe_rValid;
  assign io_cores_5_results_s2mPipe_m2sPipe_payload = io_cores_5_results_s2mPipe_rData;
  assign cores_5_results_valid = io_cores_5_results_s2mPipe_m2sPipe_valid;
  assign io_cores_5_results_s2mPipe_m2sPipe_ready = cores_5_results_ready;
  assign cores_5_results_payload = io_cores_5_results_s2mPipe_m2sPipe_payload;
  assign free = {ports_5_io_free,{ports_4_io_free,{ports_3_io_free,{ports_2_io_free,{ports_1_io_free,ports_0_io_free}}}}};
  assign _zz_fed = 6'h01;
  assign _zz_next = free;
  assign _zz_next_1 = {_zz_next,_zz_next};
  assign _zz_next_2 = (_zz_next_1 & (~ _zz__zz_next_2));
  always @(*) begin
    grouper_open = 1'b0;
    if(grouper_grouping_isOpen) begin
      grouper_open = 1'b1;
    end
  end

  always @(*) begin
    grouper_joins = 1'b0;
    if((((grouper_grouping_isOpen && grouper_grouping_batchGoesOn) && readers_job_accepted_valid) && grouper_grouping_fits)) begin
      grouper_joins = 1'b1;
    end
  end

  always @(*) begin
    grouper_closing_valid = 1'b0;
    if((grouper_grouping_isOpen && ((! grouper_grouping_batchGoesOn) || (readers_job_accepted_valid && (! grouper_grouping_fits))))) begin
      grouper_closing_valid = 1'b1;
    end
  end

  assign grouper_grouping_isKey = (|(readers_job_accepted_payload_kind == JobKind_PublicKey));
  assign grouper_grouping_batchGoesOn = reading[grouper_grouping_first_batch];
  assign readers_job_accepted_fire = (readers_job_accepted_valid && readers_job_accepted_ready);
  assign grouper_closing_fire = (grouper_closing_valid && grouper_closing_ready);
  assign starts = ((readers_job_accepted_valid && (! grouper_open)) && (|next_1));
  assign readers_job_accepted_ready = (starts || grouper_joins);
  assign operands_valid = (readers_job_operands_valid || grouper_closing_valid);
  assign operands_payload_word = readers_job_operands_payload;
  assign operands_payload_closes = grouper_closing_valid;
  assign operands_ready = ((fed & {cores_5_operands_ready,{cores_4_operands_ready,{cores_3_operands_ready,{cores_2_operands_ready,{cores_1_operands_ready,cores_0_operands_ready}}}}}) != 6'h0);
  assign readers_job_operands_ready = operands_ready;
  assign grouper_closing_ready = operands_ready;
  assign cores_0_job_valid = (starts && next_1[0]);
  assign cores_0_job_payload_kind = readers_job_accepted_payload_kind;
  assign cores_0_job_payload_r = readers_job_accepted_payload_r;
  assign cores_0_job_payload_d = readers_job_accepted_payload_d;
  assign cores_0_job_payload_t = readers_job_accepted_payload_t;
  assign cores_0_job_payload_slope = readers_job_accepted_payload_slope;
  assign cores_0_job_payload_offset = readers_job_accepted_payload_offset;
  assign cores_0_job_payload_margin = readers_job_accepted_payload_margin;
  assign cores_0_job_payload_batch = readers_job_accepted_payload_batch;
  assign cores_0_operands_valid = (operands_valid && fed[0]);
  assign cores_0_operands_payload_word = ((readers_job_operands_valid && fed[0]) ? operands_payload_word : 64'h0);
  assign cores_0_operands_payload_closes = operands_payload_closes;
  assign cores_1_job_valid = (starts && next_1[1]);
  assign cores_1_job_payload_kind = readers_job_accepted_payload_kind;
  assign cores_1_job_payload_r = readers_job_accepted_payload_r;
  assign cores_1_job_payload_d = readers_job_accepted_payload_d;
  assign cores_1_job_payload_t = readers_job_accepted_payload_t;
  assign cores_1_job_payload_slope = readers_job_accepted_payload_slope;
  assign cores_1_job_payload_offset = readers_job_accepted_payload_offset;
  assign cores_1_job_payload_margin = readers_job_accepted_payload_margin;
  assign cores_1_job_payload_batch = readers_job_accepted_payload_batch;
  assign cores_1_operands_valid = (operands_valid && fed[1]);
  assign cores_1_operands_payload_word = ((readers_job_operands_valid && fed[1]) ? operands_payload_word : 64'h0);
  assign cores_1_operands_payload_closes = operands_payload_closes;
  assign cores_2_job_valid = (starts && next_1[2]);
  assign cores_2_job_payload_kind = readers_job_accepted_payload_kind;
  assign cores_2_job_payload_r = readers_job_accepted_payload_r;
  assign cores_2_job_payload_d = readers_job_accepted_payload_d;
  assign cores_2_job_payload_t = readers_job_accepted_payload_t;
  assign cores_2_job_payload_slope = readers_job_accepted_payload_slope;
  assign cores_2_job_payload_offset = readers_job_accepted_payload_offset;
  assign cores_2_job_payload_margin = readers_job_accepted_payload_margin;
  assign cores_2_job_payload_batch = readers_job_accepted_payload_batch;
  assign cores_2_operands_valid = (operands_valid && fed[2]);
  assign cores_2_operands_payload_word = ((readers_job_operands_valid && fed[2]) ? operands_payload_word : 64'h0);
  assign cores_2_operands_payload_closes = operands_payload_closes;
  assign cores_3_job_valid = (starts && next_1[3]);
  assign cores_3_job_payload_kind = readers_job_accepted_payload_kind;
  assign cores_3_job_payload_r = readers_job_accepted_payload_r;
  assign cores_3_job_payload_d = readers_job_accepted_payload_d;
  assign cores_3_job_payload_t = readers_job_accepted_payload_t;
  assign cores_3_job_payload_slope = readers_job_accepted_payload_slope;
  assign cores_3_job_payload_offset = readers_job_accepted_payload_offset;
  assign cores_3_job_payload_margin = readers_job_accepted_payload_margin;
  assign cores_3_job_payload_batch = readers_job_accepted_payload_batch;
  assign cores_3_operands_valid = (operands_valid && fed[3]);
  assign cores_3_operands_payload_word = ((readers_job_operands_valid && fed[3]) ? operands_payload_word : 64'h0);
  assign cores_3_operands_payload_closes = operands_payload_closes;
  assign cores_4_job_valid = (starts && next_1[4]);
  assign cores_4_job_payload_kind = readers_job_accepted_payload_kind;
  assign cores_4_job_payload_r = readers_job_accepted_payload_r;
  assign cores_4_job_payload_d = readers_job_accepted_payload_d;
  assign cores_4_job_payload_t = readers_job_accepted_payload_t;
  assign cores_4_job_payload_slope = readers_job_accepted_payload_slope;
  assign cores_4_job_payload_offset = readers_job_accepted_payload_offset;
  assign cores_4_job_payload_margin = readers_job_accepted_payload_margin;
  assign cores_4_job_payload_batch = readers_job_accepted_payload_batch;
  assign cores_4_operands_valid = (operands_valid && fed[4]);
  assign cores_4_operands_payload_word = ((readers_job_operands_valid && fed[4]) ? operands_payload_word : 64'h0);
  assign cores_4_operands_payload_closes = operands_payload_closes;
  assign cores_5_job_valid = (starts && next_1[5]);
  assign cores_5_job_payload_kind = readers_job_accepted_payload_kind;
  assign cores_5_job_payload_r = readers_job_accepted_payload_r;
  assign cores_5_job_payload_d = readers_job_accepted_payload_d;
  assign cores_5_job_payload_t = readers_job_accepted_payload_t;
  assign cores_5_job_payload_slope = readers_job_accepted_payload_slope;
  assign cores_5_job_payload_offset = readers_job_accepted_payload_offset;
  assign cores_5_job_payload_margin = readers_job_accepted_payload_margin;
  assign cores_5_job_payload_batch = readers_job_accepted_payload_batch;
  assign cores_5_operands_valid = (operands_valid && fed[5]);
  assign cores_5_operands_payload_word = ((readers_job_operands_valid && fed[5]) ? operands_payload_word : 64'h0);
  assign cores_5_operands_payload_closes = operands_payload_closes;
  assign refusal_ticket_bank = readers_job_ticket_bank;
  assign refusal_ticket_start = readers_job_ticket_start;
  assign refusal_ticket_tag = readers_job_ticket_tag;
  assign refusal_ticket_kind = readers_job_ticket_kind;
  assign refusal_ticket_status = readers_job_ticket_status;
  assign refusal_ticket_length = readers_job_ticket_length;
  assign refusal_cycles = 32'h0;
  assign reports_6_valid = readers_job_refused_valid;
  assign readers_job_refused_ready = reports_6_ready;
  assign reports_6_payload_ticket_bank = refusal_ticket_bank;
  assign reports_6_payload_ticket_start = refusal_ticket_start;
  assign reports_6_payload_ticket_tag = refusal_ticket_tag;
  assign reports_6_payload_ticket_kind = refusal_ticket_kind;
  assign reports_6_payload_ticket_status = refusal_ticket_status;
  assign reports_6_payload_ticket_length = refusal_ticket_length;
  assign reports_6_payload_cycles = refusal_cycles;
  assign io_resultWrites_0_valid = writer_io_writes_0_valid;
  assign io_resultWrites_0_payload_row = writer_io_writes_0_payload_row;
  assign io_resultWrites_0_payload_data = writer_io_writes_0_payload_data;
  assign io_resultWrites_0_payload_mask = writer_io_writes_0_payload_mask;
  assign io_resultWrites_1_valid = writer_io_writes_1_valid;
  assign io_resultWrites_1_payload_row = writer_io_writes_1_payload_row;
  assign io_resultWrites_1_payload_data = writer_io_writes_1_payload_data;
  assign io_resultWrites_1_payload_mask = writer_io_writes_1_payload_mask;
  assign _zz_turn_next = turn_waiting;
  assign _zz_turn_next_1 = {_zz_turn_next,_zz_turn_next};
  assign _zz_turn_next_2 = (_zz_turn_next_1 & (~ _zz__zz_turn_next_2));
  assign _zz_io_report_payload_cycles = ((((_zz__zz_io_report_payload_cycles ? _zz__zz_io_report_payload_cycles_1 : _zz__zz_io_report_payload_cycles_8) | (_zz__zz_io_report_payload_cycles_9 ? _zz__zz_io_report_payload_cycles_10 : _zz__zz_io_report_payload_cycles_17)) | ((_zz__zz_io_report_payload_cycles_18 ? _zz__zz_io_report_payload_cycles_19 : _zz__zz_io_report_payload_cycles_26) | (_zz__zz_io_report_payload_cycles_27 ? _zz__zz_io_report_payload_cycles_28 : _zz__zz_io_report_payload_cycles_35))) | (((_zz__zz_io_report_payload_cycles_36 ? _zz__zz_io_report_payload_cycles_37 : _zz__zz_io_report_payload_cycles_44) | (_zz__zz_io_report_payload_cycles_45 ? _zz__zz_io_report_payload_cycles_46 : _zz__zz_io_report_payload_cycles_53)) | (turn_chosen[6] ? {_zz__zz_io_report_payload_cycles_54,_zz__zz_io_report_payload_cycles_55} : 142'h0)));
  assign _zz_io_report_payload_ticket_bank = _zz_io_report_payload_cycles[109 : 0];
  assign ports_0_io_report_ready = (writer_io_report_ready && turn_chosen[0]);
  assign ports_1_io_report_ready = (writer_io_report_ready && turn_chosen[1]);
  assign ports_2_io_report_ready = (writer_io_report_ready && turn_chosen[2]);
  assign ports_3_io_report_ready = (writer_io_report_ready && turn_chosen[3]);
  assign ports_4_io_report_ready = (writer_io_report_ready && turn_chosen[4]);
  assign ports_5_io_report_ready = (writer_io_report_ready && turn_chosen[5]);
  assign reports_6_ready = (writer_io_report_ready && turn_chosen[6]);
  assign writer_io_payload_valid = ((collected & {cores_5_results_valid,{cores_4_results_valid,{cores_3_results_valid,{cores_2_results_valid,{cores_1_results_valid,cores_0_results_valid}}}}}) != 6'h0);
  assign _zz_io_payload_payload_relay_input_1 = turn_chosen[5 : 0];
  assign _zz_io_payload_payload = _zz_io_payload_payload_relay_output_1;
  assign writer_io_payload_payload = ((((_zz_io_payload_payload[0] ? cores_0_results_payload : 64'h0) | (_zz_io_payload_payload[1] ? cores_1_results_payload : 64'h0)) | ((_zz_io_payload_payload[2] ? cores_2_results_payload : 64'h0) | (_zz_io_payload_payload[3] ? cores_3_results_payload : 64'h0))) | ((_zz_io_payload_payload[4] ? cores_4_results_payload : 64'h0) | (_zz_io_payload_payload[5] ? cores_5_results_payload : 64'h0)));
  assign cores_0_results_ready = (writer_io_payload_ready && collected[0]);
  assign cores_1_results_ready = (writer_io_payload_ready && collected[1]);
  assign cores_2_results_ready = (writer_io_payload_ready && collected[2]);
  assign cores_3_results_ready = (writer_io_payload_ready && collected[3]);
  assign cores_4_results_ready = (writer_io_payload_ready && collected[4]);
  assign cores_5_results_ready = (writer_io_payload_ready && collected[5]);
  assign io_inUse = ((((((reading | ports_0_io_inUse) | ports_1_io_inUse) | ports_2_io_inUse) | ports_3_io_inUse) | ports_4_io_inUse) | ports_5_io_inUse);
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
      cores_1_job_valid_regNext <= 1'b0;
      io_cores_1_job_ready_regNext <= 1'b0;
      cores_1_operands_rValidN <= 1'b1;
      cores_1_operands_s2mPipe_rValid <= 1'b0;
      io_cores_1_results_rValidN <= 1'b1;
      io_cores_1_results_s2mPipe_rValid <= 1'b0;
      cores_2_job_valid_regNext <= 1'b0;
      io_cores_2_job_ready_regNext <= 1'b0;
      cores_2_operands_rValidN <= 1'b1;
      cores_2_operands_s2mPipe_rValid <= 1'b0;
      io_cores_2_results_rValidN <= 1'b1;
      io_cores_2_results_s2mPipe_rValid <= 1'b0;
      cores_3_job_valid_regNext <= 1'b0;
      io_cores_3_job_ready_regNext <= 1'b0;
      cores_3_operands_rValidN <= 1'b1;
      cores_3_operands_s2mPipe_rValid <= 1'b0;
      io_cores_3_results_rValidN <= 1'b1;
      io_cores_3_results_s2mPipe_rValid <= 1'b0;
      cores_4_job_valid_regNext <= 1'b0;
      io_cores_4_job_ready_regNext <= 1'b0;
      cores_4_operands_rValidN <= 1'b1;
      cores_4_operands_s2mPipe_rValid <= 1'b0;
      io_cores_4_results_rValidN <= 1'b1;
      io_cores_4_results_s2mPipe_rValid <= 1'b0;
      cores_5_job_valid_regNext <= 1'b0;
      io_cores_5_job_ready_regNext <= 1'b0;
      cores_5_operands_rValidN <= 1'b1;
      cores_5_operands_s2mPipe_rValid <= 1'b0;
      io_cores_5_results_rValidN <= 1'b1;
      io_cores_5_results_s2mPipe_rValid <= 1'b0;
      fed <= {_zz_fed[0 : 0],_zz_fed[5 : 1]};
      next_1 <= 6'h0;
      grouper_grouping_isOpen <= 1'b0;
      _zz_io_start_valid <= 1'b0;
      _zz_io_start_valid_1 <= 1'b0;
      _zz_io_start_valid_2 <= 1'b0;
      _zz_io_start_valid_3 <= 1'b0;
      _zz_io_start_valid_4 <= 1'b0;
      _zz_io_start_valid_5 <= 1'b0;
      turn_chosen <= 7'h0;
      turn_latest <= 7'h01;
      turn_waiting <= 7'h0;
      turn_next <= 7'h0;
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
      cores_1_job_valid_regNext <= cores_1_job_valid;
      io_cores_1_job_ready_regNext <= io_cores_1_job_ready;
      if(cores_1_operands_valid) begin
        cores_1_operands_rValidN <= 1'b0;
      end
      if(cores_1_operands_s2mPipe_ready) begin
        cores_1_operands_rValidN <= 1'b1;
      end
      if(cores_1_operands_s2mPipe_ready) begin
        cores_1_operands_s2mPipe_rValid <= cores_1_operands_s2mPipe_valid;
      end
      if(io_cores_1_results_valid) begin
        io_cores_1_results_rValidN <= 1'b0;
      end
      if(io_cores_1_results_s2mPipe_ready) begin
        io_cores_1_results_rValidN <= 1'b1;
      end
      if(io_cores_1_results_s2mPipe_ready) begin
        io_cores_1_results_s2mPipe_rValid <= io_cores_1_results_s2mPipe_valid;
      end
      cores_2_job_valid_regNext <= cores_2_job_valid;
      io_cores_2_job_ready_regNext <= io_cores_2_job_ready;
      if(cores_2_operands_valid) begin
        cores_2_operands_rValidN <= 1'b0;
      end
      if(cores_2_operands_s2mPipe_ready) begin
        cores_2_operands_rValidN <= 1'b1;
      end
      if(cores_2_operands_s2mPipe_ready) begin
        cores_2_operands_s2mPipe_rValid <= cores_2_operands_s2mPipe_valid;
      end
      if(io_cores_2_results_valid) begin
        io_cores_2_results_rValidN <= 1'b0;
      end
      if(io_cores_2_results_s2mPipe_ready) begin
        io_cores_2_results_rValidN <= 1'b1;
      end
      if(io_cores_2_results_s2mPipe_ready) begin
        io_cores_2_results_s2mPipe_rValid <= io_cores_2_results_s2mPipe_valid;
      end
      cores_3_job_valid_regNext <= cores_3_job_valid;
      io_cores_3_job_ready_regNext <= io_cores_3_job_ready;
      if(cores_3_operands_valid) begin
        cores_3_operands_rValidN <= 1'b0;
      end
      if(cores_3_operands_s2mPipe_ready) begin
        cores_3_operands_rValidN <= 1'b1;
      end
      if(cores_3_operands_s2mPipe_ready) begin
        cores_3_operands_s2mPipe_rValid <= cores_3_operands_s2mPipe_valid;
      end
      if(io_cores_3_results_valid) begin
        io_cores_3_results_rValidN <= 1'b0;
      end
      if(io_cores_3_results_s2mPipe_ready) begin
        io_cores_3_results_rValidN <= 1'b1;
      end
      if(io_cores_3_results_s2mPipe_ready) begin
        io_cores_3_results_s2mPipe_rValid <= io_cores_3_results_s2mPipe_valid;
      end
      cores_4_job_valid_regNext <= cores_4_job_valid;
      io_cores_4_job_ready_regNext <= io_cores_4_job_ready;
      if(cores_4_operands_valid) begin
        cores_4_operands_rValidN <= 1'b0;
      end
      if(cores_4_operands_s2mPipe_ready) begin
        cores_4_operands_rValidN <= 1'b1;
      end
      if(cores_4_operands_s2mPipe_ready) begin
        cores_4_operands_s2mPipe_rValid <= cores_4_operands_s2mPipe_valid;
      end
      if(io_cores_4_results_valid) begin
        io_cores_4_results_rValidN <= 1'b0;
      end
      if(io_cores_4_results_s2mPipe_ready) begin
        io_cores_4_results_rValidN <= 1'b1;
      end
      if(io_cores_4_results_s2mPipe_ready) begin
        io_cores_4_results_s2mPipe_rValid <= io_cores_4_results_s2mPipe_valid;
      end
      cores_5_job_valid_regNext <= cores_5_job_valid;
      io_cores_5_job_ready_regNext <= io_cores_5_job_ready;
      if(cores_5_operands_valid) begin
        cores_5_operands_rValidN <= 1'b0;
      end
      if(cores_5_operands_s2mPipe_ready) begin
        cores_5_operands_rValidN <= 1'b1;
      end
      if(cores_5_operands_s2mPipe_ready) begin
        cores_5_operands_s2mPipe_rValid <= cores_5_operands_s2mPipe_valid;
      end
      if(io_cores_5_results_valid) begin
        io_cores_5_results_rValidN <= 1'b0;
      end
      if(io_cores_5_results_s2mPipe_ready) begin
        io_cores_5_results_rValidN <= 1'b1;
      end
      if(io_cores_5_results_s2mPipe_ready) begin
        io_cores_5_results_s2mPipe_rValid <= io_cores_5_results_s2mPipe_valid;
      end
      next_1 <= (_zz_next_2[11 : 6] | _zz_next_2[5 : 0]);
      if((readers_job_accepted_fire && grouper_grouping_isKey)) begin
        grouper_grouping_isOpen <= 1'b1;
      end
      if(grouper_closing_fire) begin
        grouper_grouping_isOpen <= 1'b0;
      end
      if(starts) begin
        fed <= next_1;
      end
      _zz_io_start_valid <= (cores_0_job_valid || (grouper_joins && fed[0]));
      _zz_io_start_valid_1 <= (cores_1_job_valid || (grouper_joins && fed[1]));
      _zz_io_start_valid_2 <= (cores_2_job_valid || (grouper_joins && fed[2]));
      _zz_io_start_valid_3 <= (cores_3_job_valid || (grouper_joins && fed[3]));
      _zz_io_start_valid_4 <= (cores_4_job_valid || (grouper_joins && fed[4]));
      _zz_io_start_valid_5 <= (cores_5_job_valid || (grouper_joins && fed[5]));
      turn_waiting <= ({reports_6_valid,{ports_5_io_report_valid,{ports_4_io_report_valid,{ports_3_io_report_valid,{ports_2_io_report_valid,{ports_1_io_report_valid,ports_0_io_report_valid}}}}}} & (~ turn_chosen));
      turn_next <= (_zz_turn_next_2[13 : 7] | _zz_turn_next_2[6 : 0]);
      if(((! turn_taken) && (|turn_next))) begin
        turn_taken <= 1'b1;
        turn_chosen <= turn_next;
        turn_latest <= turn_next;
      end
      if(writer_io_report_ready) begin
        turn_taken <= 1'b0;
        turn_chosen <= 7'h0;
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
    cores_0_job_payload_regNext_margin <= cores_0_job_payload_margin;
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
    cores_1_job_payload_regNext_kind <= cores_1_job_payload_kind;
    cores_1_job_payload_regNext_r <= cores_1_job_payload_r;
    cores_1_job_payload_regNext_d <= cores_1_job_payload_d;
    cores_1_job_payload_regNext_t <= cores_1_job_payload_t;
    cores_1_job_payload_regNext_slope <= cores_1_job_payload_slope;
    cores_1_job_payload_regNext_offset <= cores_1_job_payload_offset;
    cores_1_job_payload_regNext_margin <= cores_1_job_payload_margin;
    cores_1_job_payload_regNext_batch <= cores_1_job_payload_batch;
    if(cores_1_operands_ready) begin
      cores_1_operands_rData_word <= cores_1_operands_payload_word;
      cores_1_operands_rData_closes <= cores_1_operands_payload_closes;
    end
    if(cores_1_operands_s2mPipe_ready) begin
      cores_1_operands_s2mPipe_rData_word <= cores_1_operands_s2mPipe_payload_word;
      cores_1_operands_s2mPipe_rData_closes <= cores_1_operands_s2mPipe_payload_closes;
    end
    if(io_cores_1_results_ready) begin
      io_cores_1_results_rData <= io_cores_1_results_payload;
    end
    if(io_cores_1_results_s2mPipe_ready) begin
      io_cores_1_results_s2mPipe_rData <= io_cores_1_results_s2mPipe_payload;
    end
    cores_2_job_payload_regNext_kind <= cores_2_job_payload_kind;
    cores_2_job_payload_regNext_r <= cores_2_job_payload_r;
    cores_2_job_payload_regNext_d <= cores_2_job_payload_d;
    cores_2_job_payload_regNext_t <= cores_2_job_payload_t;
    cores_2_job_payload_regNext_slope <= cores_2_job_payload_slope;
    cores_2_job_payload_regNext_offset <= cores_2_job_payload_offset;
    cores_2_job_payload_regNext_margin <= cores_2_job_payload_margin;
    cores_2_job_payload_regNext_batch <= cores_2_job_payload_batch;
    if(cores_2_operands_ready) begin
      cores_2_operands_rData_word <= cores_2_operands_payload_word;
      cores_2_operands_rData_closes <= cores_2_operands_payload_closes;
    end
    if(cores_2_operands_s2mPipe_ready) begin
      cores_2_operands_s2mPipe_rData_word <= cores_2_operands_s2mPipe_payload_word;
      cores_2_operands_s2mPipe_rData_closes <= cores_2_operands_s2mPipe_payload_closes;
    end
    if(io_cores_2_results_ready) begin
      io_cores_2_results_rData <= io_cores_2_results_payload;
    end
    if(io_cores_2_results_s2mPipe_ready) begin
      io_cores_2_results_s2mPipe_rData <= io_cores_2_results_s2mPipe_payload;
    end
    cores_3_job_payload_regNext_kind <= cores_3_job_payload_kind;
    cores_3_job_payload_regNext_r <= cores_3_job_payload_r;
    cores_3_job_payload_regNext_d <= cores_3_job_payload_d;
    cores_3_job_payload_regNext_t <= cores_3_job_payload_t;
    cores_3_job_payload_regNext_slope <= cores_3_job_payload_slope;
    cores_3_job_payload_regNext_offset <= cores_3_job_payload_offset;
    cores_3_job_payload_regNext_margin <= cores_3_job_payload_margin;
    cores_3_job_payload_regNext_batch <= cores_3_job_payload_batch;
    if(cores_3_operands_ready) begin
      cores_3_operands_rData_word <= cores_3_operands_payload_word;
      cores_3_operands_rData_closes <= cores_3_operands_payload_closes;
    end
    if(cores_3_operands_s2mPipe_ready) begin
      cores_3_operands_s2mPipe_rData_word <= cores_3_operands_s2mPipe_payload_word;
      cores_3_operands_s2mPipe_rData_closes <= cores_3_operands_s2mPipe_payload_closes;
    end
    if(io_cores_3_results_ready) begin
      io_cores_3_results_rData <= io_cores_3_results_payload;
    end
    if(io_cores_3_results_s2mPipe_ready) begin
      io_cores_3_results_s2mPipe_rData <= io_cores_3_results_s2mPipe_payload;
    end
    cores_4_job_payload_regNext_kind <= cores_4_job_payload_kind;
    cores_4_job_payload_regNext_r <= cores_4_job_payload_r;
    cores_4_job_payload_regNext_d <= cores_4_job_payload_d;
    cores_4_job_payload_regNext_t <= cores_4_job_payload_t;
    cores_4_job_payload_regNext_slope <= cores_4_job_payload_slope;
    cores_4_job_payload_regNext_offset <= cores_4_job_payload_offset;
    cores_4_job_payload_regNext_margin <= cores_4_job_payload_margin;
    cores_4_job_payload_regNext_batch <= cores_4_job_payload_batch;
    if(cores_4_operands_ready) begin
      cores_4_operands_rData_word <= cores_4_operands_payload_word;
      cores_4_operands_rData_closes <= cores_4_operands_payload_closes;
    end
    if(cores_4_operands_s2mPipe_ready) begin
      cores_4_operands_s2mPipe_rData_word <= cores_4_operands_s2mPipe_payload_word;
      cores_4_operands_s2mPipe_rData_closes <= cores_4_operands_s2mPipe_payload_closes;
    end
    if(io_cores_4_results_ready) begin
      io_cores_4_results_rData <= io_cores_4_results_payload;
    end
    if(io_cores_4_results_s2mPipe_ready) begin
      io_cores_4_results_s2mPipe_rData <= io_cores_4_results_s2mPipe_payload;
    end
    cores_5_job_payload_regNext_kind <= cores_5_job_payload_kind;
    cores_5_job_payload_regNext_r <= cores_5_job_payload_r;
    cores_5_job_payload_regNext_d <= cores_5_job_payload_d;
    cores_5_job_payload_regNext_t <= cores_5_job_payload_t;
    cores_5_job_payload_regNext_slope <= cores_5_job_payload_slope;
    cores_5_job_payload_regNext_offset <= cores_5_job_payload_offset;
    cores_5_job_payload_regNext_margin <= cores_5_job_payload_margin;
    cores_5_job_payload_regNext_batch <= cores_5_job_payload_batch;
    if(cores_5_operands_ready) begin
      cores_5_operands_rData_word <= cores_5_operands_payload_word;
      cores_5_operands_rData_closes <= cores_5_operands_payload_closes;
    end
    if(cores_5_operands_s2mPipe_ready) begin
      cores_5_operands_s2mPipe_rData_word <= cores_5_operands_s2mPipe_payload_word;
      cores_5_operands_s2mPipe_rData_closes <= cores_5_operands_s2mPipe_payload_closes;
    end
    if(io_cores_5_results_ready) begin
      io_cores_5_results_rData <= io_cores_5_results_payload;
    end
    if(io_cores_5_results_s2mPipe_ready) begin
      io_cores_5_results_s2mPipe_rData <= io_cores_5_results_s2mPipe_payload;
    end
    if((! grouper_grouping_isOpen)) begin
      grouper_grouping_first_kind <= readers_job_accepted_payload_kind;
      grouper_grouping_first_r <= readers_job_accepted_payload_r;
      grouper_grouping_first_d <= readers_job_accepted_payload_d;
      grouper_grouping_first_t <= readers_job_accepted_payload_t;
      grouper_grouping_first_slope <= readers_job_accepted_payload_slope;
      grouper_grouping_first_offset <= readers_job_accepted_payload_offset;
      grouper_grouping_first_margin <= readers_job_accepted_payload_margin;
      grouper_grouping_first_batch <= readers_job_accepted_payload_batch;
    end
    grouper_grouping_fits <= (((((grouper_grouping_isKey && (readers_job_accepted_payload_r == grouper_grouping_first_r)) && (readers_job_accepted_payload_d == grouper_grouping_first_d)) && grouper_grouping_first_d[0]) && (|(grouper_grouping_first_r == 16'h3023))) && (grouper_grouping_size != 3'b100));
    if(grouper_joins) begin
      grouper_grouping_size <= (grouper_grouping_size + 3'b001);
    end
    if((! grouper_grouping_isOpen)) begin
      grouper_grouping_size <= 3'b001;
    end
    ticket_bank <= readers_job_ticket_bank;
    ticket_start <= readers_job_ticket_start;
    ticket_tag <= readers_job_ticket_tag;
    ticket_kind <= readers_job_ticket_kind;
    ticket_status <= readers_job_ticket_status;
    ticket_length <= readers_job_ticket_length;
    _zz_io_report_payload_ticket_bank_1 <= _zz_io_report_payload_ticket_bank[0 : 0];
    _zz_io_report_payload_ticket_start <= _zz_io_report_payload_ticket_bank[13 : 1];
    _zz_io_report_payload_ticket_tag <= _zz_io_report_payload_ticket_bank[77 : 14];
    _zz_io_report_payload_ticket_kind <= _zz_io_report_payload_ticket_bank[85 : 78];
    _zz_io_report_payload_ticket_status <= _zz_io_report_payload_ticket_bank[93 : 86];
    _zz_io_report_payload_ticket_length <= _zz_io_report_payload_ticket_bank[109 : 94];
    _zz_io_report_payload_cycles_1 <= _zz_io_report_payload_cycles[141 : 110];
    collected <= turn_chosen[5 : 0];
  end


endmodule

//Bank_1 replaced by Bank

module Bank (
  input  wire          io_hostWrite_valid,
  input  wire [11:0]   io_hostWrite_payload_row,
  input  wire [127:0]  io_hostWrite_payload_data,
  input  wire [15:0]   io_hostWrite_payload_mask,
  input  wire          io_hostRead_enable,
  input  wire [11:0]   io_hostRead_row,
  output wire [127:0]  io_hostRead_data,
  input  wire          io_jobReads_0_enable,
  input  wire [11:0]   io_jobReads_0_row,
  output wire [127:0]  io_jobReads_0_data,
  input  wire          io_resultWrite_valid,
  input  wire [11:0]   io_resultWrite_payload_row,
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
  wire       [11:0]   hostWrite_payload_row;
  wire       [127:0]  hostWrite_payload_data;
  wire       [15:0]   hostWrite_payload_mask;
  reg        [30:0]   neglect;
  wire                waits;
  reg                 expires;
  wire                io_resultWrite_takeWhen_valid;
  wire       [11:0]   io_resultWrite_takeWhen_payload_row;
  wire       [127:0]  io_resultWrite_takeWhen_payload_data;
  wire       [1:0]    io_resultWrite_takeWhen_payload_mask;
  reg                 io_done_delay_1;
  reg                 readable;

  assign _zz_neglect = (neglect + 31'h00000001);
  WipedRam jobs_0 (
    .io_write_valid        (hostWrite_valid              ), //i
    .io_write_payload_row  (hostWrite_payload_row[11:0]  ), //i
    .io_write_payload_data (hostWrite_payload_data[127:0]), //i
    .io_write_payload_mask (hostWrite_payload_mask[15:0] ), //i
    .io_read_enable        (io_jobReads_0_enable         ), //i
    .io_read_row           (io_jobReads_0_row[11:0]      ), //i
    .io_read_data          (jobs_0_io_read_data[127:0]   ), //o
    .io_wipe               (wiping                       ), //i
    .io_clean              (jobs_0_io_clean              ), //o
    .clk                   (clk                          ), //i
    .reset                 (reset                        )  //i
  );
  WipedRam_1 results (
    .io_write_valid        (io_resultWrite_takeWhen_valid              ), //i
    .io_write_payload_row  (io_resultWrite_takeWhen_payload_row[11:0]  ), //i
    .io_write_payload_data (io_resultWrite_takeWhen_payload_data[127:0]), //i
    .io_write_payload_mask (io_resultWrite_takeWhen_payload_mask[1:0]  ), //i
    .io_read_enable        (io_hostRead_enable                         ), //i
    .io_read_row           (io_hostRead_row[11:0]                      ), //i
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

//Relay_354 replaced by Relay_3

//Relay_353 replaced by Relay_3

//Relay_352 replaced by Relay_3

module DivstepInverter (
  input  wire          io_cmd_valid,
  output wire          io_cmd_ready,
  input  wire [13:0]   io_cmd_payload_r,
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
  wire       [8:0]    schedule_io_readAddress;
  wire                schedule_io_writeAddress_valid;
  wire       [8:0]    schedule_io_writeAddress_payload;
  wire                schedule_io_exhausted;
  wire                schedule_io_done;
  wire       [15:0]   schedule_io_surplusSteps;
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
  wire       [15:0]   control_io_deltaMinusOne;
  wire       [63:0]   pipeline_io_output_f;
  wire       [63:0]   pipeline_io_output_g;
  wire       [8:0]    _zz__zz_lastAddress;
  wire       [14:0]   _zz__zz_lastAddress_1;
  wire       [8:0]    _zz_lastAddress_2;
  wire       [8:0]    _zz_lastAddress_3;
  wire       [8:0]    _zz_when;
  wire       [14:0]   _zz_when_1;
  wire       [8:0]    _zz_load_top;
  wire       [14:0]   _zz_load_top_1;
  wire       [63:0]   _zz_load_f;
  wire       [8:0]    _zz_load_f_1;
  wire       [14:0]   _zz_load_f_2;
  wire       [5:0]    _zz_load_f_3;
  wire       [63:0]   _zz_load_f_4;
  wire       [63:0]   _zz_load_g;
  wire       [5:0]    _zz_load_g_1;
  wire       [14:0]   _zz_load_g_2;
  wire       [8:0]    _zz_fetch_address;
  wire       [8:0]    _zz_unload_atLast;
  wire       [14:0]   _zz_unload_atLast_1;
  wire       [127:0]  _zz_memory_port;
  reg        [2:0]    phase_4;
  wire                wiping;
  wire                loading;
  wire                sweeping;
  wire                unloading;
  wire                io_cmd_fire;
  reg        [12:0]   halfR;
  wire       [13:0]   r;
  wire       [8:0]    _zz_lastAddress;
  wire       [3:0]    _zz_lastAddress_1;
  reg        [8:0]    lastAddress;
  reg        [8:0]    cursor;
  reg                 invertible;
  reg                 load_wantsOperand;
  wire                load_advances;
  reg        [8:0]    load_top;
  wire       [63:0]   load_f;
  wire       [63:0]   load_g;
  wire                io_rsp_isStall;
  wire                fetch_advances;
  wire       [8:0]    fetch_address;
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
  reg        [8:0]    write_address;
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

  reg [127:0] memory [0:387];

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
  assign _zz_load_f_4 = ({63'd0,(loading && (cursor == 9'h0))} <<< 6'h0);
  assign _zz_load_g = ({63'd0,(loading && (cursor == load_top))} <<< _zz_load_g_1);
  assign _zz_load_g_2 = ({1'd0,r} <<< 1'd1);
  assign _zz_load_g_1 = _zz_load_g_2[5:0];
  assign _zz_fetch_address = (cursor + 9'h001);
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
    .io_r                    (r[13:0]                              ), //i
    .io_rewind               (schedule_io_rewind                   ), //i
    .io_launch_valid         (control_io_sweep_valid               ), //i
    .io_launch_ready         (schedule_io_launch_ready             ), //o
    .io_readAddress          (schedule_io_readAddress[8:0]         ), //o
    .io_writeAddress_valid   (schedule_io_writeAddress_valid       ), //o
    .io_writeAddress_payload (schedule_io_writeAddress_payload[8:0]), //o
    .io_exhausted            (schedule_io_exhausted                ), //o
    .io_done                 (schedule_io_done                     ), //o
    .io_surplusSteps         (schedule_io_surplusSteps[15:0]       ), //o
    .clk                     (clk                                  ), //i
    ._zz_1                   (_zz_3                                )  //i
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
    .io_deltaMinusOne      (control_io_deltaMinusOne[15:0]), //o
    .io_clear              (wiping                        ), //i
    .clk                   (clk                           ), //i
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
    .io_steps_16_swap (control_io_steps_16_swap       ), //i
    .io_steps_16_add  (control_io_steps_16_add        ), //i
    .io_steps_17_swap (control_io_steps_17_swap       ), //i
    .io_steps_17_add  (control_io_steps_17_add        ), //i
    .io_steps_18_swap (control_io_steps_18_swap       ), //i
    .io_steps_18_add  (control_io_steps_18_add        ), //i
    .io_steps_19_swap (control_io_steps_19_swap       ), //i
    .io_steps_19_add  (control_io_steps_19_add        ), //i
    .io_steps_20_swap (control_io_steps_20_swap       ), //i
    .io_steps_20_add  (control_io_steps_20_add        ), //i
    .io_steps_21_swap (control_io_steps_21_swap       ), //i
    .io_steps_21_add  (control_io_steps_21_add        ), //i
    .io_steps_22_swap (control_io_steps_22_swap       ), //i
    .io_steps_22_add  (control_io_steps_22_add        ), //i
    .io_steps_23_swap (control_io_steps_23_swap       ), //i
    .io_steps_23_add  (control_io_steps_23_add        ), //i
    .io_steps_24_swap (control_io_steps_24_swap       ), //i
    .io_steps_24_add  (control_io_steps_24_add        ), //i
    .io_steps_25_swap (control_io_steps_25_swap       ), //i
    .io_steps_25_add  (control_io_steps_25_add        ), //i
    .io_steps_26_swap (control_io_steps_26_swap       ), //i
    .io_steps_26_add  (control_io_steps_26_add        ), //i
    .io_steps_27_swap (control_io_steps_27_swap       ), //i
    .io_steps_27_add  (control_io_steps_27_add        ), //i
    .io_steps_28_swap (control_io_steps_28_swap       ), //i
    .io_steps_28_add  (control_io_steps_28_add        ), //i
    .io_steps_29_swap (control_io_steps_29_swap       ), //i
    .io_steps_29_add  (control_io_steps_29_add        ), //i
    .io_steps_30_swap (control_io_steps_30_swap       ), //i
    .io_steps_30_add  (control_io_steps_30_add        ), //i
    .io_steps_31_swap (control_io_steps_31_swap       ), //i
    .io_steps_31_add  (control_io_steps_31_add        ), //i
    .io_input_f       (fetch_word_f[63:0]             ), //i
    .io_input_g       (fetch_word_g[63:0]             ), //i
    .io_output_f      (pipeline_io_output_f[63:0]     ), //o
    .io_output_g      (pipeline_io_output_g[63:0]     ), //o
    .io_clear         (wiping                         ), //i
    .clk              (clk                            ), //i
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
  assign _zz_lastAddress = (_zz__zz_lastAddress + 9'h002);
  assign _zz_lastAddress_1 = 4'b1110;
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
  assign control_io_lowWords_valid = (write_valid && (write_address < 9'h001));
  assign control_io_start = ((write_valid && (write_address == 9'h0)) && (! schedule_io_exhausted));
  assign schedule_io_launch_fire = (control_io_sweep_valid && schedule_io_launch_ready);
  assign io_cmd_ready = (phase_4 == Phase_3_Idle);
  assign io_rsp_fire = (io_rsp_valid && io_rsp_ready);
  always @(posedge clk) begin
    if(_zz_3) begin
      phase_4 <= Phase_3_Wipe;
      halfR <= 13'h1811;
      lastAddress <= 9'h183;
      cursor <= 9'h0;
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
        cursor <= (cursor + 9'h001);
      end
      if((wiping && (cursor == lastAddress))) begin
        phase_4 <= Phase_3_Idle;
        cursor <= 9'h0;
      end
      if(io_cmd_fire) begin
        phase_4 <= Phase_3_Load;
        cursor <= 9'h0;
      end
      if((load_advances && (cursor == lastAddress))) begin
        phase_4 <= Phase_3_Sweep;
        cursor <= 9'h0;
      end
      if((sweeping && schedule_io_done)) begin
        phase_4 <= Phase_3_Unload;
        cursor <= 9'h0;
      end
      if(((io_rsp_fire && io_rsp_payload_last) || io_wipe)) begin
        phase_4 <= Phase_3_Wipe;
        cursor <= 9'h0;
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
    load_top <= (_zz_load_top + 9'h001);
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

//Flipper_2 replaced by Flipper

//Threshold_2 replaced by Threshold

//LaneArray_2 replaced by LaneArray

//Relay_351 replaced by Relay_8

//Relay_350 replaced by Relay_8

//Relay_349 replaced by Relay_8

//Relay_348 replaced by Relay_8

//Relay_347 replaced by Relay_8

//Flipper_1 replaced by Flipper

//Threshold_1 replaced by Threshold

//LaneArray_1 replaced by LaneArray

//Relay_234 replaced by Relay_8

//Relay_233 replaced by Relay_8

//Relay_232 replaced by Relay_8

//Relay_231 replaced by Relay_8

//Relay_230 replaced by Relay_8

module Flipper (
  input  wire          io_counting,
  input  wire          io_inFirstPass,
  input  wire [63:0]   io_lastWordMask,
  input  wire [6:0]    io_flipFrom,
  input  wire [6:0]    io_grayFrom,
  input  wire          io_sums_valid,
  input  wire [63:0]   io_sums_payload_planes_0,
  input  wire [63:0]   io_sums_payload_planes_1,
  input  wire [63:0]   io_sums_payload_planes_2,
  input  wire [63:0]   io_sums_payload_planes_3,
  input  wire [63:0]   io_sums_payload_planes_4,
  input  wire [63:0]   io_sums_payload_planes_5,
  input  wire [63:0]   io_sums_payload_planes_6,
  input  wire [7:0]    io_sums_payload_index,
  input  wire          io_sums_payload_last,
  output wire          io_swept_valid,
  output wire [63:0]   io_swept_payload_word,
  output wire [63:0]   io_swept_payload_gray,
  input  wire          clk,
  input  wire          _zz_1
);

  reg        [63:0]   upper_0;
  reg        [63:0]   upper_1;
  reg        [63:0]   upper_2;
  reg        [63:0]   upper_3;
  wire       [63:0]   _zz_reached;
  wire       [63:0]   _zz_reached_1;
  wire       [63:0]   _zz_reached_2;
  wire       [3:0]    _zz_reached_3;
  reg        [63:0]   _zz_reached_4;
  wire       [63:0]   _zz_reached_5;
  wire       [63:0]   _zz_reached_6;
  wire       [63:0]   _zz_reached_7;
  reg                 io_sums_payload_last_delay_1;
  wire       [63:0]   reached;
  reg        [63:0]   io_sums_payload_planes_0_delay_1;
  reg        [63:0]   word;
  wire       [63:0]   _zz_reachedGray;
  wire       [63:0]   _zz_reachedGray_1;
  wire       [63:0]   _zz_reachedGray_2;
  wire       [3:0]    _zz_reachedGray_3;
  reg        [63:0]   _zz_reachedGray_4;
  wire       [63:0]   _zz_reachedGray_5;
  wire       [63:0]   _zz_reachedGray_6;
  wire       [63:0]   _zz_reachedGray_7;
  reg        [63:0]   reachedGray;
  reg                 io_sums_valid_delay_1;
  reg                 io_sums_valid_delay_2;

  assign _zz_reached = 64'hffffffffffffffff;
  assign _zz_reached_1 = (io_flipFrom[0] ? (io_sums_payload_planes_0 & _zz_reached) : (io_sums_payload_planes_0 | _zz_reached));
  assign _zz_reached_2 = (io_flipFrom[1] ? (io_sums_payload_planes_1 & _zz_reached_1) : (io_sums_payload_planes_1 | _zz_reached_1));
  assign _zz_reached_3 = (io_flipFrom >>> 2'd3);
  assign _zz_reached_5 = (_zz_reached_3[0] ? (upper_0 & _zz_reached_4) : (upper_0 | _zz_reached_4));
  assign _zz_reached_6 = (_zz_reached_3[1] ? (upper_1 & _zz_reached_5) : (upper_1 | _zz_reached_5));
  assign _zz_reached_7 = (_zz_reached_3[2] ? (upper_2 & _zz_reached_6) : (upper_2 | _zz_reached_6));
  assign reached = ((_zz_reached_3[3] ? (upper_3 & _zz_reached_7) : (upper_3 | _zz_reached_7)) & ((! io_sums_payload_last_delay_1) ? 64'hffffffffffffffff : io_lastWordMask));
  assign _zz_reachedGray = 64'hffffffffffffffff;
  assign _zz_reachedGray_1 = (io_grayFrom[0] ? (io_sums_payload_planes_0 & _zz_reachedGray) : (io_sums_payload_planes_0 | _zz_reachedGray));
  assign _zz_reachedGray_2 = (io_grayFrom[1] ? (io_sums_payload_planes_1 & _zz_reachedGray_1) : (io_sums_payload_planes_1 | _zz_reachedGray_1));
  assign _zz_reachedGray_3 = (io_grayFrom >>> 2'd3);
  assign _zz_reachedGray_5 = (_zz_reachedGray_3[0] ? (upper_0 & _zz_reachedGray_4) : (upper_0 | _zz_reachedGray_4));
  assign _zz_reachedGray_6 = (_zz_reachedGray_3[1] ? (upper_1 & _zz_reachedGray_5) : (upper_1 | _zz_reachedGray_5));
  assign _zz_reachedGray_7 = (_zz_reachedGray_3[2] ? (upper_2 & _zz_reachedGray_6) : (upper_2 | _zz_reachedGray_6));
  assign io_swept_valid = io_sums_valid_delay_2;
  assign io_swept_payload_word = word;
  assign io_swept_payload_gray = (reachedGray & (~ word));
  always @(posedge clk) begin
    upper_0 <= io_sums_payload_planes_3;
    upper_1 <= io_sums_payload_planes_4;
    upper_2 <= io_sums_payload_planes_5;
    upper_3 <= io_sums_payload_planes_6;
    _zz_reached_4 <= (io_flipFrom[2] ? (io_sums_payload_planes_2 & _zz_reached_2) : (io_sums_payload_planes_2 | _zz_reached_2));
    io_sums_payload_last_delay_1 <= io_sums_payload_last;
    io_sums_payload_planes_0_delay_1 <= io_sums_payload_planes_0;
    word <= (io_counting ? reached : io_sums_payload_planes_0_delay_1);
    _zz_reachedGray_4 <= (io_grayFrom[2] ? (io_sums_payload_planes_2 & _zz_reachedGray_2) : (io_sums_payload_planes_2 | _zz_reachedGray_2));
    reachedGray <= (_zz_reachedGray_3[3] ? (upper_3 & _zz_reachedGray_7) : (upper_3 | _zz_reachedGray_7));
    if((! io_inFirstPass)) begin
      reachedGray <= 64'h0;
    end
  end

  always @(posedge clk) begin
    if(_zz_1) begin
      io_sums_valid_delay_1 <= 1'b0;
      io_sums_valid_delay_2 <= 1'b0;
    end else begin
      io_sums_valid_delay_1 <= io_sums_valid;
      io_sums_valid_delay_2 <= io_sums_valid_delay_1;
    end
  end


endmodule

module Threshold (
  input  wire [6:0]    io_d,
  input  wire [25:0]   io_slope,
  input  wire [37:0]   io_offset,
  input  wire          io_v52_chosen,
  input  wire [3:0]    io_v52_margin,
  input  wire [1:0]    io_v52_thirds,
  input  wire          io_wipe,
  input  wire          io_syndrome_valid,
  input  wire          io_syndrome_payload_last,
  input  wire [63:0]   io_syndrome_payload_fragment,
  output wire          io_busy,
  input  wire          io_masked,
  output wire [6:0]    io_flipFrom,
  output wire [6:0]    io_grayFrom,
  input  wire          clk,
  input  wire          _zz_1
);

  wire       [0:0]    _zz_wordWeight_5;
  wire       [1:0]    _zz_wordWeight_6;
  wire       [3:0]    _zz_step_valueNext;
  wire       [0:0]    _zz_step_valueNext_1;
  wire       [13:0]   _zz_weight;
  wire       [38:0]   _zz_line;
  wire       [38:0]   _zz_line_1;
  wire       [26:0]   _zz_line_2;
  wire       [7:0]    _zz_lowest;
  wire       [7:0]    _zz_lowest_1;
  wire       [1:0]    _zz_lowest_2;
  wire       [10:0]   _zz__zz_falling_dividend;
  wire       [10:0]   _zz__zz_falling_dividend_1;
  wire       [7:0]    _zz__zz_falling_dividend_2;
  wire       [9:0]    _zz__zz_falling_dividend_3;
  wire       [8:0]    _zz__zz_falling_dividend_4;
  wire       [9:0]    _zz__zz_falling_dividend_5;
  wire       [8:0]    _zz__zz_falling_dividend_6;
  wire       [7:0]    _zz__zz_falling_dividend_7;
  wire       [8:0]    _zz__zz_falling_dividend_8;
  wire       [8:0]    _zz__zz_falling_dividend_9;
  wire       [7:0]    _zz__zz_falling_dividend_10;
  wire       [8:0]    _zz__zz_falling_dividend_11;
  wire       [7:0]    _zz__zz_falling_dividend_12;
  wire       [14:0]   _zz_falling_quotient;
  wire       [2:0]    _zz_falling_remainder;
  wire       [2:0]    _zz_falling_remainder_1;
  wire       [9:0]    _zz_falling_floor;
  wire       [8:0]    _zz_falling_floor_1;
  wire       [9:0]    _zz_falling_floor_2;
  wire       [9:0]    _zz_falling_floor_3;
  wire       [9:0]    _zz_falling_least_1;
  wire       [9:0]    _zz_falling_least_2;
  wire       [10:0]   _zz__zz_falling_threshold;
  wire       [1:0]    _zz__zz_falling_threshold_1;
  wire       [6:0]    _zz__zz_io_flipFrom;
  wire       [7:0]    _zz__zz_io_grayFrom;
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
  reg        [13:0]   weight;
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
  reg        [6:0]    lowest;
  wire       [19:0]   onLine;
  reg        [6:0]    _zz_saturated;
  reg        [6:0]    saturated;
  wire       [20:0]   falling_doubled;
  reg        [9:0]    _zz_falling_g;
  reg        [9:0]    falling_g;
  reg                 falling_isFirst;
  reg        [9:0]    falling_g0;
  reg        [13:0]   falling_quotient;
  reg        [1:0]    falling_remainder;
  reg        [13:0]   _zz_falling_dividend;
  reg        [13:0]   falling_dividend;
  wire       [2:0]    falling_partial;
  reg        [9:0]    falling_floor;
  wire       [8:0]    _zz_falling_least;
  reg        [9:0]    falling_least;
  wire       [10:0]   _zz_falling_threshold;
  reg        [6:0]    falling_threshold;
  reg        [6:0]    _zz_io_flipFrom;
  wire       [7:0]    _zz_io_grayFrom;
  reg        [6:0]    _zz_io_grayFrom_1;
  reg        [6:0]    _zz_io_grayFrom_2;
  reg                 _zz_io_busy;

  assign _zz_step_valueNext_1 = step_willIncrement;
  assign _zz_step_valueNext = {3'd0, _zz_step_valueNext_1};
  assign _zz_weight = {7'd0, wordWeight};
  assign _zz_line = ({1'b0,line} + _zz_line_1);
  assign _zz_line_2 = {1'b0,(weight[0] ? io_slope : 26'h0)};
  assign _zz_line_1 = {12'd0, _zz_line_2};
  assign _zz_lowest = ({1'b0,io_d} + _zz_lowest_1);
  assign _zz_lowest_2 = {1'b0,1'b1};
  assign _zz_lowest_1 = {6'd0, _zz_lowest_2};
  assign _zz__zz_falling_dividend = ({1'b0,falling_g0} + _zz__zz_falling_dividend_1);
  assign _zz__zz_falling_dividend_2 = {1'b0,lowest};
  assign _zz__zz_falling_dividend_1 = {3'd0, _zz__zz_falling_dividend_2};
  assign _zz__zz_falling_dividend_3 = ({1'b0,_zz__zz_falling_dividend_4} + _zz__zz_falling_dividend_5);
  assign _zz__zz_falling_dividend_4 = (falling_g0 >>> 1'd1);
  assign _zz__zz_falling_dividend_6 = {1'b0,_zz__zz_falling_dividend_7};
  assign _zz__zz_falling_dividend_5 = {1'd0, _zz__zz_falling_dividend_6};
  assign _zz__zz_falling_dividend_7 = ({1'd0,lowest} <<< 1'd1);
  assign _zz__zz_falling_dividend_8 = (_zz__zz_falling_dividend_9 - 9'h001);
  assign _zz__zz_falling_dividend_9 = ({1'b0,_zz__zz_falling_dividend_10} + _zz__zz_falling_dividend_11);
  assign _zz__zz_falling_dividend_10 = ({1'd0,lowest} <<< 1'd1);
  assign _zz__zz_falling_dividend_12 = {1'b0,lowest};
  assign _zz__zz_falling_dividend_11 = {1'd0, _zz__zz_falling_dividend_12};
  assign _zz_falling_quotient = {falling_quotient,(3'b011 <= falling_partial)};
  assign _zz_falling_remainder = ((3'b011 <= falling_partial) ? _zz_falling_remainder_1 : falling_partial);
  assign _zz_falling_remainder_1 = (falling_partial - 3'b011);
  assign _zz_falling_floor_1 = (falling_g >>> 1'd1);
  assign _zz_falling_floor = {1'd0, _zz_falling_floor_1};
  assign _zz_falling_floor_2 = falling_quotient[9:0];
  assign _zz_falling_floor_3 = {6'd0, io_v52_margin};
  assign _zz_falling_least_1 = {1'd0, _zz_falling_least};
  assign _zz_falling_least_2 = {1'd0, _zz_falling_least};
  assign _zz__zz_falling_threshold_1 = {1'b0,1'b1};
  assign _zz__zz_falling_threshold = {9'd0, _zz__zz_falling_threshold_1};
  assign _zz__zz_io_flipFrom = (lowest + 7'h01);
  assign _zz__zz_io_grayFrom_1 = {1'b0,2'b11};
  assign _zz__zz_io_grayFrom = {5'd0, _zz__zz_io_grayFrom_1};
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
  assign step_willOverflowIfInc = (step_value == 4'b1101);
  assign step_willUnderflowIfDec = (step_value == 4'b0000);
  assign step_willOverflow = (step_willOverflowIfInc && step_willIncrement);
  always @(*) begin
    step_valueNext = (step_value + _zz_step_valueNext);
    if(step_willOverflow) begin
      step_valueNext = 4'b0000;
    end
    if(step_willClear) begin
      step_valueNext = 4'b0000;
    end
  end

  assign step_willUnderflow = (step_willUnderflowIfDec && step_willDecrement);
  assign onLine = (line >>> 5'd18);
  always @(*) begin
    if((|onLine[19 : 7])) begin
      _zz_saturated = 7'h7f;
    end else begin
      _zz_saturated = onLine[6 : 0];
    end
  end

  assign falling_doubled = (line >>> 5'd17);
  always @(*) begin
    if((|falling_doubled[20 : 10])) begin
      _zz_falling_g = 10'h3ff;
    end else begin
      _zz_falling_g = falling_doubled[9 : 0];
    end
  end

  always @(*) begin
    case(io_v52_thirds)
      2'b01 : begin
        _zz_falling_dividend = {3'd0, _zz__zz_falling_dividend};
      end
      2'b10 : begin
        _zz_falling_dividend = {4'd0, _zz__zz_falling_dividend_3};
      end
      default : begin
        _zz_falling_dividend = {5'd0, _zz__zz_falling_dividend_8};
      end
    endcase
  end

  assign falling_partial = {falling_remainder,falling_quotient[13]};
  assign _zz_falling_least = (falling_g >>> 1'd1);
  assign _zz_falling_threshold = ({1'b0,falling_least} + _zz__zz_falling_threshold);
  always @(*) begin
    if((|_zz_falling_threshold[10 : 7])) begin
      falling_threshold = 7'h7f;
    end else begin
      falling_threshold = _zz_falling_threshold[6 : 0];
    end
  end

  assign io_flipFrom = _zz_io_flipFrom;
  assign _zz_io_grayFrom = ({1'b0,io_flipFrom} - _zz__zz_io_grayFrom);
  always @(*) begin
    if(_zz_io_grayFrom[7]) begin
      _zz_io_grayFrom_1 = 7'h0;
    end else begin
      _zz_io_grayFrom_1 = _zz_io_grayFrom[6 : 0];
    end
  end

  assign io_grayFrom = _zz_io_grayFrom_2;
  assign io_busy = _zz_io_busy;
  always @(posedge clk) begin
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
      weight <= 14'h0;
      line <= 38'h0;
    end
    lowest <= (_zz_lowest >>> 1'd1);
    saturated <= _zz_saturated;
    falling_g <= _zz_falling_g;
    if((falling_isFirst || io_wipe)) begin
      falling_g0 <= falling_g;
    end
    falling_dividend <= _zz_falling_dividend;
    if(multiplying) begin
      falling_quotient <= _zz_falling_quotient[13:0];
      falling_remainder <= _zz_falling_remainder[1:0];
    end
    if((adds || io_wipe)) begin
      falling_quotient <= (adds ? falling_dividend : 14'h0);
      falling_remainder <= 2'b00;
    end
    falling_floor <= ((falling_isFirst ? _zz_falling_floor : _zz_falling_floor_2) + _zz_falling_floor_3);
    falling_least <= ((falling_floor < _zz_falling_least_1) ? _zz_falling_least_2 : falling_floor);
    _zz_io_flipFrom <= (io_v52_chosen ? falling_threshold : (io_masked ? _zz__zz_io_flipFrom : ((saturated < lowest) ? lowest : saturated)));
    _zz_io_grayFrom_2 <= _zz_io_grayFrom_1;
  end

  always @(posedge clk) begin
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
      falling_isFirst <= 1'b1;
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
      if(adds) begin
        falling_isFirst <= (io_v52_thirds == 2'b00);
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
  input  wire [13:0]   io_shape_r,
  input  wire [7:0]    io_shape_lastWord,
  input  wire [5:0]    io_shape_lastBit,
  input  wire [7:0]    io_shape_words,
  input  wire          io_wipe_valid,
  input  wire [8:0]    io_wipe_payload,
  input  wire          io_element_valid,
  input  wire [63:0]   io_element_payload_data,
  input  wire [0:0]    io_element_payload_slot,
  input  wire          io_element_payload_ofOne,
  input  wire          io_list_valid,
  input  wire [0:0]    io_list_payload_firstRow,
  input  wire          io_list_payload_isError,
  input  wire          io_list_payload_counts,
  input  wire          io_position_valid,
  output wire          io_position_ready,
  input  wire [14:0]   io_position_payload,
  input  wire          io_sweep_valid,
  input  wire [0:0]    io_sweep_payload_firstRow,
  input  wire [7:0]    io_sweep_payload_weight,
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
  output wire [7:0]    io_sums_payload_index,
  output wire          io_sums_payload_last,
  output reg  [63:0]   io_lastWordMask,
  output wire          io_outOfRange,
  output wire          io_busy,
  input  wire          clk,
  input  wire          _zz_3
);

  wire       [13:0]   feeds_0_shape_r_relay_input_1;
  wire       [7:0]    feeds_0_shape_lastWord_relay_input_1;
  wire       [5:0]    feeds_0_shape_lastBit_relay_input_1;
  wire       [7:0]    feeds_0_shape_words_relay_input_1;
  wire       [0:0]    feeds_0_store_valid_relay_input_1;
  wire       [8:0]    feeds_0_store_payload_address_relay_input_1;
  wire       [1:0]    feeds_0_enter_address_relay_input_1;
  wire       [13:0]   feeds_0_enter_data_offset_relay_input_1;
  wire       [0:0]    feeds_0_enter_data_ofOne_relay_input_1;
  wire       [1:0]    feeds_0_entry_relay_input_1;
  wire       [0:0]    feeds_0_load_relay_input_1;
  wire       [0:0]    feeds_0_slot_relay_input_1;
  wire       [13:0]   feeds_1_shape_r_relay_input_1;
  wire       [7:0]    feeds_1_shape_lastWord_relay_input_1;
  wire       [5:0]    feeds_1_shape_lastBit_relay_input_1;
  wire       [7:0]    feeds_1_shape_words_relay_input_1;
  wire       [0:0]    feeds_1_store_valid_relay_input_1;
  wire       [8:0]    feeds_1_store_payload_address_relay_input_1;
  wire       [1:0]    feeds_1_enter_address_relay_input_1;
  wire       [13:0]   feeds_1_enter_data_offset_relay_input_1;
  wire       [0:0]    feeds_1_enter_data_ofOne_relay_input_1;
  wire       [1:0]    feeds_1_entry_relay_input_1;
  wire       [0:0]    feeds_1_load_relay_input_1;
  wire       [0:0]    feeds_1_slot_relay_input_1;
  wire       [13:0]   feeds_2_shape_r_relay_input_1;
  wire       [7:0]    feeds_2_shape_lastWord_relay_input_1;
  wire       [5:0]    feeds_2_shape_lastBit_relay_input_1;
  wire       [7:0]    feeds_2_shape_words_relay_input_1;
  wire       [0:0]    feeds_2_store_valid_relay_input_1;
  wire       [8:0]    feeds_2_store_payload_address_relay_input_1;
  wire       [1:0]    feeds_2_enter_address_relay_input_1;
  wire       [13:0]   feeds_2_enter_data_offset_relay_input_1;
  wire       [0:0]    feeds_2_enter_data_ofOne_relay_input_1;
  wire       [1:0]    feeds_2_entry_relay_input_1;
  wire       [0:0]    feeds_2_load_relay_input_1;
  wire       [0:0]    feeds_2_slot_relay_input_1;
  wire       [13:0]   feeds_3_shape_r_relay_input_1;
  wire       [7:0]    feeds_3_shape_lastWord_relay_input_1;
  wire       [5:0]    feeds_3_shape_lastBit_relay_input_1;
  wire       [7:0]    feeds_3_shape_words_relay_input_1;
  wire       [0:0]    feeds_3_store_valid_relay_input_1;
  wire       [8:0]    feeds_3_store_payload_address_relay_input_1;
  wire       [1:0]    feeds_3_enter_address_relay_input_1;
  wire       [13:0]   feeds_3_enter_data_offset_relay_input_1;
  wire       [0:0]    feeds_3_enter_data_ofOne_relay_input_1;
  wire       [1:0]    feeds_3_entry_relay_input_1;
  wire       [0:0]    feeds_3_load_relay_input_1;
  wire       [0:0]    feeds_3_slot_relay_input_1;
  wire       [13:0]   feeds_4_shape_r_relay_input_1;
  wire       [7:0]    feeds_4_shape_lastWord_relay_input_1;
  wire       [5:0]    feeds_4_shape_lastBit_relay_input_1;
  wire       [7:0]    feeds_4_shape_words_relay_input_1;
  wire       [0:0]    feeds_4_store_valid_relay_input_1;
  wire       [8:0]    feeds_4_store_payload_address_relay_input_1;
  wire       [1:0]    feeds_4_enter_address_relay_input_1;
  wire       [13:0]   feeds_4_enter_data_offset_relay_input_1;
  wire       [0:0]    feeds_4_enter_data_ofOne_relay_input_1;
  wire       [1:0]    feeds_4_entry_relay_input_1;
  wire       [0:0]    feeds_4_load_relay_input_1;
  wire       [0:0]    feeds_4_slot_relay_input_1;
  wire       [13:0]   feeds_5_shape_r_relay_input_1;
  wire       [7:0]    feeds_5_shape_lastWord_relay_input_1;
  wire       [5:0]    feeds_5_shape_lastBit_relay_input_1;
  wire       [7:0]    feeds_5_shape_words_relay_input_1;
  wire       [0:0]    feeds_5_store_valid_relay_input_1;
  wire       [8:0]    feeds_5_store_payload_address_relay_input_1;
  wire       [1:0]    feeds_5_enter_address_relay_input_1;
  wire       [13:0]   feeds_5_enter_data_offset_relay_input_1;
  wire       [0:0]    feeds_5_enter_data_ofOne_relay_input_1;
  wire       [1:0]    feeds_5_entry_relay_input_1;
  wire       [0:0]    feeds_5_load_relay_input_1;
  wire       [0:0]    feeds_5_slot_relay_input_1;
  wire       [13:0]   feeds_6_shape_r_relay_input_1;
  wire       [7:0]    feeds_6_shape_lastWord_relay_input_1;
  wire       [5:0]    feeds_6_shape_lastBit_relay_input_1;
  wire       [7:0]    feeds_6_shape_words_relay_input_1;
  wire       [0:0]    feeds_6_store_valid_relay_input_1;
  wire       [8:0]    feeds_6_store_payload_address_relay_input_1;
  wire       [1:0]    feeds_6_enter_address_relay_input_1;
  wire       [13:0]   feeds_6_enter_data_offset_relay_input_1;
  wire       [0:0]    feeds_6_enter_data_ofOne_relay_input_1;
  wire       [1:0]    feeds_6_entry_relay_input_1;
  wire       [0:0]    feeds_6_load_relay_input_1;
  wire       [0:0]    feeds_6_slot_relay_input_1;
  wire       [13:0]   feeds_7_shape_r_relay_input_1;
  wire       [7:0]    feeds_7_shape_lastWord_relay_input_1;
  wire       [5:0]    feeds_7_shape_lastBit_relay_input_1;
  wire       [7:0]    feeds_7_shape_words_relay_input_1;
  wire       [0:0]    feeds_7_store_valid_relay_input_1;
  wire       [8:0]    feeds_7_store_payload_address_relay_input_1;
  wire       [1:0]    feeds_7_enter_address_relay_input_1;
  wire       [13:0]   feeds_7_enter_data_offset_relay_input_1;
  wire       [0:0]    feeds_7_enter_data_ofOne_relay_input_1;
  wire       [1:0]    feeds_7_entry_relay_input_1;
  wire       [0:0]    feeds_7_load_relay_input_1;
  wire       [0:0]    feeds_7_slot_relay_input_1;
  reg        [63:0]   accumulator_memory_spinal_port0;
  wire                elementWriter_3_io_store_valid;
  wire       [8:0]    elementWriter_3_io_store_payload_address;
  wire       [63:0]   elementWriter_3_io_store_payload_data;
  wire       [63:0]   elementWriter_3_io_heads_0;
  wire       [63:0]   elementWriter_3_io_heads_1;
  wire                elementWriter_3_io_busy;
  wire                positionWriter_3_io_position_ready;
  wire       [1:0]    positionWriter_3_io_enter_address;
  wire       [13:0]   positionWriter_3_io_enter_data_offset;
  wire                positionWriter_3_io_enter_data_ofOne;
  wire       [70:0]   positionWriter_3_io_enterLanes;
  wire                positionWriter_3_io_outOfRange;
  wire                positionWriter_3_io_busy;
  wire       [13:0]   feeds_0_shape_r_relay_output_1;
  wire       [7:0]    feeds_0_shape_lastWord_relay_output_1;
  wire       [5:0]    feeds_0_shape_lastBit_relay_output_1;
  wire       [7:0]    feeds_0_shape_words_relay_output_1;
  wire       [0:0]    feeds_0_store_valid_relay_output_1;
  wire       [8:0]    feeds_0_store_payload_address_relay_output_1;
  wire       [63:0]   feeds_0_store_payload_data_relay_output_1;
  wire       [1:0]    feeds_0_enter_address_relay_output_1;
  wire       [13:0]   feeds_0_enter_data_offset_relay_output_1;
  wire       [0:0]    feeds_0_enter_data_ofOne_relay_output_1;
  wire       [1:0]    feeds_0_entry_relay_output_1;
  wire       [0:0]    feeds_0_load_relay_output_1;
  wire       [0:0]    feeds_0_slot_relay_output_1;
  wire       [63:0]   feeds_0_head_relay_output_1;
  wire       [13:0]   feeds_1_shape_r_relay_output_1;
  wire       [7:0]    feeds_1_shape_lastWord_relay_output_1;
  wire       [5:0]    feeds_1_shape_lastBit_relay_output_1;
  wire       [7:0]    feeds_1_shape_words_relay_output_1;
  wire       [0:0]    feeds_1_store_valid_relay_output_1;
  wire       [8:0]    feeds_1_store_payload_address_relay_output_1;
  wire       [63:0]   feeds_1_store_payload_data_relay_output_1;
  wire       [1:0]    feeds_1_enter_address_relay_output_1;
  wire       [13:0]   feeds_1_enter_data_offset_relay_output_1;
  wire       [0:0]    feeds_1_enter_data_ofOne_relay_output_1;
  wire       [1:0]    feeds_1_entry_relay_output_1;
  wire       [0:0]    feeds_1_load_relay_output_1;
  wire       [0:0]    feeds_1_slot_relay_output_1;
  wire       [63:0]   feeds_1_head_relay_output_1;
  wire       [13:0]   feeds_2_shape_r_relay_output_1;
  wire       [7:0]    feeds_2_shape_lastWord_relay_output_1;
  wire       [5:0]    feeds_2_shape_lastBit_relay_output_1;
  wire       [7:0]    feeds_2_shape_words_relay_output_1;
  wire       [0:0]    feeds_2_store_valid_relay_output_1;
  wire       [8:0]    feeds_2_store_payload_address_relay_output_1;
  wire       [63:0]   feeds_2_store_payload_data_relay_output_1;
  wire       [1:0]    feeds_2_enter_address_relay_output_1;
  wire       [13:0]   feeds_2_enter_data_offset_relay_output_1;
  wire       [0:0]    feeds_2_enter_data_ofOne_relay_output_1;
  wire       [1:0]    feeds_2_entry_relay_output_1;
  wire       [0:0]    feeds_2_load_relay_output_1;
  wire       [0:0]    feeds_2_slot_relay_output_1;
  wire       [63:0]   feeds_2_head_relay_output_1;
  wire       [13:0]   feeds_3_shape_r_relay_output_1;
  wire       [7:0]    feeds_3_shape_lastWord_relay_output_1;
  wire       [5:0]    feeds_3_shape_lastBit_relay_output_1;
  wire       [7:0]    feeds_3_shape_words_relay_output_1;
  wire       [0:0]    feeds_3_store_valid_relay_output_1;
  wire       [8:0]    feeds_3_store_payload_address_relay_output_1;
  wire       [63:0]   feeds_3_store_payload_data_relay_output_1;
  wire       [1:0]    feeds_3_enter_address_relay_output_1;
  wire       [13:0]   feeds_3_enter_data_offset_relay_output_1;
  wire       [0:0]    feeds_3_enter_data_ofOne_relay_output_1;
  wire       [1:0]    feeds_3_entry_relay_output_1;
  wire       [0:0]    feeds_3_load_relay_output_1;
  wire       [0:0]    feeds_3_slot_relay_output_1;
  wire       [63:0]   feeds_3_head_relay_output_1;
  wire       [13:0]   feeds_4_shape_r_relay_output_1;
  wire       [7:0]    feeds_4_shape_lastWord_relay_output_1;
  wire       [5:0]    feeds_4_shape_lastBit_relay_output_1;
  wire       [7:0]    feeds_4_shape_words_relay_output_1;
  wire       [0:0]    feeds_4_store_valid_relay_output_1;
  wire       [8:0]    feeds_4_store_payload_address_relay_output_1;
  wire       [63:0]   feeds_4_store_payload_data_relay_output_1;
  wire       [1:0]    feeds_4_enter_address_relay_output_1;
  wire       [13:0]   feeds_4_enter_data_offset_relay_output_1;
  wire       [0:0]    feeds_4_enter_data_ofOne_relay_output_1;
  wire       [1:0]    feeds_4_entry_relay_output_1;
  wire       [0:0]    feeds_4_load_relay_output_1;
  wire       [0:0]    feeds_4_slot_relay_output_1;
  wire       [63:0]   feeds_4_head_relay_output_1;
  wire       [13:0]   feeds_5_shape_r_relay_output_1;
  wire       [7:0]    feeds_5_shape_lastWord_relay_output_1;
  wire       [5:0]    feeds_5_shape_lastBit_relay_output_1;
  wire       [7:0]    feeds_5_shape_words_relay_output_1;
  wire       [0:0]    feeds_5_store_valid_relay_output_1;
  wire       [8:0]    feeds_5_store_payload_address_relay_output_1;
  wire       [63:0]   feeds_5_store_payload_data_relay_output_1;
  wire       [1:0]    feeds_5_enter_address_relay_output_1;
  wire       [13:0]   feeds_5_enter_data_offset_relay_output_1;
  wire       [0:0]    feeds_5_enter_data_ofOne_relay_output_1;
  wire       [1:0]    feeds_5_entry_relay_output_1;
  wire       [0:0]    feeds_5_load_relay_output_1;
  wire       [0:0]    feeds_5_slot_relay_output_1;
  wire       [63:0]   feeds_5_head_relay_output_1;
  wire       [13:0]   feeds_6_shape_r_relay_output_1;
  wire       [7:0]    feeds_6_shape_lastWord_relay_output_1;
  wire       [5:0]    feeds_6_shape_lastBit_relay_output_1;
  wire       [7:0]    feeds_6_shape_words_relay_output_1;
  wire       [0:0]    feeds_6_store_valid_relay_output_1;
  wire       [8:0]    feeds_6_store_payload_address_relay_output_1;
  wire       [63:0]   feeds_6_store_payload_data_relay_output_1;
  wire       [1:0]    feeds_6_enter_address_relay_output_1;
  wire       [13:0]   feeds_6_enter_data_offset_relay_output_1;
  wire       [0:0]    feeds_6_enter_data_ofOne_relay_output_1;
  wire       [1:0]    feeds_6_entry_relay_output_1;
  wire       [0:0]    feeds_6_load_relay_output_1;
  wire       [0:0]    feeds_6_slot_relay_output_1;
  wire       [63:0]   feeds_6_head_relay_output_1;
  wire       [13:0]   feeds_7_shape_r_relay_output_1;
  wire       [7:0]    feeds_7_shape_lastWord_relay_output_1;
  wire       [5:0]    feeds_7_shape_lastBit_relay_output_1;
  wire       [7:0]    feeds_7_shape_words_relay_output_1;
  wire       [0:0]    feeds_7_store_valid_relay_output_1;
  wire       [8:0]    feeds_7_store_payload_address_relay_output_1;
  wire       [63:0]   feeds_7_store_payload_data_relay_output_1;
  wire       [1:0]    feeds_7_enter_address_relay_output_1;
  wire       [13:0]   feeds_7_enter_data_offset_relay_output_1;
  wire       [0:0]    feeds_7_enter_data_ofOne_relay_output_1;
  wire       [1:0]    feeds_7_entry_relay_output_1;
  wire       [0:0]    feeds_7_load_relay_output_1;
  wire       [0:0]    feeds_7_slot_relay_output_1;
  wire       [63:0]   feeds_7_head_relay_output_1;
  wire       [63:0]   lane_0_io_window;
  wire       [63:0]   lane_1_1_io_window;
  wire       [63:0]   lane_2_1_io_window;
  wire       [63:0]   lane_3_1_io_window;
  wire       [63:0]   lane_4_1_io_window;
  wire       [63:0]   lane_5_1_io_window;
  wire       [63:0]   lane_6_1_io_window;
  wire       [63:0]   lane_7_1_io_window;
  wire       [63:0]   lane_8_1_io_window;
  wire       [63:0]   lane_9_1_io_window;
  wire       [63:0]   lane_10_1_io_window;
  wire       [63:0]   lane_11_1_io_window;
  wire       [63:0]   lane_12_1_io_window;
  wire       [63:0]   lane_13_1_io_window;
  wire       [63:0]   lane_14_1_io_window;
  wire       [63:0]   lane_15_1_io_window;
  wire       [63:0]   lane_16_1_io_window;
  wire       [63:0]   lane_17_1_io_window;
  wire       [63:0]   lane_18_1_io_window;
  wire       [63:0]   lane_19_1_io_window;
  wire       [63:0]   lane_20_1_io_window;
  wire       [63:0]   lane_21_1_io_window;
  wire       [63:0]   lane_22_1_io_window;
  wire       [63:0]   lane_23_1_io_window;
  wire       [63:0]   lane_24_1_io_window;
  wire       [63:0]   lane_25_1_io_window;
  wire       [63:0]   lane_26_1_io_window;
  wire       [63:0]   lane_27_1_io_window;
  wire       [63:0]   lane_28_1_io_window;
  wire       [63:0]   lane_29_1_io_window;
  wire       [63:0]   lane_30_1_io_window;
  wire       [63:0]   lane_31_1_io_window;
  wire       [63:0]   lane_32_1_io_window;
  wire       [63:0]   lane_33_1_io_window;
  wire       [63:0]   lane_34_1_io_window;
  wire       [63:0]   lane_35_1_io_window;
  wire       [63:0]   lane_36_1_io_window;
  wire       [63:0]   lane_37_1_io_window;
  wire       [63:0]   lane_38_1_io_window;
  wire       [63:0]   lane_39_1_io_window;
  wire       [63:0]   lane_40_1_io_window;
  wire       [63:0]   lane_41_1_io_window;
  wire       [63:0]   lane_42_1_io_window;
  wire       [63:0]   lane_43_1_io_window;
  wire       [63:0]   lane_44_1_io_window;
  wire       [63:0]   lane_45_1_io_window;
  wire       [63:0]   lane_46_1_io_window;
  wire       [63:0]   lane_47_1_io_window;
  wire       [63:0]   lane_48_1_io_window;
  wire       [63:0]   lane_49_1_io_window;
  wire       [63:0]   lane_50_1_io_window;
  wire       [63:0]   lane_51_1_io_window;
  wire       [63:0]   lane_52_1_io_window;
  wire       [63:0]   lane_53_1_io_window;
  wire       [63:0]   lane_54_1_io_window;
  wire       [63:0]   lane_55_1_io_window;
  wire       [63:0]   lane_56_1_io_window;
  wire       [63:0]   lane_57_1_io_window;
  wire       [63:0]   lane_58_1_io_window;
  wire       [63:0]   lane_59_1_io_window;
  wire       [63:0]   lane_60_1_io_window;
  wire       [63:0]   lane_61_1_io_window;
  wire       [63:0]   lane_62_1_io_window;
  wire       [63:0]   lane_63_1_io_window;
  wire       [63:0]   lane_64_1_io_window;
  wire       [63:0]   lane_65_1_io_window;
  wire       [63:0]   lane_66_1_io_window;
  wire       [63:0]   lane_67_1_io_window;
  wire       [63:0]   lane_68_1_io_window;
  wire       [63:0]   lane_69_1_io_window;
  wire       [63:0]   lane_70_1_io_window;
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
  wire       [7:0]    _zz_accumulator_address;
  wire                _zz_accumulator_memory_port_1;
  wire                io_wipe_map_valid;
  wire       [8:0]    io_wipe_map_payload;
  wire                io_wipe_map_valid_1;
  wire       [1:0]    io_wipe_map_payload_1;
  reg        [0:0]    schedule_row;
  reg        [7:0]    schedule_unswept;
  reg        [0:0]    schedule_slot;
  reg                 schedule_counting;
  reg                 schedule_word_valid;
  reg        [7:0]    schedule_word_index;
  reg                 schedule_word_last;
  reg                 schedule_word_firstRow;
  reg                 schedule_word_lastRow;
  wire       [7:0]    schedule_nextIndex;
  reg                 io_sweep_valid_delay_1;
  reg                 schedule_opens;
  wire                schedule_rowEnds;
  wire                schedule_rowStarts;
  reg                 schedule_priming;
  wire                schedule_load;
  wire       [13:0]   feed_shape_r;
  wire       [7:0]    feed_shape_lastWord;
  wire       [5:0]    feed_shape_lastBit;
  wire       [7:0]    feed_shape_words;
  wire                feed_store_valid;
  wire       [8:0]    feed_store_payload_address;
  wire       [63:0]   feed_store_payload_data;
  wire       [1:0]    feed_enter_address;
  wire       [13:0]   feed_enter_data_offset;
  wire                feed_enter_data_ofOne;
  wire       [1:0]    feed_entry;
  wire                feed_load;
  wire       [0:0]    feed_slot;
  wire       [63:0]   feed_head;
  reg        [63:0]   _zz_feed_head;
  wire       [13:0]   feeds_0_shape_r;
  wire       [7:0]    feeds_0_shape_lastWord;
  wire       [5:0]    feeds_0_shape_lastBit;
  wire       [7:0]    feeds_0_shape_words;
  wire                feeds_0_store_valid;
  wire       [8:0]    feeds_0_store_payload_address;
  wire       [63:0]   feeds_0_store_payload_data;
  wire       [1:0]    feeds_0_enter_address;
  wire       [13:0]   feeds_0_enter_data_offset;
  wire                feeds_0_enter_data_ofOne;
  wire       [1:0]    feeds_0_entry;
  wire                feeds_0_load;
  wire       [0:0]    feeds_0_slot;
  wire       [63:0]   feeds_0_head;
  wire       [13:0]   feeds_1_shape_r;
  wire       [7:0]    feeds_1_shape_lastWord;
  wire       [5:0]    feeds_1_shape_lastBit;
  wire       [7:0]    feeds_1_shape_words;
  wire                feeds_1_store_valid;
  wire       [8:0]    feeds_1_store_payload_address;
  wire       [63:0]   feeds_1_store_payload_data;
  wire       [1:0]    feeds_1_enter_address;
  wire       [13:0]   feeds_1_enter_data_offset;
  wire                feeds_1_enter_data_ofOne;
  wire       [1:0]    feeds_1_entry;
  wire                feeds_1_load;
  wire       [0:0]    feeds_1_slot;
  wire       [63:0]   feeds_1_head;
  wire       [13:0]   feeds_2_shape_r;
  wire       [7:0]    feeds_2_shape_lastWord;
  wire       [5:0]    feeds_2_shape_lastBit;
  wire       [7:0]    feeds_2_shape_words;
  wire                feeds_2_store_valid;
  wire       [8:0]    feeds_2_store_payload_address;
  wire       [63:0]   feeds_2_store_payload_data;
  wire       [1:0]    feeds_2_enter_address;
  wire       [13:0]   feeds_2_enter_data_offset;
  wire                feeds_2_enter_data_ofOne;
  wire       [1:0]    feeds_2_entry;
  wire                feeds_2_load;
  wire       [0:0]    feeds_2_slot;
  wire       [63:0]   feeds_2_head;
  wire       [13:0]   feeds_3_shape_r;
  wire       [7:0]    feeds_3_shape_lastWord;
  wire       [5:0]    feeds_3_shape_lastBit;
  wire       [7:0]    feeds_3_shape_words;
  wire                feeds_3_store_valid;
  wire       [8:0]    feeds_3_store_payload_address;
  wire       [63:0]   feeds_3_store_payload_data;
  wire       [1:0]    feeds_3_enter_address;
  wire       [13:0]   feeds_3_enter_data_offset;
  wire                feeds_3_enter_data_ofOne;
  wire       [1:0]    feeds_3_entry;
  wire                feeds_3_load;
  wire       [0:0]    feeds_3_slot;
  wire       [63:0]   feeds_3_head;
  wire       [13:0]   feeds_4_shape_r;
  wire       [7:0]    feeds_4_shape_lastWord;
  wire       [5:0]    feeds_4_shape_lastBit;
  wire       [7:0]    feeds_4_shape_words;
  wire                feeds_4_store_valid;
  wire       [8:0]    feeds_4_store_payload_address;
  wire       [63:0]   feeds_4_store_payload_data;
  wire       [1:0]    feeds_4_enter_address;
  wire       [13:0]   feeds_4_enter_data_offset;
  wire                feeds_4_enter_data_ofOne;
  wire       [1:0]    feeds_4_entry;
  wire                feeds_4_load;
  wire       [0:0]    feeds_4_slot;
  wire       [63:0]   feeds_4_head;
  wire       [13:0]   feeds_5_shape_r;
  wire       [7:0]    feeds_5_shape_lastWord;
  wire       [5:0]    feeds_5_shape_lastBit;
  wire       [7:0]    feeds_5_shape_words;
  wire                feeds_5_store_valid;
  wire       [8:0]    feeds_5_store_payload_address;
  wire       [63:0]   feeds_5_store_payload_data;
  wire       [1:0]    feeds_5_enter_address;
  wire       [13:0]   feeds_5_enter_data_offset;
  wire                feeds_5_enter_data_ofOne;
  wire       [1:0]    feeds_5_entry;
  wire                feeds_5_load;
  wire       [0:0]    feeds_5_slot;
  wire       [63:0]   feeds_5_head;
  wire       [13:0]   feeds_6_shape_r;
  wire       [7:0]    feeds_6_shape_lastWord;
  wire       [5:0]    feeds_6_shape_lastBit;
  wire       [7:0]    feeds_6_shape_words;
  wire                feeds_6_store_valid;
  wire       [8:0]    feeds_6_store_payload_address;
  wire       [63:0]   feeds_6_store_payload_data;
  wire       [1:0]    feeds_6_enter_address;
  wire       [13:0]   feeds_6_enter_data_offset;
  wire                feeds_6_enter_data_ofOne;
  wire       [1:0]    feeds_6_entry;
  wire                feeds_6_load;
  wire       [0:0]    feeds_6_slot;
  wire       [63:0]   feeds_6_head;
  wire       [13:0]   feeds_7_shape_r;
  wire       [7:0]    feeds_7_shape_lastWord;
  wire       [5:0]    feeds_7_shape_lastBit;
  wire       [7:0]    feeds_7_shape_words;
  wire                feeds_7_store_valid;
  wire       [8:0]    feeds_7_store_payload_address;
  wire       [63:0]   feeds_7_store_payload_data;
  wire       [1:0]    feeds_7_enter_address;
  wire       [13:0]   feeds_7_enter_data_offset;
  wire                feeds_7_enter_data_ofOne;
  wire       [1:0]    feeds_7_entry;
  wire                feeds_7_load;
  wire       [0:0]    feeds_7_slot;
  wire       [63:0]   feeds_7_head;
  reg                 _zz_io_enters;
  reg                 _zz_io_enable;
  reg                 _zz_io_enters_1;
  reg                 _zz_io_enable_1;
  reg                 _zz_io_enters_2;
  reg                 _zz_io_enable_2;
  reg                 _zz_io_enters_3;
  reg                 _zz_io_enable_3;
  reg                 _zz_io_enters_4;
  reg                 _zz_io_enable_4;
  reg                 _zz_io_enters_5;
  reg                 _zz_io_enable_5;
  reg                 _zz_io_enters_6;
  reg                 _zz_io_enable_6;
  reg                 _zz_io_enters_7;
  reg                 _zz_io_enable_7;
  reg                 _zz_io_enters_8;
  reg                 _zz_io_enable_8;
  reg                 _zz_io_enters_9;
  reg                 _zz_io_enable_9;
  reg                 _zz_io_enters_10;
  reg                 _zz_io_enable_10;
  reg                 _zz_io_enters_11;
  reg                 _zz_io_enable_11;
  reg                 _zz_io_enters_12;
  reg                 _zz_io_enable_12;
  reg                 _zz_io_enters_13;
  reg                 _zz_io_enable_13;
  reg                 _zz_io_enters_14;
  reg                 _zz_io_enable_14;
  reg                 _zz_io_enters_15;
  reg                 _zz_io_enable_15;
  reg                 _zz_io_enters_16;
  reg                 _zz_io_enable_16;
  reg                 _zz_io_enters_17;
  reg                 _zz_io_enable_17;
  reg                 _zz_io_enters_18;
  reg                 _zz_io_enable_18;
  reg                 _zz_io_enters_19;
  reg                 _zz_io_enable_19;
  reg                 _zz_io_enters_20;
  reg                 _zz_io_enable_20;
  reg                 _zz_io_enters_21;
  reg                 _zz_io_enable_21;
  reg                 _zz_io_enters_22;
  reg                 _zz_io_enable_22;
  reg                 _zz_io_enters_23;
  reg                 _zz_io_enable_23;
  reg                 _zz_io_enters_24;
  reg                 _zz_io_enable_24;
  reg                 _zz_io_enters_25;
  reg                 _zz_io_enable_25;
  reg                 _zz_io_enters_26;
  reg                 _zz_io_enable_26;
  reg                 _zz_io_enters_27;
  reg                 _zz_io_enable_27;
  reg                 _zz_io_enters_28;
  reg                 _zz_io_enable_28;
  reg                 _zz_io_enters_29;
  reg                 _zz_io_enable_29;
  reg                 _zz_io_enters_30;
  reg                 _zz_io_enable_30;
  reg                 _zz_io_enters_31;
  reg                 _zz_io_enable_31;
  reg                 _zz_io_enters_32;
  reg                 _zz_io_enable_32;
  reg                 _zz_io_enters_33;
  reg                 _zz_io_enable_33;
  reg                 _zz_io_enters_34;
  reg                 _zz_io_enable_34;
  reg                 _zz_io_enters_35;
  reg                 _zz_io_enable_35;
  reg                 _zz_io_enters_36;
  reg                 _zz_io_enable_36;
  reg                 _zz_io_enters_37;
  reg                 _zz_io_enable_37;
  reg                 _zz_io_enters_38;
  reg                 _zz_io_enable_38;
  reg                 _zz_io_enters_39;
  reg                 _zz_io_enable_39;
  reg                 _zz_io_enters_40;
  reg                 _zz_io_enable_40;
  reg                 _zz_io_enters_41;
  reg                 _zz_io_enable_41;
  reg                 _zz_io_enters_42;
  reg                 _zz_io_enable_42;
  reg                 _zz_io_enters_43;
  reg                 _zz_io_enable_43;
  reg                 _zz_io_enters_44;
  reg                 _zz_io_enable_44;
  reg                 _zz_io_enters_45;
  reg                 _zz_io_enable_45;
  reg                 _zz_io_enters_46;
  reg                 _zz_io_enable_46;
  reg                 _zz_io_enters_47;
  reg                 _zz_io_enable_47;
  reg                 _zz_io_enters_48;
  reg                 _zz_io_enable_48;
  reg                 _zz_io_enters_49;
  reg                 _zz_io_enable_49;
  reg                 _zz_io_enters_50;
  reg                 _zz_io_enable_50;
  reg                 _zz_io_enters_51;
  reg                 _zz_io_enable_51;
  reg                 _zz_io_enters_52;
  reg                 _zz_io_enable_52;
  reg                 _zz_io_enters_53;
  reg                 _zz_io_enable_53;
  reg                 _zz_io_enters_54;
  reg                 _zz_io_enable_54;
  reg                 _zz_io_enters_55;
  reg                 _zz_io_enable_55;
  reg                 _zz_io_enters_56;
  reg                 _zz_io_enable_56;
  reg                 _zz_io_enters_57;
  reg                 _zz_io_enable_57;
  reg                 _zz_io_enters_58;
  reg                 _zz_io_enable_58;
  reg                 _zz_io_enters_59;
  reg                 _zz_io_enable_59;
  reg                 _zz_io_enters_60;
  reg                 _zz_io_enable_60;
  reg                 _zz_io_enters_61;
  reg                 _zz_io_enable_61;
  reg                 _zz_io_enters_62;
  reg                 _zz_io_enable_62;
  reg                 _zz_io_enters_63;
  reg                 _zz_io_enable_63;
  reg                 _zz_io_enters_64;
  reg                 _zz_io_enable_64;
  reg                 _zz_io_enters_65;
  reg                 _zz_io_enable_65;
  reg                 _zz_io_enters_66;
  reg                 _zz_io_enable_66;
  reg                 _zz_io_enters_67;
  reg                 _zz_io_enable_67;
  reg                 _zz_io_enters_68;
  reg                 _zz_io_enable_68;
  reg                 _zz_io_enters_69;
  reg                 _zz_io_enable_69;
  reg                 _zz_io_enters_70;
  reg                 _zz_io_enable_70;
  wire       [63:0]   _zz_rowSum_0_0;
  wire       [63:0]   _zz_rowSum_3_0;
  wire       [63:0]   _zz_rowSum_0_0_1;
  wire       [63:0]   _zz_rowSum_3_0_1;
  wire       [63:0]   _zz_rowSum_3_0_2;
  wire       [63:0]   _zz_rowSum_0_0_2;
  wire       [63:0]   _zz_rowSum_3_0_3;
  wire       [63:0]   _zz_rowSum_0_0_3;
  wire       [63:0]   _zz_rowSum_3_0_4;
  wire       [63:0]   _zz_rowSum_3_0_5;
  wire       [63:0]   _zz_rowSum_0_0_4;
  wire       [63:0]   _zz_rowSum_3_0_6;
  wire       [63:0]   _zz_rowSum_0_0_5;
  wire       [63:0]   _zz_rowSum_3_0_7;
  wire       [63:0]   _zz_rowSum_3_0_8;
  wire       [63:0]   _zz_rowSum_0_0_6;
  wire       [63:0]   _zz_rowSum_1_0;
  wire       [63:0]   _zz_rowSum_0_0_7;
  wire       [63:0]   _zz_rowSum_1_0_1;
  wire       [63:0]   _zz_rowSum_1_0_2;
  wire       [63:0]   _zz_rowSum_0_0_8;
  wire       [63:0]   _zz_rowSum_1_0_3;
  wire       [63:0]   _zz_rowSum_0_0_9;
  wire       [63:0]   _zz_rowSum_1_0_4;
  wire       [63:0]   _zz_rowSum_1_0_5;
  wire       [63:0]   _zz_rowSum_0_0_10;
  wire       [63:0]   _zz_rowSum_1_0_6;
  wire       [63:0]   _zz_rowSum_0_0_11;
  wire       [63:0]   _zz_rowSum_1_0_7;
  wire       [63:0]   _zz_rowSum_1_0_8;
  wire       [63:0]   _zz_rowSum_3_0_9;
  wire       [63:0]   _zz_rowSum_3_0_10;
  wire       [63:0]   _zz_rowSum_0_1;
  wire       [63:0]   _zz_rowSum_3_0_11;
  wire       [63:0]   _zz_rowSum_3_0_12;
  wire       [63:0]   _zz_rowSum_3_0_13;
  wire       [63:0]   _zz_rowSum_3_0_14;
  wire       [63:0]   _zz_rowSum_0_1_1;
  wire       [63:0]   _zz_rowSum_3_0_15;
  wire       [63:0]   _zz_rowSum_3_0_16;
  wire       [63:0]   _zz_rowSum_3_0_17;
  wire       [63:0]   _zz_rowSum_3_0_18;
  wire       [63:0]   _zz_rowSum_0_1_2;
  wire       [63:0]   _zz_rowSum_3_0_19;
  wire       [63:0]   _zz_rowSum_3_0_20;
  wire       [63:0]   _zz_rowSum_0_1_3;
  wire       [63:0]   _zz_rowSum_1_0_9;
  wire       [63:0]   _zz_rowSum_0_1_4;
  wire       [63:0]   _zz_rowSum_1_0_10;
  wire       [63:0]   _zz_rowSum_1_0_11;
  wire       [63:0]   _zz_rowSum_0_1_5;
  wire       [63:0]   _zz_rowSum_1_0_12;
  wire       [63:0]   _zz_rowSum_0_1_6;
  wire       [63:0]   _zz_rowSum_1_0_13;
  wire       [63:0]   _zz_rowSum_1_0_14;
  wire       [63:0]   _zz_rowSum_0_1_7;
  wire       [63:0]   _zz_rowSum_1_0_15;
  wire       [63:0]   _zz_rowSum_1_0_16;
  reg        [63:0]   _zz_rowSum_0_0_12;
  reg        [63:0]   _zz_rowSum_0_0_13;
  reg        [63:0]   _zz_rowSum_0_0_14;
  reg        [63:0]   _zz_rowSum_0_0_15;
  reg        [63:0]   _zz_rowSum_0_0_16;
  reg        [63:0]   _zz_rowSum_0_0_17;
  reg        [63:0]   _zz_rowSum_0_1_8;
  reg        [63:0]   _zz_rowSum_0_1_9;
  reg        [63:0]   _zz_rowSum_0_1_10;
  reg        [63:0]   _zz_rowSum_0_1_11;
  reg        [63:0]   _zz_rowSum_0_1_12;
  reg        [63:0]   _zz_rowSum_0_1_13;
  reg        [63:0]   _zz_rowSum_3_0_21;
  reg        [63:0]   _zz_rowSum_3_0_22;
  reg        [63:0]   _zz_rowSum_3_0_23;
  reg        [63:0]   _zz_rowSum_1_0_17;
  reg        [63:0]   _zz_rowSum_1_0_18;
  reg        [63:0]   _zz_rowSum_1_0_19;
  reg        [63:0]   _zz_rowSum_1_0_20;
  reg        [63:0]   _zz_rowSum_1_0_21;
  reg        [63:0]   _zz_rowSum_1_0_22;
  reg        [63:0]   _zz_rowSum_1_0_23;
  reg        [63:0]   _zz_rowSum_1_0_24;
  reg        [63:0]   _zz_rowSum_1_0_25;
  reg        [63:0]   _zz_rowSum_3_0_24;
  reg        [63:0]   _zz_rowSum_3_0_25;
  reg        [63:0]   _zz_rowSum_3_0_26;
  reg        [63:0]   _zz_rowSum_2_1;
  reg        [63:0]   _zz_rowSum_2_1_1;
  reg        [63:0]   _zz_rowSum_2_1_2;
  reg        [63:0]   _zz_rowSum_3_0_27;
  reg        [63:0]   _zz_rowSum_3_0_28;
  reg        [63:0]   _zz_rowSum_3_0_29;
  reg        [63:0]   _zz_rowSum_2_1_3;
  reg        [63:0]   _zz_rowSum_2_1_4;
  reg        [63:0]   _zz_rowSum_2_1_5;
  wire       [63:0]   _zz_rowSum_0_0_18;
  wire       [63:0]   _zz_rowSum_1_0_26;
  wire       [63:0]   _zz_rowSum_0_0_19;
  wire       [63:0]   _zz_rowSum_1_0_27;
  wire       [63:0]   _zz_rowSum_1_0_28;
  wire       [63:0]   _zz_rowSum_0_1_14;
  wire       [63:0]   _zz_rowSum_1_0_29;
  wire       [63:0]   _zz_rowSum_0_1_15;
  wire       [63:0]   _zz_rowSum_1_0_30;
  wire       [63:0]   _zz_rowSum_1_0_31;
  wire       [63:0]   _zz_rowSum_1_0_32;
  wire       [63:0]   _zz_rowSum_3_0_30;
  wire       [63:0]   _zz_rowSum_1_0_33;
  wire       [63:0]   _zz_rowSum_3_0_31;
  wire       [63:0]   _zz_rowSum_3_0_32;
  wire       [63:0]   _zz_rowSum_1_0_34;
  wire       [63:0]   _zz_rowSum_2_1_6;
  wire       [63:0]   _zz_rowSum_1_0_35;
  wire       [63:0]   _zz_rowSum_2_1_7;
  wire       [63:0]   _zz_rowSum_2_1_8;
  wire       [63:0]   _zz_rowSum_2_1_9;
  wire       [63:0]   _zz_rowSum_3_0_33;
  wire       [63:0]   _zz_rowSum_2_1_10;
  wire       [63:0]   _zz_rowSum_3_0_34;
  wire       [63:0]   _zz_rowSum_3_0_35;
  wire       [63:0]   _zz_rowSum_2_1_11;
  wire       [63:0]   _zz_rowSum_3_0_36;
  wire       [63:0]   _zz_rowSum_2_1_12;
  wire       [63:0]   _zz_rowSum_3_0_37;
  wire       [63:0]   _zz_rowSum_3_0_38;
  reg        [63:0]   _zz_rowSum_0_0_20;
  reg        [63:0]   _zz_rowSum_0_1_16;
  reg        [63:0]   _zz_rowSum_1_0_36;
  reg        [63:0]   _zz_rowSum_1_0_37;
  reg        [63:0]   _zz_rowSum_1_0_38;
  reg        [63:0]   _zz_rowSum_1_0_39;
  reg        [63:0]   _zz_rowSum_3_0_39;
  reg        [63:0]   _zz_rowSum_3_0_40;
  reg        [63:0]   _zz_rowSum_3_0_41;
  reg        [63:0]   _zz_rowSum_2_1_13;
  reg        [63:0]   _zz_rowSum_2_1_14;
  reg        [63:0]   _zz_rowSum_2_1_15;
  reg        [63:0]   _zz_rowSum_3_0_42;
  reg        [63:0]   _zz_rowSum_3_0_43;
  reg        [63:0]   _zz_rowSum_3_0_44;
  reg        [63:0]   _zz_rowSum_3_0_45;
  reg        [63:0]   _zz_rowSum_4_1;
  reg        [63:0]   _zz_rowSum_4_1_1;
  wire       [63:0]   _zz_rowSum_1_0_40;
  wire       [63:0]   _zz_rowSum_2_0;
  wire       [63:0]   _zz_rowSum_2_0_1;
  wire       [63:0]   _zz_rowSum_2_1_16;
  wire       [63:0]   _zz_rowSum_3_0_46;
  wire       [63:0]   _zz_rowSum_2_1_17;
  wire       [63:0]   _zz_rowSum_3_0_47;
  wire       [63:0]   _zz_rowSum_3_0_48;
  wire       [63:0]   _zz_rowSum_3_0_49;
  wire       [63:0]   _zz_rowSum_5_1;
  wire       [63:0]   _zz_rowSum_5_1_1;
  reg        [63:0]   _zz_rowSum_0_0_21;
  reg        [63:0]   _zz_rowSum_0_1_17;
  reg        [63:0]   _zz_rowSum_1_0_41;
  reg        [63:0]   _zz_rowSum_2_0_2;
  reg        [63:0]   _zz_rowSum_2_1_18;
  reg        [63:0]   _zz_rowSum_3_0_50;
  reg        [63:0]   _zz_rowSum_3_0_51;
  reg        [63:0]   _zz_rowSum_3_0_52;
  reg        [63:0]   _zz_rowSum_4_1_2;
  reg        [63:0]   _zz_rowSum_4_1_3;
  reg        [63:0]   _zz_rowSum_4_1_4;
  reg        [63:0]   _zz_rowSum_4_1_5;
  reg        [63:0]   _zz_rowSum_5_1_2;
  wire       [63:0]   _zz_rowSum_4_1_6;
  wire       [63:0]   _zz_rowSum_5_0;
  wire       [63:0]   _zz_rowSum_5_0_1;
  reg        [63:0]   rowSum_0_0;
  reg        [63:0]   rowSum_0_1;
  reg        [63:0]   rowSum_1_0;
  reg        [63:0]   rowSum_2_0;
  reg        [63:0]   rowSum_2_1;
  reg        [63:0]   rowSum_3_0;
  reg        [63:0]   rowSum_4_0;
  reg        [63:0]   rowSum_4_1;
  reg        [63:0]   rowSum_5_0;
  reg        [63:0]   rowSum_5_1;
  reg        [63:0]   rowSum_6_0;
  reg                 schedule_word_regNext_valid;
  reg        [7:0]    schedule_word_regNext_index;
  reg                 schedule_word_regNext_last;
  reg                 schedule_word_regNext_firstRow;
  reg                 schedule_word_regNext_lastRow;
  reg                 schedule_word_regNext_regNext_valid;
  reg        [7:0]    schedule_word_regNext_regNext_index;
  reg                 schedule_word_regNext_regNext_last;
  reg                 schedule_word_regNext_regNext_firstRow;
  reg                 schedule_word_regNext_regNext_lastRow;
  reg                 schedule_word_regNext_regNext_regNext_valid;
  reg        [7:0]    schedule_word_regNext_regNext_regNext_index;
  reg                 schedule_word_regNext_regNext_regNext_last;
  reg                 schedule_word_regNext_regNext_regNext_firstRow;
  reg                 schedule_word_regNext_regNext_regNext_lastRow;
  reg                 schedule_word_regNext_regNext_regNext_regNext_valid;
  reg        [7:0]    schedule_word_regNext_regNext_regNext_regNext_index;
  reg                 schedule_word_regNext_regNext_regNext_regNext_last;
  reg                 schedule_word_regNext_regNext_regNext_regNext_firstRow;
  reg                 schedule_word_regNext_regNext_regNext_regNext_lastRow;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_valid;
  reg        [7:0]    schedule_word_regNext_regNext_regNext_regNext_regNext_index;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_last;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_firstRow;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_lastRow;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_valid;
  reg        [7:0]    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_index;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_last;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_firstRow;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_lastRow;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_valid;
  reg        [7:0]    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_index;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_last;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_firstRow;
  reg                 schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_lastRow;
  reg                 accumulator_addressed_valid;
  reg        [7:0]    accumulator_addressed_index;
  reg                 accumulator_addressed_last;
  reg                 accumulator_addressed_firstRow;
  reg                 accumulator_addressed_lastRow;
  reg                 accumulator_read_valid;
  reg        [7:0]    accumulator_read_index;
  reg                 accumulator_read_last;
  reg                 accumulator_read_firstRow;
  reg                 accumulator_read_lastRow;
  reg                 accumulator_read_regNext_valid;
  reg        [7:0]    accumulator_read_regNext_index;
  reg                 accumulator_read_regNext_last;
  reg                 accumulator_read_regNext_firstRow;
  reg                 accumulator_read_regNext_lastRow;
  reg                 accumulator_summed_valid;
  reg        [7:0]    accumulator_summed_index;
  reg                 accumulator_summed_last;
  reg                 accumulator_summed_firstRow;
  reg                 accumulator_summed_lastRow;
  wire       [7:0]    _zz_accumulator_earlierRows_0;
  reg        [63:0]   accumulator_earlierRows_0;
  reg        [63:0]   accumulator_inRing;
  wire       [63:0]   accumulator_earlier_1;
  wire       [63:0]   accumulator_total_0;
  wire       [63:0]   _zz_accumulator_total_1;
  wire       [63:0]   accumulator_total_1;
  wire       [63:0]   _zz_accumulator_total_2;
  wire       [63:0]   _zz_accumulator_total_2_1;
  wire       [63:0]   _zz_accumulator_total_3;
  wire       [63:0]   accumulator_total_2;
  wire       [63:0]   _zz_accumulator_total_3_1;
  wire       [63:0]   _zz_accumulator_total_3_2;
  wire       [63:0]   _zz_accumulator_total_4;
  wire       [63:0]   accumulator_total_3;
  wire       [63:0]   _zz_accumulator_total_4_1;
  wire       [63:0]   _zz_accumulator_total_4_2;
  wire       [63:0]   _zz_accumulator_total_5;
  wire       [63:0]   accumulator_total_4;
  wire       [63:0]   _zz_accumulator_total_5_1;
  wire       [63:0]   _zz_accumulator_total_5_2;
  wire       [63:0]   accumulator_total_5;
  wire       [63:0]   accumulator_total_6;
  reg        [63:0]   accumulator_sums_0;
  reg        [63:0]   accumulator_sums_1;
  reg        [63:0]   accumulator_sums_2;
  reg        [63:0]   accumulator_sums_3;
  reg        [63:0]   accumulator_sums_4;
  reg        [63:0]   accumulator_sums_5;
  reg        [63:0]   accumulator_sums_6;
  wire       [447:0]  _zz_accumulator_sums_0;
  reg                 accumulator_wipe_valid;
  reg        [8:0]    accumulator_wipe_payload;
  wire       [7:0]    accumulator_address;
  reg [63:0] accumulator_memory [0:192];

  assign _zz_accumulator_earlierRows_0_2 = 64'h0;
  assign _zz_accumulator_address = accumulator_wipe_payload[7:0];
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

  ElementWriter elementWriter_3 (
    .io_shape_r               (io_shape_r[13:0]                             ), //i
    .io_shape_lastWord        (io_shape_lastWord[7:0]                       ), //i
    .io_shape_lastBit         (io_shape_lastBit[5:0]                        ), //i
    .io_shape_words           (io_shape_words[7:0]                          ), //i
    .io_lastWordMask          (io_lastWordMask[63:0]                        ), //i
    .io_wipe_valid            (io_wipe_map_valid                            ), //i
    .io_wipe_payload          (io_wipe_map_payload[8:0]                     ), //i
    .io_word_valid            (io_element_valid                             ), //i
    .io_word_payload_data     (io_element_payload_data[63:0]                ), //i
    .io_word_payload_slot     (io_element_payload_slot                      ), //i
    .io_word_payload_ofOne    (io_element_payload_ofOne                     ), //i
    .io_store_valid           (elementWriter_3_io_store_valid               ), //o
    .io_store_payload_address (elementWriter_3_io_store_payload_address[8:0]), //o
    .io_store_payload_data    (elementWriter_3_io_store_payload_data[63:0]  ), //o
    .io_heads_0               (elementWriter_3_io_heads_0[63:0]             ), //o
    .io_heads_1               (elementWriter_3_io_heads_1[63:0]             ), //o
    .io_busy                  (elementWriter_3_io_busy                      ), //o
    .clk                      (clk                                          ), //i
    ._zz_2                    (_zz_3                                        )  //i
  );
  PositionWriter positionWriter_3 (
    .io_r                     (io_shape_r[13:0]                           ), //i
    .io_wipe_valid            (io_wipe_map_valid_1                        ), //i
    .io_wipe_payload          (io_wipe_map_payload_1[1:0]                 ), //i
    .io_list_valid            (io_list_valid                              ), //i
    .io_list_payload_firstRow (io_list_payload_firstRow                   ), //i
    .io_list_payload_isError  (io_list_payload_isError                    ), //i
    .io_list_payload_counts   (io_list_payload_counts                     ), //i
    .io_position_valid        (io_position_valid                          ), //i
    .io_position_ready        (positionWriter_3_io_position_ready         ), //o
    .io_position_payload      (io_position_payload[14:0]                  ), //i
    .io_enter_address         (positionWriter_3_io_enter_address[1:0]     ), //o
    .io_enter_data_offset     (positionWriter_3_io_enter_data_offset[13:0]), //o
    .io_enter_data_ofOne      (positionWriter_3_io_enter_data_ofOne       ), //o
    .io_enterLanes            (positionWriter_3_io_enterLanes[70:0]       ), //o
    .io_outOfRange            (positionWriter_3_io_outOfRange             ), //o
    .io_busy                  (positionWriter_3_io_busy                   ), //o
    .clk                      (clk                                        ), //i
    ._zz_1                    (_zz_3                                      )  //i
  );
  Relay_1 feeds_0_shape_r_relay (
    .input_1  (feeds_0_shape_r_relay_input_1[13:0] ), //i
    .output_1 (feeds_0_shape_r_relay_output_1[13:0]), //o
    .clk      (clk                                 ), //i
    ._zz_1    (_zz_3                               )  //i
  );
  Relay_2 feeds_0_shape_lastWord_relay (
    .input_1  (feeds_0_shape_lastWord_relay_input_1[7:0] ), //i
    .output_1 (feeds_0_shape_lastWord_relay_output_1[7:0]), //o
    .clk      (clk                                       ), //i
    ._zz_1    (_zz_3                                     )  //i
  );
  Relay_3 feeds_0_shape_lastBit_relay (
    .input_1  (feeds_0_shape_lastBit_relay_input_1[5:0] ), //i
    .output_1 (feeds_0_shape_lastBit_relay_output_1[5:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_2 feeds_0_shape_words_relay (
    .input_1  (feeds_0_shape_words_relay_input_1[7:0] ), //i
    .output_1 (feeds_0_shape_words_relay_output_1[7:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_5 feeds_0_store_valid_relay (
    .input_1  (feeds_0_store_valid_relay_input_1 ), //i
    .output_1 (feeds_0_store_valid_relay_output_1), //o
    .clk      (clk                               ), //i
    ._zz_1    (_zz_3                             )  //i
  );
  Relay_6 feeds_0_store_payload_address_relay (
    .input_1  (feeds_0_store_payload_address_relay_input_1[8:0] ), //i
    .output_1 (feeds_0_store_payload_address_relay_output_1[8:0]), //o
    .clk      (clk                                              ), //i
    ._zz_1    (_zz_3                                            )  //i
  );
  Relay_7 feeds_0_store_payload_data_relay (
    .input_1  (feed_store_payload_data[63:0]                  ), //i
    .output_1 (feeds_0_store_payload_data_relay_output_1[63:0]), //o
    .clk      (clk                                            ), //i
    ._zz_1    (_zz_3                                          )  //i
  );
  Relay_8 feeds_0_enter_address_relay (
    .input_1  (feeds_0_enter_address_relay_input_1[1:0] ), //i
    .output_1 (feeds_0_enter_address_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_1 feeds_0_enter_data_offset_relay (
    .input_1  (feeds_0_enter_data_offset_relay_input_1[13:0] ), //i
    .output_1 (feeds_0_enter_data_offset_relay_output_1[13:0]), //o
    .clk      (clk                                           ), //i
    ._zz_1    (_zz_3                                         )  //i
  );
  Relay_5 feeds_0_enter_data_ofOne_relay (
    .input_1  (feeds_0_enter_data_ofOne_relay_input_1 ), //i
    .output_1 (feeds_0_enter_data_ofOne_relay_output_1), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_8 feeds_0_entry_relay (
    .input_1  (feeds_0_entry_relay_input_1[1:0] ), //i
    .output_1 (feeds_0_entry_relay_output_1[1:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_5 feeds_0_load_relay (
    .input_1  (feeds_0_load_relay_input_1 ), //i
    .output_1 (feeds_0_load_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_5 feeds_0_slot_relay (
    .input_1  (feeds_0_slot_relay_input_1 ), //i
    .output_1 (feeds_0_slot_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_7 feeds_0_head_relay (
    .input_1  (feed_head[63:0]                  ), //i
    .output_1 (feeds_0_head_relay_output_1[63:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_1 feeds_1_shape_r_relay (
    .input_1  (feeds_1_shape_r_relay_input_1[13:0] ), //i
    .output_1 (feeds_1_shape_r_relay_output_1[13:0]), //o
    .clk      (clk                                 ), //i
    ._zz_1    (_zz_3                               )  //i
  );
  Relay_2 feeds_1_shape_lastWord_relay (
    .input_1  (feeds_1_shape_lastWord_relay_input_1[7:0] ), //i
    .output_1 (feeds_1_shape_lastWord_relay_output_1[7:0]), //o
    .clk      (clk                                       ), //i
    ._zz_1    (_zz_3                                     )  //i
  );
  Relay_3 feeds_1_shape_lastBit_relay (
    .input_1  (feeds_1_shape_lastBit_relay_input_1[5:0] ), //i
    .output_1 (feeds_1_shape_lastBit_relay_output_1[5:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_2 feeds_1_shape_words_relay (
    .input_1  (feeds_1_shape_words_relay_input_1[7:0] ), //i
    .output_1 (feeds_1_shape_words_relay_output_1[7:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_5 feeds_1_store_valid_relay (
    .input_1  (feeds_1_store_valid_relay_input_1 ), //i
    .output_1 (feeds_1_store_valid_relay_output_1), //o
    .clk      (clk                               ), //i
    ._zz_1    (_zz_3                             )  //i
  );
  Relay_6 feeds_1_store_payload_address_relay (
    .input_1  (feeds_1_store_payload_address_relay_input_1[8:0] ), //i
    .output_1 (feeds_1_store_payload_address_relay_output_1[8:0]), //o
    .clk      (clk                                              ), //i
    ._zz_1    (_zz_3                                            )  //i
  );
  Relay_7 feeds_1_store_payload_data_relay (
    .input_1  (feed_store_payload_data[63:0]                  ), //i
    .output_1 (feeds_1_store_payload_data_relay_output_1[63:0]), //o
    .clk      (clk                                            ), //i
    ._zz_1    (_zz_3                                          )  //i
  );
  Relay_8 feeds_1_enter_address_relay (
    .input_1  (feeds_1_enter_address_relay_input_1[1:0] ), //i
    .output_1 (feeds_1_enter_address_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_1 feeds_1_enter_data_offset_relay (
    .input_1  (feeds_1_enter_data_offset_relay_input_1[13:0] ), //i
    .output_1 (feeds_1_enter_data_offset_relay_output_1[13:0]), //o
    .clk      (clk                                           ), //i
    ._zz_1    (_zz_3                                         )  //i
  );
  Relay_5 feeds_1_enter_data_ofOne_relay (
    .input_1  (feeds_1_enter_data_ofOne_relay_input_1 ), //i
    .output_1 (feeds_1_enter_data_ofOne_relay_output_1), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_8 feeds_1_entry_relay (
    .input_1  (feeds_1_entry_relay_input_1[1:0] ), //i
    .output_1 (feeds_1_entry_relay_output_1[1:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_5 feeds_1_load_relay (
    .input_1  (feeds_1_load_relay_input_1 ), //i
    .output_1 (feeds_1_load_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_5 feeds_1_slot_relay (
    .input_1  (feeds_1_slot_relay_input_1 ), //i
    .output_1 (feeds_1_slot_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_7 feeds_1_head_relay (
    .input_1  (feed_head[63:0]                  ), //i
    .output_1 (feeds_1_head_relay_output_1[63:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_1 feeds_2_shape_r_relay (
    .input_1  (feeds_2_shape_r_relay_input_1[13:0] ), //i
    .output_1 (feeds_2_shape_r_relay_output_1[13:0]), //o
    .clk      (clk                                 ), //i
    ._zz_1    (_zz_3                               )  //i
  );
  Relay_2 feeds_2_shape_lastWord_relay (
    .input_1  (feeds_2_shape_lastWord_relay_input_1[7:0] ), //i
    .output_1 (feeds_2_shape_lastWord_relay_output_1[7:0]), //o
    .clk      (clk                                       ), //i
    ._zz_1    (_zz_3                                     )  //i
  );
  Relay_3 feeds_2_shape_lastBit_relay (
    .input_1  (feeds_2_shape_lastBit_relay_input_1[5:0] ), //i
    .output_1 (feeds_2_shape_lastBit_relay_output_1[5:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_2 feeds_2_shape_words_relay (
    .input_1  (feeds_2_shape_words_relay_input_1[7:0] ), //i
    .output_1 (feeds_2_shape_words_relay_output_1[7:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_5 feeds_2_store_valid_relay (
    .input_1  (feeds_2_store_valid_relay_input_1 ), //i
    .output_1 (feeds_2_store_valid_relay_output_1), //o
    .clk      (clk                               ), //i
    ._zz_1    (_zz_3                             )  //i
  );
  Relay_6 feeds_2_store_payload_address_relay (
    .input_1  (feeds_2_store_payload_address_relay_input_1[8:0] ), //i
    .output_1 (feeds_2_store_payload_address_relay_output_1[8:0]), //o
    .clk      (clk                                              ), //i
    ._zz_1    (_zz_3                                            )  //i
  );
  Relay_7 feeds_2_store_payload_data_relay (
    .input_1  (feed_store_payload_data[63:0]                  ), //i
    .output_1 (feeds_2_store_payload_data_relay_output_1[63:0]), //o
    .clk      (clk                                            ), //i
    ._zz_1    (_zz_3                                          )  //i
  );
  Relay_8 feeds_2_enter_address_relay (
    .input_1  (feeds_2_enter_address_relay_input_1[1:0] ), //i
    .output_1 (feeds_2_enter_address_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_1 feeds_2_enter_data_offset_relay (
    .input_1  (feeds_2_enter_data_offset_relay_input_1[13:0] ), //i
    .output_1 (feeds_2_enter_data_offset_relay_output_1[13:0]), //o
    .clk      (clk                                           ), //i
    ._zz_1    (_zz_3                                         )  //i
  );
  Relay_5 feeds_2_enter_data_ofOne_relay (
    .input_1  (feeds_2_enter_data_ofOne_relay_input_1 ), //i
    .output_1 (feeds_2_enter_data_ofOne_relay_output_1), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_8 feeds_2_entry_relay (
    .input_1  (feeds_2_entry_relay_input_1[1:0] ), //i
    .output_1 (feeds_2_entry_relay_output_1[1:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_5 feeds_2_load_relay (
    .input_1  (feeds_2_load_relay_input_1 ), //i
    .output_1 (feeds_2_load_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_5 feeds_2_slot_relay (
    .input_1  (feeds_2_slot_relay_input_1 ), //i
    .output_1 (feeds_2_slot_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_7 feeds_2_head_relay (
    .input_1  (feed_head[63:0]                  ), //i
    .output_1 (feeds_2_head_relay_output_1[63:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_1 feeds_3_shape_r_relay (
    .input_1  (feeds_3_shape_r_relay_input_1[13:0] ), //i
    .output_1 (feeds_3_shape_r_relay_output_1[13:0]), //o
    .clk      (clk                                 ), //i
    ._zz_1    (_zz_3                               )  //i
  );
  Relay_2 feeds_3_shape_lastWord_relay (
    .input_1  (feeds_3_shape_lastWord_relay_input_1[7:0] ), //i
    .output_1 (feeds_3_shape_lastWord_relay_output_1[7:0]), //o
    .clk      (clk                                       ), //i
    ._zz_1    (_zz_3                                     )  //i
  );
  Relay_3 feeds_3_shape_lastBit_relay (
    .input_1  (feeds_3_shape_lastBit_relay_input_1[5:0] ), //i
    .output_1 (feeds_3_shape_lastBit_relay_output_1[5:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_2 feeds_3_shape_words_relay (
    .input_1  (feeds_3_shape_words_relay_input_1[7:0] ), //i
    .output_1 (feeds_3_shape_words_relay_output_1[7:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_5 feeds_3_store_valid_relay (
    .input_1  (feeds_3_store_valid_relay_input_1 ), //i
    .output_1 (feeds_3_store_valid_relay_output_1), //o
    .clk      (clk                               ), //i
    ._zz_1    (_zz_3                             )  //i
  );
  Relay_6 feeds_3_store_payload_address_relay (
    .input_1  (feeds_3_store_payload_address_relay_input_1[8:0] ), //i
    .output_1 (feeds_3_store_payload_address_relay_output_1[8:0]), //o
    .clk      (clk                                              ), //i
    ._zz_1    (_zz_3                                            )  //i
  );
  Relay_7 feeds_3_store_payload_data_relay (
    .input_1  (feed_store_payload_data[63:0]                  ), //i
    .output_1 (feeds_3_store_payload_data_relay_output_1[63:0]), //o
    .clk      (clk                                            ), //i
    ._zz_1    (_zz_3                                          )  //i
  );
  Relay_8 feeds_3_enter_address_relay (
    .input_1  (feeds_3_enter_address_relay_input_1[1:0] ), //i
    .output_1 (feeds_3_enter_address_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_1 feeds_3_enter_data_offset_relay (
    .input_1  (feeds_3_enter_data_offset_relay_input_1[13:0] ), //i
    .output_1 (feeds_3_enter_data_offset_relay_output_1[13:0]), //o
    .clk      (clk                                           ), //i
    ._zz_1    (_zz_3                                         )  //i
  );
  Relay_5 feeds_3_enter_data_ofOne_relay (
    .input_1  (feeds_3_enter_data_ofOne_relay_input_1 ), //i
    .output_1 (feeds_3_enter_data_ofOne_relay_output_1), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_8 feeds_3_entry_relay (
    .input_1  (feeds_3_entry_relay_input_1[1:0] ), //i
    .output_1 (feeds_3_entry_relay_output_1[1:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_5 feeds_3_load_relay (
    .input_1  (feeds_3_load_relay_input_1 ), //i
    .output_1 (feeds_3_load_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_5 feeds_3_slot_relay (
    .input_1  (feeds_3_slot_relay_input_1 ), //i
    .output_1 (feeds_3_slot_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_7 feeds_3_head_relay (
    .input_1  (feed_head[63:0]                  ), //i
    .output_1 (feeds_3_head_relay_output_1[63:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_1 feeds_4_shape_r_relay (
    .input_1  (feeds_4_shape_r_relay_input_1[13:0] ), //i
    .output_1 (feeds_4_shape_r_relay_output_1[13:0]), //o
    .clk      (clk                                 ), //i
    ._zz_1    (_zz_3                               )  //i
  );
  Relay_2 feeds_4_shape_lastWord_relay (
    .input_1  (feeds_4_shape_lastWord_relay_input_1[7:0] ), //i
    .output_1 (feeds_4_shape_lastWord_relay_output_1[7:0]), //o
    .clk      (clk                                       ), //i
    ._zz_1    (_zz_3                                     )  //i
  );
  Relay_3 feeds_4_shape_lastBit_relay (
    .input_1  (feeds_4_shape_lastBit_relay_input_1[5:0] ), //i
    .output_1 (feeds_4_shape_lastBit_relay_output_1[5:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_2 feeds_4_shape_words_relay (
    .input_1  (feeds_4_shape_words_relay_input_1[7:0] ), //i
    .output_1 (feeds_4_shape_words_relay_output_1[7:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_5 feeds_4_store_valid_relay (
    .input_1  (feeds_4_store_valid_relay_input_1 ), //i
    .output_1 (feeds_4_store_valid_relay_output_1), //o
    .clk      (clk                               ), //i
    ._zz_1    (_zz_3                             )  //i
  );
  Relay_6 feeds_4_store_payload_address_relay (
    .input_1  (feeds_4_store_payload_address_relay_input_1[8:0] ), //i
    .output_1 (feeds_4_store_payload_address_relay_output_1[8:0]), //o
    .clk      (clk                                              ), //i
    ._zz_1    (_zz_3                                            )  //i
  );
  Relay_7 feeds_4_store_payload_data_relay (
    .input_1  (feed_store_payload_data[63:0]                  ), //i
    .output_1 (feeds_4_store_payload_data_relay_output_1[63:0]), //o
    .clk      (clk                                            ), //i
    ._zz_1    (_zz_3                                          )  //i
  );
  Relay_8 feeds_4_enter_address_relay (
    .input_1  (feeds_4_enter_address_relay_input_1[1:0] ), //i
    .output_1 (feeds_4_enter_address_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_1 feeds_4_enter_data_offset_relay (
    .input_1  (feeds_4_enter_data_offset_relay_input_1[13:0] ), //i
    .output_1 (feeds_4_enter_data_offset_relay_output_1[13:0]), //o
    .clk      (clk                                           ), //i
    ._zz_1    (_zz_3                                         )  //i
  );
  Relay_5 feeds_4_enter_data_ofOne_relay (
    .input_1  (feeds_4_enter_data_ofOne_relay_input_1 ), //i
    .output_1 (feeds_4_enter_data_ofOne_relay_output_1), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_8 feeds_4_entry_relay (
    .input_1  (feeds_4_entry_relay_input_1[1:0] ), //i
    .output_1 (feeds_4_entry_relay_output_1[1:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_5 feeds_4_load_relay (
    .input_1  (feeds_4_load_relay_input_1 ), //i
    .output_1 (feeds_4_load_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_5 feeds_4_slot_relay (
    .input_1  (feeds_4_slot_relay_input_1 ), //i
    .output_1 (feeds_4_slot_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_7 feeds_4_head_relay (
    .input_1  (feed_head[63:0]                  ), //i
    .output_1 (feeds_4_head_relay_output_1[63:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_1 feeds_5_shape_r_relay (
    .input_1  (feeds_5_shape_r_relay_input_1[13:0] ), //i
    .output_1 (feeds_5_shape_r_relay_output_1[13:0]), //o
    .clk      (clk                                 ), //i
    ._zz_1    (_zz_3                               )  //i
  );
  Relay_2 feeds_5_shape_lastWord_relay (
    .input_1  (feeds_5_shape_lastWord_relay_input_1[7:0] ), //i
    .output_1 (feeds_5_shape_lastWord_relay_output_1[7:0]), //o
    .clk      (clk                                       ), //i
    ._zz_1    (_zz_3                                     )  //i
  );
  Relay_3 feeds_5_shape_lastBit_relay (
    .input_1  (feeds_5_shape_lastBit_relay_input_1[5:0] ), //i
    .output_1 (feeds_5_shape_lastBit_relay_output_1[5:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_2 feeds_5_shape_words_relay (
    .input_1  (feeds_5_shape_words_relay_input_1[7:0] ), //i
    .output_1 (feeds_5_shape_words_relay_output_1[7:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_5 feeds_5_store_valid_relay (
    .input_1  (feeds_5_store_valid_relay_input_1 ), //i
    .output_1 (feeds_5_store_valid_relay_output_1), //o
    .clk      (clk                               ), //i
    ._zz_1    (_zz_3                             )  //i
  );
  Relay_6 feeds_5_store_payload_address_relay (
    .input_1  (feeds_5_store_payload_address_relay_input_1[8:0] ), //i
    .output_1 (feeds_5_store_payload_address_relay_output_1[8:0]), //o
    .clk      (clk                                              ), //i
    ._zz_1    (_zz_3                                            )  //i
  );
  Relay_7 feeds_5_store_payload_data_relay (
    .input_1  (feed_store_payload_data[63:0]                  ), //i
    .output_1 (feeds_5_store_payload_data_relay_output_1[63:0]), //o
    .clk      (clk                                            ), //i
    ._zz_1    (_zz_3                                          )  //i
  );
  Relay_8 feeds_5_enter_address_relay (
    .input_1  (feeds_5_enter_address_relay_input_1[1:0] ), //i
    .output_1 (feeds_5_enter_address_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_1 feeds_5_enter_data_offset_relay (
    .input_1  (feeds_5_enter_data_offset_relay_input_1[13:0] ), //i
    .output_1 (feeds_5_enter_data_offset_relay_output_1[13:0]), //o
    .clk      (clk                                           ), //i
    ._zz_1    (_zz_3                                         )  //i
  );
  Relay_5 feeds_5_enter_data_ofOne_relay (
    .input_1  (feeds_5_enter_data_ofOne_relay_input_1 ), //i
    .output_1 (feeds_5_enter_data_ofOne_relay_output_1), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_8 feeds_5_entry_relay (
    .input_1  (feeds_5_entry_relay_input_1[1:0] ), //i
    .output_1 (feeds_5_entry_relay_output_1[1:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_5 feeds_5_load_relay (
    .input_1  (feeds_5_load_relay_input_1 ), //i
    .output_1 (feeds_5_load_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_5 feeds_5_slot_relay (
    .input_1  (feeds_5_slot_relay_input_1 ), //i
    .output_1 (feeds_5_slot_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_7 feeds_5_head_relay (
    .input_1  (feed_head[63:0]                  ), //i
    .output_1 (feeds_5_head_relay_output_1[63:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_1 feeds_6_shape_r_relay (
    .input_1  (feeds_6_shape_r_relay_input_1[13:0] ), //i
    .output_1 (feeds_6_shape_r_relay_output_1[13:0]), //o
    .clk      (clk                                 ), //i
    ._zz_1    (_zz_3                               )  //i
  );
  Relay_2 feeds_6_shape_lastWord_relay (
    .input_1  (feeds_6_shape_lastWord_relay_input_1[7:0] ), //i
    .output_1 (feeds_6_shape_lastWord_relay_output_1[7:0]), //o
    .clk      (clk                                       ), //i
    ._zz_1    (_zz_3                                     )  //i
  );
  Relay_3 feeds_6_shape_lastBit_relay (
    .input_1  (feeds_6_shape_lastBit_relay_input_1[5:0] ), //i
    .output_1 (feeds_6_shape_lastBit_relay_output_1[5:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_2 feeds_6_shape_words_relay (
    .input_1  (feeds_6_shape_words_relay_input_1[7:0] ), //i
    .output_1 (feeds_6_shape_words_relay_output_1[7:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_5 feeds_6_store_valid_relay (
    .input_1  (feeds_6_store_valid_relay_input_1 ), //i
    .output_1 (feeds_6_store_valid_relay_output_1), //o
    .clk      (clk                               ), //i
    ._zz_1    (_zz_3                             )  //i
  );
  Relay_6 feeds_6_store_payload_address_relay (
    .input_1  (feeds_6_store_payload_address_relay_input_1[8:0] ), //i
    .output_1 (feeds_6_store_payload_address_relay_output_1[8:0]), //o
    .clk      (clk                                              ), //i
    ._zz_1    (_zz_3                                            )  //i
  );
  Relay_7 feeds_6_store_payload_data_relay (
    .input_1  (feed_store_payload_data[63:0]                  ), //i
    .output_1 (feeds_6_store_payload_data_relay_output_1[63:0]), //o
    .clk      (clk                                            ), //i
    ._zz_1    (_zz_3                                          )  //i
  );
  Relay_8 feeds_6_enter_address_relay (
    .input_1  (feeds_6_enter_address_relay_input_1[1:0] ), //i
    .output_1 (feeds_6_enter_address_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_1 feeds_6_enter_data_offset_relay (
    .input_1  (feeds_6_enter_data_offset_relay_input_1[13:0] ), //i
    .output_1 (feeds_6_enter_data_offset_relay_output_1[13:0]), //o
    .clk      (clk                                           ), //i
    ._zz_1    (_zz_3                                         )  //i
  );
  Relay_5 feeds_6_enter_data_ofOne_relay (
    .input_1  (feeds_6_enter_data_ofOne_relay_input_1 ), //i
    .output_1 (feeds_6_enter_data_ofOne_relay_output_1), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_8 feeds_6_entry_relay (
    .input_1  (feeds_6_entry_relay_input_1[1:0] ), //i
    .output_1 (feeds_6_entry_relay_output_1[1:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_5 feeds_6_load_relay (
    .input_1  (feeds_6_load_relay_input_1 ), //i
    .output_1 (feeds_6_load_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_5 feeds_6_slot_relay (
    .input_1  (feeds_6_slot_relay_input_1 ), //i
    .output_1 (feeds_6_slot_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_7 feeds_6_head_relay (
    .input_1  (feed_head[63:0]                  ), //i
    .output_1 (feeds_6_head_relay_output_1[63:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_1 feeds_7_shape_r_relay (
    .input_1  (feeds_7_shape_r_relay_input_1[13:0] ), //i
    .output_1 (feeds_7_shape_r_relay_output_1[13:0]), //o
    .clk      (clk                                 ), //i
    ._zz_1    (_zz_3                               )  //i
  );
  Relay_2 feeds_7_shape_lastWord_relay (
    .input_1  (feeds_7_shape_lastWord_relay_input_1[7:0] ), //i
    .output_1 (feeds_7_shape_lastWord_relay_output_1[7:0]), //o
    .clk      (clk                                       ), //i
    ._zz_1    (_zz_3                                     )  //i
  );
  Relay_3 feeds_7_shape_lastBit_relay (
    .input_1  (feeds_7_shape_lastBit_relay_input_1[5:0] ), //i
    .output_1 (feeds_7_shape_lastBit_relay_output_1[5:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_2 feeds_7_shape_words_relay (
    .input_1  (feeds_7_shape_words_relay_input_1[7:0] ), //i
    .output_1 (feeds_7_shape_words_relay_output_1[7:0]), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_5 feeds_7_store_valid_relay (
    .input_1  (feeds_7_store_valid_relay_input_1 ), //i
    .output_1 (feeds_7_store_valid_relay_output_1), //o
    .clk      (clk                               ), //i
    ._zz_1    (_zz_3                             )  //i
  );
  Relay_6 feeds_7_store_payload_address_relay (
    .input_1  (feeds_7_store_payload_address_relay_input_1[8:0] ), //i
    .output_1 (feeds_7_store_payload_address_relay_output_1[8:0]), //o
    .clk      (clk                                              ), //i
    ._zz_1    (_zz_3                                            )  //i
  );
  Relay_7 feeds_7_store_payload_data_relay (
    .input_1  (feed_store_payload_data[63:0]                  ), //i
    .output_1 (feeds_7_store_payload_data_relay_output_1[63:0]), //o
    .clk      (clk                                            ), //i
    ._zz_1    (_zz_3                                          )  //i
  );
  Relay_8 feeds_7_enter_address_relay (
    .input_1  (feeds_7_enter_address_relay_input_1[1:0] ), //i
    .output_1 (feeds_7_enter_address_relay_output_1[1:0]), //o
    .clk      (clk                                      ), //i
    ._zz_1    (_zz_3                                    )  //i
  );
  Relay_1 feeds_7_enter_data_offset_relay (
    .input_1  (feeds_7_enter_data_offset_relay_input_1[13:0] ), //i
    .output_1 (feeds_7_enter_data_offset_relay_output_1[13:0]), //o
    .clk      (clk                                           ), //i
    ._zz_1    (_zz_3                                         )  //i
  );
  Relay_5 feeds_7_enter_data_ofOne_relay (
    .input_1  (feeds_7_enter_data_ofOne_relay_input_1 ), //i
    .output_1 (feeds_7_enter_data_ofOne_relay_output_1), //o
    .clk      (clk                                    ), //i
    ._zz_1    (_zz_3                                  )  //i
  );
  Relay_8 feeds_7_entry_relay (
    .input_1  (feeds_7_entry_relay_input_1[1:0] ), //i
    .output_1 (feeds_7_entry_relay_output_1[1:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Relay_5 feeds_7_load_relay (
    .input_1  (feeds_7_load_relay_input_1 ), //i
    .output_1 (feeds_7_load_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_5 feeds_7_slot_relay (
    .input_1  (feeds_7_slot_relay_input_1 ), //i
    .output_1 (feeds_7_slot_relay_output_1), //o
    .clk      (clk                        ), //i
    ._zz_1    (_zz_3                      )  //i
  );
  Relay_7 feeds_7_head_relay (
    .input_1  (feed_head[63:0]                  ), //i
    .output_1 (feeds_7_head_relay_output_1[63:0]), //o
    .clk      (clk                              ), //i
    ._zz_1    (_zz_3                            )  //i
  );
  Lane lane_0 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters                     ), //i
    .io_enable                     (_zz_io_enable                     ), //i
    .io_window                     (lane_0_io_window[63:0]            ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_1_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_1                   ), //i
    .io_enable                     (_zz_io_enable_1                   ), //i
    .io_window                     (lane_1_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_2_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_2                   ), //i
    .io_enable                     (_zz_io_enable_2                   ), //i
    .io_window                     (lane_2_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_3_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_3                   ), //i
    .io_enable                     (_zz_io_enable_3                   ), //i
    .io_window                     (lane_3_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_4_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_4                   ), //i
    .io_enable                     (_zz_io_enable_4                   ), //i
    .io_window                     (lane_4_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_5_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_5                   ), //i
    .io_enable                     (_zz_io_enable_5                   ), //i
    .io_window                     (lane_5_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_6_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_6                   ), //i
    .io_enable                     (_zz_io_enable_6                   ), //i
    .io_window                     (lane_6_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_7_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_7                   ), //i
    .io_enable                     (_zz_io_enable_7                   ), //i
    .io_window                     (lane_7_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_8_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_8                   ), //i
    .io_enable                     (_zz_io_enable_8                   ), //i
    .io_window                     (lane_8_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_9_1 (
    .io_feed_shape_r               (feeds_0_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_0_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_0_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_0_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_0_store_valid               ), //i
    .io_feed_store_payload_address (feeds_0_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_0_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_0_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_0_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_0_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_0_entry[1:0]                ), //i
    .io_feed_load                  (feeds_0_load                      ), //i
    .io_feed_slot                  (feeds_0_slot                      ), //i
    .io_feed_head                  (feeds_0_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_9                   ), //i
    .io_enable                     (_zz_io_enable_9                   ), //i
    .io_window                     (lane_9_1_io_window[63:0]          ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_10_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_10                  ), //i
    .io_enable                     (_zz_io_enable_10                  ), //i
    .io_window                     (lane_10_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_11_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_11                  ), //i
    .io_enable                     (_zz_io_enable_11                  ), //i
    .io_window                     (lane_11_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_12_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_12                  ), //i
    .io_enable                     (_zz_io_enable_12                  ), //i
    .io_window                     (lane_12_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_13_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_13                  ), //i
    .io_enable                     (_zz_io_enable_13                  ), //i
    .io_window                     (lane_13_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_14_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_14                  ), //i
    .io_enable                     (_zz_io_enable_14                  ), //i
    .io_window                     (lane_14_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_15_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_15                  ), //i
    .io_enable                     (_zz_io_enable_15                  ), //i
    .io_window                     (lane_15_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_16_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_16                  ), //i
    .io_enable                     (_zz_io_enable_16                  ), //i
    .io_window                     (lane_16_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_17_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_17                  ), //i
    .io_enable                     (_zz_io_enable_17                  ), //i
    .io_window                     (lane_17_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_18_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_18                  ), //i
    .io_enable                     (_zz_io_enable_18                  ), //i
    .io_window                     (lane_18_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_19_1 (
    .io_feed_shape_r               (feeds_1_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_1_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_1_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_1_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_1_store_valid               ), //i
    .io_feed_store_payload_address (feeds_1_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_1_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_1_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_1_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_1_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_1_entry[1:0]                ), //i
    .io_feed_load                  (feeds_1_load                      ), //i
    .io_feed_slot                  (feeds_1_slot                      ), //i
    .io_feed_head                  (feeds_1_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_19                  ), //i
    .io_enable                     (_zz_io_enable_19                  ), //i
    .io_window                     (lane_19_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_20_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_20                  ), //i
    .io_enable                     (_zz_io_enable_20                  ), //i
    .io_window                     (lane_20_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_21_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_21                  ), //i
    .io_enable                     (_zz_io_enable_21                  ), //i
    .io_window                     (lane_21_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_22_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_22                  ), //i
    .io_enable                     (_zz_io_enable_22                  ), //i
    .io_window                     (lane_22_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_23_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_23                  ), //i
    .io_enable                     (_zz_io_enable_23                  ), //i
    .io_window                     (lane_23_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_24_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_24                  ), //i
    .io_enable                     (_zz_io_enable_24                  ), //i
    .io_window                     (lane_24_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_25_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_25                  ), //i
    .io_enable                     (_zz_io_enable_25                  ), //i
    .io_window                     (lane_25_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_26_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_26                  ), //i
    .io_enable                     (_zz_io_enable_26                  ), //i
    .io_window                     (lane_26_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_27_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_27                  ), //i
    .io_enable                     (_zz_io_enable_27                  ), //i
    .io_window                     (lane_27_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_28_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_28                  ), //i
    .io_enable                     (_zz_io_enable_28                  ), //i
    .io_window                     (lane_28_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_29_1 (
    .io_feed_shape_r               (feeds_2_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_2_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_2_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_2_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_2_store_valid               ), //i
    .io_feed_store_payload_address (feeds_2_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_2_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_2_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_2_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_2_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_2_entry[1:0]                ), //i
    .io_feed_load                  (feeds_2_load                      ), //i
    .io_feed_slot                  (feeds_2_slot                      ), //i
    .io_feed_head                  (feeds_2_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_29                  ), //i
    .io_enable                     (_zz_io_enable_29                  ), //i
    .io_window                     (lane_29_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_30_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_30                  ), //i
    .io_enable                     (_zz_io_enable_30                  ), //i
    .io_window                     (lane_30_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_31_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_31                  ), //i
    .io_enable                     (_zz_io_enable_31                  ), //i
    .io_window                     (lane_31_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_32_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_32                  ), //i
    .io_enable                     (_zz_io_enable_32                  ), //i
    .io_window                     (lane_32_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_33_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_33                  ), //i
    .io_enable                     (_zz_io_enable_33                  ), //i
    .io_window                     (lane_33_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_34_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_34                  ), //i
    .io_enable                     (_zz_io_enable_34                  ), //i
    .io_window                     (lane_34_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_35_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_35                  ), //i
    .io_enable                     (_zz_io_enable_35                  ), //i
    .io_window                     (lane_35_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_36_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_36                  ), //i
    .io_enable                     (_zz_io_enable_36                  ), //i
    .io_window                     (lane_36_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_37_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_37                  ), //i
    .io_enable                     (_zz_io_enable_37                  ), //i
    .io_window                     (lane_37_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_38_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_38                  ), //i
    .io_enable                     (_zz_io_enable_38                  ), //i
    .io_window                     (lane_38_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_39_1 (
    .io_feed_shape_r               (feeds_3_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_3_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_3_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_3_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_3_store_valid               ), //i
    .io_feed_store_payload_address (feeds_3_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_3_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_3_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_3_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_3_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_3_entry[1:0]                ), //i
    .io_feed_load                  (feeds_3_load                      ), //i
    .io_feed_slot                  (feeds_3_slot                      ), //i
    .io_feed_head                  (feeds_3_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_39                  ), //i
    .io_enable                     (_zz_io_enable_39                  ), //i
    .io_window                     (lane_39_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_40_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_40                  ), //i
    .io_enable                     (_zz_io_enable_40                  ), //i
    .io_window                     (lane_40_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_41_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_41                  ), //i
    .io_enable                     (_zz_io_enable_41                  ), //i
    .io_window                     (lane_41_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_42_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_42                  ), //i
    .io_enable                     (_zz_io_enable_42                  ), //i
    .io_window                     (lane_42_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_43_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_43                  ), //i
    .io_enable                     (_zz_io_enable_43                  ), //i
    .io_window                     (lane_43_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_44_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_44                  ), //i
    .io_enable                     (_zz_io_enable_44                  ), //i
    .io_window                     (lane_44_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_45_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_45                  ), //i
    .io_enable                     (_zz_io_enable_45                  ), //i
    .io_window                     (lane_45_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_46_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_46                  ), //i
    .io_enable                     (_zz_io_enable_46                  ), //i
    .io_window                     (lane_46_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_47_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_47                  ), //i
    .io_enable                     (_zz_io_enable_47                  ), //i
    .io_window                     (lane_47_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_48_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_48                  ), //i
    .io_enable                     (_zz_io_enable_48                  ), //i
    .io_window                     (lane_48_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_49_1 (
    .io_feed_shape_r               (feeds_4_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_4_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_4_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_4_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_4_store_valid               ), //i
    .io_feed_store_payload_address (feeds_4_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_4_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_4_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_4_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_4_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_4_entry[1:0]                ), //i
    .io_feed_load                  (feeds_4_load                      ), //i
    .io_feed_slot                  (feeds_4_slot                      ), //i
    .io_feed_head                  (feeds_4_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_49                  ), //i
    .io_enable                     (_zz_io_enable_49                  ), //i
    .io_window                     (lane_49_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_50_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_50                  ), //i
    .io_enable                     (_zz_io_enable_50                  ), //i
    .io_window                     (lane_50_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_51_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_51                  ), //i
    .io_enable                     (_zz_io_enable_51                  ), //i
    .io_window                     (lane_51_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_52_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_52                  ), //i
    .io_enable                     (_zz_io_enable_52                  ), //i
    .io_window                     (lane_52_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_53_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_53                  ), //i
    .io_enable                     (_zz_io_enable_53                  ), //i
    .io_window                     (lane_53_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_54_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_54                  ), //i
    .io_enable                     (_zz_io_enable_54                  ), //i
    .io_window                     (lane_54_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_55_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_55                  ), //i
    .io_enable                     (_zz_io_enable_55                  ), //i
    .io_window                     (lane_55_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_56_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_56                  ), //i
    .io_enable                     (_zz_io_enable_56                  ), //i
    .io_window                     (lane_56_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_57_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_57                  ), //i
    .io_enable                     (_zz_io_enable_57                  ), //i
    .io_window                     (lane_57_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_58_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_58                  ), //i
    .io_enable                     (_zz_io_enable_58                  ), //i
    .io_window                     (lane_58_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_59_1 (
    .io_feed_shape_r               (feeds_5_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_5_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_5_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_5_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_5_store_valid               ), //i
    .io_feed_store_payload_address (feeds_5_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_5_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_5_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_5_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_5_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_5_entry[1:0]                ), //i
    .io_feed_load                  (feeds_5_load                      ), //i
    .io_feed_slot                  (feeds_5_slot                      ), //i
    .io_feed_head                  (feeds_5_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_59                  ), //i
    .io_enable                     (_zz_io_enable_59                  ), //i
    .io_window                     (lane_59_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_60_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_60                  ), //i
    .io_enable                     (_zz_io_enable_60                  ), //i
    .io_window                     (lane_60_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_61_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_61                  ), //i
    .io_enable                     (_zz_io_enable_61                  ), //i
    .io_window                     (lane_61_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_62_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_62                  ), //i
    .io_enable                     (_zz_io_enable_62                  ), //i
    .io_window                     (lane_62_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_63_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_63                  ), //i
    .io_enable                     (_zz_io_enable_63                  ), //i
    .io_window                     (lane_63_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_64_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_64                  ), //i
    .io_enable                     (_zz_io_enable_64                  ), //i
    .io_window                     (lane_64_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_65_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_65                  ), //i
    .io_enable                     (_zz_io_enable_65                  ), //i
    .io_window                     (lane_65_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_66_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_66                  ), //i
    .io_enable                     (_zz_io_enable_66                  ), //i
    .io_window                     (lane_66_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_67_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_67                  ), //i
    .io_enable                     (_zz_io_enable_67                  ), //i
    .io_window                     (lane_67_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_68_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_68                  ), //i
    .io_enable                     (_zz_io_enable_68                  ), //i
    .io_window                     (lane_68_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_69_1 (
    .io_feed_shape_r               (feeds_6_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_6_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_6_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_6_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_6_store_valid               ), //i
    .io_feed_store_payload_address (feeds_6_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_6_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_6_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_6_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_6_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_6_entry[1:0]                ), //i
    .io_feed_load                  (feeds_6_load                      ), //i
    .io_feed_slot                  (feeds_6_slot                      ), //i
    .io_feed_head                  (feeds_6_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_69                  ), //i
    .io_enable                     (_zz_io_enable_69                  ), //i
    .io_window                     (lane_69_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  Lane lane_70_1 (
    .io_feed_shape_r               (feeds_7_shape_r[13:0]             ), //i
    .io_feed_shape_lastWord        (feeds_7_shape_lastWord[7:0]       ), //i
    .io_feed_shape_lastBit         (feeds_7_shape_lastBit[5:0]        ), //i
    .io_feed_shape_words           (feeds_7_shape_words[7:0]          ), //i
    .io_feed_store_valid           (feeds_7_store_valid               ), //i
    .io_feed_store_payload_address (feeds_7_store_payload_address[8:0]), //i
    .io_feed_store_payload_data    (feeds_7_store_payload_data[63:0]  ), //i
    .io_feed_enter_address         (feeds_7_enter_address[1:0]        ), //i
    .io_feed_enter_data_offset     (feeds_7_enter_data_offset[13:0]   ), //i
    .io_feed_enter_data_ofOne      (feeds_7_enter_data_ofOne          ), //i
    .io_feed_entry                 (feeds_7_entry[1:0]                ), //i
    .io_feed_load                  (feeds_7_load                      ), //i
    .io_feed_slot                  (feeds_7_slot                      ), //i
    .io_feed_head                  (feeds_7_head[63:0]                ), //i
    .io_enters                     (_zz_io_enters_70                  ), //i
    .io_enable                     (_zz_io_enable_70                  ), //i
    .io_window                     (lane_70_1_io_window[63:0]         ), //o
    .clk                           (clk                               ), //i
    ._zz_6                         (_zz_3                             )  //i
  );
  always @(*) begin
    case(schedule_slot)
      1'b0 : _zz__zz_feed_head = elementWriter_3_io_heads_0;
      default : _zz__zz_feed_head = elementWriter_3_io_heads_1;
    endcase
  end

  assign io_wipe_map_valid = io_wipe_valid;
  assign io_wipe_map_payload = io_wipe_payload;
  assign io_wipe_map_valid_1 = io_wipe_valid;
  assign io_wipe_map_payload_1 = io_wipe_payload[1:0];
  assign io_position_ready = positionWriter_3_io_position_ready;
  assign io_outOfRange = positionWriter_3_io_outOfRange;
  assign io_busy = (elementWriter_3_io_busy || positionWriter_3_io_busy);
  assign schedule_nextIndex = (schedule_word_index + 8'h01);
  assign schedule_rowEnds = (schedule_word_valid && schedule_word_last);
  assign schedule_rowStarts = (schedule_opens || (schedule_rowEnds && (! schedule_word_lastRow)));
  assign schedule_load = (schedule_rowEnds || (! (schedule_priming || schedule_word_valid)));
  assign feed_shape_r = io_shape_r;
  assign feed_shape_lastWord = io_shape_lastWord;
  assign feed_shape_lastBit = io_shape_lastBit;
  assign feed_shape_words = io_shape_words;
  assign feed_store_valid = elementWriter_3_io_store_valid;
  assign feed_store_payload_address = elementWriter_3_io_store_payload_address;
  assign feed_store_payload_data = elementWriter_3_io_store_payload_data;
  assign feed_enter_address = positionWriter_3_io_enter_address;
  assign feed_enter_data_offset = positionWriter_3_io_enter_data_offset;
  assign feed_enter_data_ofOne = positionWriter_3_io_enter_data_ofOne;
  assign feed_entry = {schedule_row,schedule_counting};
  assign feed_load = schedule_load;
  assign feed_slot = schedule_slot;
  assign feed_head = _zz_feed_head;
  assign feeds_0_shape_r_relay_input_1 = feed_shape_r;
  assign feeds_0_shape_r = feeds_0_shape_r_relay_output_1;
  assign feeds_0_shape_lastWord_relay_input_1 = feed_shape_lastWord;
  assign feeds_0_shape_lastWord = feeds_0_shape_lastWord_relay_output_1;
  assign feeds_0_shape_lastBit_relay_input_1 = feed_shape_lastBit;
  assign feeds_0_shape_lastBit = feeds_0_shape_lastBit_relay_output_1;
  assign feeds_0_shape_words_relay_input_1 = feed_shape_words;
  assign feeds_0_shape_words = feeds_0_shape_words_relay_output_1;
  assign feeds_0_store_valid_relay_input_1 = feed_store_valid;
  assign feeds_0_store_valid = feeds_0_store_valid_relay_output_1[0];
  assign feeds_0_store_payload_address_relay_input_1 = feed_store_payload_address;
  assign feeds_0_store_payload_address = feeds_0_store_payload_address_relay_output_1;
  assign feeds_0_store_payload_data = feeds_0_store_payload_data_relay_output_1;
  assign feeds_0_enter_address_relay_input_1 = feed_enter_address;
  assign feeds_0_enter_address = feeds_0_enter_address_relay_output_1;
  assign feeds_0_enter_data_offset_relay_input_1 = feed_enter_data_offset;
  assign feeds_0_enter_data_offset = feeds_0_enter_data_offset_relay_output_1;
  assign feeds_0_enter_data_ofOne_relay_input_1 = feed_enter_data_ofOne;
  assign feeds_0_enter_data_ofOne = feeds_0_enter_data_ofOne_relay_output_1[0];
  assign feeds_0_entry_relay_input_1 = feed_entry;
  assign feeds_0_entry = feeds_0_entry_relay_output_1;
  assign feeds_0_load_relay_input_1 = feed_load;
  assign feeds_0_load = feeds_0_load_relay_output_1[0];
  assign feeds_0_slot_relay_input_1 = feed_slot;
  assign feeds_0_slot = feeds_0_slot_relay_output_1;
  assign feeds_0_head = feeds_0_head_relay_output_1;
  assign feeds_1_shape_r_relay_input_1 = feed_shape_r;
  assign feeds_1_shape_r = feeds_1_shape_r_relay_output_1;
  assign feeds_1_shape_lastWord_relay_input_1 = feed_shape_lastWord;
  assign feeds_1_shape_lastWord = feeds_1_shape_lastWord_relay_output_1;
  assign feeds_1_shape_lastBit_relay_input_1 = feed_shape_lastBit;
  assign feeds_1_shape_lastBit = feeds_1_shape_lastBit_relay_output_1;
  assign feeds_1_shape_words_relay_input_1 = feed_shape_words;
  assign feeds_1_shape_words = feeds_1_shape_words_relay_output_1;
  assign feeds_1_store_valid_relay_input_1 = feed_store_valid;
  assign feeds_1_store_valid = feeds_1_store_valid_relay_output_1[0];
  assign feeds_1_store_payload_address_relay_input_1 = feed_store_payload_address;
  assign feeds_1_store_payload_address = feeds_1_store_payload_address_relay_output_1;
  assign feeds_1_store_payload_data = feeds_1_store_payload_data_relay_output_1;
  assign feeds_1_enter_address_relay_input_1 = feed_enter_address;
  assign feeds_1_enter_address = feeds_1_enter_address_relay_output_1;
  assign feeds_1_enter_data_offset_relay_input_1 = feed_enter_data_offset;
  assign feeds_1_enter_data_offset = feeds_1_enter_data_offset_relay_output_1;
  assign feeds_1_enter_data_ofOne_relay_input_1 = feed_enter_data_ofOne;
  assign feeds_1_enter_data_ofOne = feeds_1_enter_data_ofOne_relay_output_1[0];
  assign feeds_1_entry_relay_input_1 = feed_entry;
  assign feeds_1_entry = feeds_1_entry_relay_output_1;
  assign feeds_1_load_relay_input_1 = feed_load;
  assign feeds_1_load = feeds_1_load_relay_output_1[0];
  assign feeds_1_slot_relay_input_1 = feed_slot;
  assign feeds_1_slot = feeds_1_slot_relay_output_1;
  assign feeds_1_head = feeds_1_head_relay_output_1;
  assign feeds_2_shape_r_relay_input_1 = feed_shape_r;
  assign feeds_2_shape_r = feeds_2_shape_r_relay_output_1;
  assign feeds_2_shape_lastWord_relay_input_1 = feed_shape_lastWord;
  assign feeds_2_shape_lastWord = feeds_2_shape_lastWord_relay_output_1;
  assign feeds_2_shape_lastBit_relay_input_1 = feed_shape_lastBit;
  assign feeds_2_shape_lastBit = feeds_2_shape_lastBit_relay_output_1;
  assign feeds_2_shape_words_relay_input_1 = feed_shape_words;
  assign feeds_2_shape_words = feeds_2_shape_words_relay_output_1;
  assign feeds_2_store_valid_relay_input_1 = feed_store_valid;
  assign feeds_2_store_valid = feeds_2_store_valid_relay_output_1[0];
  assign feeds_2_store_payload_address_relay_input_1 = feed_store_payload_address;
  assign feeds_2_store_payload_address = feeds_2_store_payload_address_relay_output_1;
  assign feeds_2_store_payload_data = feeds_2_store_payload_data_relay_output_1;
  assign feeds_2_enter_address_relay_input_1 = feed_enter_address;
  assign feeds_2_enter_address = feeds_2_enter_address_relay_output_1;
  assign feeds_2_enter_data_offset_relay_input_1 = feed_enter_data_offset;
  assign feeds_2_enter_data_offset = feeds_2_enter_data_offset_relay_output_1;
  assign feeds_2_enter_data_ofOne_relay_input_1 = feed_enter_data_ofOne;
  assign feeds_2_enter_data_ofOne = feeds_2_enter_data_ofOne_relay_output_1[0];
  assign feeds_2_entry_relay_input_1 = feed_entry;
  assign feeds_2_entry = feeds_2_entry_relay_output_1;
  assign feeds_2_load_relay_input_1 = feed_load;
  assign feeds_2_load = feeds_2_load_relay_output_1[0];
  assign feeds_2_slot_relay_input_1 = feed_slot;
  assign feeds_2_slot = feeds_2_slot_relay_output_1;
  assign feeds_2_head = feeds_2_head_relay_output_1;
  assign feeds_3_shape_r_relay_input_1 = feed_shape_r;
  assign feeds_3_shape_r = feeds_3_shape_r_relay_output_1;
  assign feeds_3_shape_lastWord_relay_input_1 = feed_shape_lastWord;
  assign feeds_3_shape_lastWord = feeds_3_shape_lastWord_relay_output_1;
  assign feeds_3_shape_lastBit_relay_input_1 = feed_shape_lastBit;
  assign feeds_3_shape_lastBit = feeds_3_shape_lastBit_relay_output_1;
  assign feeds_3_shape_words_relay_input_1 = feed_shape_words;
  assign feeds_3_shape_words = feeds_3_shape_words_relay_output_1;
  assign feeds_3_store_valid_relay_input_1 = feed_store_valid;
  assign feeds_3_store_valid = feeds_3_store_valid_relay_output_1[0];
  assign feeds_3_store_payload_address_relay_input_1 = feed_store_payload_address;
  assign feeds_3_store_payload_address = feeds_3_store_payload_address_relay_output_1;
  assign feeds_3_store_payload_data = feeds_3_store_payload_data_relay_output_1;
  assign feeds_3_enter_address_relay_input_1 = feed_enter_address;
  assign feeds_3_enter_address = feeds_3_enter_address_relay_output_1;
  assign feeds_3_enter_data_offset_relay_input_1 = feed_enter_data_offset;
  assign feeds_3_enter_data_offset = feeds_3_enter_data_offset_relay_output_1;
  assign feeds_3_enter_data_ofOne_relay_input_1 = feed_enter_data_ofOne;
  assign feeds_3_enter_data_ofOne = feeds_3_enter_data_ofOne_relay_output_1[0];
  assign feeds_3_entry_relay_input_1 = feed_entry;
  assign feeds_3_entry = feeds_3_entry_relay_output_1;
  assign feeds_3_load_relay_input_1 = feed_load;
  assign feeds_3_load = feeds_3_load_relay_output_1[0];
  assign feeds_3_slot_relay_input_1 = feed_slot;
  assign feeds_3_slot = feeds_3_slot_relay_output_1;
  assign feeds_3_head = feeds_3_head_relay_output_1;
  assign feeds_4_shape_r_relay_input_1 = feed_shape_r;
  assign feeds_4_shape_r = feeds_4_shape_r_relay_output_1;
  assign feeds_4_shape_lastWord_relay_input_1 = feed_shape_lastWord;
  assign feeds_4_shape_lastWord = feeds_4_shape_lastWord_relay_output_1;
  assign feeds_4_shape_lastBit_relay_input_1 = feed_shape_lastBit;
  assign feeds_4_shape_lastBit = feeds_4_shape_lastBit_relay_output_1;
  assign feeds_4_shape_words_relay_input_1 = feed_shape_words;
  assign feeds_4_shape_words = feeds_4_shape_words_relay_output_1;
  assign feeds_4_store_valid_relay_input_1 = feed_store_valid;
  assign feeds_4_store_valid = feeds_4_store_valid_relay_output_1[0];
  assign feeds_4_store_payload_address_relay_input_1 = feed_store_payload_address;
  assign feeds_4_store_payload_address = feeds_4_store_payload_address_relay_output_1;
  assign feeds_4_store_payload_data = feeds_4_store_payload_data_relay_output_1;
  assign feeds_4_enter_address_relay_input_1 = feed_enter_address;
  assign feeds_4_enter_address = feeds_4_enter_address_relay_output_1;
  assign feeds_4_enter_data_offset_relay_input_1 = feed_enter_data_offset;
  assign feeds_4_enter_data_offset = feeds_4_enter_data_offset_relay_output_1;
  assign feeds_4_enter_data_ofOne_relay_input_1 = feed_enter_data_ofOne;
  assign feeds_4_enter_data_ofOne = feeds_4_enter_data_ofOne_relay_output_1[0];
  assign feeds_4_entry_relay_input_1 = feed_entry;
  assign feeds_4_entry = feeds_4_entry_relay_output_1;
  assign feeds_4_load_relay_input_1 = feed_load;
  assign feeds_4_load = feeds_4_load_relay_output_1[0];
  assign feeds_4_slot_relay_input_1 = feed_slot;
  assign feeds_4_slot = feeds_4_slot_relay_output_1;
  assign feeds_4_head = feeds_4_head_relay_output_1;
  assign feeds_5_shape_r_relay_input_1 = feed_shape_r;
  assign feeds_5_shape_r = feeds_5_shape_r_relay_output_1;
  assign feeds_5_shape_lastWord_relay_input_1 = feed_shape_lastWord;
  assign feeds_5_shape_lastWord = feeds_5_shape_lastWord_relay_output_1;
  assign feeds_5_shape_lastBit_relay_input_1 = feed_shape_lastBit;
  assign feeds_5_shape_lastBit = feeds_5_shape_lastBit_relay_output_1;
  assign feeds_5_shape_words_relay_input_1 = feed_shape_words;
  assign feeds_5_shape_words = feeds_5_shape_words_relay_output_1;
  assign feeds_5_store_valid_relay_input_1 = feed_store_valid;
  assign feeds_5_store_valid = feeds_5_store_valid_relay_output_1[0];
  assign feeds_5_store_payload_address_relay_input_1 = feed_store_payload_address;
  assign feeds_5_store_payload_address = feeds_5_store_payload_address_relay_output_1;
  assign feeds_5_store_payload_data = feeds_5_store_payload_data_relay_output_1;
  assign feeds_5_enter_address_relay_input_1 = feed_enter_address;
  assign feeds_5_enter_address = feeds_5_enter_address_relay_output_1;
  assign feeds_5_enter_data_offset_relay_input_1 = feed_enter_data_offset;
  assign feeds_5_enter_data_offset = feeds_5_enter_data_offset_relay_output_1;
  assign feeds_5_enter_data_ofOne_relay_input_1 = feed_enter_data_ofOne;
  assign feeds_5_enter_data_ofOne = feeds_5_enter_data_ofOne_relay_output_1[0];
  assign feeds_5_entry_relay_input_1 = feed_entry;
  assign feeds_5_entry = feeds_5_entry_relay_output_1;
  assign feeds_5_load_relay_input_1 = feed_load;
  assign feeds_5_load = feeds_5_load_relay_output_1[0];
  assign feeds_5_slot_relay_input_1 = feed_slot;
  assign feeds_5_slot = feeds_5_slot_relay_output_1;
  assign feeds_5_head = feeds_5_head_relay_output_1;
  assign feeds_6_shape_r_relay_input_1 = feed_shape_r;
  assign feeds_6_shape_r = feeds_6_shape_r_relay_output_1;
  assign feeds_6_shape_lastWord_relay_input_1 = feed_shape_lastWord;
  assign feeds_6_shape_lastWord = feeds_6_shape_lastWord_relay_output_1;
  assign feeds_6_shape_lastBit_relay_input_1 = feed_shape_lastBit;
  assign feeds_6_shape_lastBit = feeds_6_shape_lastBit_relay_output_1;
  assign feeds_6_shape_words_relay_input_1 = feed_shape_words;
  assign feeds_6_shape_words = feeds_6_shape_words_relay_output_1;
  assign feeds_6_store_valid_relay_input_1 = feed_store_valid;
  assign feeds_6_store_valid = feeds_6_store_valid_relay_output_1[0];
  assign feeds_6_store_payload_address_relay_input_1 = feed_store_payload_address;
  assign feeds_6_store_payload_address = feeds_6_store_payload_address_relay_output_1;
  assign feeds_6_store_payload_data = feeds_6_store_payload_data_relay_output_1;
  assign feeds_6_enter_address_relay_input_1 = feed_enter_address;
  assign feeds_6_enter_address = feeds_6_enter_address_relay_output_1;
  assign feeds_6_enter_data_offset_relay_input_1 = feed_enter_data_offset;
  assign feeds_6_enter_data_offset = feeds_6_enter_data_offset_relay_output_1;
  assign feeds_6_enter_data_ofOne_relay_input_1 = feed_enter_data_ofOne;
  assign feeds_6_enter_data_ofOne = feeds_6_enter_data_ofOne_relay_output_1[0];
  assign feeds_6_entry_relay_input_1 = feed_entry;
  assign feeds_6_entry = feeds_6_entry_relay_output_1;
  assign feeds_6_load_relay_input_1 = feed_load;
  assign feeds_6_load = feeds_6_load_relay_output_1[0];
  assign feeds_6_slot_relay_input_1 = feed_slot;
  assign feeds_6_slot = feeds_6_slot_relay_output_1;
  assign feeds_6_head = feeds_6_head_relay_output_1;
  assign feeds_7_shape_r_relay_input_1 = feed_shape_r;
  assign feeds_7_shape_r = feeds_7_shape_r_relay_output_1;
  assign feeds_7_shape_lastWord_relay_input_1 = feed_shape_lastWord;
  assign feeds_7_shape_lastWord = feeds_7_shape_lastWord_relay_output_1;
  assign feeds_7_shape_lastBit_relay_input_1 = feed_shape_lastBit;
  assign feeds_7_shape_lastBit = feeds_7_shape_lastBit_relay_output_1;
  assign feeds_7_shape_words_relay_input_1 = feed_shape_words;
  assign feeds_7_shape_words = feeds_7_shape_words_relay_output_1;
  assign feeds_7_store_valid_relay_input_1 = feed_store_valid;
  assign feeds_7_store_valid = feeds_7_store_valid_relay_output_1[0];
  assign feeds_7_store_payload_address_relay_input_1 = feed_store_payload_address;
  assign feeds_7_store_payload_address = feeds_7_store_payload_address_relay_output_1;
  assign feeds_7_store_payload_data = feeds_7_store_payload_data_relay_output_1;
  assign feeds_7_enter_address_relay_input_1 = feed_enter_address;
  assign feeds_7_enter_address = feeds_7_enter_address_relay_output_1;
  assign feeds_7_enter_data_offset_relay_input_1 = feed_enter_data_offset;
  assign feeds_7_enter_data_offset = feeds_7_enter_data_offset_relay_output_1;
  assign feeds_7_enter_data_ofOne_relay_input_1 = feed_enter_data_ofOne;
  assign feeds_7_enter_data_ofOne = feeds_7_enter_data_ofOne_relay_output_1[0];
  assign feeds_7_entry_relay_input_1 = feed_entry;
  assign feeds_7_entry = feeds_7_entry_relay_output_1;
  assign feeds_7_load_relay_input_1 = feed_load;
  assign feeds_7_load = feeds_7_load_relay_output_1[0];
  assign feeds_7_slot_relay_input_1 = feed_slot;
  assign feeds_7_slot = feeds_7_slot_relay_output_1;
  assign feeds_7_head = feeds_7_head_relay_output_1;
  assign _zz_rowSum_0_0 = ((lane_0_io_window ^ lane_1_1_io_window) ^ lane_2_1_io_window);
  assign _zz_rowSum_3_0 = ((lane_0_io_window & lane_1_1_io_window) | (lane_2_1_io_window & (lane_0_io_window ^ lane_1_1_io_window)));
  assign _zz_rowSum_0_0_1 = ((_zz_rowSum_0_0 ^ lane_3_1_io_window) ^ lane_4_1_io_window);
  assign _zz_rowSum_3_0_1 = ((_zz_rowSum_0_0 & lane_3_1_io_window) | (lane_4_1_io_window & (_zz_rowSum_0_0 ^ lane_3_1_io_window)));
  assign _zz_rowSum_3_0_2 = (_zz_rowSum_0_0_1 & lane_5_1_io_window);
  assign _zz_rowSum_0_0_2 = ((lane_6_1_io_window ^ lane_7_1_io_window) ^ lane_8_1_io_window);
  assign _zz_rowSum_3_0_3 = ((lane_6_1_io_window & lane_7_1_io_window) | (lane_8_1_io_window & (lane_6_1_io_window ^ lane_7_1_io_window)));
  assign _zz_rowSum_0_0_3 = ((_zz_rowSum_0_0_2 ^ lane_9_1_io_window) ^ lane_10_1_io_window);
  assign _zz_rowSum_3_0_4 = ((_zz_rowSum_0_0_2 & lane_9_1_io_window) | (lane_10_1_io_window & (_zz_rowSum_0_0_2 ^ lane_9_1_io_window)));
  assign _zz_rowSum_3_0_5 = (_zz_rowSum_0_0_3 & lane_11_1_io_window);
  assign _zz_rowSum_0_0_4 = ((lane_12_1_io_window ^ lane_13_1_io_window) ^ lane_14_1_io_window);
  assign _zz_rowSum_3_0_6 = ((lane_12_1_io_window & lane_13_1_io_window) | (lane_14_1_io_window & (lane_12_1_io_window ^ lane_13_1_io_window)));
  assign _zz_rowSum_0_0_5 = ((_zz_rowSum_0_0_4 ^ lane_15_1_io_window) ^ lane_16_1_io_window);
  assign _zz_rowSum_3_0_7 = ((_zz_rowSum_0_0_4 & lane_15_1_io_window) | (lane_16_1_io_window & (_zz_rowSum_0_0_4 ^ lane_15_1_io_window)));
  assign _zz_rowSum_3_0_8 = (_zz_rowSum_0_0_5 & lane_17_1_io_window);
  assign _zz_rowSum_0_0_6 = ((lane_18_1_io_window ^ lane_19_1_io_window) ^ lane_20_1_io_window);
  assign _zz_rowSum_1_0 = ((lane_18_1_io_window & lane_19_1_io_window) | (lane_20_1_io_window & (lane_18_1_io_window ^ lane_19_1_io_window)));
  assign _zz_rowSum_0_0_7 = ((_zz_rowSum_0_0_6 ^ lane_21_1_io_window) ^ lane_22_1_io_window);
  assign _zz_rowSum_1_0_1 = ((_zz_rowSum_0_0_6 & lane_21_1_io_window) | (lane_22_1_io_window & (_zz_rowSum_0_0_6 ^ lane_21_1_io_window)));
  assign _zz_rowSum_1_0_2 = (_zz_rowSum_0_0_7 & lane_23_1_io_window);
  assign _zz_rowSum_0_0_8 = ((lane_24_1_io_window ^ lane_25_1_io_window) ^ lane_26_1_io_window);
  assign _zz_rowSum_1_0_3 = ((lane_24_1_io_window & lane_25_1_io_window) | (lane_26_1_io_window & (lane_24_1_io_window ^ lane_25_1_io_window)));
  assign _zz_rowSum_0_0_9 = ((_zz_rowSum_0_0_8 ^ lane_27_1_io_window) ^ lane_28_1_io_window);
  assign _zz_rowSum_1_0_4 = ((_zz_rowSum_0_0_8 & lane_27_1_io_window) | (lane_28_1_io_window & (_zz_rowSum_0_0_8 ^ lane_27_1_io_window)));
  assign _zz_rowSum_1_0_5 = (_zz_rowSum_0_0_9 & lane_29_1_io_window);
  assign _zz_rowSum_0_0_10 = ((lane_30_1_io_window ^ lane_31_1_io_window) ^ lane_32_1_io_window);
  assign _zz_rowSum_1_0_6 = ((lane_30_1_io_window & lane_31_1_io_window) | (lane_32_1_io_window & (lane_30_1_io_window ^ lane_31_1_io_window)));
  assign _zz_rowSum_0_0_11 = ((_zz_rowSum_0_0_10 ^ lane_33_1_io_window) ^ lane_34_1_io_window);
  assign _zz_rowSum_1_0_7 = ((_zz_rowSum_0_0_10 & lane_33_1_io_window) | (lane_34_1_io_window & (_zz_rowSum_0_0_10 ^ lane_33_1_io_window)));
  assign _zz_rowSum_1_0_8 = (_zz_rowSum_0_0_11 & lane_35_1_io_window);
  assign _zz_rowSum_3_0_9 = ((lane_36_1_io_window ^ lane_37_1_io_window) ^ lane_38_1_io_window);
  assign _zz_rowSum_3_0_10 = ((lane_36_1_io_window & lane_37_1_io_window) | (lane_38_1_io_window & (lane_36_1_io_window ^ lane_37_1_io_window)));
  assign _zz_rowSum_0_1 = ((_zz_rowSum_3_0_9 ^ lane_39_1_io_window) ^ lane_40_1_io_window);
  assign _zz_rowSum_3_0_11 = ((_zz_rowSum_3_0_9 & lane_39_1_io_window) | (lane_40_1_io_window & (_zz_rowSum_3_0_9 ^ lane_39_1_io_window)));
  assign _zz_rowSum_3_0_12 = (_zz_rowSum_0_1 & lane_41_1_io_window);
  assign _zz_rowSum_3_0_13 = ((lane_42_1_io_window ^ lane_43_1_io_window) ^ lane_44_1_io_window);
  assign _zz_rowSum_3_0_14 = ((lane_42_1_io_window & lane_43_1_io_window) | (lane_44_1_io_window & (lane_42_1_io_window ^ lane_43_1_io_window)));
  assign _zz_rowSum_0_1_1 = ((_zz_rowSum_3_0_13 ^ lane_45_1_io_window) ^ lane_46_1_io_window);
  assign _zz_rowSum_3_0_15 = ((_zz_rowSum_3_0_13 & lane_45_1_io_window) | (lane_46_1_io_window & (_zz_rowSum_3_0_13 ^ lane_45_1_io_window)));
  assign _zz_rowSum_3_0_16 = (_zz_rowSum_0_1_1 & lane_47_1_io_window);
  assign _zz_rowSum_3_0_17 = ((lane_48_1_io_window ^ lane_49_1_io_window) ^ lane_50_1_io_window);
  assign _zz_rowSum_3_0_18 = ((lane_48_1_io_window & lane_49_1_io_window) | (lane_50_1_io_window & (lane_48_1_io_window ^ lane_49_1_io_window)));
  assign _zz_rowSum_0_1_2 = ((_zz_rowSum_3_0_17 ^ lane_51_1_io_window) ^ lane_52_1_io_window);
  assign _zz_rowSum_3_0_19 = ((_zz_rowSum_3_0_17 & lane_51_1_io_window) | (lane_52_1_io_window & (_zz_rowSum_3_0_17 ^ lane_51_1_io_window)));
  assign _zz_rowSum_3_0_20 = (_zz_rowSum_0_1_2 & lane_53_1_io_window);
  assign _zz_rowSum_0_1_3 = ((lane_54_1_io_window ^ lane_55_1_io_window) ^ lane_56_1_io_window);
  assign _zz_rowSum_1_0_9 = ((lane_54_1_io_window & lane_55_1_io_window) | (lane_56_1_io_window & (lane_54_1_io_window ^ lane_55_1_io_window)));
  assign _zz_rowSum_0_1_4 = ((_zz_rowSum_0_1_3 ^ lane_57_1_io_window) ^ lane_58_1_io_window);
  assign _zz_rowSum_1_0_10 = ((_zz_rowSum_0_1_3 & lane_57_1_io_window) | (lane_58_1_io_window & (_zz_rowSum_0_1_3 ^ lane_57_1_io_window)));
  assign _zz_rowSum_1_0_11 = (_zz_rowSum_0_1_4 & lane_59_1_io_window);
  assign _zz_rowSum_0_1_5 = ((lane_60_1_io_window ^ lane_61_1_io_window) ^ lane_62_1_io_window);
  assign _zz_rowSum_1_0_12 = ((lane_60_1_io_window & lane_61_1_io_window) | (lane_62_1_io_window & (lane_60_1_io_window ^ lane_61_1_io_window)));
  assign _zz_rowSum_0_1_6 = ((_zz_rowSum_0_1_5 ^ lane_63_1_io_window) ^ lane_64_1_io_window);
  assign _zz_rowSum_1_0_13 = ((_zz_rowSum_0_1_5 & lane_63_1_io_window) | (lane_64_1_io_window & (_zz_rowSum_0_1_5 ^ lane_63_1_io_window)));
  assign _zz_rowSum_1_0_14 = (_zz_rowSum_0_1_6 & lane_65_1_io_window);
  assign _zz_rowSum_0_1_7 = ((lane_66_1_io_window ^ lane_67_1_io_window) ^ lane_68_1_io_window);
  assign _zz_rowSum_1_0_15 = ((lane_66_1_io_window & lane_67_1_io_window) | (lane_68_1_io_window & (lane_66_1_io_window ^ lane_67_1_io_window)));
  assign _zz_rowSum_1_0_16 = ((_zz_rowSum_0_1_7 & lane_69_1_io_window) | (lane_70_1_io_window & (_zz_rowSum_0_1_7 ^ lane_69_1_io_window)));
  assign _zz_rowSum_0_0_18 = ((_zz_rowSum_0_0_12 ^ _zz_rowSum_0_0_13) ^ _zz_rowSum_0_0_14);
  assign _zz_rowSum_1_0_26 = ((_zz_rowSum_0_0_12 & _zz_rowSum_0_0_13) | (_zz_rowSum_0_0_14 & (_zz_rowSum_0_0_12 ^ _zz_rowSum_0_0_13)));
  assign _zz_rowSum_0_0_19 = ((_zz_rowSum_0_0_18 ^ _zz_rowSum_0_0_15) ^ _zz_rowSum_0_0_16);
  assign _zz_rowSum_1_0_27 = ((_zz_rowSum_0_0_18 & _zz_rowSum_0_0_15) | (_zz_rowSum_0_0_16 & (_zz_rowSum_0_0_18 ^ _zz_rowSum_0_0_15)));
  assign _zz_rowSum_1_0_28 = (_zz_rowSum_0_0_19 & _zz_rowSum_0_0_17);
  assign _zz_rowSum_0_1_14 = ((_zz_rowSum_0_1_8 ^ _zz_rowSum_0_1_9) ^ _zz_rowSum_0_1_10);
  assign _zz_rowSum_1_0_29 = ((_zz_rowSum_0_1_8 & _zz_rowSum_0_1_9) | (_zz_rowSum_0_1_10 & (_zz_rowSum_0_1_8 ^ _zz_rowSum_0_1_9)));
  assign _zz_rowSum_0_1_15 = ((_zz_rowSum_0_1_14 ^ _zz_rowSum_0_1_11) ^ _zz_rowSum_0_1_12);
  assign _zz_rowSum_1_0_30 = ((_zz_rowSum_0_1_14 & _zz_rowSum_0_1_11) | (_zz_rowSum_0_1_12 & (_zz_rowSum_0_1_14 ^ _zz_rowSum_0_1_11)));
  assign _zz_rowSum_1_0_31 = (_zz_rowSum_0_1_15 & _zz_rowSum_0_1_13);
  assign _zz_rowSum_1_0_32 = ((_zz_rowSum_3_0_21 ^ _zz_rowSum_3_0_22) ^ _zz_rowSum_3_0_23);
  assign _zz_rowSum_3_0_30 = ((_zz_rowSum_3_0_21 & _zz_rowSum_3_0_22) | (_zz_rowSum_3_0_23 & (_zz_rowSum_3_0_21 ^ _zz_rowSum_3_0_22)));
  assign _zz_rowSum_1_0_33 = ((_zz_rowSum_1_0_32 ^ _zz_rowSum_1_0_17) ^ _zz_rowSum_1_0_18);
  assign _zz_rowSum_3_0_31 = ((_zz_rowSum_1_0_32 & _zz_rowSum_1_0_17) | (_zz_rowSum_1_0_18 & (_zz_rowSum_1_0_32 ^ _zz_rowSum_1_0_17)));
  assign _zz_rowSum_3_0_32 = (_zz_rowSum_1_0_33 & _zz_rowSum_1_0_19);
  assign _zz_rowSum_1_0_34 = ((_zz_rowSum_1_0_20 ^ _zz_rowSum_1_0_21) ^ _zz_rowSum_1_0_22);
  assign _zz_rowSum_2_1_6 = ((_zz_rowSum_1_0_20 & _zz_rowSum_1_0_21) | (_zz_rowSum_1_0_22 & (_zz_rowSum_1_0_20 ^ _zz_rowSum_1_0_21)));
  assign _zz_rowSum_1_0_35 = ((_zz_rowSum_1_0_34 ^ _zz_rowSum_1_0_23) ^ _zz_rowSum_1_0_24);
  assign _zz_rowSum_2_1_7 = ((_zz_rowSum_1_0_34 & _zz_rowSum_1_0_23) | (_zz_rowSum_1_0_24 & (_zz_rowSum_1_0_34 ^ _zz_rowSum_1_0_23)));
  assign _zz_rowSum_2_1_8 = (_zz_rowSum_1_0_35 & _zz_rowSum_1_0_25);
  assign _zz_rowSum_2_1_9 = ((_zz_rowSum_3_0_24 ^ _zz_rowSum_3_0_25) ^ _zz_rowSum_3_0_26);
  assign _zz_rowSum_3_0_33 = ((_zz_rowSum_3_0_24 & _zz_rowSum_3_0_25) | (_zz_rowSum_3_0_26 & (_zz_rowSum_3_0_24 ^ _zz_rowSum_3_0_25)));
  assign _zz_rowSum_2_1_10 = ((_zz_rowSum_2_1_9 ^ _zz_rowSum_2_1) ^ _zz_rowSum_2_1_1);
  assign _zz_rowSum_3_0_34 = ((_zz_rowSum_2_1_9 & _zz_rowSum_2_1) | (_zz_rowSum_2_1_1 & (_zz_rowSum_2_1_9 ^ _zz_rowSum_2_1)));
  assign _zz_rowSum_3_0_35 = (_zz_rowSum_2_1_10 & _zz_rowSum_2_1_2);
  assign _zz_rowSum_2_1_11 = ((_zz_rowSum_3_0_27 ^ _zz_rowSum_3_0_28) ^ _zz_rowSum_3_0_29);
  assign _zz_rowSum_3_0_36 = ((_zz_rowSum_3_0_27 & _zz_rowSum_3_0_28) | (_zz_rowSum_3_0_29 & (_zz_rowSum_3_0_27 ^ _zz_rowSum_3_0_28)));
  assign _zz_rowSum_2_1_12 = ((_zz_rowSum_2_1_11 ^ _zz_rowSum_2_1_3) ^ _zz_rowSum_2_1_4);
  assign _zz_rowSum_3_0_37 = ((_zz_rowSum_2_1_11 & _zz_rowSum_2_1_3) | (_zz_rowSum_2_1_4 & (_zz_rowSum_2_1_11 ^ _zz_rowSum_2_1_3)));
  assign _zz_rowSum_3_0_38 = (_zz_rowSum_2_1_12 & _zz_rowSum_2_1_5);
  assign _zz_rowSum_1_0_40 = ((_zz_rowSum_1_0_36 ^ _zz_rowSum_1_0_37) ^ _zz_rowSum_1_0_38);
  assign _zz_rowSum_2_0 = ((_zz_rowSum_1_0_36 & _zz_rowSum_1_0_37) | (_zz_rowSum_1_0_38 & (_zz_rowSum_1_0_36 ^ _zz_rowSum_1_0_37)));
  assign _zz_rowSum_2_0_1 = (_zz_rowSum_1_0_40 & _zz_rowSum_1_0_39);
  assign _zz_rowSum_2_1_16 = ((_zz_rowSum_3_0_39 ^ _zz_rowSum_3_0_40) ^ _zz_rowSum_3_0_41);
  assign _zz_rowSum_3_0_46 = ((_zz_rowSum_3_0_39 & _zz_rowSum_3_0_40) | (_zz_rowSum_3_0_41 & (_zz_rowSum_3_0_39 ^ _zz_rowSum_3_0_40)));
  assign _zz_rowSum_2_1_17 = ((_zz_rowSum_2_1_16 ^ _zz_rowSum_2_1_13) ^ _zz_rowSum_2_1_14);
  assign _zz_rowSum_3_0_47 = ((_zz_rowSum_2_1_16 & _zz_rowSum_2_1_13) | (_zz_rowSum_2_1_14 & (_zz_rowSum_2_1_16 ^ _zz_rowSum_2_1_13)));
  assign _zz_rowSum_3_0_48 = (_zz_rowSum_2_1_17 & _zz_rowSum_2_1_15);
  assign _zz_rowSum_3_0_49 = ((_zz_rowSum_3_0_42 ^ _zz_rowSum_3_0_43) ^ _zz_rowSum_3_0_44);
  assign _zz_rowSum_5_1 = ((_zz_rowSum_3_0_42 & _zz_rowSum_3_0_43) | (_zz_rowSum_3_0_44 & (_zz_rowSum_3_0_42 ^ _zz_rowSum_3_0_43)));
  assign _zz_rowSum_5_1_1 = (_zz_rowSum_3_0_49 & _zz_rowSum_3_0_45);
  assign _zz_rowSum_4_1_6 = ((_zz_rowSum_4_1_2 ^ _zz_rowSum_4_1_3) ^ _zz_rowSum_4_1_4);
  assign _zz_rowSum_5_0 = ((_zz_rowSum_4_1_2 & _zz_rowSum_4_1_3) | (_zz_rowSum_4_1_4 & (_zz_rowSum_4_1_2 ^ _zz_rowSum_4_1_3)));
  assign _zz_rowSum_5_0_1 = (_zz_rowSum_4_1_6 & _zz_rowSum_4_1_5);
  assign _zz_accumulator_earlierRows_0 = accumulator_addressed_index;
  assign accumulator_earlier_1 = 64'h0;
  assign accumulator_total_0 = ((rowSum_0_0 ^ rowSum_0_1) ^ accumulator_earlierRows_0);
  assign _zz_accumulator_total_1 = ((rowSum_0_0 & rowSum_0_1) | (accumulator_earlierRows_0 & (rowSum_0_0 ^ rowSum_0_1)));
  assign accumulator_total_1 = ((rowSum_1_0 ^ accumulator_earlier_1) ^ _zz_accumulator_total_1);
  assign _zz_accumulator_total_2 = ((rowSum_1_0 & accumulator_earlier_1) | (_zz_accumulator_total_1 & (rowSum_1_0 ^ accumulator_earlier_1)));
  assign _zz_accumulator_total_2_1 = ((rowSum_2_0 ^ rowSum_2_1) ^ accumulator_earlier_1);
  assign _zz_accumulator_total_3 = ((rowSum_2_0 & rowSum_2_1) | (accumulator_earlier_1 & (rowSum_2_0 ^ rowSum_2_1)));
  assign accumulator_total_2 = (_zz_accumulator_total_2_1 ^ _zz_accumulator_total_2);
  assign _zz_accumulator_total_3_1 = (_zz_accumulator_total_2_1 & _zz_accumulator_total_2);
  assign _zz_accumulator_total_3_2 = ((rowSum_3_0 ^ accumulator_earlier_1) ^ _zz_accumulator_total_3);
  assign _zz_accumulator_total_4 = ((rowSum_3_0 & accumulator_earlier_1) | (_zz_accumulator_total_3 & (rowSum_3_0 ^ accumulator_earlier_1)));
  assign accumulator_total_3 = (_zz_accumulator_total_3_2 ^ _zz_accumulator_total_3_1);
  assign _zz_accumulator_total_4_1 = (_zz_accumulator_total_3_2 & _zz_accumulator_total_3_1);
  assign _zz_accumulator_total_4_2 = ((rowSum_4_0 ^ rowSum_4_1) ^ accumulator_earlier_1);
  assign _zz_accumulator_total_5 = ((rowSum_4_0 & rowSum_4_1) | (accumulator_earlier_1 & (rowSum_4_0 ^ rowSum_4_1)));
  assign accumulator_total_4 = ((_zz_accumulator_total_4_2 ^ _zz_accumulator_total_4) ^ _zz_accumulator_total_4_1);
  assign _zz_accumulator_total_5_1 = ((_zz_accumulator_total_4_2 & _zz_accumulator_total_4) | (_zz_accumulator_total_4_1 & (_zz_accumulator_total_4_2 ^ _zz_accumulator_total_4)));
  assign _zz_accumulator_total_5_2 = ((rowSum_5_0 ^ rowSum_5_1) ^ accumulator_earlier_1);
  assign accumulator_total_5 = ((_zz_accumulator_total_5_2 ^ _zz_accumulator_total_5) ^ _zz_accumulator_total_5_1);
  assign accumulator_total_6 = (((rowSum_6_0 ^ accumulator_earlier_1) ^ ((rowSum_5_0 & rowSum_5_1) | (accumulator_earlier_1 & (rowSum_5_0 ^ rowSum_5_1)))) ^ ((_zz_accumulator_total_5_2 & _zz_accumulator_total_5) | (_zz_accumulator_total_5_1 & (_zz_accumulator_total_5_2 ^ _zz_accumulator_total_5))));
  assign _zz_accumulator_sums_0 = 448'h0;
  assign accumulator_address = (accumulator_wipe_valid ? _zz_accumulator_address : accumulator_summed_index);
  assign io_sums_valid = (accumulator_summed_valid && accumulator_summed_lastRow);
  assign io_sums_payload_planes_0 = accumulator_sums_0;
  assign io_sums_payload_planes_1 = accumulator_sums_1;
  assign io_sums_payload_planes_2 = accumulator_sums_2;
  assign io_sums_payload_planes_3 = accumulator_sums_3;
  assign io_sums_payload_planes_4 = accumulator_sums_4;
  assign io_sums_payload_planes_5 = accumulator_sums_5;
  assign io_sums_payload_planes_6 = accumulator_sums_6;
  assign io_sums_payload_index = accumulator_summed_index;
  assign io_sums_payload_last = accumulator_summed_last;
  always @(posedge clk) begin
    io_lastWordMask <= {(6'h3f <= io_shape_lastBit),{(6'h3e <= io_shape_lastBit),{(6'h3d <= io_shape_lastBit),{(6'h3c <= io_shape_lastBit),{(6'h3b <= io_shape_lastBit),{(_zz_io_lastWordMask <= io_shape_lastBit),{_zz_io_lastWordMask_1,{_zz_io_lastWordMask_2,_zz_io_lastWordMask_3}}}}}}}};
    schedule_word_last <= (schedule_nextIndex == io_shape_lastWord);
    if(schedule_rowStarts) begin
      schedule_word_firstRow <= schedule_opens;
      schedule_word_lastRow <= (schedule_unswept <= 8'h47);
    end
    _zz_feed_head <= _zz__zz_feed_head;
    _zz_io_enters <= positionWriter_3_io_enterLanes[0];
    _zz_io_enable <= (8'h0 < schedule_unswept);
    _zz_io_enters_1 <= positionWriter_3_io_enterLanes[1];
    _zz_io_enable_1 <= (8'h01 < schedule_unswept);
    _zz_io_enters_2 <= positionWriter_3_io_enterLanes[2];
    _zz_io_enable_2 <= (8'h02 < schedule_unswept);
    _zz_io_enters_3 <= positionWriter_3_io_enterLanes[3];
    _zz_io_enable_3 <= (8'h03 < schedule_unswept);
    _zz_io_enters_4 <= positionWriter_3_io_enterLanes[4];
    _zz_io_enable_4 <= (8'h04 < schedule_unswept);
    _zz_io_enters_5 <= positionWriter_3_io_enterLanes[5];
    _zz_io_enable_5 <= (8'h05 < schedule_unswept);
    _zz_io_enters_6 <= positionWriter_3_io_enterLanes[6];
    _zz_io_enable_6 <= (8'h06 < schedule_unswept);
    _zz_io_enters_7 <= positionWriter_3_io_enterLanes[7];
    _zz_io_enable_7 <= (8'h07 < schedule_unswept);
    _zz_io_enters_8 <= positionWriter_3_io_enterLanes[8];
    _zz_io_enable_8 <= (8'h08 < schedule_unswept);
    _zz_io_enters_9 <= positionWriter_3_io_enterLanes[9];
    _zz_io_enable_9 <= (8'h09 < schedule_unswept);
    _zz_io_enters_10 <= positionWriter_3_io_enterLanes[10];
    _zz_io_enable_10 <= (8'h0a < schedule_unswept);
    _zz_io_enters_11 <= positionWriter_3_io_enterLanes[11];
    _zz_io_enable_11 <= (8'h0b < schedule_unswept);
    _zz_io_enters_12 <= positionWriter_3_io_enterLanes[12];
    _zz_io_enable_12 <= (8'h0c < schedule_unswept);
    _zz_io_enters_13 <= positionWriter_3_io_enterLanes[13];
    _zz_io_enable_13 <= (8'h0d < schedule_unswept);
    _zz_io_enters_14 <= positionWriter_3_io_enterLanes[14];
    _zz_io_enable_14 <= (8'h0e < schedule_unswept);
    _zz_io_enters_15 <= positionWriter_3_io_enterLanes[15];
    _zz_io_enable_15 <= (8'h0f < schedule_unswept);
    _zz_io_enters_16 <= positionWriter_3_io_enterLanes[16];
    _zz_io_enable_16 <= (8'h10 < schedule_unswept);
    _zz_io_enters_17 <= positionWriter_3_io_enterLanes[17];
    _zz_io_enable_17 <= (8'h11 < schedule_unswept);
    _zz_io_enters_18 <= positionWriter_3_io_enterLanes[18];
    _zz_io_enable_18 <= (8'h12 < schedule_unswept);
    _zz_io_enters_19 <= positionWriter_3_io_enterLanes[19];
    _zz_io_enable_19 <= (8'h13 < schedule_unswept);
    _zz_io_enters_20 <= positionWriter_3_io_enterLanes[20];
    _zz_io_enable_20 <= (8'h14 < schedule_unswept);
    _zz_io_enters_21 <= positionWriter_3_io_enterLanes[21];
    _zz_io_enable_21 <= (8'h15 < schedule_unswept);
    _zz_io_enters_22 <= positionWriter_3_io_enterLanes[22];
    _zz_io_enable_22 <= (8'h16 < schedule_unswept);
    _zz_io_enters_23 <= positionWriter_3_io_enterLanes[23];
    _zz_io_enable_23 <= (8'h17 < schedule_unswept);
    _zz_io_enters_24 <= positionWriter_3_io_enterLanes[24];
    _zz_io_enable_24 <= (8'h18 < schedule_unswept);
    _zz_io_enters_25 <= positionWriter_3_io_enterLanes[25];
    _zz_io_enable_25 <= (8'h19 < schedule_unswept);
    _zz_io_enters_26 <= positionWriter_3_io_enterLanes[26];
    _zz_io_enable_26 <= (8'h1a < schedule_unswept);
    _zz_io_enters_27 <= positionWriter_3_io_enterLanes[27];
    _zz_io_enable_27 <= (8'h1b < schedule_unswept);
    _zz_io_enters_28 <= positionWriter_3_io_enterLanes[28];
    _zz_io_enable_28 <= (8'h1c < schedule_unswept);
    _zz_io_enters_29 <= positionWriter_3_io_enterLanes[29];
    _zz_io_enable_29 <= (8'h1d < schedule_unswept);
    _zz_io_enters_30 <= positionWriter_3_io_enterLanes[30];
    _zz_io_enable_30 <= (8'h1e < schedule_unswept);
    _zz_io_enters_31 <= positionWriter_3_io_enterLanes[31];
    _zz_io_enable_31 <= (8'h1f < schedule_unswept);
    _zz_io_enters_32 <= positionWriter_3_io_enterLanes[32];
    _zz_io_enable_32 <= (8'h20 < schedule_unswept);
    _zz_io_enters_33 <= positionWriter_3_io_enterLanes[33];
    _zz_io_enable_33 <= (8'h21 < schedule_unswept);
    _zz_io_enters_34 <= positionWriter_3_io_enterLanes[34];
    _zz_io_enable_34 <= (8'h22 < schedule_unswept);
    _zz_io_enters_35 <= positionWriter_3_io_enterLanes[35];
    _zz_io_enable_35 <= (8'h23 < schedule_unswept);
    _zz_io_enters_36 <= positionWriter_3_io_enterLanes[36];
    _zz_io_enable_36 <= (8'h24 < schedule_unswept);
    _zz_io_enters_37 <= positionWriter_3_io_enterLanes[37];
    _zz_io_enable_37 <= (8'h25 < schedule_unswept);
    _zz_io_enters_38 <= positionWriter_3_io_enterLanes[38];
    _zz_io_enable_38 <= (8'h26 < schedule_unswept);
    _zz_io_enters_39 <= positionWriter_3_io_enterLanes[39];
    _zz_io_enable_39 <= (8'h27 < schedule_unswept);
    _zz_io_enters_40 <= positionWriter_3_io_enterLanes[40];
    _zz_io_enable_40 <= (8'h28 < schedule_unswept);
    _zz_io_enters_41 <= positionWriter_3_io_enterLanes[41];
    _zz_io_enable_41 <= (8'h29 < schedule_unswept);
    _zz_io_enters_42 <= positionWriter_3_io_enterLanes[42];
    _zz_io_enable_42 <= (8'h2a < schedule_unswept);
    _zz_io_enters_43 <= positionWriter_3_io_enterLanes[43];
    _zz_io_enable_43 <= (8'h2b < schedule_unswept);
    _zz_io_enters_44 <= positionWriter_3_io_enterLanes[44];
    _zz_io_enable_44 <= (8'h2c < schedule_unswept);
    _zz_io_enters_45 <= positionWriter_3_io_enterLanes[45];
    _zz_io_enable_45 <= (8'h2d < schedule_unswept);
    _zz_io_enters_46 <= positionWriter_3_io_enterLanes[46];
    _zz_io_enable_46 <= (8'h2e < schedule_unswept);
    _zz_io_enters_47 <= positionWriter_3_io_enterLanes[47];
    _zz_io_enable_47 <= (8'h2f < schedule_unswept);
    _zz_io_enters_48 <= positionWriter_3_io_enterLanes[48];
    _zz_io_enable_48 <= (8'h30 < schedule_unswept);
    _zz_io_enters_49 <= positionWriter_3_io_enterLanes[49];
    _zz_io_enable_49 <= (8'h31 < schedule_unswept);
    _zz_io_enters_50 <= positionWriter_3_io_enterLanes[50];
    _zz_io_enable_50 <= (8'h32 < schedule_unswept);
    _zz_io_enters_51 <= positionWriter_3_io_enterLanes[51];
    _zz_io_enable_51 <= (8'h33 < schedule_unswept);
    _zz_io_enters_52 <= positionWriter_3_io_enterLanes[52];
    _zz_io_enable_52 <= (8'h34 < schedule_unswept);
    _zz_io_enters_53 <= positionWriter_3_io_enterLanes[53];
    _zz_io_enable_53 <= (8'h35 < schedule_unswept);
    _zz_io_enters_54 <= positionWriter_3_io_enterLanes[54];
    _zz_io_enable_54 <= (8'h36 < schedule_unswept);
    _zz_io_enters_55 <= positionWriter_3_io_enterLanes[55];
    _zz_io_enable_55 <= (8'h37 < schedule_unswept);
    _zz_io_enters_56 <= positionWriter_3_io_enterLanes[56];
    _zz_io_enable_56 <= (8'h38 < schedule_unswept);
    _zz_io_enters_57 <= positionWriter_3_io_enterLanes[57];
    _zz_io_enable_57 <= (8'h39 < schedule_unswept);
    _zz_io_enters_58 <= positionWriter_3_io_enterLanes[58];
    _zz_io_enable_58 <= (8'h3a < schedule_unswept);
    _zz_io_enters_59 <= positionWriter_3_io_enterLanes[59];
    _zz_io_enable_59 <= (8'h3b < schedule_unswept);
    _zz_io_enters_60 <= positionWriter_3_io_enterLanes[60];
    _zz_io_enable_60 <= (8'h3c < schedule_unswept);
    _zz_io_enters_61 <= positionWriter_3_io_enterLanes[61];
    _zz_io_enable_61 <= (8'h3d < schedule_unswept);
    _zz_io_enters_62 <= positionWriter_3_io_enterLanes[62];
    _zz_io_enable_62 <= (8'h3e < schedule_unswept);
    _zz_io_enters_63 <= positionWriter_3_io_enterLanes[63];
    _zz_io_enable_63 <= (8'h3f < schedule_unswept);
    _zz_io_enters_64 <= positionWriter_3_io_enterLanes[64];
    _zz_io_enable_64 <= (8'h40 < schedule_unswept);
    _zz_io_enters_65 <= positionWriter_3_io_enterLanes[65];
    _zz_io_enable_65 <= (8'h41 < schedule_unswept);
    _zz_io_enters_66 <= positionWriter_3_io_enterLanes[66];
    _zz_io_enable_66 <= (8'h42 < schedule_unswept);
    _zz_io_enters_67 <= positionWriter_3_io_enterLanes[67];
    _zz_io_enable_67 <= (8'h43 < schedule_unswept);
    _zz_io_enters_68 <= positionWriter_3_io_enterLanes[68];
    _zz_io_enable_68 <= (8'h44 < schedule_unswept);
    _zz_io_enters_69 <= positionWriter_3_io_enterLanes[69];
    _zz_io_enable_69 <= (8'h45 < schedule_unswept);
    _zz_io_enters_70 <= positionWriter_3_io_enterLanes[70];
    _zz_io_enable_70 <= (8'h46 < schedule_unswept);
    _zz_rowSum_0_0_12 <= (_zz_rowSum_0_0_1 ^ lane_5_1_io_window);
    _zz_rowSum_0_0_13 <= (_zz_rowSum_0_0_3 ^ lane_11_1_io_window);
    _zz_rowSum_0_0_14 <= (_zz_rowSum_0_0_5 ^ lane_17_1_io_window);
    _zz_rowSum_0_0_15 <= (_zz_rowSum_0_0_7 ^ lane_23_1_io_window);
    _zz_rowSum_0_0_16 <= (_zz_rowSum_0_0_9 ^ lane_29_1_io_window);
    _zz_rowSum_0_0_17 <= (_zz_rowSum_0_0_11 ^ lane_35_1_io_window);
    _zz_rowSum_0_1_8 <= (_zz_rowSum_0_1 ^ lane_41_1_io_window);
    _zz_rowSum_0_1_9 <= (_zz_rowSum_0_1_1 ^ lane_47_1_io_window);
    _zz_rowSum_0_1_10 <= (_zz_rowSum_0_1_2 ^ lane_53_1_io_window);
    _zz_rowSum_0_1_11 <= (_zz_rowSum_0_1_4 ^ lane_59_1_io_window);
    _zz_rowSum_0_1_12 <= (_zz_rowSum_0_1_6 ^ lane_65_1_io_window);
    _zz_rowSum_0_1_13 <= ((_zz_rowSum_0_1_7 ^ lane_69_1_io_window) ^ lane_70_1_io_window);
    _zz_rowSum_3_0_21 <= ((_zz_rowSum_3_0 ^ _zz_rowSum_3_0_1) ^ _zz_rowSum_3_0_2);
    _zz_rowSum_3_0_22 <= ((_zz_rowSum_3_0_3 ^ _zz_rowSum_3_0_4) ^ _zz_rowSum_3_0_5);
    _zz_rowSum_3_0_23 <= ((_zz_rowSum_3_0_6 ^ _zz_rowSum_3_0_7) ^ _zz_rowSum_3_0_8);
    _zz_rowSum_1_0_17 <= ((_zz_rowSum_1_0 ^ _zz_rowSum_1_0_1) ^ _zz_rowSum_1_0_2);
    _zz_rowSum_1_0_18 <= ((_zz_rowSum_1_0_3 ^ _zz_rowSum_1_0_4) ^ _zz_rowSum_1_0_5);
    _zz_rowSum_1_0_19 <= ((_zz_rowSum_1_0_6 ^ _zz_rowSum_1_0_7) ^ _zz_rowSum_1_0_8);
    _zz_rowSum_1_0_20 <= ((_zz_rowSum_3_0_10 ^ _zz_rowSum_3_0_11) ^ _zz_rowSum_3_0_12);
    _zz_rowSum_1_0_21 <= ((_zz_rowSum_3_0_14 ^ _zz_rowSum_3_0_15) ^ _zz_rowSum_3_0_16);
    _zz_rowSum_1_0_22 <= ((_zz_rowSum_3_0_18 ^ _zz_rowSum_3_0_19) ^ _zz_rowSum_3_0_20);
    _zz_rowSum_1_0_23 <= ((_zz_rowSum_1_0_9 ^ _zz_rowSum_1_0_10) ^ _zz_rowSum_1_0_11);
    _zz_rowSum_1_0_24 <= ((_zz_rowSum_1_0_12 ^ _zz_rowSum_1_0_13) ^ _zz_rowSum_1_0_14);
    _zz_rowSum_1_0_25 <= (_zz_rowSum_1_0_15 ^ _zz_rowSum_1_0_16);
    _zz_rowSum_3_0_24 <= ((_zz_rowSum_3_0 & _zz_rowSum_3_0_1) | (_zz_rowSum_3_0_2 & (_zz_rowSum_3_0 ^ _zz_rowSum_3_0_1)));
    _zz_rowSum_3_0_25 <= ((_zz_rowSum_3_0_3 & _zz_rowSum_3_0_4) | (_zz_rowSum_3_0_5 & (_zz_rowSum_3_0_3 ^ _zz_rowSum_3_0_4)));
    _zz_rowSum_3_0_26 <= ((_zz_rowSum_3_0_6 & _zz_rowSum_3_0_7) | (_zz_rowSum_3_0_8 & (_zz_rowSum_3_0_6 ^ _zz_rowSum_3_0_7)));
    _zz_rowSum_2_1 <= ((_zz_rowSum_1_0 & _zz_rowSum_1_0_1) | (_zz_rowSum_1_0_2 & (_zz_rowSum_1_0 ^ _zz_rowSum_1_0_1)));
    _zz_rowSum_2_1_1 <= ((_zz_rowSum_1_0_3 & _zz_rowSum_1_0_4) | (_zz_rowSum_1_0_5 & (_zz_rowSum_1_0_3 ^ _zz_rowSum_1_0_4)));
    _zz_rowSum_2_1_2 <= ((_zz_rowSum_1_0_6 & _zz_rowSum_1_0_7) | (_zz_rowSum_1_0_8 & (_zz_rowSum_1_0_6 ^ _zz_rowSum_1_0_7)));
    _zz_rowSum_3_0_27 <= ((_zz_rowSum_3_0_10 & _zz_rowSum_3_0_11) | (_zz_rowSum_3_0_12 & (_zz_rowSum_3_0_10 ^ _zz_rowSum_3_0_11)));
    _zz_rowSum_3_0_28 <= ((_zz_rowSum_3_0_14 & _zz_rowSum_3_0_15) | (_zz_rowSum_3_0_16 & (_zz_rowSum_3_0_14 ^ _zz_rowSum_3_0_15)));
    _zz_rowSum_3_0_29 <= ((_zz_rowSum_3_0_18 & _zz_rowSum_3_0_19) | (_zz_rowSum_3_0_20 & (_zz_rowSum_3_0_18 ^ _zz_rowSum_3_0_19)));
    _zz_rowSum_2_1_3 <= ((_zz_rowSum_1_0_9 & _zz_rowSum_1_0_10) | (_zz_rowSum_1_0_11 & (_zz_rowSum_1_0_9 ^ _zz_rowSum_1_0_10)));
    _zz_rowSum_2_1_4 <= ((_zz_rowSum_1_0_12 & _zz_rowSum_1_0_13) | (_zz_rowSum_1_0_14 & (_zz_rowSum_1_0_12 ^ _zz_rowSum_1_0_13)));
    _zz_rowSum_2_1_5 <= (_zz_rowSum_1_0_15 & _zz_rowSum_1_0_16);
    _zz_rowSum_0_0_20 <= (_zz_rowSum_0_0_19 ^ _zz_rowSum_0_0_17);
    _zz_rowSum_0_1_16 <= (_zz_rowSum_0_1_15 ^ _zz_rowSum_0_1_13);
    _zz_rowSum_1_0_36 <= ((_zz_rowSum_1_0_26 ^ _zz_rowSum_1_0_27) ^ _zz_rowSum_1_0_28);
    _zz_rowSum_1_0_37 <= ((_zz_rowSum_1_0_29 ^ _zz_rowSum_1_0_30) ^ _zz_rowSum_1_0_31);
    _zz_rowSum_1_0_38 <= (_zz_rowSum_1_0_33 ^ _zz_rowSum_1_0_19);
    _zz_rowSum_1_0_39 <= (_zz_rowSum_1_0_35 ^ _zz_rowSum_1_0_25);
    _zz_rowSum_3_0_39 <= ((_zz_rowSum_1_0_26 & _zz_rowSum_1_0_27) | (_zz_rowSum_1_0_28 & (_zz_rowSum_1_0_26 ^ _zz_rowSum_1_0_27)));
    _zz_rowSum_3_0_40 <= ((_zz_rowSum_1_0_29 & _zz_rowSum_1_0_30) | (_zz_rowSum_1_0_31 & (_zz_rowSum_1_0_29 ^ _zz_rowSum_1_0_30)));
    _zz_rowSum_3_0_41 <= ((_zz_rowSum_3_0_30 ^ _zz_rowSum_3_0_31) ^ _zz_rowSum_3_0_32);
    _zz_rowSum_2_1_13 <= ((_zz_rowSum_2_1_6 ^ _zz_rowSum_2_1_7) ^ _zz_rowSum_2_1_8);
    _zz_rowSum_2_1_14 <= (_zz_rowSum_2_1_10 ^ _zz_rowSum_2_1_2);
    _zz_rowSum_2_1_15 <= (_zz_rowSum_2_1_12 ^ _zz_rowSum_2_1_5);
    _zz_rowSum_3_0_42 <= ((_zz_rowSum_3_0_30 & _zz_rowSum_3_0_31) | (_zz_rowSum_3_0_32 & (_zz_rowSum_3_0_30 ^ _zz_rowSum_3_0_31)));
    _zz_rowSum_3_0_43 <= ((_zz_rowSum_2_1_6 & _zz_rowSum_2_1_7) | (_zz_rowSum_2_1_8 & (_zz_rowSum_2_1_6 ^ _zz_rowSum_2_1_7)));
    _zz_rowSum_3_0_44 <= ((_zz_rowSum_3_0_33 ^ _zz_rowSum_3_0_34) ^ _zz_rowSum_3_0_35);
    _zz_rowSum_3_0_45 <= ((_zz_rowSum_3_0_36 ^ _zz_rowSum_3_0_37) ^ _zz_rowSum_3_0_38);
    _zz_rowSum_4_1 <= ((_zz_rowSum_3_0_33 & _zz_rowSum_3_0_34) | (_zz_rowSum_3_0_35 & (_zz_rowSum_3_0_33 ^ _zz_rowSum_3_0_34)));
    _zz_rowSum_4_1_1 <= ((_zz_rowSum_3_0_36 & _zz_rowSum_3_0_37) | (_zz_rowSum_3_0_38 & (_zz_rowSum_3_0_36 ^ _zz_rowSum_3_0_37)));
    _zz_rowSum_0_0_21 <= _zz_rowSum_0_0_20;
    _zz_rowSum_0_1_17 <= _zz_rowSum_0_1_16;
    _zz_rowSum_1_0_41 <= (_zz_rowSum_1_0_40 ^ _zz_rowSum_1_0_39);
    _zz_rowSum_2_0_2 <= (_zz_rowSum_2_0 ^ _zz_rowSum_2_0_1);
    _zz_rowSum_2_1_18 <= (_zz_rowSum_2_1_17 ^ _zz_rowSum_2_1_15);
    _zz_rowSum_3_0_50 <= (_zz_rowSum_2_0 & _zz_rowSum_2_0_1);
    _zz_rowSum_3_0_51 <= ((_zz_rowSum_3_0_46 ^ _zz_rowSum_3_0_47) ^ _zz_rowSum_3_0_48);
    _zz_rowSum_3_0_52 <= (_zz_rowSum_3_0_49 ^ _zz_rowSum_3_0_45);
    _zz_rowSum_4_1_2 <= ((_zz_rowSum_3_0_46 & _zz_rowSum_3_0_47) | (_zz_rowSum_3_0_48 & (_zz_rowSum_3_0_46 ^ _zz_rowSum_3_0_47)));
    _zz_rowSum_4_1_3 <= (_zz_rowSum_5_1 ^ _zz_rowSum_5_1_1);
    _zz_rowSum_4_1_4 <= _zz_rowSum_4_1;
    _zz_rowSum_4_1_5 <= _zz_rowSum_4_1_1;
    _zz_rowSum_5_1_2 <= (_zz_rowSum_5_1 & _zz_rowSum_5_1_1);
    rowSum_0_0 <= _zz_rowSum_0_0_21;
    rowSum_0_1 <= _zz_rowSum_0_1_17;
    rowSum_1_0 <= _zz_rowSum_1_0_41;
    rowSum_2_0 <= _zz_rowSum_2_0_2;
    rowSum_2_1 <= _zz_rowSum_2_1_18;
    rowSum_3_0 <= ((_zz_rowSum_3_0_50 ^ _zz_rowSum_3_0_51) ^ _zz_rowSum_3_0_52);
    rowSum_4_0 <= ((_zz_rowSum_3_0_50 & _zz_rowSum_3_0_51) | (_zz_rowSum_3_0_52 & (_zz_rowSum_3_0_50 ^ _zz_rowSum_3_0_51)));
    rowSum_4_1 <= (_zz_rowSum_4_1_6 ^ _zz_rowSum_4_1_5);
    rowSum_5_0 <= (_zz_rowSum_5_0 ^ _zz_rowSum_5_0_1);
    rowSum_5_1 <= _zz_rowSum_5_1_2;
    rowSum_6_0 <= (_zz_rowSum_5_0 & _zz_rowSum_5_0_1);
    schedule_word_regNext_index <= schedule_word_index;
    schedule_word_regNext_last <= schedule_word_last;
    schedule_word_regNext_firstRow <= schedule_word_firstRow;
    schedule_word_regNext_lastRow <= schedule_word_lastRow;
    schedule_word_regNext_regNext_index <= schedule_word_regNext_index;
    schedule_word_regNext_regNext_last <= schedule_word_regNext_last;
    schedule_word_regNext_regNext_firstRow <= schedule_word_regNext_firstRow;
    schedule_word_regNext_regNext_lastRow <= schedule_word_regNext_lastRow;
    schedule_word_regNext_regNext_regNext_index <= schedule_word_regNext_regNext_index;
    schedule_word_regNext_regNext_regNext_last <= schedule_word_regNext_regNext_last;
    schedule_word_regNext_regNext_regNext_firstRow <= schedule_word_regNext_regNext_firstRow;
    schedule_word_regNext_regNext_regNext_lastRow <= schedule_word_regNext_regNext_lastRow;
    schedule_word_regNext_regNext_regNext_regNext_index <= schedule_word_regNext_regNext_regNext_index;
    schedule_word_regNext_regNext_regNext_regNext_last <= schedule_word_regNext_regNext_regNext_last;
    schedule_word_regNext_regNext_regNext_regNext_firstRow <= schedule_word_regNext_regNext_regNext_firstRow;
    schedule_word_regNext_regNext_regNext_regNext_lastRow <= schedule_word_regNext_regNext_regNext_lastRow;
    schedule_word_regNext_regNext_regNext_regNext_regNext_index <= schedule_word_regNext_regNext_regNext_regNext_index;
    schedule_word_regNext_regNext_regNext_regNext_regNext_last <= schedule_word_regNext_regNext_regNext_regNext_last;
    schedule_word_regNext_regNext_regNext_regNext_regNext_firstRow <= schedule_word_regNext_regNext_regNext_regNext_firstRow;
    schedule_word_regNext_regNext_regNext_regNext_regNext_lastRow <= schedule_word_regNext_regNext_regNext_regNext_lastRow;
    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_index <= schedule_word_regNext_regNext_regNext_regNext_regNext_index;
    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_last <= schedule_word_regNext_regNext_regNext_regNext_regNext_last;
    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_firstRow <= schedule_word_regNext_regNext_regNext_regNext_regNext_firstRow;
    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_lastRow <= schedule_word_regNext_regNext_regNext_regNext_regNext_lastRow;
    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_index <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_index;
    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_last <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_last;
    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_firstRow <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_firstRow;
    schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_lastRow <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_lastRow;
    accumulator_addressed_index <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_index;
    accumulator_addressed_last <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_last;
    accumulator_addressed_firstRow <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_firstRow;
    accumulator_addressed_lastRow <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_lastRow;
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
    accumulator_sums_1 <= accumulator_total_1;
    accumulator_sums_2 <= accumulator_total_2;
    accumulator_sums_3 <= accumulator_total_3;
    accumulator_sums_4 <= accumulator_total_4;
    accumulator_sums_5 <= accumulator_total_5;
    accumulator_sums_6 <= accumulator_total_6;
    if(io_wipe_valid) begin
      accumulator_sums_0 <= _zz_accumulator_sums_0[63 : 0];
      accumulator_sums_1 <= _zz_accumulator_sums_0[127 : 64];
      accumulator_sums_2 <= _zz_accumulator_sums_0[191 : 128];
      accumulator_sums_3 <= _zz_accumulator_sums_0[255 : 192];
      accumulator_sums_4 <= _zz_accumulator_sums_0[319 : 256];
      accumulator_sums_5 <= _zz_accumulator_sums_0[383 : 320];
      accumulator_sums_6 <= _zz_accumulator_sums_0[447 : 384];
    end
    accumulator_wipe_payload <= io_wipe_payload;
  end

  always @(posedge clk) begin
    if(_zz_3) begin
      schedule_row <= 1'b0;
      schedule_unswept <= 8'h0;
      schedule_slot <= 1'b0;
      schedule_counting <= 1'b0;
      schedule_word_valid <= 1'b0;
      schedule_word_index <= 8'h0;
      io_sweep_valid_delay_1 <= 1'b0;
      schedule_opens <= 1'b0;
      schedule_priming <= 1'b0;
      schedule_word_regNext_valid <= 1'b0;
      schedule_word_regNext_regNext_valid <= 1'b0;
      schedule_word_regNext_regNext_regNext_valid <= 1'b0;
      schedule_word_regNext_regNext_regNext_regNext_valid <= 1'b0;
      schedule_word_regNext_regNext_regNext_regNext_regNext_valid <= 1'b0;
      schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_valid <= 1'b0;
      schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_valid <= 1'b0;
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
        schedule_word_index <= 8'h0;
      end
      if(schedule_rowStarts) begin
        schedule_row <= (schedule_row + 1'b1);
        schedule_unswept <= (schedule_unswept - 8'h47);
      end
      if(io_sweep_valid) begin
        schedule_row <= io_sweep_payload_firstRow;
        schedule_unswept <= io_sweep_payload_weight;
      end
      if(io_wipe_valid) begin
        schedule_row <= 1'b0;
      end
      schedule_word_regNext_valid <= schedule_word_valid;
      schedule_word_regNext_regNext_valid <= schedule_word_regNext_valid;
      schedule_word_regNext_regNext_regNext_valid <= schedule_word_regNext_regNext_valid;
      schedule_word_regNext_regNext_regNext_regNext_valid <= schedule_word_regNext_regNext_regNext_valid;
      schedule_word_regNext_regNext_regNext_regNext_regNext_valid <= schedule_word_regNext_regNext_regNext_regNext_valid;
      schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_valid <= schedule_word_regNext_regNext_regNext_regNext_regNext_valid;
      schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_valid <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_valid;
      accumulator_addressed_valid <= schedule_word_regNext_regNext_regNext_regNext_regNext_regNext_regNext_valid;
      accumulator_read_valid <= accumulator_addressed_valid;
      accumulator_read_regNext_valid <= accumulator_read_valid;
      accumulator_summed_valid <= accumulator_read_regNext_valid;
      accumulator_wipe_valid <= io_wipe_valid;
    end
  end


endmodule

//Relay_117 replaced by Relay_8

//Relay_116 replaced by Relay_8

//Relay_115 replaced by Relay_8

//Relay_114 replaced by Relay_8

//Relay_113 replaced by Relay_8

//Lists_5 replaced by Lists

//KeyTree_5 replaced by KeyTree

//ElementBank_11 replaced by ElementBank

//ElementBank_10 replaced by ElementBank

//Mover_5 replaced by Mover

//Sequencer_5 replaced by Sequencer

//Lists_4 replaced by Lists

//KeyTree_4 replaced by KeyTree

//ElementBank_9 replaced by ElementBank

//ElementBank_8 replaced by ElementBank

//Mover_4 replaced by Mover

//Sequencer_4 replaced by Sequencer

//Lists_3 replaced by Lists

//KeyTree_3 replaced by KeyTree

//ElementBank_7 replaced by ElementBank

//ElementBank_6 replaced by ElementBank

//Mover_3 replaced by Mover

//Sequencer_3 replaced by Sequencer

//Lists_2 replaced by Lists

//KeyTree_2 replaced by KeyTree

//ElementBank_5 replaced by ElementBank

//ElementBank_4 replaced by ElementBank

//Mover_2 replaced by Mover

//Sequencer_2 replaced by Sequencer

//Lists_1 replaced by Lists

//KeyTree_1 replaced by KeyTree

//ElementBank_3 replaced by ElementBank

//ElementBank_2 replaced by ElementBank

//Mover_1 replaced by Mover

//Sequencer_1 replaced by Sequencer

module Lists (
  input  wire [1:0]    io_key,
  input  wire          io_ofH1,
  input  wire          io_open,
  input  wire          io_write_valid,
  input  wire [14:0]   io_write_payload,
  input  wire          io_read,
  output wire          io_found_valid,
  output wire [14:0]   io_found_payload,
  input  wire          io_wipe,
  output wire          io_clean,
  input  wire          clk,
  input  wire          _zz_3
);

  reg        [14:0]   memory_spinal_port1;
  wire       [14:0]   _zz_memory_port;
  wire                _zz_memory_port_1;
  wire                _zz__zz_io_found_payload;
  reg        [9:0]    address;
  reg        [9:0]    lastDirty;
  reg                 clean;
  reg        [9:0]    write_address;
  reg        [14:0]   write_data;
  reg                 writes;
  reg                 io_read_delay_1;
  reg                 io_read_delay_2;
  reg        [14:0]   _zz_io_found_payload;
  reg                 clean_delay_1;
  reg                 clean_delay_2;
  reg                 clean_delay_3;
  reg [14:0] memory [0:1023];

  assign _zz_memory_port = write_data;
  assign _zz__zz_io_found_payload = 1'b1;
  always @(posedge clk) begin
    if(writes) begin
      memory[write_address] <= _zz_memory_port;
    end
  end

  always @(posedge clk) begin
    if(_zz__zz_io_found_payload) begin
      memory_spinal_port1 <= memory[address];
    end
  end

  assign io_found_valid = io_read_delay_2;
  assign io_found_payload = _zz_io_found_payload;
  assign io_clean = (clean && clean_delay_3);
  always @(posedge clk) begin
    if(_zz_3) begin
      address <= 10'h0;
      lastDirty <= 10'h3ff;
      clean <= 1'b0;
      writes <= 1'b0;
      io_read_delay_1 <= 1'b0;
      io_read_delay_2 <= 1'b0;
      clean_delay_1 <= 1'b0;
      clean_delay_2 <= 1'b0;
      clean_delay_3 <= 1'b0;
    end else begin
      writes <= (io_write_valid || io_wipe);
      if((io_write_valid || io_read)) begin
        address <= (address + 10'h001);
      end
      if(io_open) begin
        address <= ({7'd0,{io_key,io_ofH1}} <<< 3'd7);
      end
      if(io_write_valid) begin
        clean <= 1'b0;
        if((lastDirty < address)) begin
          lastDirty <= address;
        end
      end
      if(io_wipe) begin
        address <= 10'h0;
        if((lastDirty == 10'h0)) begin
          clean <= 1'b1;
        end else begin
          lastDirty <= (lastDirty - 10'h001);
        end
      end
      io_read_delay_1 <= io_read;
      io_read_delay_2 <= io_read_delay_1;
      clean_delay_1 <= clean;
      clean_delay_2 <= clean_delay_1;
      clean_delay_3 <= clean_delay_2;
    end
  end

  always @(posedge clk) begin
    write_address <= (io_wipe ? lastDirty : address);
    write_data <= (io_write_valid ? io_write_payload : 15'h0);
    _zz_io_found_payload <= memory_spinal_port1;
  end


endmodule

module KeyTree (
  input  wire [4:0]    io_turn,
  input  wire          io_clear,
  output reg  [2:0]    io_key,
  output reg  [2:0]    io_depth,
  output reg           io_swapped,
  output wire          io_keysLeft,
  output wire          io_splits,
  output wire          io_unfinished,
  input  wire          clk,
  input  wire          _zz_3
);

  wire       [5:0]    parents_spinal_port0;
  wire       [3:0]    _zz_middle;
  wire       [3:0]    _zz_middle_1;
  wire       [5:0]    _zz_parents_port;
  wire                _zz_parents_port_1;
  wire       [2:0]    _zz__zz_io_splits;
  reg        [2:0]    until_1;
  reg        [2:0]    low;
  reg        [2:0]    high;
  reg        [2:0]    middle;
  wire       [2:0]    _zz_above_0;
  wire       [5:0]    _zz_above_0_1;
  reg        [2:0]    above_0;
  reg        [2:0]    above_1;
  reg                 _zz_io_keysLeft;
  reg                 _zz_io_splits;
  reg                 _zz_io_unfinished;
  (* ram_style = "distributed" *) reg [5:0] parents [0:7];

  assign _zz_middle = (_zz_middle_1 + 4'b0001);
  assign _zz_middle_1 = ({1'b0,low} + {1'b0,high});
  assign _zz__zz_io_splits = (low + 3'b001);
  assign _zz_parents_port = {high,low};
  assign _zz_parents_port_1 = io_turn[3];
  assign parents_spinal_port0 = parents[_zz_above_0];
  always @(posedge clk) begin
    if(_zz_parents_port_1) begin
      parents[io_depth] <= _zz_parents_port;
    end
  end

  assign _zz_above_0 = (io_depth - 3'b001);
  assign _zz_above_0_1 = parents_spinal_port0;
  assign io_keysLeft = _zz_io_keysLeft;
  assign io_splits = _zz_io_splits;
  assign io_unfinished = _zz_io_unfinished;
  always @(posedge clk) begin
    if(_zz_3) begin
      io_key <= 3'b000;
      io_depth <= 3'b000;
      io_swapped <= 1'b0;
      until_1 <= 3'b000;
      low <= 3'b000;
      high <= 3'b000;
    end else begin
      if(io_turn[0]) begin
        io_key <= (io_key + 3'b001);
        io_swapped <= (! io_swapped);
      end
      if(io_turn[1]) begin
        until_1 <= io_key;
        high <= io_key;
      end
      if(io_turn[2]) begin
        io_key <= low;
      end
      if(io_turn[3]) begin
        io_depth <= (io_depth + 3'b001);
        io_key <= middle;
        until_1 <= high;
        high <= middle;
      end
      if(io_turn[4]) begin
        io_depth <= (io_depth - 3'b001);
        io_key <= above_0;
        until_1 <= high;
        low <= high;
        high <= above_1;
      end
      if(io_clear) begin
        io_key <= 3'b000;
        io_swapped <= 1'b0;
        low <= 3'b000;
      end
    end
  end

  always @(posedge clk) begin
    middle <= (_zz_middle >>> 1'd1);
    above_0 <= _zz_above_0_1[2 : 0];
    above_1 <= _zz_above_0_1[5 : 3];
    _zz_io_keysLeft <= (io_key != until_1);
    _zz_io_splits <= (_zz__zz_io_splits != high);
    _zz_io_unfinished <= (io_depth != 3'b000);
  end


endmodule

//ElementBank_1 replaced by ElementBank

module ElementBank (
  input  wire          io_wipe_valid,
  input  wire [9:0]    io_wipe_payload,
  input  wire          io_write_valid,
  input  wire [9:0]    io_write_payload_address,
  input  wire [63:0]   io_write_payload_data,
  input  wire          io_advance,
  input  wire [9:0]    io_address,
  input  wire          io_used,
  output reg  [63:0]   io_word,
  input  wire          clk,
  input  wire          _zz_3
);

  reg        [63:0]   memory_spinal_port1;
  reg                 writes;
  reg        [9:0]    write_address;
  reg        [63:0]   write_data;
  wire       [63:0]   read;
  reg [63:0] memory [0:771];

  always @(posedge clk) begin
    if(writes) begin
      memory[write_address] <= write_data;
    end
  end

  always @(posedge clk) begin
    if(io_advance) begin
      memory_spinal_port1 <= memory[io_address];
    end
  end

  assign read = memory_spinal_port1;
  always @(posedge clk) begin
    if(_zz_3) begin
      writes <= 1'b0;
    end else begin
      writes <= (io_write_valid || io_wipe_valid);
    end
  end

  always @(posedge clk) begin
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
  input  wire [13:0]   io_shape_r,
  input  wire [7:0]    io_shape_lastWord,
  input  wire [5:0]    io_shape_lastBit,
  input  wire [7:0]    io_shape_words,
  input  wire          io_start,
  input  wire          io_isBlock,
  input  wire          io_wipe,
  output wire          io_busy,
  output reg  [7:0]    io_readIndex,
  output wire          io_advance,
  input  wire          io_sum_valid,
  output wire          io_sum_ready,
  input  wire [63:0]   io_sum_payload,
  output wire          io_sumIsLast,
  output wire          io_bus_valid,
  input  wire          io_bus_ready,
  output wire          io_bus_payload_last,
  output wire [63:0]   io_bus_payload_fragment,
  output reg  [7:0]    io_busIndex,
  input  wire          clk,
  input  wire          _zz_1
);

  wire       [7:0]    lastIndex;
  reg                 addressing;
  reg                 reading;
  reg                 adding;
  wire                io_bus_isFree;
  wire                io_sum_fire;
  reg        [63:0]   data;
  reg                 io_sum_fire_regNextWhen;
  reg                 io_sumIsLast_regNextWhen;
  wire                io_bus_fire;

  assign lastIndex = (io_isBlock ? 8'h03 : io_shape_lastWord);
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
  always @(posedge clk) begin
    if(_zz_1) begin
      io_readIndex <= 8'h0;
      io_busIndex <= 8'h0;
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
        io_readIndex <= (io_readIndex + 8'h01);
        if((io_readIndex == lastIndex)) begin
          io_readIndex <= 8'h0;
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
        io_busIndex <= (io_busIndex + 8'h01);
      end
      if((io_bus_fire && io_bus_payload_last)) begin
        io_busIndex <= 8'h0;
      end
    end
  end

  always @(posedge clk) begin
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
  output wire [7:0]    io_control_jump_target,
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
  output wire [1:0]    io_control_decoder_thirds,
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
  input  wire          clk,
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

  wire       [255:0]  _zz_atRest_ends;
  wire       [255:0]  _zz__zz_io_control_jump_target;
  wire       [255:0]  _zz__zz_io_control_jump_target_1;
  wire       [255:0]  _zz__zz_io_control_jump_target_2;
  wire       [255:0]  _zz__zz_io_control_jump_target_3;
  wire       [255:0]  _zz__zz_io_control_jump_target_4;
  wire       [255:0]  _zz__zz_io_control_jump_target_5;
  wire       [255:0]  _zz__zz_io_control_jump_target_6;
  wire       [255:0]  _zz__zz_io_control_jump_target_7;
  wire       [255:0]  _zz__zz_io_control_ends;
  wire       [255:0]  _zz__zz_io_control_holds_0;
  wire       [255:0]  _zz__zz_io_control_holds_2;
  wire       [255:0]  _zz__zz_io_control_jump_condition;
  wire       [255:0]  _zz__zz_io_control_jump_condition_1;
  wire       [255:0]  _zz__zz_io_control_jump_condition_2;
  wire       [255:0]  _zz__zz_io_control_jump_condition_3;
  wire       [255:0]  _zz__zz_io_control_jump_unless;
  wire       [255:0]  _zz__zz_io_control_group_turn;
  wire       [255:0]  _zz__zz_io_control_group_turn_1;
  wire       [255:0]  _zz__zz_io_control_group_turn_2;
  wire       [255:0]  _zz__zz_io_control_group_turn_3;
  wire       [255:0]  _zz__zz_io_control_group_turn_4;
  wire       [255:0]  _zz__zz_io_control_group_awaitsOperand;
  wire       [255:0]  _zz__zz_io_control_port_takesOperands;
  wire       [255:0]  _zz__zz_io_control_port_givesResults;
  wire       [255:0]  _zz__zz_io_control_mover_moves;
  wire       [255:0]  _zz__zz_io_control_banks_reads_0_used;
  wire       [255:0]  _zz__zz_io_control_banks_reads_0_column;
  wire       [255:0]  _zz__zz_io_control_banks_reads_0_column_1;
  wire       [255:0]  _zz__zz_io_control_banks_reads_0_atTop;
  wire       [255:0]  _zz__zz_io_control_banks_reads_1_used;
  wire       [255:0]  _zz__zz_io_control_banks_reads_1_column;
  wire       [255:0]  _zz__zz_io_control_banks_reads_1_column_1;
  wire       [255:0]  _zz__zz_io_control_banks_reads_1_atTop;
  wire       [255:0]  _zz__zz_io_control_banks_writes_0_used;
  wire       [255:0]  _zz__zz_io_control_banks_writes_0_column;
  wire       [255:0]  _zz__zz_io_control_banks_writes_0_column_1;
  wire       [255:0]  _zz__zz_io_control_banks_writes_0_atTop;
  wire       [255:0]  _zz__zz_io_control_banks_writes_1_used;
  wire       [255:0]  _zz__zz_io_control_banks_writes_1_column;
  wire       [255:0]  _zz__zz_io_control_banks_writes_1_column_1;
  wire       [255:0]  _zz__zz_io_control_banks_writes_1_atTop;
  wire       [255:0]  _zz__zz_io_control_filling_list_ofH1;
  wire       [255:0]  _zz__zz_io_control_filling_list_ofError;
  wire       [255:0]  _zz__zz_io_control_filling_reads;
  wire       [255:0]  _zz__zz_io_control_filling_enters;
  wire       [255:0]  _zz__zz_io_control_decoder_stores;
  wire       [255:0]  _zz__zz_io_control_decoder_storesOne;
  wire       [255:0]  _zz__zz_io_control_decoder_weighs;
  wire       [255:0]  _zz__zz_io_control_decoder_storedSlot;
  wire       [255:0]  _zz__zz_io_control_decoder_thirds;
  wire       [255:0]  _zz__zz_io_control_decoder_thirds_1;
  wire       [255:0]  _zz__zz_io_control_sweep_multiplies;
  wire       [255:0]  _zz__zz_io_control_sweep_flips;
  wire       [255:0]  _zz__zz_io_control_sweep_list_ofH1;
  wire       [255:0]  _zz__zz_io_control_sweep_list_ofError;
  wire       [255:0]  _zz__zz_io_control_sweep_slot;
  wire       [255:0]  _zz__zz_io_control_sweep_inFirstPass;
  wire       [255:0]  _zz__zz_io_control_sweep_inBlackPass;
  wire       [255:0]  _zz__zz_io_control_sweep_inGrayPass;
  wire       [255:0]  _zz__zz_io_control_inverter_loads;
  wire       [255:0]  _zz__zz_io_control_inverter_unloads;
  reg        [7:0]    counter;
  reg                 opens;
  wire                advances;
  wire                atRest_ends;
  wire                atRest_holds_0;
  wire                atRest_holds_1;
  wire                atRest_holds_2;
  wire       [3:0]    atRest_jump_condition;
  wire                atRest_jump_unless;
  reg        [7:0]    atRest_jump_target;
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
  wire       [1:0]    atRest_decoder_thirds;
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
  reg        [7:0]    _zz_io_control_jump_target;
  reg                 _zz_io_control_ends;
  reg                 _zz_io_control_holds_0;
  reg                 _zz_io_control_holds_1;
  reg                 _zz_io_control_holds_2;
  reg        [3:0]    _zz_io_control_jump_condition;
  reg                 _zz_io_control_jump_unless;
  reg        [7:0]    _zz_io_control_jump_target_1;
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
  reg        [1:0]    _zz_io_control_decoder_thirds;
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

  function [7:0] zz_atRest_jump_target(input dummy);
    begin
      zz_atRest_jump_target[0] = 1'b0;
      zz_atRest_jump_target[1] = 1'b0;
      zz_atRest_jump_target[2] = 1'b0;
      zz_atRest_jump_target[3] = 1'b0;
      zz_atRest_jump_target[4] = 1'b0;
      zz_atRest_jump_target[5] = 1'b0;
      zz_atRest_jump_target[6] = 1'b0;
      zz_atRest_jump_target[7] = 1'b0;
    end
  endfunction
  wire [7:0] _zz_2;

  assign _zz_atRest_ends = 256'h0000000000000000000000000000000000000000000000000000000000000001;
  assign _zz__zz_io_control_jump_target = 256'h000000000000000000000000000010c4010c4000000000000000000000000000;
  assign _zz__zz_io_control_jump_target_1 = 256'h0000000000000000000000000000004400044022000000000000000000000000;
  assign _zz__zz_io_control_jump_target_2 = 256'h00000000000000000000000000000004810c1002000000000000000000000000;
  assign _zz__zz_io_control_jump_target_3 = 256'h00000000000000000000000000001001810c0000100000000000000000000000;
  assign _zz__zz_io_control_jump_target_4 = 256'h0000000000000000000000000000100080005000100000000000000000000000;
  assign _zz__zz_io_control_jump_target_5 = 256'h00000000000000000000000000001000800c5022000000000000000000000000;
  assign _zz__zz_io_control_jump_target_6 = 256'h00000000000000000000000000001000800c5022100000000000000000000000;
  assign _zz__zz_io_control_jump_target_7 = 256'h000000000000000000000000000000c509000000000000000000000000000000;
  assign _zz__zz_io_control_ends = 256'h0000000000000000000000000000200000000000008000000008000000008040;
  assign _zz__zz_io_control_holds_0 = 256'h00000000000000000000000000001ffffffffc3f800fffffff80fffffff81e00;
  assign _zz__zz_io_control_holds_2 = 256'h00000000000000000000000000000000000001c000000000000000000000000e;
  assign _zz__zz_io_control_jump_condition = 256'h0000000000000000000000000000100001000000000000000000000000000000;
  assign _zz__zz_io_control_jump_condition_1 = 256'h0000000000000000000000000000008100081000000000000000000000000000;
  assign _zz__zz_io_control_jump_condition_2 = 256'h0000000000000000000000000000004488044022000000000000000000000000;
  assign _zz__zz_io_control_jump_condition_3 = 256'h0000000000000000000000000000000000000000100000000000000000000000;
  assign _zz__zz_io_control_jump_unless = 256'h0000000000000000000000000000000509005002000000000000000000000000;
  assign _zz__zz_io_control_group_turn = 256'h0000000000000000000000000000000002000000000000000000000000000000;
  assign _zz__zz_io_control_group_turn_1 = 256'h0000000000000000000000000000000200002000000000000000000000000000;
  assign _zz__zz_io_control_group_turn_2 = 256'h0000000000000000000000000000010000100000400000000000000000000000;
  assign _zz__zz_io_control_group_turn_3 = 256'h0000000000000000000000000000000000000000200000000000000000000000;
  assign _zz__zz_io_control_group_turn_4 = 256'h0000000000000000000000000000002040020010040000000000000000000000;
  assign _zz__zz_io_control_group_awaitsOperand = 256'h0000000000000000000000000000000000000000080000000000000000000000;
  assign _zz__zz_io_control_port_takesOperands = 256'h0000000000000000000000000000000000000000000000000040000000040101;
  assign _zz__zz_io_control_port_givesResults = 256'h0000000000000000000000000000080000800000006000000006000000004020;
  assign _zz__zz_io_control_mover_moves = 256'h00000000000000000000000000000c1024c10989006fffffff46fffffff45d2d;
  assign _zz__zz_io_control_banks_reads_0_used = 256'h0000000000000000000000000000000000000000006ffffffc06ffffffc00000;
  assign _zz__zz_io_control_banks_reads_0_column = 256'h00000000000000000000000000000000000000000002aaaaa8002aaaaa800000;
  assign _zz__zz_io_control_banks_reads_0_column_1 = 256'h0000000000000000000000000000000000000000004b33333004b33333000000;
  assign _zz__zz_io_control_banks_reads_0_atTop = 256'h0000000000000000000000000000080004800880000000000000000000000000;
  assign _zz__zz_io_control_banks_reads_1_used = 256'h0000000000000000000000000000000000000000000d55555500d55555504424;
  assign _zz__zz_io_control_banks_reads_1_column = 256'h0000000000000000000000000000000000000000000000000100000000104424;
  assign _zz__zz_io_control_banks_reads_1_column_1 = 256'h0000000000000000000000000000000000000000000911111000911111000000;
  assign _zz__zz_io_control_banks_reads_1_atTop = 256'h0000000000000000000000000000080004800880000000000000000000000000;
  assign _zz__zz_io_control_banks_writes_0_used = 256'h0000000000000000000000000000000000000000000dddddde00dddddde00000;
  assign _zz__zz_io_control_banks_writes_0_column = 256'h0000000000000000000000000000000000000000000088888a00088888a00000;
  assign _zz__zz_io_control_banks_writes_0_column_1 = 256'h0000000000000000000000000000000000000000000999999800999999800000;
  assign _zz__zz_io_control_banks_writes_0_atTop = 256'h0000000000000000000000000000041020410108000000000000000000000000;
  assign _zz__zz_io_control_banks_writes_1_used = 256'h0000000000000000000000000000000000000000000000000040000141441109;
  assign _zz__zz_io_control_banks_writes_1_column = 256'h0000000000000000000000000000000000000000000000000040000000041109;
  assign _zz__zz_io_control_banks_writes_1_column_1 = 256'h0000000000000000000000000000000000000000000000000000000101000000;
  assign _zz__zz_io_control_banks_writes_1_atTop = 256'h0000000000000000000000000000041020410108000000000000000000000000;
  assign _zz__zz_io_control_filling_list_ofH1 = 256'h0000000000000000000000000000020000200000020000000220000000220000;
  assign _zz__zz_io_control_filling_list_ofError = 256'h0000000000000000000000000000000000000000000000000000000000000480;
  assign _zz__zz_io_control_filling_reads = 256'h0000000000000000000000000000000000000000030000000030000000030080;
  assign _zz__zz_io_control_filling_enters = 256'h0000000000000000000000000000020810208004000000000300000000300400;
  assign _zz__zz_io_control_decoder_stores = 256'h0000000000000000000000000000001024010809000f77777700f77777700c00;
  assign _zz__zz_io_control_decoder_storesOne = 256'h0000000000000000000000000000000000000001000000000000000000000800;
  assign _zz__zz_io_control_decoder_weighs = 256'h0000000000000000000000000000000000000000000222222200222200200000;
  assign _zz__zz_io_control_decoder_storedSlot = 256'h0000000000000000000000000000001020010008000d55555500d55555500800;
  assign _zz__zz_io_control_decoder_thirds = 256'h0000000000000000000000000000000000000000000222220000000000000000;
  assign _zz__zz_io_control_decoder_thirds_1 = 256'h0000000000000000000000000000000000000000000222202000000000000000;
  assign _zz__zz_io_control_sweep_multiplies = 256'h00000000000000000000000000000410204100080002aaaaaa002aaaaaa01000;
  assign _zz__zz_io_control_sweep_flips = 256'h0000000000000000000000000000000000000000000d55555400d55555400000;
  assign _zz__zz_io_control_sweep_list_ofH1 = 256'h0000000000000000000000000000040000400000000b33333000b33333000000;
  assign _zz__zz_io_control_sweep_list_ofError = 256'h0000000000000000000000000000000000000000000000000000000000001000;
  assign _zz__zz_io_control_sweep_slot = 256'h00000000000000000000000000000000000000000002aaaaaa002aaaaaa00000;
  assign _zz__zz_io_control_sweep_inFirstPass = 256'h0000000000000000000000000000000000000000000000000000000001400000;
  assign _zz__zz_io_control_sweep_inBlackPass = 256'h0000000000000000000000000000000000000000000000000000000014000000;
  assign _zz__zz_io_control_sweep_inGrayPass = 256'h0000000000000000000000000000000000000000000000000000000140000000;
  assign _zz__zz_io_control_inverter_loads = 256'h0000000000000000000000000000000000000080000000000000000000000004;
  assign _zz__zz_io_control_inverter_unloads = 256'h0000000000000000000000000000000000000100000000000000000000000008;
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
  assign atRest_ends = _zz_atRest_ends[8'h0];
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
  assign atRest_decoder_thirds = {1'b0,1'b0};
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
  always @(*) begin
    _zz_io_control_jump_target[0] = _zz__zz_io_control_jump_target[counter];
    _zz_io_control_jump_target[1] = _zz__zz_io_control_jump_target_1[counter];
    _zz_io_control_jump_target[2] = _zz__zz_io_control_jump_target_2[counter];
    _zz_io_control_jump_target[3] = _zz__zz_io_control_jump_target_3[counter];
    _zz_io_control_jump_target[4] = _zz__zz_io_control_jump_target_4[counter];
    _zz_io_control_jump_target[5] = _zz__zz_io_control_jump_target_5[counter];
    _zz_io_control_jump_target[6] = _zz__zz_io_control_jump_target_6[counter];
    _zz_io_control_jump_target[7] = _zz__zz_io_control_jump_target_7[counter];
  end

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
  assign io_control_decoder_thirds = _zz_io_control_decoder_thirds;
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
  always @(posedge clk) begin
    if(_zz_1) begin
      io_starts <= 1'b0;
      counter <= 8'h0;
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
      _zz_io_control_decoder_thirds <= atRest_decoder_thirds;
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
        _zz_io_control_holds_1 <= 1'b0;
        _zz_io_control_holds_2 <= _zz__zz_io_control_holds_2[counter];
        _zz_io_control_jump_condition <= {_zz__zz_io_control_jump_condition[counter],{_zz__zz_io_control_jump_condition_1[counter],{_zz__zz_io_control_jump_condition_2[counter],_zz__zz_io_control_jump_condition_3[counter]}}};
        _zz_io_control_jump_unless <= _zz__zz_io_control_jump_unless[counter];
        _zz_io_control_jump_target_1 <= _zz_io_control_jump_target;
        _zz_io_control_group_turn <= {_zz__zz_io_control_group_turn[counter],{_zz__zz_io_control_group_turn_1[counter],{_zz__zz_io_control_group_turn_2[counter],{_zz__zz_io_control_group_turn_3[counter],_zz__zz_io_control_group_turn_4[counter]}}}};
        _zz_io_control_group_awaitsOperand <= _zz__zz_io_control_group_awaitsOperand[counter];
        _zz_io_control_port_takesOperands <= _zz__zz_io_control_port_takesOperands[counter];
        _zz_io_control_port_givesResults <= _zz__zz_io_control_port_givesResults[counter];
        _zz_io_control_mover_moves <= _zz__zz_io_control_mover_moves[counter];
        _zz_io_control_mover_isBlock <= 1'b0;
        _zz_io_control_banks_reads_0_used <= _zz__zz_io_control_banks_reads_0_used[counter];
        _zz_io_control_banks_reads_0_column <= {_zz__zz_io_control_banks_reads_0_column[counter],_zz__zz_io_control_banks_reads_0_column_1[counter]};
        _zz_io_control_banks_reads_0_block <= {1'b0,1'b0};
        _zz_io_control_banks_reads_0_atTop <= _zz__zz_io_control_banks_reads_0_atTop[counter];
        _zz_io_control_banks_reads_1_used <= _zz__zz_io_control_banks_reads_1_used[counter];
        _zz_io_control_banks_reads_1_column <= {_zz__zz_io_control_banks_reads_1_column[counter],_zz__zz_io_control_banks_reads_1_column_1[counter]};
        _zz_io_control_banks_reads_1_block <= {1'b0,1'b0};
        _zz_io_control_banks_reads_1_atTop <= _zz__zz_io_control_banks_reads_1_atTop[counter];
        _zz_io_control_banks_writes_0_used <= _zz__zz_io_control_banks_writes_0_used[counter];
        _zz_io_control_banks_writes_0_column <= {_zz__zz_io_control_banks_writes_0_column[counter],_zz__zz_io_control_banks_writes_0_column_1[counter]};
        _zz_io_control_banks_writes_0_block <= {1'b0,1'b0};
        _zz_io_control_banks_writes_0_atTop <= _zz__zz_io_control_banks_writes_0_atTop[counter];
        _zz_io_control_banks_writes_1_used <= _zz__zz_io_control_banks_writes_1_used[counter];
        _zz_io_control_banks_writes_1_column <= {_zz__zz_io_control_banks_writes_1_column[counter],_zz__zz_io_control_banks_writes_1_column_1[counter]};
        _zz_io_control_banks_writes_1_block <= {1'b0,1'b0};
        _zz_io_control_banks_writes_1_atTop <= _zz__zz_io_control_banks_writes_1_atTop[counter];
        _zz_io_control_banks_readsSigmaIfRejected <= 1'b0;
        _zz_io_control_filling_list_ofH1 <= _zz__zz_io_control_filling_list_ofH1[counter];
        _zz_io_control_filling_list_ofError <= _zz__zz_io_control_filling_list_ofError[counter];
        _zz_io_control_filling_reads <= _zz__zz_io_control_filling_reads[counter];
        _zz_io_control_filling_samples <= 1'b0;
        _zz_io_control_filling_enters <= _zz__zz_io_control_filling_enters[counter];
        _zz_io_control_hash_opens <= 1'b0;
        _zz_io_control_hash_absorbs <= 1'b0;
        _zz_io_control_hash_closes <= 1'b0;
        _zz_io_control_hash_seeds <= 1'b0;
        _zz_io_control_hash_digests <= 1'b0;
        _zz_io_control_decoder_stores <= _zz__zz_io_control_decoder_stores[counter];
        _zz_io_control_decoder_storesOne <= _zz__zz_io_control_decoder_storesOne[counter];
        _zz_io_control_decoder_weighs <= _zz__zz_io_control_decoder_weighs[counter];
        _zz_io_control_decoder_storedSlot <= _zz__zz_io_control_decoder_storedSlot[counter];
        _zz_io_control_decoder_thirds <= {_zz__zz_io_control_decoder_thirds[counter],_zz__zz_io_control_decoder_thirds_1[counter]};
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
        _zz_io_control_rejects_unlessZero <= 1'b0;
        _zz_io_control_rejects_padding <= 1'b0;
      end
      io_starts <= advances;
      if(advances) begin
        counter <= (counter + 8'h01);
      end
      if((io_starts && io_taken)) begin
        counter <= io_control_jump_target;
      end
      if((io_job_valid && (io_job_payload == JobKind_Invert))) begin
        counter <= 8'h0;
      end
      if((io_job_valid && (io_job_payload == JobKind_Multiply))) begin
        counter <= 8'h07;
      end
      if((io_job_valid && (io_job_payload == JobKind_Decode))) begin
        counter <= 8'h10;
      end
      if((io_job_valid && (io_job_payload == JobKind_DecodeV5_2))) begin
        counter <= 8'h34;
      end
      if((io_job_valid && (io_job_payload == JobKind_PublicKey))) begin
        counter <= 8'h58;
      end
    end
  end


endmodule

module Relay (
  input  wire [5:0]    input_1,
  (* keep = "true" *) output reg  [5:0]    output_1,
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
  input  wire [12:0]   io_report_payload_ticket_start,
  input  wire [63:0]   io_report_payload_ticket_tag,
  input  wire [7:0]    io_report_payload_ticket_kind,
  input  wire [7:0]    io_report_payload_ticket_status,
  input  wire [15:0]   io_report_payload_ticket_length,
  input  wire [31:0]   io_report_payload_cycles,
  input  wire          io_payload_valid,
  output wire          io_payload_ready,
  input  wire [63:0]   io_payload_payload,
  output wire          io_writes_0_valid,
  output wire [11:0]   io_writes_0_payload_row,
  output wire [127:0]  io_writes_0_payload_data,
  output wire [1:0]    io_writes_0_payload_mask,
  output wire          io_writes_1_valid,
  output wire [11:0]   io_writes_1_payload_row,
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
  reg        [1:0]    phase_4;
  reg        [63:0]   header_0;
  reg        [63:0]   header_1;
  reg        [12:0]   address;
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
  reg        [12:0]   address_delay_1;
  reg        [12:0]   staged_at;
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
  assign io_writes_0_payload_row = (staged_at >>> 1'd1);
  assign io_writes_0_payload_mask = (2'b01 <<< _zz_io_writes_0_payload_mask);
  assign io_writes_0_payload_data = {2{staged_data}};
  assign io_writes_1_valid = staged_banks[1];
  assign io_writes_1_payload_row = (staged_at >>> 1'd1);
  assign io_writes_1_payload_mask = (2'b01 <<< _zz_io_writes_1_payload_mask);
  assign io_writes_1_payload_data = {2{staged_data}};
  always @(posedge clk) begin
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

  always @(posedge clk) begin
    if(word_valid) begin
      address <= (address + 13'h0001);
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

//CorePort_5 replaced by CorePort

//CorePort_4 replaced by CorePort

//CorePort_3 replaced by CorePort

//CorePort_2 replaced by CorePort

//CorePort_1 replaced by CorePort

module CorePort (
  input  wire          io_start_valid,
  input  wire [0:0]    io_start_payload_bank,
  input  wire [12:0]   io_start_payload_start,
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
  output wire [12:0]   io_report_payload_ticket_start,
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

  wire       [76:0]   further_queue_spinal_port1;
  wire       [76:0]   _zz_further_queue_port;
  wire                _zz_when;
  wire       [1:0]    _zz_io_inUse;
  reg        [2:0]    phase_4;
  reg        [0:0]    report_ticket_bank;
  reg        [12:0]   report_ticket_start;
  reg        [63:0]   report_ticket_tag;
  reg        [7:0]    report_ticket_kind;
  reg        [7:0]    report_ticket_status;
  reg        [15:0]   report_ticket_length;
  reg        [31:0]   report_cycles;
  reg        [1:0]    further_pushed;
  reg        [1:0]    further_popped;
  wire                further_joins;
  wire                io_report_fire;
  wire       [76:0]   _zz_report_ticket_start;
  `ifndef SYNTHESIS
  reg [71:0] phase_4_string;
  `endif

  (* ram_style = "distributed" *) reg [76:0] further_queue [0:3];

  assign _zz_when = (phase_4 == Phase_1_following);
  assign _zz_io_inUse = (2'b01 <<< report_ticket_bank);
  assign _zz_further_queue_port = {io_start_payload_tag,io_start_payload_start};
  always @(posedge clk) begin
    if(further_joins) begin
      further_queue[further_pushed] <= _zz_further_queue_port;
    end
  end

  assign further_queue_spinal_port1 = further_queue[further_popped];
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

  assign further_joins = (io_start_valid && (phase_4 == Phase_1_running));
  assign io_report_fire = (io_report_valid && io_report_ready);
  assign _zz_report_ticket_start = further_queue_spinal_port1;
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
  always @(posedge clk) begin
    if(softReset_asserted) begin
      phase_4 <= Phase_1_free;
      further_pushed <= 2'b00;
      further_popped <= 2'b00;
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
      if(further_joins) begin
        further_pushed <= (further_pushed + 2'b01);
      end
      if((io_report_fire && (further_pushed != further_popped))) begin
        phase_4 <= Phase_1_following;
      end
      if(_zz_when) begin
        further_popped <= (further_popped + 2'b01);
        phase_4 <= Phase_1_running;
      end
    end
  end

  always @(posedge clk) begin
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
    if(_zz_when) begin
      report_ticket_start <= _zz_report_ticket_start[12 : 0];
      report_ticket_tag <= _zz_report_ticket_start[76 : 13];
    end
  end


endmodule

module JobReader (
  input  wire          io_slots_valid,
  output wire          io_slots_ready,
  input  wire [0:0]    io_slots_payload_bank,
  input  wire [12:0]   io_slots_payload_job_start,
  input  wire [12:0]   io_slots_payload_job_words,
  input  wire [12:0]   io_slots_payload_result_start,
  input  wire [12:0]   io_slots_payload_result_words,
  output wire          io_reads_0_enable,
  output wire [11:0]   io_reads_0_row,
  input  wire [127:0]  io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [11:0]   io_reads_1_row,
  input  wire [127:0]  io_reads_1_data,
  output wire [0:0]    io_job_ticket_bank,
  output wire [12:0]   io_job_ticket_start,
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
  output wire [3:0]    io_job_accepted_payload_margin,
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
  localparam Phase_idle = 3'd0;
  localparam Phase_header = 3'd1;
  localparam Phase_settle = 3'd2;
  localparam Phase_payload = 3'd3;
  localparam Phase_judge = 3'd4;
  localparam Phase_offer = 3'd5;
  localparam Phase_feed = 3'd6;
  localparam Phase_done = 3'd7;

  reg                 fetcher_io_span_valid;
  reg        [12:0]   fetcher_io_span_payload_start;
  reg        [12:0]   fetcher_io_span_payload_words;
  wire                fetcher_io_words_ready;
  wire                fetcher_io_reads_0_enable;
  wire       [11:0]   fetcher_io_reads_0_row;
  wire                fetcher_io_reads_1_enable;
  wire       [11:0]   fetcher_io_reads_1_row;
  wire                fetcher_io_words_valid;
  wire                fetcher_io_words_payload_last;
  wire       [63:0]   fetcher_io_words_payload_fragment;
  wire       [15:0]   _zz_shape_elementWords;
  wire       [9:0]    _zz_shape_elementWords_1;
  wire       [15:0]   _zz_shape_errorWords;
  wire       [15:0]   _zz_shape_errorWords_1;
  wire       [0:0]    _zz_shape_errorWords_2;
  wire       [15:0]   _zz_shape_operandWords_5;
  wire       [15:0]   _zz_shape_operandWords_6;
  wire       [15:0]   _zz_shape_operandWords_7;
  wire       [15:0]   _zz_shape_resultWords;
  wire       [15:0]   _zz_shape_resultWords_1;
  wire       [16:0]   _zz_shape_badT;
  wire       [16:0]   _zz_shape_badT_1;
  wire       [0:0]    _zz_shape_badWeight;
  wire       [0:0]    _zz_shape_badWeight_1;
  wire       [0:0]    _zz_cursor_inElement;
  wire       [0:0]    _zz_cursor_inElement_1;
  wire       [0:0]    _zz_cursor_inElement_2;
  wire       [0:0]    _zz_cursor_inElement_3;
  wire       [0:0]    _zz_cursor_inElement_4;
  wire       [0:0]    _zz_cursor_inReceivedElement;
  wire       [0:0]    _zz_cursor_inBlock;
  wire       [0:0]    _zz_cursor_inKeyPositions;
  wire       [0:0]    _zz_cursor_inKeyPositions_1;
  wire       [0:0]    _zz_cursor_inKeyPositions_2;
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
  reg        [2:0]    phase_4;
  wire                lastWord;
  reg        [63:0]   header_0;
  reg        [63:0]   header_1;
  reg        [63:0]   header_2;
  reg        [63:0]   header_3;
  wire       [63:0]   shape_tag;
  wire       [7:0]    shape_kindCode;
  wire       [15:0]   shape_length;
  reg        [4:0]    shape_isKind;
  reg        [3:0]    shape_job_kind;
  wire       [15:0]   shape_job_r;
  wire       [15:0]   shape_job_d;
  wire       [15:0]   shape_job_t;
  wire       [25:0]   shape_job_slope;
  wire       [37:0]   shape_job_offset;
  wire       [3:0]    shape_job_margin;
  wire                shape_job_batch;
  reg        [15:0]   shape_elementWords;
  reg        [15:0]   shape_errorWords;
  wire                _zz_shape_operandWords;
  wire                _zz_shape_operandWords_1;
  wire                _zz_shape_operandWords_2;
  wire                _zz_shape_operandWords_3;
  wire                _zz_shape_operandWords_4;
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
  reg [55:0] phase_4_string;
  reg [79:0] shape_job_kind_string;
  `endif


  assign _zz_when = (settled && fitsSlot);
  assign _zz_shape_elementWords_1 = (shape_job_r >>> 3'd6);
  assign _zz_shape_elementWords = {6'd0, _zz_shape_elementWords_1};
  assign _zz_shape_errorWords = (shape_job_t >>> 1);
  assign _zz_shape_errorWords_2 = shape_job_t[0];
  assign _zz_shape_errorWords_1 = {15'd0, _zz_shape_errorWords_2};
  assign _zz_shape_operandWords_5 = (shape_errorWords + shape_elementWords);
  assign _zz_shape_operandWords_6 = (shape_job_d + shape_elementWords);
  assign _zz_shape_operandWords_7 = (shape_job_d + shape_elementWords);
  assign _zz_shape_resultWords = (shape_elementWords + shape_elementWords);
  assign _zz_shape_resultWords_1 = (shape_elementWords + shape_elementWords);
  assign _zz_shape_badT = ({1'd0,shape_job_r} <<< 1'd1);
  assign _zz_shape_badT_1 = {1'd0, shape_job_t};
  assign _zz_shape_badWeight = ((((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b0 : 1'b0)) | ((_zz_shape_operandWords_2 ? 1'b1 : 1'b0) | (_zz_shape_operandWords_3 ? 1'b1 : 1'b0))) | (_zz_shape_operandWords_4 ? 1'b1 : 1'b0));
  assign _zz_shape_badWeight_1 = ((((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b1 : 1'b0)) | ((_zz_shape_operandWords_2 ? 1'b0 : 1'b0) | (_zz_shape_operandWords_3 ? 1'b0 : 1'b0))) | (_zz_shape_operandWords_4 ? 1'b0 : 1'b0));
  assign _zz_cursor_inElement = ((((_zz_shape_operandWords ? (|_zz_cursor_inElement_1) : 1'b0) | (_zz_shape_operandWords_1 ? (|_zz_cursor_inElement_2) : 1'b0)) | ((_zz_shape_operandWords_2 ? (|_zz_cursor_inElement_3) : 1'b0) | (_zz_shape_operandWords_3 ? (|_zz_cursor_inElement_4) : 1'b0))) | (_zz_shape_operandWords_4 ? 1'b0 : 1'b0));
  assign _zz_cursor_inReceivedElement = ((((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b0 : 1'b0)) | ((_zz_shape_operandWords_2 ? 1'b0 : 1'b0) | (_zz_shape_operandWords_3 ? 1'b0 : 1'b0))) | (_zz_shape_operandWords_4 ? 1'b0 : 1'b0));
  assign _zz_cursor_inBlock = ((((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b0 : 1'b0)) | ((_zz_shape_operandWords_2 ? 1'b0 : 1'b0) | (_zz_shape_operandWords_3 ? 1'b0 : 1'b0))) | (_zz_shape_operandWords_4 ? 1'b0 : 1'b0));
  assign _zz_cursor_inKeyPositions = ((((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? 1'b0 : 1'b0)) | ((_zz_shape_operandWords_2 ? (|_zz_cursor_inKeyPositions_1) : 1'b0) | (_zz_shape_operandWords_3 ? (|_zz_cursor_inKeyPositions_2) : 1'b0))) | (_zz_shape_operandWords_4 ? (|cursor_section[0]) : 1'b0));
  assign _zz_cursor_inErrorPositions = ((((_zz_shape_operandWords ? 1'b0 : 1'b0) | (_zz_shape_operandWords_1 ? (|cursor_section[0]) : 1'b0)) | ((_zz_shape_operandWords_2 ? 1'b0 : 1'b0) | (_zz_shape_operandWords_3 ? 1'b0 : 1'b0))) | (_zz_shape_operandWords_4 ? 1'b0 : 1'b0));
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
  assign _zz_cursor_inElement_1 = cursor_section[0];
  assign _zz_cursor_inElement_2 = cursor_section[1];
  assign _zz_cursor_inElement_3 = cursor_section[1];
  assign _zz_cursor_inElement_4 = cursor_section[1];
  assign _zz_cursor_inKeyPositions_1 = cursor_section[0];
  assign _zz_cursor_inKeyPositions_2 = cursor_section[0];
  WordFetcher fetcher (
    .io_bank                   (io_slots_payload_bank                  ), //i
    .io_span_valid             (fetcher_io_span_valid                  ), //i
    .io_span_payload_start     (fetcher_io_span_payload_start[12:0]    ), //i
    .io_span_payload_words     (fetcher_io_span_payload_words[12:0]    ), //i
    .io_reads_0_enable         (fetcher_io_reads_0_enable              ), //o
    .io_reads_0_row            (fetcher_io_reads_0_row[11:0]           ), //o
    .io_reads_0_data           (io_reads_0_data[127:0]                 ), //i
    .io_reads_1_enable         (fetcher_io_reads_1_enable              ), //o
    .io_reads_1_row            (fetcher_io_reads_1_row[11:0]           ), //o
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
    case(phase_4)
      Phase_idle : phase_4_string = "idle   ";
      Phase_header : phase_4_string = "header ";
      Phase_settle : phase_4_string = "settle ";
      Phase_payload : phase_4_string = "payload";
      Phase_judge : phase_4_string = "judge  ";
      Phase_offer : phase_4_string = "offer  ";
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
        if(io_job_accepted_fire) begin
          fetcher_io_span_valid = 1'b1;
        end
      end
      Phase_feed : begin
      end
      default : begin
      end
    endcase
  end

  always @(*) begin
    fetcher_io_span_payload_start = 13'bxxxxxxxxxxxxx;
    case(phase_4)
      Phase_idle : begin
        if(io_slots_valid) begin
          fetcher_io_span_payload_start = (io_slots_payload_job_start + 13'h0);
        end
      end
      Phase_header : begin
      end
      Phase_settle : begin
        if(_zz_when) begin
          fetcher_io_span_payload_start = (io_slots_payload_job_start + 13'h0004);
        end
      end
      Phase_payload : begin
      end
      Phase_judge : begin
      end
      Phase_offer : begin
        if(io_job_accepted_fire) begin
          fetcher_io_span_payload_start = (io_slots_payload_job_start + 13'h0004);
        end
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
        if(io_job_accepted_fire) begin
          fetcher_io_span_payload_words = shape_length[12:0];
        end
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
      shape_job_kind = JobKind_DecodeV5_2;
    end
    if(shape_isKind[4]) begin
      shape_job_kind = JobKind_PublicKey;
    end
  end

  assign shape_job_r = header_2[15 : 0];
  assign shape_job_d = header_2[31 : 16];
  assign shape_job_t = header_2[47 : 32];
  assign shape_job_slope = header_3[25 : 0];
  assign shape_job_offset = header_3[63 : 26];
  assign shape_job_batch = io_slots_payload_bank[0];
  assign shape_job_margin = header_2[51 : 48];
  assign _zz_shape_operandWords = shape_isKind[0];
  assign _zz_shape_operandWords_1 = shape_isKind[1];
  assign _zz_shape_operandWords_2 = shape_isKind[2];
  assign _zz_shape_operandWords_3 = shape_isKind[3];
  assign _zz_shape_operandWords_4 = shape_isKind[4];
  assign shape_badKind = (shape_isKind == 5'h0);
  assign shape_badD = (((shape_job_d == 16'h0) || (16'h0047 < shape_job_d)) || (shape_job_r < shape_job_d));
  assign shape_badT = (((shape_job_t == 16'h0) || (16'h0086 < shape_job_t)) || (_zz_shape_badT < _zz_shape_badT_1));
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
  assign io_job_accepted_payload_margin = shape_job_margin;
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
  always @(posedge clk) begin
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
            phase_4 <= Phase_feed;
          end
          if(io_job_refused_fire) begin
            phase_4 <= Phase_done;
          end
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

  always @(posedge clk) begin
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
    shape_isKind <= {(shape_kindCode == 8'h0a),{(shape_kindCode == 8'h09),{(shape_kindCode == 8'h03),{(shape_kindCode == 8'h02),(shape_kindCode == 8'h01)}}}};
    shape_elementWords <= (_zz_shape_elementWords + 16'h0001);
    shape_errorWords <= (_zz_shape_errorWords + _zz_shape_errorWords_1);
    shape_operandWords <= ((((_zz_shape_operandWords ? shape_elementWords : 16'h0) | (_zz_shape_operandWords_1 ? _zz_shape_operandWords_5 : 16'h0)) | ((_zz_shape_operandWords_2 ? _zz_shape_operandWords_6 : 16'h0) | (_zz_shape_operandWords_3 ? _zz_shape_operandWords_7 : 16'h0))) | (_zz_shape_operandWords_4 ? shape_job_d : 16'h0));
    shape_resultWords <= ((((_zz_shape_operandWords ? shape_elementWords : 16'h0) | (_zz_shape_operandWords_1 ? shape_elementWords : 16'h0)) | ((_zz_shape_operandWords_2 ? _zz_shape_resultWords : 16'h0) | (_zz_shape_operandWords_3 ? _zz_shape_resultWords_1 : 16'h0))) | (_zz_shape_operandWords_4 ? shape_elementWords : 16'h0));
    shape_badRing <= (((! shape_job_r[0]) || (shape_job_r < 16'h0081)) || (16'h3023 < shape_job_r));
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
  output wire [12:0]   io_slots_payload_job_start,
  output wire [12:0]   io_slots_payload_job_words,
  output wire [12:0]   io_slots_payload_result_start,
  output wire [12:0]   io_slots_payload_result_words,
  output reg           io_overrun_valid,
  output wire [0:0]    io_overrun_payload,
  output wire [1:0]    io_inUse,
  input  wire          clk,
  input  wire          softReset_asserted
);

  wire       [11:0]   _zz_results_end;
  wire       [10:0]   _zz_results_end_1;
  wire       [13:0]   _zz_io_slots_payload_result_start;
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
  reg        [10:0]   results_line;
  wire       [11:0]   results_end;
  wire                results_fits;
  reg                 offering;

  assign _zz_when = (! active);
  assign _zz_when_1 = (((batch_jobs != 8'h0) && jobs_fits) && results_fits);
  assign _zz_results_end_1 = {1'b0,batch_resultLines};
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
  assign jobs_end = ({1'b0,jobs_line} + {1'b0,batch_jobLines});
  assign jobs_fits = ((batch_jobLines != 10'h0) && (jobs_end <= 11'h200));
  assign io_slots_payload_job_start = ({3'd0,jobs_line} <<< 2'd3);
  assign io_slots_payload_job_words = ({3'd0,batch_jobLines} <<< 2'd3);
  assign io_slots_fire = (io_slots_valid && io_slots_ready);
  assign results_end = ({1'b0,results_line} + _zz_results_end);
  assign results_fits = ((batch_resultLines != 10'h0) && (results_end <= 12'h400));
  assign io_slots_payload_result_start = _zz_io_slots_payload_result_start[12:0];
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
      results_line <= results_end[10:0];
    end
    if((! active)) begin
      results_line <= 11'h0;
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
  input  wire [11:0]   io_write_payload_row,
  input  wire [127:0]  io_write_payload_data,
  input  wire [1:0]    io_write_payload_mask,
  input  wire          io_read_enable,
  input  wire [11:0]   io_read_row,
  output wire [127:0]  io_read_data,
  input  wire          io_wipe,
  output wire          io_clean,
  input  wire          clk,
  input  wire          reset
);

  reg        [127:0]  rows_spinal_port1;
  wire                _zz_rows_port;
  reg                 clean;
  reg        [11:0]   lastDirty;
  reg        [11:0]   write_row;
  reg        [127:0]  write_data;
  reg        [1:0]    write_mask;
  reg        [11:0]   readRow;
  reg        [127:0]  _zz_io_read_data;
  wire                _zz_io_clean;
  reg                 _zz_io_clean_1;
  reg                 _zz_io_clean_2;
  reg                 _zz_io_clean_3;
  reg [63:0] rows_symbol0 [0:4095];
  reg [63:0] rows_symbol1 [0:4095];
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
      lastDirty <= 12'hfff;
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
        if((lastDirty == 12'h0)) begin
          clean <= 1'b1;
        end else begin
          lastDirty <= (lastDirty - 12'h001);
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
  input  wire [11:0]   io_write_payload_row,
  input  wire [127:0]  io_write_payload_data,
  input  wire [15:0]   io_write_payload_mask,
  input  wire          io_read_enable,
  input  wire [11:0]   io_read_row,
  output wire [127:0]  io_read_data,
  input  wire          io_wipe,
  output wire          io_clean,
  input  wire          clk,
  input  wire          reset
);

  reg        [127:0]  rows_spinal_port1;
  wire       [10:0]   _zz_when;
  wire       [10:0]   _zz_write_row;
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

  assign _zz_when = io_write_payload_row[10:0];
  assign _zz_write_row = io_write_payload_row[10:0];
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
        if((lastDirty < _zz_when)) begin
          lastDirty <= io_write_payload_row[10:0];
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
    write_row <= (io_wipe ? lastDirty : _zz_write_row);
    write_data <= ((! io_wipe) ? io_write_payload_data : 128'h0);
    write_mask <= (io_wipe ? 16'hffff : (io_write_valid ? io_write_payload_mask : 16'h0));
    if(io_read_enable) begin
      readRow <= io_read_row[10:0];
    end
    if(io_read_enable) begin
      _zz_io_read_data <= rows_spinal_port1;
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
  input  wire [63:0]   io_input_f,
  input  wire [63:0]   io_input_g,
  output wire [63:0]   io_output_f,
  output wire [63:0]   io_output_g,
  input  wire          io_clear,
  input  wire          clk,
  input  wire          _zz_1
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
  reg        [63:0]   previous_f;
  reg        [63:0]   previous_g;

  assign _zz_io_output_f = {stage_7_f,previous_f};
  assign _zz_io_output_g = {stage_7_g,previous_g};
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
  assign io_output_f = _zz_io_output_f[95 : 32];
  assign io_output_g = _zz_io_output_g[95 : 32];
  always @(posedge clk) begin
    startAtStage_1 <= startAtStage_0;
    startAtStage_2 <= startAtStage_1;
    startAtStage_3 <= startAtStage_2;
    startAtStage_4 <= startAtStage_3;
    startAtStage_5 <= startAtStage_4;
    startAtStage_6 <= startAtStage_5;
    startAtStage_7 <= startAtStage_6;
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
    previous_f <= stage_7_f;
    previous_g <= stage_7_g;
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
  output wire [15:0]   io_deltaMinusOne,
  input  wire          io_clear,
  input  wire          clk,
  input  wire          _zz_1
);

  wire       [14:0]   _zz_magnitude;
  wire       [14:0]   _zz_magnitude_1;
  wire       [14:0]   _zz_magnitude_2;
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
  reg                 running;
  reg        [63:0]   window_f;
  reg        [63:0]   window_g;
  reg                 positive;
  reg        [14:0]   magnitude;
  wire       [31:0]   _zz_decisions_0_f;
  wire       [31:0]   _zz_decisions_0_step_swap;
  wire                _zz_decisions_0_shrinks;
  wire                decisions_0_step_swap;
  wire                decisions_0_step_add;
  wire                decisions_0_grows;
  wire                decisions_0_shrinks;
  wire       [1:0]    decisions_0_change;
  wire                decisions_0_nowPositive;
  wire       [0:0]    _zz_decisions_0_f_1;
  wire       [31:0]   decisions_0_f;
  wire       [31:0]   decisions_0_g;
  wire       [31:0]   decisions_0_after_f;
  wire       [31:0]   decisions_0_after_g;
  wire       [63:0]   loading_shiftedIn_f;
  wire       [63:0]   loading_shiftedIn_g;
  wire       [0:0]    _zz_loading_f;
  wire       [31:0]   loading_f;
  wire       [31:0]   loading_g;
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
  reg                 offering;

  assign _zz_magnitude = ($signed(_zz_magnitude_1) + $signed(_zz_magnitude_2));
  assign _zz_magnitude_1 = magnitude;
  assign _zz_magnitude_2 = {{13{decisions_0_change[1]}}, decisions_0_change};
  assign io_deltaMinusOne = {(! positive),(positive ? magnitude : (~ magnitude))};
  assign _zz_decisions_0_f = window_f[31 : 0];
  assign _zz_decisions_0_step_swap = window_g[31 : 0];
  assign _zz_decisions_0_shrinks = (magnitude == 15'h0);
  assign decisions_0_step_add = _zz_decisions_0_step_swap[0];
  assign decisions_0_step_swap = (_zz_decisions_0_step_swap[0] && positive);
  assign decisions_0_grows = (positive && (! decisions_0_step_add));
  assign decisions_0_shrinks = ((! positive) && (! _zz_decisions_0_shrinks));
  assign decisions_0_change = {decisions_0_shrinks,(decisions_0_grows || decisions_0_shrinks)};
  assign decisions_0_nowPositive = (positive ? (! decisions_0_step_add) : _zz_decisions_0_shrinks);
  assign _zz_decisions_0_f_1 = decisions_0_step_swap;
  assign decisions_0_f = (({32{_zz_decisions_0_f_1}} & _zz_decisions_0_step_swap) ^ ((~ {32{_zz_decisions_0_f_1}}) & _zz_decisions_0_f));
  assign decisions_0_g = (_zz_decisions_0_step_swap ^ ({32{decisions_0_step_add}} & _zz_decisions_0_f));
  assign decisions_0_after_f = decisions_0_f;
  assign decisions_0_after_g = (decisions_0_g >>> 1);
  assign loading_shiftedIn_f = io_lowWords_payload_f;
  assign loading_shiftedIn_g = io_lowWords_payload_g;
  assign _zz_loading_f = io_lowWords_valid;
  assign loading_f = (({32{_zz_loading_f}} & loading_shiftedIn_f[31 : 0]) ^ ((~ {32{_zz_loading_f}}) & decisions_0_after_f));
  assign loading_g = (({32{_zz_loading_f}} & loading_shiftedIn_g[31 : 0]) ^ ((~ {32{_zz_loading_f}}) & decisions_0_after_g));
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
    if(sinceStart_32) begin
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
      window_f <= {loading_shiftedIn_f[63 : 32],loading_f};
      window_g <= {loading_shiftedIn_g[63 : 32],loading_g};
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
    if(io_sweep_ready) begin
      offering <= 1'b0;
    end
    if(sinceStart_24) begin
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
      magnitude <= 15'h0001;
    end
  end


endmodule

module SweepSchedule (
  input  wire [13:0]   io_r,
  input  wire          io_rewind,
  input  wire          io_launch_valid,
  output wire          io_launch_ready,
  output wire [8:0]    io_readAddress,
  output wire          io_writeAddress_valid,
  output wire [8:0]    io_writeAddress_payload,
  output wire          io_exhausted,
  output wire          io_done,
  output wire [15:0]   io_surplusSteps,
  input  wire          clk,
  input  wire          _zz_1
);

  wire       [15:0]   _zz_cofactorSpan_1;
  wire       [15:0]   _zz_cofactorSpan_2;
  wire       [8:0]    _zz_nextTop;
  wire       [14:0]   _zz_nextTop_1;
  wire       [16:0]   _zz_nextTop_2;
  wire       [16:0]   _zz_nextTop_3;
  wire       [14:0]   _zz_nextTop_4;
  wire       [14:0]   _zz_gapStart;
  wire       [8:0]    _zz_address;
  wire       [14:0]   _zz_gapEnd;
  wire       [15:0]   _zz_gapEnd_1;
  wire       [15:0]   _zz_front;
  wire       [14:0]   _zz_front_1;
  reg        [15:0]   front;
  wire       [15:0]   _zz_cofactorSpan;
  reg        [15:0]   cofactorSpan;
  reg        [8:0]    nextTop;
  reg        [8:0]    gapEnd;
  wire       [8:0]    gapStart;
  reg        [8:0]    top;
  reg        [8:0]    address;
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
  reg                 rewriting_delay_8;
  reg                 rewriting_delay_9;
  reg                 rewriting_delay_10;
  reg                 rewriting_delay_11;
  reg        [8:0]    address_delay_1;
  reg        [8:0]    address_delay_2;
  reg        [8:0]    address_delay_3;
  reg        [8:0]    address_delay_4;
  reg        [8:0]    address_delay_5;
  reg        [8:0]    address_delay_6;
  reg        [8:0]    address_delay_7;
  reg        [8:0]    address_delay_8;
  reg        [8:0]    address_delay_9;
  reg        [8:0]    address_delay_10;
  reg        [8:0]    address_delay_11;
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

  assign _zz_cofactorSpan_1 = {2'd0, io_r};
  assign _zz_cofactorSpan_2 = {2'd0, io_r};
  assign _zz_nextTop = (_zz_nextTop_1 >>> 3'd6);
  assign _zz_nextTop_2 = ({1'b0,cofactorSpan} + _zz_nextTop_3);
  assign _zz_nextTop_1 = _zz_nextTop_2[14:0];
  assign _zz_nextTop_4 = {1'b0,io_r};
  assign _zz_nextTop_3 = {2'd0, _zz_nextTop_4};
  assign _zz_gapStart = {1'd0, io_r};
  assign _zz_address = (address + 9'h001);
  assign _zz_gapEnd_1 = front;
  assign _zz_gapEnd = _zz_gapEnd_1[14:0];
  assign _zz_front_1 = ({1'd0,io_r} <<< 1'd1);
  assign _zz_front = {1'd0, _zz_front_1};
  assign io_exhausted = front[15];
  assign io_surplusSteps = (~ front);
  assign _zz_cofactorSpan = front;
  assign gapStart = (_zz_gapStart >>> 3'd6);
  assign atTop = (rewriting && (address == top));
  assign io_launch_ready = (((! reading) || atEnd) && (! io_rewind));
  assign io_launch_fire = (io_launch_valid && io_launch_ready);
  assign io_readAddress = address;
  assign io_writeAddress_valid = rewriting_delay_11;
  assign io_writeAddress_payload = address_delay_11;
  assign io_done = _zz_io_done_11;
  always @(posedge clk) begin
    cofactorSpan <= ((_zz_cofactorSpan < _zz_cofactorSpan_1) ? _zz_cofactorSpan : _zz_cofactorSpan_2);
    nextTop <= (_zz_nextTop + 9'h001);
    atEnd <= atTop;
    if(reading) begin
      address <= (((address == gapStart) && (gapStart < gapEnd)) ? gapEnd : _zz_address);
    end
    if(atTop) begin
      rewriting <= 1'b0;
    end
    if(atEnd) begin
      reading <= 1'b0;
      address <= 9'h0;
    end
    if(io_launch_fire) begin
      reading <= 1'b1;
      rewriting <= 1'b1;
      gapEnd <= (_zz_gapEnd >>> 3'd6);
      top <= nextTop;
      front <= ($signed(front) - $signed(16'h0020));
    end
    if(io_rewind) begin
      reading <= 1'b0;
      rewriting <= 1'b0;
      address <= 9'h0;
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
  end


endmodule

//Lane_212 replaced by Lane

//Lane_211 replaced by Lane

//Lane_210 replaced by Lane

//Lane_209 replaced by Lane

//Lane_208 replaced by Lane

//Lane_207 replaced by Lane

//Lane_206 replaced by Lane

//Lane_205 replaced by Lane

//Lane_204 replaced by Lane

//Lane_203 replaced by Lane

//Lane_202 replaced by Lane

//Lane_201 replaced by Lane

//Lane_200 replaced by Lane

//Lane_199 replaced by Lane

//Lane_198 replaced by Lane

//Lane_197 replaced by Lane

//Lane_196 replaced by Lane

//Lane_195 replaced by Lane

//Lane_194 replaced by Lane

//Lane_193 replaced by Lane

//Lane_192 replaced by Lane

//Lane_191 replaced by Lane

//Lane_190 replaced by Lane

//Lane_189 replaced by Lane

//Lane_188 replaced by Lane

//Lane_187 replaced by Lane

//Lane_186 replaced by Lane

//Lane_185 replaced by Lane

//Lane_184 replaced by Lane

//Lane_183 replaced by Lane

//Lane_182 replaced by Lane

//Lane_181 replaced by Lane

//Lane_180 replaced by Lane

//Lane_179 replaced by Lane

//Lane_178 replaced by Lane

//Lane_177 replaced by Lane

//Lane_176 replaced by Lane

//Lane_175 replaced by Lane

//Lane_174 replaced by Lane

//Lane_173 replaced by Lane

//Lane_172 replaced by Lane

//Lane_171 replaced by Lane

//Lane_170 replaced by Lane

//Lane_169 replaced by Lane

//Lane_168 replaced by Lane

//Lane_167 replaced by Lane

//Lane_166 replaced by Lane

//Lane_165 replaced by Lane

//Lane_164 replaced by Lane

//Lane_163 replaced by Lane

//Lane_162 replaced by Lane

//Lane_161 replaced by Lane

//Lane_160 replaced by Lane

//Lane_159 replaced by Lane

//Lane_158 replaced by Lane

//Lane_157 replaced by Lane

//Lane_156 replaced by Lane

//Lane_155 replaced by Lane

//Lane_154 replaced by Lane

//Lane_153 replaced by Lane

//Lane_152 replaced by Lane

//Lane_151 replaced by Lane

//Lane_150 replaced by Lane

//Lane_149 replaced by Lane

//Lane_148 replaced by Lane

//Lane_147 replaced by Lane

//Lane_146 replaced by Lane

//Lane_145 replaced by Lane

//Lane_144 replaced by Lane

//Lane_143 replaced by Lane

//Lane_142 replaced by Lane

//Relay_346 replaced by Relay_7

//Relay_345 replaced by Relay_5

//Relay_344 replaced by Relay_5

//Relay_343 replaced by Relay_8

//Relay_342 replaced by Relay_5

//Relay_341 replaced by Relay_1

//Relay_340 replaced by Relay_8

//Relay_339 replaced by Relay_7

//Relay_338 replaced by Relay_6

//Relay_337 replaced by Relay_5

//Relay_336 replaced by Relay_2

//Relay_335 replaced by Relay_3

//Relay_334 replaced by Relay_2

//Relay_333 replaced by Relay_1

//Relay_332 replaced by Relay_7

//Relay_331 replaced by Relay_5

//Relay_330 replaced by Relay_5

//Relay_329 replaced by Relay_8

//Relay_328 replaced by Relay_5

//Relay_327 replaced by Relay_1

//Relay_326 replaced by Relay_8

//Relay_325 replaced by Relay_7

//Relay_324 replaced by Relay_6

//Relay_323 replaced by Relay_5

//Relay_322 replaced by Relay_2

//Relay_321 replaced by Relay_3

//Relay_320 replaced by Relay_2

//Relay_319 replaced by Relay_1

//Relay_318 replaced by Relay_7

//Relay_317 replaced by Relay_5

//Relay_316 replaced by Relay_5

//Relay_315 replaced by Relay_8

//Relay_314 replaced by Relay_5

//Relay_313 replaced by Relay_1

//Relay_312 replaced by Relay_8

//Relay_311 replaced by Relay_7

//Relay_310 replaced by Relay_6

//Relay_309 replaced by Relay_5

//Relay_308 replaced by Relay_2

//Relay_307 replaced by Relay_3

//Relay_306 replaced by Relay_2

//Relay_305 replaced by Relay_1

//Relay_304 replaced by Relay_7

//Relay_303 replaced by Relay_5

//Relay_302 replaced by Relay_5

//Relay_301 replaced by Relay_8

//Relay_300 replaced by Relay_5

//Relay_299 replaced by Relay_1

//Relay_298 replaced by Relay_8

//Relay_297 replaced by Relay_7

//Relay_296 replaced by Relay_6

//Relay_295 replaced by Relay_5

//Relay_294 replaced by Relay_2

//Relay_293 replaced by Relay_3

//Relay_292 replaced by Relay_2

//Relay_291 replaced by Relay_1

//Relay_290 replaced by Relay_7

//Relay_289 replaced by Relay_5

//Relay_288 replaced by Relay_5

//Relay_287 replaced by Relay_8

//Relay_286 replaced by Relay_5

//Relay_285 replaced by Relay_1

//Relay_284 replaced by Relay_8

//Relay_283 replaced by Relay_7

//Relay_282 replaced by Relay_6

//Relay_281 replaced by Relay_5

//Relay_280 replaced by Relay_2

//Relay_279 replaced by Relay_3

//Relay_278 replaced by Relay_2

//Relay_277 replaced by Relay_1

//Relay_276 replaced by Relay_7

//Relay_275 replaced by Relay_5

//Relay_274 replaced by Relay_5

//Relay_273 replaced by Relay_8

//Relay_272 replaced by Relay_5

//Relay_271 replaced by Relay_1

//Relay_270 replaced by Relay_8

//Relay_269 replaced by Relay_7

//Relay_268 replaced by Relay_6

//Relay_267 replaced by Relay_5

//Relay_266 replaced by Relay_2

//Relay_265 replaced by Relay_3

//Relay_264 replaced by Relay_2

//Relay_263 replaced by Relay_1

//Relay_262 replaced by Relay_7

//Relay_261 replaced by Relay_5

//Relay_260 replaced by Relay_5

//Relay_259 replaced by Relay_8

//Relay_258 replaced by Relay_5

//Relay_257 replaced by Relay_1

//Relay_256 replaced by Relay_8

//Relay_255 replaced by Relay_7

//Relay_254 replaced by Relay_6

//Relay_253 replaced by Relay_5

//Relay_252 replaced by Relay_2

//Relay_251 replaced by Relay_3

//Relay_250 replaced by Relay_2

//Relay_249 replaced by Relay_1

//Relay_248 replaced by Relay_7

//Relay_247 replaced by Relay_5

//Relay_246 replaced by Relay_5

//Relay_245 replaced by Relay_8

//Relay_244 replaced by Relay_5

//Relay_243 replaced by Relay_1

//Relay_242 replaced by Relay_8

//Relay_241 replaced by Relay_7

//Relay_240 replaced by Relay_6

//Relay_239 replaced by Relay_5

//Relay_238 replaced by Relay_2

//Relay_237 replaced by Relay_3

//Relay_236 replaced by Relay_2

//Relay_235 replaced by Relay_1

//PositionWriter_2 replaced by PositionWriter

//ElementWriter_2 replaced by ElementWriter

//Lane_141 replaced by Lane

//Lane_140 replaced by Lane

//Lane_139 replaced by Lane

//Lane_138 replaced by Lane

//Lane_137 replaced by Lane

//Lane_136 replaced by Lane

//Lane_135 replaced by Lane

//Lane_134 replaced by Lane

//Lane_133 replaced by Lane

//Lane_132 replaced by Lane

//Lane_131 replaced by Lane

//Lane_130 replaced by Lane

//Lane_129 replaced by Lane

//Lane_128 replaced by Lane

//Lane_127 replaced by Lane

//Lane_126 replaced by Lane

//Lane_125 replaced by Lane

//Lane_124 replaced by Lane

//Lane_123 replaced by Lane

//Lane_122 replaced by Lane

//Lane_121 replaced by Lane

//Lane_120 replaced by Lane

//Lane_119 replaced by Lane

//Lane_118 replaced by Lane

//Lane_117 replaced by Lane

//Lane_116 replaced by Lane

//Lane_115 replaced by Lane

//Lane_114 replaced by Lane

//Lane_113 replaced by Lane

//Lane_112 replaced by Lane

//Lane_111 replaced by Lane

//Lane_110 replaced by Lane

//Lane_109 replaced by Lane

//Lane_108 replaced by Lane

//Lane_107 replaced by Lane

//Lane_106 replaced by Lane

//Lane_105 replaced by Lane

//Lane_104 replaced by Lane

//Lane_103 replaced by Lane

//Lane_102 replaced by Lane

//Lane_101 replaced by Lane

//Lane_100 replaced by Lane

//Lane_99 replaced by Lane

//Lane_98 replaced by Lane

//Lane_97 replaced by Lane

//Lane_96 replaced by Lane

//Lane_95 replaced by Lane

//Lane_94 replaced by Lane

//Lane_93 replaced by Lane

//Lane_92 replaced by Lane

//Lane_91 replaced by Lane

//Lane_90 replaced by Lane

//Lane_89 replaced by Lane

//Lane_88 replaced by Lane

//Lane_87 replaced by Lane

//Lane_86 replaced by Lane

//Lane_85 replaced by Lane

//Lane_84 replaced by Lane

//Lane_83 replaced by Lane

//Lane_82 replaced by Lane

//Lane_81 replaced by Lane

//Lane_80 replaced by Lane

//Lane_79 replaced by Lane

//Lane_78 replaced by Lane

//Lane_77 replaced by Lane

//Lane_76 replaced by Lane

//Lane_75 replaced by Lane

//Lane_74 replaced by Lane

//Lane_73 replaced by Lane

//Lane_72 replaced by Lane

//Lane_71 replaced by Lane

//Relay_229 replaced by Relay_7

//Relay_228 replaced by Relay_5

//Relay_227 replaced by Relay_5

//Relay_226 replaced by Relay_8

//Relay_225 replaced by Relay_5

//Relay_224 replaced by Relay_1

//Relay_223 replaced by Relay_8

//Relay_222 replaced by Relay_7

//Relay_221 replaced by Relay_6

//Relay_220 replaced by Relay_5

//Relay_219 replaced by Relay_2

//Relay_218 replaced by Relay_3

//Relay_217 replaced by Relay_2

//Relay_216 replaced by Relay_1

//Relay_215 replaced by Relay_7

//Relay_214 replaced by Relay_5

//Relay_213 replaced by Relay_5

//Relay_212 replaced by Relay_8

//Relay_211 replaced by Relay_5

//Relay_210 replaced by Relay_1

//Relay_209 replaced by Relay_8

//Relay_208 replaced by Relay_7

//Relay_207 replaced by Relay_6

//Relay_206 replaced by Relay_5

//Relay_205 replaced by Relay_2

//Relay_204 replaced by Relay_3

//Relay_203 replaced by Relay_2

//Relay_202 replaced by Relay_1

//Relay_201 replaced by Relay_7

//Relay_200 replaced by Relay_5

//Relay_199 replaced by Relay_5

//Relay_198 replaced by Relay_8

//Relay_197 replaced by Relay_5

//Relay_196 replaced by Relay_1

//Relay_195 replaced by Relay_8

//Relay_194 replaced by Relay_7

//Relay_193 replaced by Relay_6

//Relay_192 replaced by Relay_5

//Relay_191 replaced by Relay_2

//Relay_190 replaced by Relay_3

//Relay_189 replaced by Relay_2

//Relay_188 replaced by Relay_1

//Relay_187 replaced by Relay_7

//Relay_186 replaced by Relay_5

//Relay_185 replaced by Relay_5

//Relay_184 replaced by Relay_8

//Relay_183 replaced by Relay_5

//Relay_182 replaced by Relay_1

//Relay_181 replaced by Relay_8

//Relay_180 replaced by Relay_7

//Relay_179 replaced by Relay_6

//Relay_178 replaced by Relay_5

//Relay_177 replaced by Relay_2

//Relay_176 replaced by Relay_3

//Relay_175 replaced by Relay_2

//Relay_174 replaced by Relay_1

//Relay_173 replaced by Relay_7

//Relay_172 replaced by Relay_5

//Relay_171 replaced by Relay_5

//Relay_170 replaced by Relay_8

//Relay_169 replaced by Relay_5

//Relay_168 replaced by Relay_1

//Relay_167 replaced by Relay_8

//Relay_166 replaced by Relay_7

//Relay_165 replaced by Relay_6

//Relay_164 replaced by Relay_5

//Relay_163 replaced by Relay_2

//Relay_162 replaced by Relay_3

//Relay_161 replaced by Relay_2

//Relay_160 replaced by Relay_1

//Relay_159 replaced by Relay_7

//Relay_158 replaced by Relay_5

//Relay_157 replaced by Relay_5

//Relay_156 replaced by Relay_8

//Relay_155 replaced by Relay_5

//Relay_154 replaced by Relay_1

//Relay_153 replaced by Relay_8

//Relay_152 replaced by Relay_7

//Relay_151 replaced by Relay_6

//Relay_150 replaced by Relay_5

//Relay_149 replaced by Relay_2

//Relay_148 replaced by Relay_3

//Relay_147 replaced by Relay_2

//Relay_146 replaced by Relay_1

//Relay_145 replaced by Relay_7

//Relay_144 replaced by Relay_5

//Relay_143 replaced by Relay_5

//Relay_142 replaced by Relay_8

//Relay_141 replaced by Relay_5

//Relay_140 replaced by Relay_1

//Relay_139 replaced by Relay_8

//Relay_138 replaced by Relay_7

//Relay_137 replaced by Relay_6

//Relay_136 replaced by Relay_5

//Relay_135 replaced by Relay_2

//Relay_134 replaced by Relay_3

//Relay_133 replaced by Relay_2

//Relay_132 replaced by Relay_1

//Relay_131 replaced by Relay_7

//Relay_130 replaced by Relay_5

//Relay_129 replaced by Relay_5

//Relay_128 replaced by Relay_8

//Relay_127 replaced by Relay_5

//Relay_126 replaced by Relay_1

//Relay_125 replaced by Relay_8

//Relay_124 replaced by Relay_7

//Relay_123 replaced by Relay_6

//Relay_122 replaced by Relay_5

//Relay_121 replaced by Relay_2

//Relay_120 replaced by Relay_3

//Relay_119 replaced by Relay_2

//Relay_118 replaced by Relay_1

//PositionWriter_1 replaced by PositionWriter

//ElementWriter_1 replaced by ElementWriter

//Lane_70 replaced by Lane

//Lane_69 replaced by Lane

//Lane_68 replaced by Lane

//Lane_67 replaced by Lane

//Lane_66 replaced by Lane

//Lane_65 replaced by Lane

//Lane_64 replaced by Lane

//Lane_63 replaced by Lane

//Lane_62 replaced by Lane

//Lane_61 replaced by Lane

//Lane_60 replaced by Lane

//Lane_59 replaced by Lane

//Lane_58 replaced by Lane

//Lane_57 replaced by Lane

//Lane_56 replaced by Lane

//Lane_55 replaced by Lane

//Lane_54 replaced by Lane

//Lane_53 replaced by Lane

//Lane_52 replaced by Lane

//Lane_51 replaced by Lane

//Lane_50 replaced by Lane

//Lane_49 replaced by Lane

//Lane_48 replaced by Lane

//Lane_47 replaced by Lane

//Lane_46 replaced by Lane

//Lane_45 replaced by Lane

//Lane_44 replaced by Lane

//Lane_43 replaced by Lane

//Lane_42 replaced by Lane

//Lane_41 replaced by Lane

//Lane_40 replaced by Lane

//Lane_39 replaced by Lane

//Lane_38 replaced by Lane

//Lane_37 replaced by Lane

//Lane_36 replaced by Lane

//Lane_35 replaced by Lane

//Lane_34 replaced by Lane

//Lane_33 replaced by Lane

//Lane_32 replaced by Lane

//Lane_31 replaced by Lane

//Lane_30 replaced by Lane

//Lane_29 replaced by Lane

//Lane_28 replaced by Lane

//Lane_27 replaced by Lane

//Lane_26 replaced by Lane

//Lane_25 replaced by Lane

//Lane_24 replaced by Lane

//Lane_23 replaced by Lane

//Lane_22 replaced by Lane

//Lane_21 replaced by Lane

//Lane_20 replaced by Lane

//Lane_19 replaced by Lane

//Lane_18 replaced by Lane

//Lane_17 replaced by Lane

//Lane_16 replaced by Lane

//Lane_15 replaced by Lane

//Lane_14 replaced by Lane

//Lane_13 replaced by Lane

//Lane_12 replaced by Lane

//Lane_11 replaced by Lane

//Lane_10 replaced by Lane

//Lane_9 replaced by Lane

//Lane_8 replaced by Lane

//Lane_7 replaced by Lane

//Lane_6 replaced by Lane

//Lane_5 replaced by Lane

//Lane_4 replaced by Lane

//Lane_3 replaced by Lane

//Lane_2 replaced by Lane

//Lane_1 replaced by Lane

module Lane (
  input  wire [13:0]   io_feed_shape_r,
  input  wire [7:0]    io_feed_shape_lastWord,
  input  wire [5:0]    io_feed_shape_lastBit,
  input  wire [7:0]    io_feed_shape_words,
  input  wire          io_feed_store_valid,
  input  wire [8:0]    io_feed_store_payload_address,
  input  wire [63:0]   io_feed_store_payload_data,
  input  wire [1:0]    io_feed_enter_address,
  input  wire [13:0]   io_feed_enter_data_offset,
  input  wire          io_feed_enter_data_ofOne,
  input  wire [1:0]    io_feed_entry,
  input  wire          io_feed_load,
  input  wire [0:0]    io_feed_slot,
  input  wire [63:0]   io_feed_head,
  input  wire          io_enters,
  input  wire          io_enable,
  output wire [63:0]   io_window,
  input  wire          clk,
  input  wire          _zz_6
);

  reg        [14:0]   table_1_spinal_port1;
  reg        [63:0]   elements_spinal_port1;
  wire       [14:0]   _zz_table_1_port;
  wire                _zz_table_1_port_1;
  wire                _zz__zz_cursor_next_offset;
  wire                _zz_elements_port;
  wire                _zz_pair_upper_1;
  wire       [15:0]   _zz_shifter_fine_factor;
  wire       [3:0]    _zz_shifter_fine_factor_1;
  wire       [38:0]   _zz__zz_shifter_fine_even_0;
  wire       [39:0]   _zz__zz_shifter_fine_even_0_1;
  wire       [23:0]   _zz__zz_shifter_fine_even_0_2;
  wire       [74:0]   _zz__zz_shifter_fine_even_0_3;
  wire       [38:0]   _zz__zz_shifter_fine_even_1;
  wire       [39:0]   _zz__zz_shifter_fine_even_1_1;
  wire       [23:0]   _zz__zz_shifter_fine_even_1_2;
  wire       [26:0]   _zz__zz_shifter_fine_even_1_3;
  wire       [50:0]   _zz__zz_shifter_fine_odd_0;
  wire       [38:0]   _zz__zz_shifter_fine_odd_0_1;
  wire       [39:0]   _zz__zz_shifter_fine_odd_0_1_1;
  reg        [7:0]    cursor_word;
  reg        [5:0]    cursor_shift;
  wire       [13:0]   cursor_next_offset;
  wire                cursor_next_ofOne;
  wire       [14:0]   _zz_cursor_next_offset;
  reg                 cursor_ofOne;
  reg                 cursor_enabled;
  wire       [6:0]    cursor_shiftAfterWrap;
  wire                cursor_wraps;
  wire       [8:0]    _zz_pair_upper;
  reg        [63:0]   pair_upper;
  reg                 pair_wraps;
  reg                 pair_wraps_regNext;
  reg        [63:0]   pair_lower;
  reg                 cursor_ofOne_delay_1;
  reg                 _zz_5;
  wire       [127:0]  _zz_shifter_stages_0;
  reg        [5:0]    cursor_shift_delay_1;
  reg        [5:0]    cursor_shift_delay_2;
  reg                 cursor_enabled_delay_1;
  reg                 shifter_passes;
  reg        [78:0]   shifter_stages_0;
  wire       [5:0]    shifter_shifts_0;
  wire       [1:0]    _zz_shifter_stages_0_1;
  wire       [90:0]   shifter_fine_zeros;
  reg        [15:0]   shifter_fine_factor;
  reg        [90:0]   shifter_fine_ofEdges;
  reg        [38:0]   _zz_shifter_fine_even_0;
  wire       [38:0]   shifter_fine_even_0;
  reg        [38:0]   _zz_shifter_fine_even_1;
  wire       [38:0]   shifter_fine_even_1;
  reg        [90:0]   shifter_fine_ofEven;
  reg        [15:0]   shifter_fine_laterFactor;
  reg        [23:0]   _zz_shifter_fine_odd_0;
  reg        [38:0]   _zz_shifter_fine_odd_0_1;
  wire       [38:0]   shifter_fine_odd_0;
  reg        [90:0]   shifter_fine_ofEven_regNext;
  reg        [90:0]   _zz_shifter_fine_window;
  wire       [63:0]   shifter_fine_window;
  reg [14:0] table_1 [0:3];
  reg [63:0] elements [0:387];

  assign _zz_shifter_fine_factor = (16'h8000 >>> _zz_shifter_fine_factor_1);
  assign _zz_shifter_fine_factor_1 = shifter_shifts_0[3:0];
  assign _zz__zz_shifter_fine_even_0_1 = (_zz__zz_shifter_fine_even_0_2 * shifter_fine_factor);
  assign _zz__zz_shifter_fine_even_0 = _zz__zz_shifter_fine_even_0_1[38:0];
  assign _zz__zz_shifter_fine_even_0_3 = (shifter_stages_0 >>> 3'd4);
  assign _zz__zz_shifter_fine_even_0_2 = _zz__zz_shifter_fine_even_0_3[23:0];
  assign _zz__zz_shifter_fine_even_1_1 = (_zz__zz_shifter_fine_even_1_2 * shifter_fine_factor);
  assign _zz__zz_shifter_fine_even_1 = _zz__zz_shifter_fine_even_1_1[38:0];
  assign _zz__zz_shifter_fine_even_1_3 = (shifter_stages_0 >>> 6'd52);
  assign _zz__zz_shifter_fine_even_1_2 = _zz__zz_shifter_fine_even_1_3[23:0];
  assign _zz__zz_shifter_fine_odd_0 = (shifter_stages_0 >>> 5'd28);
  assign _zz__zz_shifter_fine_odd_0_1_1 = (_zz_shifter_fine_odd_0 * shifter_fine_laterFactor);
  assign _zz__zz_shifter_fine_odd_0_1 = _zz__zz_shifter_fine_odd_0_1_1[38:0];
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
  assign cursor_next_offset = _zz_cursor_next_offset[13 : 0];
  assign cursor_next_ofOne = _zz_cursor_next_offset[14];
  assign cursor_shiftAfterWrap = ({1'b0,cursor_shift} + {1'b0,(~ io_feed_shape_lastBit)});
  assign cursor_wraps = (cursor_shiftAfterWrap[6] ? (cursor_word == io_feed_shape_lastWord) : (cursor_word == io_feed_shape_words));
  assign _zz_pair_upper = {cursor_word,(io_feed_slot | cursor_ofOne)};
  assign _zz_shifter_stages_0 = {pair_upper,pair_lower};
  assign shifter_shifts_0 = cursor_shift_delay_2;
  assign _zz_shifter_stages_0_1 = shifter_shifts_0[5 : 4];
  assign shifter_fine_zeros = 91'h0;
  always @(*) begin
    shifter_fine_ofEdges = shifter_fine_zeros;
    shifter_fine_ofEdges[15] = (|{(shifter_stages_0[3] && shifter_fine_factor[12]),{(shifter_stages_0[2] && shifter_fine_factor[13]),{(shifter_stages_0[1] && shifter_fine_factor[14]),(shifter_stages_0[0] && shifter_fine_factor[15])}}});
    shifter_fine_ofEdges[16] = (|{(shifter_stages_0[3] && shifter_fine_factor[13]),{(shifter_stages_0[2] && shifter_fine_factor[14]),(shifter_stages_0[1] && shifter_fine_factor[15])}});
    shifter_fine_ofEdges[17] = (|{(shifter_stages_0[3] && shifter_fine_factor[14]),(shifter_stages_0[2] && shifter_fine_factor[15])});
    shifter_fine_ofEdges[18] = (|(shifter_stages_0[3] && shifter_fine_factor[15]));
    shifter_fine_ofEdges[76] = (|(shifter_stages_0[76] && shifter_fine_factor[0]));
    shifter_fine_ofEdges[77] = (|{(shifter_stages_0[77] && shifter_fine_factor[0]),(shifter_stages_0[76] && shifter_fine_factor[1])});
    shifter_fine_ofEdges[78] = (|{(shifter_stages_0[78] && shifter_fine_factor[0]),{(shifter_stages_0[77] && shifter_fine_factor[1]),(shifter_stages_0[76] && shifter_fine_factor[2])}});
  end

  assign shifter_fine_even_0 = _zz_shifter_fine_even_0;
  assign shifter_fine_even_1 = _zz_shifter_fine_even_1;
  always @(*) begin
    shifter_fine_ofEven = shifter_fine_zeros;
    shifter_fine_ofEven[42 : 4] = shifter_fine_even_0;
    shifter_fine_ofEven[90 : 52] = shifter_fine_even_1;
  end

  assign shifter_fine_odd_0 = _zz_shifter_fine_odd_0_1;
  always @(*) begin
    _zz_shifter_fine_window = shifter_fine_ofEven_regNext;
    _zz_shifter_fine_window[66 : 28] = shifter_fine_odd_0;
  end

  assign shifter_fine_window = _zz_shifter_fine_window[78 : 15];
  assign io_window = shifter_fine_window;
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
        cursor_word <= 8'h01;
        cursor_shift <= cursor_shiftAfterWrap[5:0];
      end else begin
        cursor_word <= (cursor_word + 8'h01);
      end
    end
    pair_upper <= elements_spinal_port1;
    pair_wraps <= cursor_wraps;
    pair_wraps_regNext <= pair_wraps;
    pair_lower <= (pair_wraps_regNext ? io_feed_head : pair_upper);
    cursor_ofOne_delay_1 <= cursor_ofOne;
    _zz_5 <= (pair_wraps && cursor_ofOne_delay_1);
    if(_zz_5) begin
      pair_lower <= 64'h0000000000000001;
    end
    cursor_shift_delay_1 <= cursor_shift;
    cursor_shift_delay_2 <= cursor_shift_delay_1;
    cursor_enabled_delay_1 <= cursor_enabled;
    shifter_passes <= cursor_enabled_delay_1;
    shifter_stages_0 <= (((((_zz_shifter_stages_0_1 == 2'b00) ? _zz_shifter_stages_0[78 : 0] : 79'h0) | ((_zz_shifter_stages_0_1 == 2'b01) ? _zz_shifter_stages_0[94 : 16] : 79'h0)) | ((_zz_shifter_stages_0_1 == 2'b10) ? _zz_shifter_stages_0[110 : 32] : 79'h0)) | ((_zz_shifter_stages_0_1 == 2'b11) ? _zz_shifter_stages_0[126 : 48] : 79'h0));
    shifter_fine_factor <= (shifter_passes ? _zz_shifter_fine_factor : 16'h0);
    _zz_shifter_fine_even_0 <= (_zz__zz_shifter_fine_even_0 + shifter_fine_ofEdges[42 : 4]);
    _zz_shifter_fine_even_1 <= (_zz__zz_shifter_fine_even_1 + shifter_fine_ofEdges[90 : 52]);
    shifter_fine_laterFactor <= shifter_fine_factor;
    _zz_shifter_fine_odd_0 <= _zz__zz_shifter_fine_odd_0[23:0];
    _zz_shifter_fine_odd_0_1 <= (_zz__zz_shifter_fine_odd_0_1 + shifter_fine_ofEven[66 : 28]);
    shifter_fine_ofEven_regNext <= shifter_fine_ofEven;
  end


endmodule

//Relay_112 replaced by Relay_7

//Relay_111 replaced by Relay_5

//Relay_110 replaced by Relay_5

//Relay_109 replaced by Relay_8

//Relay_108 replaced by Relay_5

//Relay_107 replaced by Relay_1

//Relay_106 replaced by Relay_8

//Relay_105 replaced by Relay_7

//Relay_104 replaced by Relay_6

//Relay_103 replaced by Relay_5

//Relay_102 replaced by Relay_2

//Relay_101 replaced by Relay_3

//Relay_100 replaced by Relay_2

//Relay_99 replaced by Relay_1

//Relay_98 replaced by Relay_7

//Relay_97 replaced by Relay_5

//Relay_96 replaced by Relay_5

//Relay_95 replaced by Relay_8

//Relay_94 replaced by Relay_5

//Relay_93 replaced by Relay_1

//Relay_92 replaced by Relay_8

//Relay_91 replaced by Relay_7

//Relay_90 replaced by Relay_6

//Relay_89 replaced by Relay_5

//Relay_88 replaced by Relay_2

//Relay_87 replaced by Relay_3

//Relay_86 replaced by Relay_2

//Relay_85 replaced by Relay_1

//Relay_84 replaced by Relay_7

//Relay_83 replaced by Relay_5

//Relay_82 replaced by Relay_5

//Relay_81 replaced by Relay_8

//Relay_80 replaced by Relay_5

//Relay_79 replaced by Relay_1

//Relay_78 replaced by Relay_8

//Relay_77 replaced by Relay_7

//Relay_76 replaced by Relay_6

//Relay_75 replaced by Relay_5

//Relay_74 replaced by Relay_2

//Relay_73 replaced by Relay_3

//Relay_72 replaced by Relay_2

//Relay_71 replaced by Relay_1

//Relay_70 replaced by Relay_7

//Relay_69 replaced by Relay_5

//Relay_68 replaced by Relay_5

//Relay_67 replaced by Relay_8

//Relay_66 replaced by Relay_5

//Relay_65 replaced by Relay_1

//Relay_64 replaced by Relay_8

//Relay_63 replaced by Relay_7

//Relay_62 replaced by Relay_6

//Relay_61 replaced by Relay_5

//Relay_60 replaced by Relay_2

//Relay_59 replaced by Relay_3

//Relay_58 replaced by Relay_2

//Relay_57 replaced by Relay_1

//Relay_56 replaced by Relay_7

//Relay_55 replaced by Relay_5

//Relay_54 replaced by Relay_5

//Relay_53 replaced by Relay_8

//Relay_52 replaced by Relay_5

//Relay_51 replaced by Relay_1

//Relay_50 replaced by Relay_8

//Relay_49 replaced by Relay_7

//Relay_48 replaced by Relay_6

//Relay_47 replaced by Relay_5

//Relay_46 replaced by Relay_2

//Relay_45 replaced by Relay_3

//Relay_44 replaced by Relay_2

//Relay_43 replaced by Relay_1

//Relay_42 replaced by Relay_7

//Relay_41 replaced by Relay_5

//Relay_40 replaced by Relay_5

//Relay_39 replaced by Relay_8

//Relay_38 replaced by Relay_5

//Relay_37 replaced by Relay_1

//Relay_36 replaced by Relay_8

//Relay_35 replaced by Relay_7

//Relay_34 replaced by Relay_6

//Relay_33 replaced by Relay_5

//Relay_32 replaced by Relay_2

//Relay_31 replaced by Relay_3

//Relay_30 replaced by Relay_2

//Relay_29 replaced by Relay_1

//Relay_28 replaced by Relay_7

//Relay_27 replaced by Relay_5

//Relay_26 replaced by Relay_5

//Relay_25 replaced by Relay_8

//Relay_24 replaced by Relay_5

//Relay_23 replaced by Relay_1

//Relay_22 replaced by Relay_8

//Relay_21 replaced by Relay_7

//Relay_20 replaced by Relay_6

//Relay_19 replaced by Relay_5

//Relay_18 replaced by Relay_2

//Relay_17 replaced by Relay_3

//Relay_16 replaced by Relay_2

//Relay_15 replaced by Relay_1

//Relay_14 replaced by Relay_7

//Relay_13 replaced by Relay_5

//Relay_12 replaced by Relay_5

//Relay_11 replaced by Relay_8

//Relay_10 replaced by Relay_5

//Relay_9 replaced by Relay_1

module Relay_8 (
  input  wire [1:0]    input_1,
  (* keep = "true" *) output reg  [1:0]    output_1,
  input  wire          clk,
  input  wire          _zz_1
);


  always @(posedge clk) begin
    output_1 <= input_1;
  end


endmodule

module Relay_7 (
  input  wire [63:0]   input_1,
  (* keep = "true" *) output reg  [63:0]   output_1,
  input  wire          clk,
  input  wire          _zz_1
);


  always @(posedge clk) begin
    output_1 <= input_1;
  end


endmodule

module Relay_6 (
  input  wire [8:0]    input_1,
  (* keep = "true" *) output reg  [8:0]    output_1,
  input  wire          clk,
  input  wire          _zz_1
);


  always @(posedge clk) begin
    output_1 <= input_1;
  end


endmodule

module Relay_5 (
  input  wire [0:0]    input_1,
  (* keep = "true" *) output reg  [0:0]    output_1,
  input  wire          clk,
  input  wire          _zz_1
);


  always @(posedge clk) begin
    output_1 <= input_1;
  end


endmodule

//Relay_4 replaced by Relay_2

module Relay_3 (
  input  wire [5:0]    input_1,
  (* keep = "true" *) output reg  [5:0]    output_1,
  input  wire          clk,
  input  wire          _zz_1
);


  always @(posedge clk) begin
    output_1 <= input_1;
  end


endmodule

module Relay_2 (
  input  wire [7:0]    input_1,
  (* keep = "true" *) output reg  [7:0]    output_1,
  input  wire          clk,
  input  wire          _zz_1
);


  always @(posedge clk) begin
    output_1 <= input_1;
  end


endmodule

module Relay_1 (
  input  wire [13:0]   input_1,
  (* keep = "true" *) output reg  [13:0]   output_1,
  input  wire          clk,
  input  wire          _zz_1
);


  always @(posedge clk) begin
    output_1 <= input_1;
  end


endmodule

module PositionWriter (
  input  wire [13:0]   io_r,
  input  wire          io_wipe_valid,
  input  wire [1:0]    io_wipe_payload,
  input  wire          io_list_valid,
  input  wire [0:0]    io_list_payload_firstRow,
  input  wire          io_list_payload_isError,
  input  wire          io_list_payload_counts,
  input  wire          io_position_valid,
  output wire          io_position_ready,
  input  wire [14:0]   io_position_payload,
  output reg  [1:0]    io_enter_address,
  output reg  [13:0]   io_enter_data_offset,
  output reg           io_enter_data_ofOne,
  output reg  [70:0]   io_enterLanes,
  output reg           io_outOfRange,
  output wire          io_busy,
  input  wire          clk,
  input  wire          _zz_1
);

  wire       [15:0]   _zz_reduced_lessR;
  wire       [14:0]   _zz_reduced_lessR_1;
  wire       [14:0]   _zz_reduced_exponent;
  wire       [15:0]   _zz_productOffset;
  wire       [14:0]   _zz_productOffset_1;
  wire       [15:0]   _zz_io_enter_data_offset_1;
  wire       [15:0]   _zz_io_enter_data_offset_2;
  reg                 isError;
  wire       [15:0]   reduced_lessR;
  wire                reduced_belowR;
  wire                io_position_fire;
  reg                 reduced_valid;
  reg                 reduced_ofOne;
  reg        [14:0]   reduced_exponent;
  reg                 twice;
  reg                 forCounting;
  wire                entered;
  reg        [70:0]   turn_lane;
  reg        [0:0]    turn_row;
  wire       [15:0]   productOffset;
  wire       [14:0]   _zz_io_enter_data_offset;

  assign _zz_reduced_lessR_1 = {1'b0,io_r};
  assign _zz_reduced_lessR = {1'd0, _zz_reduced_lessR_1};
  assign _zz_reduced_exponent = reduced_lessR[14:0];
  assign _zz_productOffset_1 = {1'b0,io_r};
  assign _zz_productOffset = {1'd0, _zz_productOffset_1};
  assign _zz_io_enter_data_offset_1 = (forCounting ? _zz_io_enter_data_offset_2 : productOffset);
  assign _zz_io_enter_data_offset_2 = {1'd0, reduced_exponent};
  assign reduced_lessR = ({1'b0,io_position_payload} - _zz_reduced_lessR);
  assign reduced_belowR = reduced_lessR[15];
  assign io_position_fire = (io_position_valid && io_position_ready);
  assign entered = (twice ? forCounting : reduced_valid);
  assign io_position_ready = (! (reduced_valid && twice));
  assign productOffset = (_zz_productOffset - {1'b0,reduced_exponent});
  assign _zz_io_enter_data_offset = 15'h0;
  assign io_busy = (reduced_valid || forCounting);
  always @(posedge clk) begin
    if(_zz_1) begin
      io_outOfRange <= 1'b0;
      isError <= 1'b0;
      reduced_valid <= 1'b0;
      twice <= 1'b0;
      forCounting <= 1'b0;
      turn_lane <= 71'h000000000000000001;
      turn_row <= 1'b0;
      io_enterLanes <= 71'h0;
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
        turn_lane <= {turn_lane[69 : 0],turn_lane[70 : 70]};
        if(turn_lane[70]) begin
          turn_row <= (turn_row + 1'b1);
        end
      end
      if(io_list_valid) begin
        turn_lane <= 71'h000000000000000001;
        turn_row <= io_list_payload_firstRow;
      end
      if((reduced_valid && (productOffset[15] || (productOffset == 16'h0)))) begin
        io_outOfRange <= 1'b1;
      end
      io_enterLanes <= ((reduced_valid || forCounting) ? turn_lane : 71'h0);
      if(io_wipe_valid) begin
        io_enterLanes <= 71'h7fffffffffffffffff;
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
      reduced_exponent <= 15'h0;
    end
    io_enter_address <= {turn_row,forCounting};
    io_enter_data_ofOne <= reduced_ofOne;
    io_enter_data_offset <= _zz_io_enter_data_offset_1[13:0];
    if(io_wipe_valid) begin
      io_enter_address <= io_wipe_payload;
      io_enter_data_offset <= _zz_io_enter_data_offset[13 : 0];
      io_enter_data_ofOne <= _zz_io_enter_data_offset[14];
    end
  end


endmodule

module ElementWriter (
  input  wire [13:0]   io_shape_r,
  input  wire [7:0]    io_shape_lastWord,
  input  wire [5:0]    io_shape_lastBit,
  input  wire [7:0]    io_shape_words,
  input  wire [63:0]   io_lastWordMask,
  input  wire          io_wipe_valid,
  input  wire [8:0]    io_wipe_payload,
  input  wire          io_word_valid,
  input  wire [63:0]   io_word_payload_data,
  input  wire [0:0]    io_word_payload_slot,
  input  wire          io_word_payload_ofOne,
  output reg           io_store_valid,
  output reg  [8:0]    io_store_payload_address,
  output reg  [63:0]   io_store_payload_data,
  output reg  [63:0]   io_heads_0,
  output reg  [63:0]   io_heads_1,
  output wire          io_busy,
  input  wire          clk,
  input  wire          _zz_2
);

  wire       [63:0]   _zz_held_data;
  wire       [0:0]    _zz_held_data_1;
  reg                 held_valid;
  reg        [7:0]    held_index;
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
  assign held_isFirst = (held_valid && (held_index == 8'h0));
  assign held_isLast = (held_index == io_shape_lastWord);
  assign held_data = (held_received | _zz_held_data);
  assign _zz_1 = ({1'd0,1'b1} <<< held_slot);
  assign writesHeld = (held_valid && (! (held_isLast && continuation_turning)));
  assign fromHeld = ((! writesBeyond) ? ((! held_isLast) ? 64'hffffffffffffffff : io_lastWordMask) : 64'h0);
  assign io_busy = (held_valid || writesBeyond);
  always @(posedge clk) begin
    if(_zz_2) begin
      held_valid <= 1'b0;
      held_index <= 8'h0;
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
        held_index <= (held_index + 8'h01);
      end
      if(writesBeyond) begin
        held_index <= 8'h0;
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
  input  wire [12:0]   io_span_payload_start,
  input  wire [12:0]   io_span_payload_words,
  output wire          io_reads_0_enable,
  output wire [11:0]   io_reads_0_row,
  input  wire [127:0]  io_reads_0_data,
  output wire          io_reads_1_enable,
  output wire [11:0]   io_reads_1_row,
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
  reg        [12:0]   rest_start;
  reg        [12:0]   rest_words;
  wire                addresses_valid;
  wire                addresses_ready;
  wire                addresses_payload_last;
  wire       [12:0]   addresses_payload_fragment;
  wire                addresses_fire;
  wire       [11:0]   _zz_io_reads_0_row;
  wire                _zz_io_reads_0_enable;
  wire                _zz_io_words_valid;
  reg                 addresses_valid_delay_1;
  reg                 addresses_valid_delay_2;
  reg                 addresses_valid_delay_3;
  reg                 addresses_payload_delay_1_last;
  reg        [12:0]   addresses_payload_delay_1_fragment;
  reg                 addresses_payload_delay_2_last;
  reg        [12:0]   addresses_payload_delay_2_fragment;
  reg                 addresses_payload_delay_3_last;
  reg        [12:0]   addresses_payload_delay_3_fragment;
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
      rest_start <= (rest_start + 13'h0001);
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
