openapi: 3.1.0
info:
  title: contentdb
  version: '1'
  description: Download a game's released files, and edit and review its content.
paths:
  /api/v1/{slug}/:
    get:
      operationId: get_slug
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        required: true
      tags:
      - adopted kinds
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      type: object
                      additionalProperties: {}
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/{slug}/{name}/:
    get:
      operationId: get_slug_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        required: true
      tags:
      - adopted kinds
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/channels/:
    get:
      operationId: get_channels
      description: What each channel serves, and what is scheduled.
      parameters:
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      tags:
      - channels
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/Channel'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/channels/{channel}/:
    get:
      operationId: get_channels_channel
      parameters:
      - in: path
        name: channel
        schema:
          type: string
        required: true
      tags:
      - channels
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_channels_channel
      description: Promote a release, and create the channel if it is new. Sending
        it twice does no more.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: Only if it has this ETag.
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: With *, only if the channel is new.
      - in: path
        name: channel
        schema:
          type: string
        required: true
      tags:
      - channels
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPromotion'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedChannel'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/channels/{channel}/rollback/:
    post:
      operationId: post_channels_channel_rollback
      description: Go back to the release that it served before.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: Only if it has this ETag.
      - in: path
        name: channel
        schema:
          type: string
        required: true
      tags:
      - channels
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Acceptance'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedChannel'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/channels/{channel}/scheduled/{promotion_id}/cancel/:
    post:
      operationId: post_channels_channel_scheduled_promotion_id_cancel
      description: Cancel a scheduled promotion.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: Only if it has this ETag.
      - in: path
        name: channel
        schema:
          type: string
        required: true
      - in: path
        name: promotion_id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - channels
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChangedChannel'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/characters/:
    get:
      operationId: get_characters
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/CharacterRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/characters/{name}/:
    get:
      operationId: get_characters_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/config-schemas/:
    get:
      operationId: get_config_schemas
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - config-schemas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/ConfigSchemaRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/config-schemas/{name}/:
    get:
      operationId: get_config_schemas_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - config-schemas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConfigSchemaRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/:
    get:
      operationId: get_drafts
      description: The drafts, the latest first.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: Only this line's.
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      - in: query
        name: state
        schema:
          enum:
          - open
          - in_review
          - published
          - closed
          type: string
          x-spec-enum-id: ed00fb5f7115006e
          minLength: 1
        description: |-
          * `open` - Open
          * `in_review` - In review
          * `published` - Published
          * `closed` - Closed
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedDraftSummaryList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    post:
      operationId: post_drafts
      description: 'Open a draft: a copy of the published content.'
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDraft'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/:
    get:
      operationId: get_drafts_id
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/{slug}/:
    get:
      operationId: get_drafts_id_slug
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        required: true
      tags:
      - adopted kinds
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      type: object
                      additionalProperties: {}
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/{slug}/{name}/:
    get:
      operationId: get_drafts_id_slug_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        required: true
      tags:
      - adopted kinds
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_slug_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        required: true
      tags:
      - adopted kinds
      requestBody:
        content:
          application/json:
            schema:
              type: object
              additionalProperties: {}
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_slug_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      - in: path
        name: slug
        schema:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
        required: true
      tags:
      - adopted kinds
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/approve/:
    post:
      operationId: post_drafts_id_approve
      description: Approve the changes that you read.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Approval'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/changes/:
    get:
      operationId: get_drafts_id_changes
      description: What the draft changes, and the digest of that and of the warnings
        that it adds.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  changes:
                    type: array
                    items:
                      $ref: '#/components/schemas/Change'
                  digest:
                    type: string
                required:
                - changes
                - digest
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/characters/:
    get:
      operationId: get_drafts_id_characters
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/CharacterRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/characters/{name}/:
    get:
      operationId: get_drafts_id_characters_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_characters_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - characters
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CharacterRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_characters_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - characters
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/close/:
    post:
      operationId: post_drafts_id_close
      description: Set the draft aside.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/comments/:
    get:
      operationId: get_drafts_id_comments
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/Comment'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    post:
      operationId: post_drafts_id_comments
      description: Comment on the draft or on one of its changes, or reply.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewComment'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comment'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/comments/{comment}/resolve/:
    post:
      operationId: post_drafts_id_comments_comment_resolve
      description: Resolve the comment's thread, or open it again.
      parameters:
      - in: path
        name: comment
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Resolution'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Comment'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/config-schemas/:
    get:
      operationId: get_drafts_id_config_schemas
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - config-schemas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/ConfigSchemaRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/config-schemas/{name}/:
    get:
      operationId: get_drafts_id_config_schemas_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - config-schemas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConfigSchemaRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_config_schemas_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - config-schemas
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfigSchemaRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConfigSchemaRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConfigSchemaRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_config_schemas_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - config-schemas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/effects/:
    get:
      operationId: get_drafts_id_effects
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: definition
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - effects
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/EffectRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/effects/{name}/:
    get:
      operationId: get_drafts_id_effects_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - effects
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EffectRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_effects_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - effects
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EffectRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EffectRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EffectRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_effects_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - effects
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/fields/:
    get:
      operationId: get_drafts_id_fields
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: belongs_to
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - fields
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/CustomFieldRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/fields/{name}/:
    get:
      operationId: get_drafts_id_fields_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - fields
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomFieldRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_fields_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - fields
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CustomFieldRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomFieldRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomFieldRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_fields_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - fields
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/figures/:
    get:
      operationId: get_drafts_id_figures
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - figures
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/FigureRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/figures/{name}/:
    get:
      operationId: get_drafts_id_figures_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - figures
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_figures_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - figures
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FigureRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_figures_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - figures
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/file-types/:
    get:
      operationId: get_drafts_id_file_types
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: folder
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - file-types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/AdoptedFileRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/file-types/{name}/:
    get:
      operationId: get_drafts_id_file_types_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - file-types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdoptedFileRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_file_types_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - file-types
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AdoptedFileRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdoptedFileRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdoptedFileRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_file_types_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - file-types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/files/:
    get:
      operationId: get_drafts_id_files
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - files
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/FileSettingRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/files/{name}/:
    get:
      operationId: get_drafts_id_files_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - files
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FileSettingRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_files_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - files
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FileSettingRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FileSettingRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FileSettingRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_files_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - files
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/game_assets/:
    get:
      operationId: get_drafts_id_game_assets
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: folder
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: picture
        schema:
          type: string
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - game_assets
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/AssetRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/game_assets/{name}/:
    get:
      operationId: get_drafts_id_game_assets_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - game_assets
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AssetRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_game_assets_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - game_assets
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AssetRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AssetRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AssetRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_game_assets_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - game_assets
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/import/:
    post:
      operationId: post_drafts_id_import
      description: Import a game file, which is the body, or several as a form. All
        or nothing.
      parameters:
      - in: query
        name: accept_crashes
        schema:
          type: boolean
          default: false
        description: Those that this release adds.
      - in: query
        name: adopt
        schema:
          type: boolean
          default: false
        description: Also take files of no known format.
      - in: query
        name: as_is
        schema:
          type: boolean
          default: false
        description: Adopt even what looks like a built-in format.
      - in: query
        name: base
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: The file is an edited copy of this release. Only its differences
          are applied.
      - in: query
        name: dry_run
        schema:
          type: boolean
          default: false
        description: Answer as usual, and store nothing.
      - in: query
        name: encoding
        schema:
          type: string
        description: Of the files that are not Unicode, such as Windows-1251. By default
          guessed.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: learn
        schema:
          type: boolean
          default: false
        description: Relax the guesses that the files break.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: By default that of `base`, or main.
      - in: query
        name: name
        schema:
          type: string
        description: The path of the file that is the body, such as creatures/castle.json.
      - in: query
        name: origin
        schema:
          type: string
          maxLength: 64
        description: Names the folder, whose imports then share one live draft.
      - in: query
        name: overwrite
        schema:
          type: boolean
          default: false
        description: Even take back what was changed since.
      - in: query
        name: prune
        schema:
          type: boolean
          default: false
        description: Remove what the file lacks; take its order.
      - in: query
        name: publish
        schema:
          type: boolean
          default: false
        description: Release at once, unreviewed. For admins.
      - in: query
        name: pushed
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: 'With `base`: the `id` in the answer to this folder''s last import.'
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema: {}
          multipart/form-data:
            schema:
              type: object
              properties:
                files:
                  type: array
                  items:
                    type: string
                    format: binary
                assets:
                  type: array
                  items:
                    type: string
                    format: binary
                schema:
                  type: string
                  format: binary
                unchanged:
                  type: string
                deleted:
                  type: array
                  items:
                    type: string
                exclude:
                  type: array
                  items:
                    type: string
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/kinds/:
    get:
      operationId: get_drafts_id_kinds
      description: Every kind of record, adopted ones too. Each slug has the routes
        that `weapons` has.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      tags:
      - kinds
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties:
                    slug:
                      type: string
                    file:
                      type:
                      - string
                      - 'null'
                    files:
                      type: array
                      items:
                        type: string
                    count:
                      type: integer
                  required:
                  - slug
                  - file
                  - files
                  - count
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/loots/:
    get:
      operationId: get_drafts_id_loots
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - loots
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/LootRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/loots/{name}/:
    get:
      operationId: get_drafts_id_loots_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - loots
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LootRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_loots_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - loots
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LootRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LootRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LootRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_loots_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - loots
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/mechanics/:
    get:
      operationId: get_drafts_id_mechanics
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - mechanics
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/CustomMechanicRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/mechanics/{name}/:
    get:
      operationId: get_drafts_id_mechanics_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - mechanics
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMechanicRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_mechanics_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - mechanics
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CustomMechanicRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMechanicRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMechanicRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_mechanics_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - mechanics
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/mutations/:
    get:
      operationId: get_drafts_id_mutations
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: effect
        schema:
          type: string
      - in: query
        name: family
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - mutations
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/MutationRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/mutations/{name}/:
    get:
      operationId: get_drafts_id_mutations_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - mutations
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MutationRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_mutations_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - mutations
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MutationRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MutationRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MutationRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_mutations_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - mutations
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/name_lists/:
    get:
      operationId: get_drafts_id_name_lists
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - name_lists
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/NameListRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/name_lists/{name}/:
    get:
      operationId: get_drafts_id_name_lists_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - name_lists
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameListRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_name_lists_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - name_lists
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NameListRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameListRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameListRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_name_lists_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - name_lists
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/problems/:
    get:
      operationId: get_drafts_id_problems
      description: The problems that the content would have if the draft were published
        now.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  problems:
                    type: array
                    items:
                      $ref: '#/components/schemas/Problem'
                required:
                - problems
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/projectiles/:
    get:
      operationId: get_drafts_id_projectiles
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: definition
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - projectiles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/ProjectileRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/projectiles/{name}/:
    get:
      operationId: get_drafts_id_projectiles_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - projectiles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProjectileRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_projectiles_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - projectiles
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProjectileRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProjectileRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProjectileRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_projectiles_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - projectiles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/publish/:
    post:
      operationId: post_drafts_id_publish
      description: Make the next release. Publishing the draft again answers with
        the same one.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Publication'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  release:
                    type: integer
                required:
                - release
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/record_types/:
    get:
      operationId: get_drafts_id_record_types
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - record_types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/TypeRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/record_types/{name}/:
    get:
      operationId: get_drafts_id_record_types_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - record_types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TypeRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_record_types_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - record_types
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypeRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TypeRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TypeRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_record_types_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - record_types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/reopen/:
    post:
      operationId: post_drafts_id_reopen
      description: Bring back a closed draft.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/request-changes/:
    post:
      operationId: post_drafts_id_request_changes
      description: Block publishing for now.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Word'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/rules/:
    get:
      operationId: get_drafts_id_rules
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - rules
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/RuleRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/rules/{name}/:
    get:
      operationId: get_drafts_id_rules_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - rules
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_rules_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - rules
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RuleRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_rules_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - rules
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/sections/:
    get:
      operationId: get_drafts_id_sections
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - sections
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/SectionRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/sections/{name}/:
    get:
      operationId: get_drafts_id_sections_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - sections
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SectionRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_sections_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - sections
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SectionRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SectionRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SectionRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_sections_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - sections
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/skills/:
    get:
      operationId: get_drafts_id_skills
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: mechanic
        schema:
          type: string
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      - in: query
        name: use
        schema:
          type: string
      tags:
      - skills
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/SkillRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/skills/{name}/:
    get:
      operationId: get_drafts_id_skills_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - skills
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkillRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_skills_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - skills
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SkillRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkillRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkillRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_skills_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - skills
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/submit/:
    post:
      operationId: post_drafts_id_submit
      description: Ask for review.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/update/:
    post:
      operationId: post_drafts_id_update
      description: Merge in what has been published since.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Choices'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/weapons/:
    get:
      operationId: get_drafts_id_weapons
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: attack
        schema:
          type: string
      - in: query
        name: coin
        schema:
          type: string
      - in: query
        name: effect
        schema:
          type: string
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - weapons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/WeaponRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/drafts/{id}/weapons/{name}/:
    get:
      operationId: get_drafts_id_weapons_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - weapons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WeaponRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    put:
      operationId: put_drafts_id_weapons_name
      description: Create or replace the record. Another name in the body renames
        it.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - weapons
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WeaponRecord'
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WeaponRecord'
          description: ''
        '201':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WeaponRecord'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_drafts_id_weapons_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-Match
        schema:
          type: string
        description: The ETag that you read.
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - weapons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '204':
          description: No response body
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/{id}/withdraw/:
    post:
      operationId: post_drafts_id_withdraw
      description: Take back your verdict.
      parameters:
      - in: path
        name: id
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - drafts
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/drafts/import/:
    post:
      operationId: post_drafts_import
      description: Import into a new draft. If that fails or changes nothing, no draft
        is made.
      parameters:
      - in: query
        name: accept_crashes
        schema:
          type: boolean
          default: false
        description: Those that this release adds.
      - in: query
        name: adopt
        schema:
          type: boolean
          default: false
        description: Also take files of no known format.
      - in: query
        name: as_is
        schema:
          type: boolean
          default: false
        description: Adopt even what looks like a built-in format.
      - in: query
        name: base
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: The file is an edited copy of this release. Only its differences
          are applied.
      - in: query
        name: dry_run
        schema:
          type: boolean
          default: false
        description: Answer as usual, and store nothing.
      - in: query
        name: encoding
        schema:
          type: string
        description: Of the files that are not Unicode, such as Windows-1251. By default
          guessed.
      - in: query
        name: learn
        schema:
          type: boolean
          default: false
        description: Relax the guesses that the files break.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: By default that of `base`, or main.
      - in: query
        name: name
        schema:
          type: string
        description: The path of the file that is the body, such as creatures/castle.json.
      - in: query
        name: origin
        schema:
          type: string
          maxLength: 64
        description: Names the folder, whose imports then share one live draft.
      - in: query
        name: overwrite
        schema:
          type: boolean
          default: false
        description: Even take back what was changed since.
      - in: query
        name: prune
        schema:
          type: boolean
          default: false
        description: Remove what the file lacks; take its order.
      - in: query
        name: publish
        schema:
          type: boolean
          default: false
        description: Release at once, unreviewed. For admins.
      - in: query
        name: pushed
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: 'With `base`: the `id` in the answer to this folder''s last import.'
      - in: query
        name: title
        schema:
          type: string
          maxLength: 200
        description: Of the new draft.
      tags:
      - drafts
      requestBody:
        content:
          application/json:
            schema: {}
          multipart/form-data:
            schema:
              type: object
              properties:
                files:
                  type: array
                  items:
                    type: string
                    format: binary
                assets:
                  type: array
                  items:
                    type: string
                    format: binary
                schema:
                  type: string
                  format: binary
                unchanged:
                  type: string
                deleted:
                  type: array
                  items:
                    type: string
                exclude:
                  type: array
                  items:
                    type: string
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imported'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/effects/:
    get:
      operationId: get_effects
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: definition
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - effects
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/EffectRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/effects/{name}/:
    get:
      operationId: get_effects_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - effects
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EffectRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/export/:
    get:
      operationId: get_export
      description: The files of the latest release, with their hashes.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: channel
        schema:
          type: string
          minLength: 1
        description: The release that this channel serves now.
      - in: query
        name: draft
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: This draft as it is now. Needs the read scope.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: release
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: This release, and not the latest.
      tags:
      - export
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
            Contentdb-Release:
              schema:
                type: integer
              description: Absent for a draft.
            Contentdb-Channel:
              schema:
                type: string
              description: If a channel chose the release.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Manifest'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
            Contentdb-Release:
              schema:
                type: integer
              description: Absent for a draft.
            Contentdb-Channel:
              schema:
                type: string
              description: If a channel chose the release.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/export/{file}:
    get:
      operationId: get_export_file
      description: The game's file, exactly. `Contentdb-Release` names its release.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: channel
        schema:
          type: string
          minLength: 1
        description: The release that this channel serves now.
      - in: query
        name: draft
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: This draft as it is now. Needs the read scope.
      - in: path
        name: file
        schema:
          type: string
        description: Such as attacks.json or heroes/castle.json.
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: release
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: This release, and not the latest.
      tags:
      - export
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
            Contentdb-Release:
              schema:
                type: integer
              description: Absent for a draft.
            Contentdb-Channel:
              schema:
                type: string
              description: If a channel chose the release.
          content:
            application/json:
              schema: {}
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
            Contentdb-Release:
              schema:
                type: integer
              description: Absent for a draft.
            Contentdb-Channel:
              schema:
                type: string
              description: If a channel chose the release.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/export/assets/{number}/:
    get:
      operationId: get_export_assets_number
      description: The path of each asset, with the hashes of the pictures that it
        has had, for `pull`.
      parameters:
      - in: path
        name: number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - export
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties:
                  type: array
                  items:
                    type: string
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/export/bundle.zip:
    get:
      operationId: get_export_bundle_zip
      description: All the files and their manifest. The same release always gives
        the same bytes.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: channel
        schema:
          type: string
          minLength: 1
        description: The release that this channel serves now.
      - in: query
        name: draft
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: This draft as it is now. Needs the read scope.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: release
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: This release, and not the latest.
      tags:
      - export
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
            Contentdb-Release:
              schema:
                type: integer
              description: Absent for a draft.
            Contentdb-Channel:
              schema:
                type: string
              description: If a channel chose the release.
          content:
            application/zip:
              schema:
                type: string
                format: binary
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
            Contentdb-Release:
              schema:
                type: integer
              description: Absent for a draft.
            Contentdb-Channel:
              schema:
                type: string
              description: If a channel chose the release.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/export/comments/:
    get:
      operationId: get_export_comments
      description: A fingerprint of each comment that an import has kept as a note.
        `pull` asks for it.
      tags:
      - export
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  type: string
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/export/merged/:
    post:
      operationId: post_export_merged
      description: Merge edited copies of one release with another, for `pull`. Stores
        nothing.
      parameters:
      - in: query
        name: base
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: The files are edited copies of this release.
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: pushed
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: The `id` in the answer to this folder's last import.
      - in: query
        name: release
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: Merge with this release, and not with the latest.
      tags:
      - export
      requestBody:
        content:
          application/json:
            schema: {}
          multipart/form-data:
            schema:
              type: object
              properties:
                files:
                  type: array
                  items:
                    type: string
                    format: binary
                assets:
                  type: array
                  items:
                    type: string
                    format: binary
                schema:
                  type: string
                  format: binary
                unchanged:
                  type: string
                deleted:
                  type: array
                  items:
                    type: string
                exclude:
                  type: array
                  items:
                    type: string
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MergedFolder'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/fields/:
    get:
      operationId: get_fields
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: belongs_to
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - fields
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/CustomFieldRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/fields/{name}/:
    get:
      operationId: get_fields_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - fields
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomFieldRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/figures/:
    get:
      operationId: get_figures
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - figures
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/FigureRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/figures/{name}/:
    get:
      operationId: get_figures_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - figures
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FigureRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/file-types/:
    get:
      operationId: get_file_types
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: folder
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - file-types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/AdoptedFileRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/file-types/{name}/:
    get:
      operationId: get_file_types_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - file-types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AdoptedFileRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/files/:
    get:
      operationId: get_files
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - files
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/FileSettingRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/files/{name}/:
    get:
      operationId: get_files_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - files
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FileSettingRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/game_assets/:
    get:
      operationId: get_game_assets
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: folder
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: picture
        schema:
          type: string
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - game_assets
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/AssetRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/game_assets/{name}/:
    get:
      operationId: get_game_assets_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - game_assets
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AssetRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/kinds/:
    get:
      operationId: get_kinds
      description: Every kind of record, adopted ones too. Each slug has the routes
        that `weapons` has.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      tags:
      - kinds
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  properties:
                    slug:
                      type: string
                    file:
                      type:
                      - string
                      - 'null'
                    files:
                      type: array
                      items:
                        type: string
                    count:
                      type: integer
                  required:
                  - slug
                  - file
                  - files
                  - count
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/lines/:
    get:
      operationId: get_lines
      description: The lines, main first.
      parameters:
      - name: page
        required: false
        in: query
        description: A page number within the paginated result set.
        schema:
          type: integer
      - name: page_size
        required: false
        in: query
        description: Number of results to return per page.
        schema:
          type: integer
      tags:
      - lines
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PaginatedLineList'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
    post:
      operationId: post_lines
      description: Start a line from a release.
      tags:
      - lines
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLine'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Line'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/lines/{name}/:
    get:
      operationId: get_lines_name
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - lines
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Line'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/lines/{name}/close/:
    post:
      operationId: post_lines_name_close
      description: Its releases stay.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - lines
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Line'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/lines/{name}/reopen/:
    post:
      operationId: post_lines_name_reopen
      description: Open it again.
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - lines
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Line'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/loots/:
    get:
      operationId: get_loots
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - loots
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/LootRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/loots/{name}/:
    get:
      operationId: get_loots_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - loots
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LootRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/mechanics/:
    get:
      operationId: get_mechanics
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - mechanics
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/CustomMechanicRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/mechanics/{name}/:
    get:
      operationId: get_mechanics_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - mechanics
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CustomMechanicRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/mutations/:
    get:
      operationId: get_mutations
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: effect
        schema:
          type: string
      - in: query
        name: family
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - mutations
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/MutationRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/mutations/{name}/:
    get:
      operationId: get_mutations_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - mutations
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MutationRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/name_lists/:
    get:
      operationId: get_name_lists
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - name_lists
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/NameListRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/name_lists/{name}/:
    get:
      operationId: get_name_lists_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - name_lists
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NameListRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/projectiles/:
    get:
      operationId: get_projectiles
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: definition
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - projectiles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/ProjectileRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/projectiles/{name}/:
    get:
      operationId: get_projectiles_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - projectiles
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProjectileRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/record_types/:
    get:
      operationId: get_record_types
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - record_types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/TypeRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/record_types/{name}/:
    get:
      operationId: get_record_types_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - record_types
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TypeRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/releases/:
    get:
      operationId: get_releases
      description: The releases of a line and those before it, the latest first.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      tags:
      - releases
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/Release'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/releases/{number}/:
    get:
      operationId: get_releases_number
      parameters:
      - in: path
        name: number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - releases
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Release'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/releases/{number}/carry/:
    post:
      operationId: post_releases_number_carry
      description: Open a draft on another line with this release's changes, unless
        one is in progress.
      parameters:
      - in: path
        name: number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - releases
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Destination'
        required: true
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/releases/{number}/changes/:
    get:
      operationId: get_releases_number_changes
      description: What differs between an earlier release and this one.
      parameters:
      - in: path
        name: number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      - in: query
        name: since
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The release to compare with. By default its parent; 0 is the
          empty game.
      tags:
      - releases
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  changes:
                    type: array
                    items:
                      $ref: '#/components/schemas/Change'
                required:
                - changes
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/releases/{number}/dismissal/:
    put:
      operationId: put_releases_number_dismissal
      description: Say that main does not need this release of another line.
      parameters:
      - in: path
        name: number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - releases
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Line'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
    delete:
      operationId: delete_releases_number_dismissal
      description: Count this release among those that main lacks again.
      parameters:
      - in: path
        name: number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - releases
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Line'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/releases/{number}/restore/:
    post:
      operationId: post_releases_number_restore
      description: Open a draft that returns the content to this release.
      parameters:
      - in: query
        name: line
        schema:
          type: string
        description: On this line, and not the release's own.
      - in: path
        name: number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - releases
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/releases/{number}/revert/:
    post:
      operationId: post_releases_number_revert
      description: Open a draft that undoes this release's changes, and keeps later
        ones.
      parameters:
      - in: query
        name: line
        schema:
          type: string
        description: On this line, and not the release's own.
      - in: path
        name: number
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: true
      tags:
      - releases
      security:
      - token: []
      - cookieAuth: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Draft'
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
        '409':
          $ref: '#/components/responses/409'
        '412':
          $ref: '#/components/responses/412'
        '413':
          $ref: '#/components/responses/413'
        '415':
          $ref: '#/components/responses/415'
        '422':
          $ref: '#/components/responses/422'
        '428':
          $ref: '#/components/responses/428'
  /api/v1/rules/:
    get:
      operationId: get_rules
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: kind
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - rules
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/RuleRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/rules/{name}/:
    get:
      operationId: get_rules_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - rules
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/schemas/{file}:
    get:
      operationId: get_schemas_file
      description: The JSON Schema of a game file, with the team's custom fields.
      parameters:
      - in: query
        name: channel
        schema:
          type: string
          minLength: 1
        description: The release that this channel serves now.
      - in: query
        name: draft
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: This draft as it is now. Needs the read scope.
      - in: path
        name: file
        schema:
          type: string
        description: Such as attacks.json or heroes/castle.json.
        required: true
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: release
        schema:
          type: integer
          maximum: 2147483647
          minimum: 1
        description: This release, and not the latest.
      tags:
      - schemas
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                additionalProperties: {}
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/sections/:
    get:
      operationId: get_sections
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - sections
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/SectionRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/sections/{name}/:
    get:
      operationId: get_sections_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - sections
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SectionRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/skills/:
    get:
      operationId: get_skills
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: mechanic
        schema:
          type: string
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      - in: query
        name: use
        schema:
          type: string
      tags:
      - skills
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/SkillRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/skills/{name}/:
    get:
      operationId: get_skills_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - skills
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SkillRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/weapons/:
    get:
      operationId: get_weapons
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: query
        name: attack
        schema:
          type: string
      - in: query
        name: coin
        schema:
          type: string
      - in: query
        name: effect
        schema:
          type: string
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: query
        name: page
        schema:
          type: integer
        description: From 1.
      - in: query
        name: page_size
        schema:
          type: integer
        description: 100 by default, and at most 1000.
      - in: query
        name: search
        schema:
          type: string
        description: Words that must all occur in the record's texts.
      tags:
      - weapons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          content:
            application/json:
              schema:
                type: object
                properties:
                  count:
                    type: integer
                  next:
                    anyOf:
                    - type: string
                    - type: 'null'
                  previous:
                    anyOf:
                    - type: string
                    - type: 'null'
                  results:
                    type: array
                    items:
                      $ref: '#/components/schemas/WeaponRecord'
                required:
                - count
                - next
                - previous
                - results
          description: ''
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
  /api/v1/weapons/{name}/:
    get:
      operationId: get_weapons_name
      description: A registered kind has routes of its own. Adopted ones share a set,
        which names the slug.
      parameters:
      - in: header
        name: If-None-Match
        schema:
          type: string
        description: An ETag you have.
      - in: query
        name: line
        schema:
          type: string
          minLength: 1
        description: This line, and not main.
      - in: path
        name: name
        schema:
          type: string
          pattern: ^[\s\S]+$
        required: true
      tags:
      - weapons
      security:
      - token: []
      - cookieAuth: []
      responses:
        '200':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WeaponRecord'
          description: ''
        '304':
          headers:
            ETag:
              schema:
                type: string
              description: Names this version.
          description: If-None-Match names the current ETag.
        '400':
          $ref: '#/components/responses/400'
        '401':
          $ref: '#/components/responses/401'
        '403':
          $ref: '#/components/responses/403'
        '404':
          $ref: '#/components/responses/404'
components:
  schemas:
    Acceptance:
      type: object
      properties:
        accept_crashes:
          type: boolean
          description: Accepts the crash warnings that this adds to the channel.
    Approval:
      type: object
      properties:
        text:
          type: string
          description: A word with the verdict.
        digest:
          type: string
          description: The draft's digest when you read its changes.
        accept_crashes:
          type: boolean
          default: false
          description: Accept the crash warnings that the draft adds.
      required:
      - digest
    ChangedChannel:
      type: object
      properties:
        name:
          type: string
        release:
          type:
          - integer
          - 'null'
          description: The one that it serves now.
        scheduled:
          type: array
          items:
            $ref: '#/components/schemas/Promotion'
        past:
          type: array
          items:
            $ref: '#/components/schemas/Promotion'
          description: What has taken effect, the oldest first.
        warnings:
          type: array
          items:
            type: string
          readOnly: true
          description: Sentences about hotfixes that are lost, and promotions that
            were cancelled.
      required:
      - name
      - past
      - release
      - scheduled
      - warnings
    Channel:
      type: object
      properties:
        name:
          type: string
        release:
          type:
          - integer
          - 'null'
          description: The one that it serves now.
        scheduled:
          type: array
          items:
            $ref: '#/components/schemas/Promotion'
        past:
          type: array
          items:
            $ref: '#/components/schemas/Promotion'
          description: What has taken effect, the oldest first.
      required:
      - name
      - past
      - release
      - scheduled
    Choices:
      type: object
      properties:
        choices:
          type: object
          additionalProperties:
            enum:
            - theirs
            - mine
            type: string
            description: |-
              * `theirs` - theirs
              * `mine` - mine
            x-spec-enum-id: bad28dcf24696ea7
          description: By conflict id.
    Comment:
      type: object
      properties:
        id:
          type: integer
          readOnly: true
        author:
          type: string
        at:
          type: string
          format: date-time
          readOnly: true
        text:
          type: string
        parent:
          type:
          - integer
          - 'null'
        subject:
          type: string
          description: The change in words, as it was then.
        resolved_by:
          type:
          - string
          - 'null'
      required:
      - at
      - author
      - id
      - resolved_by
      - text
    Destination:
      type: object
      properties:
        line:
          type: string
          description: The line that gets the draft.
      required:
      - line
    Draft:
      type: object
      properties:
        id:
          type: integer
        title:
          type: string
          maxLength: 200
        description:
          type: string
          description: Becomes the notes of the release.
        state:
          enum:
          - open
          - in_review
          - published
          - closed
          type: string
          description: |-
            * `open` - Open
            * `in_review` - In review
            * `published` - Published
            * `closed` - Closed
          x-spec-enum-id: ed00fb5f7115006e
        created_by:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        line:
          type: string
        base:
          type: integer
          description: The release that it builds on.
        url:
          type: string
          readOnly: true
          description: Its review page.
        digest:
          type: string
          readOnly: true
          description: Names its changes and the warnings that they add. An approval
            gives it.
        authors:
          type: array
          items:
            type: string
          readOnly: true
        approvers:
          type: array
          items:
            type: string
          readOnly: true
          description: Those whose approval is not stale.
        obstacle:
          type: string
          readOnly: true
          description: Why review does not allow publishing yet.
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
          readOnly: true
      required:
      - approvers
      - authors
      - base
      - conflicts
      - created_at
      - created_by
      - digest
      - id
      - line
      - obstacle
      - title
      - url
    DraftSummary:
      type: object
      properties:
        id:
          type: integer
        title:
          type: string
          maxLength: 200
        description:
          type: string
          description: Becomes the notes of the release.
        state:
          enum:
          - open
          - in_review
          - published
          - closed
          type: string
          description: |-
            * `open` - Open
            * `in_review` - In review
            * `published` - Published
            * `closed` - Closed
          x-spec-enum-id: ed00fb5f7115006e
        created_by:
          type: string
        created_at:
          type: string
          format: date-time
          readOnly: true
        line:
          type: string
        base:
          type: integer
          description: The release that it builds on.
        url:
          type: string
          readOnly: true
          description: Its review page.
      required:
      - base
      - created_at
      - created_by
      - id
      - line
      - title
      - url
    Line:
      type: object
      properties:
        name:
          type: string
        release:
          type: integer
          description: Its latest; 0 if nothing is released.
        open:
          type: boolean
        missing_from_main:
          type: array
          items:
            type: integer
          readOnly: true
          description: Its releases that main lacks so far.
      required:
      - missing_from_main
      - name
      - open
      - release
    NewComment:
      type: object
      properties:
        text:
          type: string
        parent:
          type:
          - integer
          - 'null'
          maximum: 2147483647
          minimum: 1
          description: The comment that this replies to.
        kind:
          type: string
          description: With `record`, the change that this is about.
        record:
          type: string
          description: The changed record's name.
        path:
          type: string
          description: One of that change's fields, by its `path`.
      required:
      - text
    NewDraft:
      type: object
      properties:
        line:
          type: string
          description: By default main.
        title:
          type: string
          maxLength: 200
        description:
          type: string
          description: Becomes the notes of the release.
    NewLine:
      type: object
      properties:
        name:
          type: string
          description: Letters, digits, dots, dashes and underscores, such as 1.0.
        from:
          type: integer
          maximum: 2147483647
          minimum: 1
          description: A release.
      required:
      - from
      - name
    NewPromotion:
      type: object
      properties:
        accept_crashes:
          type: boolean
          description: Accepts the crash warnings that this adds to the channel.
        release:
          type: integer
          maximum: 2147483647
          minimum: 1
        at:
          type:
          - string
          - 'null'
          format: date-time
          description: Without an offset, in the team's time zone.
      required:
      - release
    PaginatedDraftSummaryList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/DraftSummary'
    PaginatedLineList:
      type: object
      required:
      - count
      - results
      properties:
        count:
          type: integer
          example: 123
        next:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=4
        previous:
          type: string
          nullable: true
          format: uri
          example: http://api.example.org/accounts/?page=2
        results:
          type: array
          items:
            $ref: '#/components/schemas/Line'
    Promotion:
      type: object
      properties:
        id:
          type: integer
        release:
          type: integer
        at:
          type: string
          format: date-time
        is_rollback:
          type: boolean
        made_by:
          type: string
        made_at:
          type: string
          format: date-time
        accepted_crashes:
          type: array
          items:
            type: object
            additionalProperties: {}
          description: The crash warnings that it added, and its maker accepted.
      required:
      - accepted_crashes
      - at
      - id
      - made_at
      - made_by
      - release
    Publication:
      type: object
      properties:
        reason:
          type: string
          description: An admin's reason to skip the review. It marks the release
            for good.
        digest:
          type: string
          description: Publish only if the draft's digest is still this.
        accept_crashes:
          type: boolean
          default: false
          description: Accept the crash warnings that the draft adds.
    Release:
      type: object
      properties:
        number:
          type: integer
        line:
          type: string
        parent:
          type:
          - integer
          - 'null'
        title:
          type: string
          maxLength: 200
        notes:
          type: string
        draft:
          type: integer
        published_by:
          type: string
        published_at:
          type: string
          format: date-time
          readOnly: true
        authors:
          type: array
          items:
            type: string
        approvers:
          type: array
          items:
            type: string
        unreviewed_reason:
          type: string
          description: Why an admin skipped the review.
        added_crashes:
          type: array
          items:
            $ref: '#/components/schemas/Problem'
          readOnly: true
          description: The crash warnings that its draft added.
        crashes_accepted_by:
          type: array
          items:
            type: string
        inherited_crashes:
          type: integer
          description: How many others it has, from earlier releases.
        format_version:
          type: integer
        files:
          type: array
          items:
            $ref: '#/components/schemas/ReleaseFile'
      required:
      - added_crashes
      - approvers
      - authors
      - crashes_accepted_by
      - draft
      - files
      - format_version
      - inherited_crashes
      - line
      - number
      - parent
      - published_at
      - published_by
      - title
    ReleaseFile:
      type: object
      properties:
        name:
          type: string
          maxLength: 200
        size:
          type: integer
        sha256:
          type: string
      required:
      - name
      - sha256
      - size
    Resolution:
      type: object
      properties:
        resolved:
          type: boolean
          default: true
    Word:
      type: object
      properties:
        text:
          type: string
          description: A word with the verdict.
    Problem:
      type: object
      properties:
        severity:
          enum:
          - error
          - warning
        code:
          type: string
        message:
          type: string
        file:
          anyOf:
          - type: string
          - type: 'null'
        line:
          anyOf:
          - type: integer
          - type: 'null'
        column:
          anyOf:
          - type: integer
          - type: 'null'
        pointer:
          type: string
        record:
          anyOf:
          - type: string
          - type: 'null'
        crash:
          description: The game can crash on it.
          type: boolean
        inherited:
          description: Released like this, so it blocks nothing.
          type: boolean
        guess:
          description: An import's `learn` ends it.
          type: boolean
      required:
      - severity
      - code
      - message
      - file
      - line
      - column
      - pointer
      - record
    Change:
      type: object
      properties:
        kind:
          type: string
        record:
          type: string
        action:
          enum:
          - added
          - changed
          - removed
        fields:
          type: array
          items:
            type: object
            properties:
              path:
                type: string
              label:
                type: string
              old: {}
              new: {}
            required:
            - path
            - label
            - old
            - new
        followed:
          type: array
          items:
            type: object
            properties:
              kind:
                type: string
              record:
                type: string
            required:
            - kind
            - record
          description: 'Of a renamed record: the records whose text changes with it.'
      required:
      - kind
      - record
      - action
      - fields
    Conflict:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
        record:
          type: string
        label:
          type: string
        reason:
          type: string
        base:
          type: string
        theirs:
          type: string
        mine:
          type: string
        noun:
          type: string
        title:
          type: string
      required:
      - id
      - kind
      - record
      - label
      - reason
      - base
      - theirs
      - mine
      - noun
      - title
    Error:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        problems:
          type: array
          items:
            $ref: '#/components/schemas/Problem'
        conflicts:
          type: array
          items:
            $ref: '#/components/schemas/Conflict'
        learn:
          type: array
          items:
            type: string
          description: What an import with `learn` would fit.
      required:
      - type
      - title
      - status
      - detail
    Manifest:
      type: object
      properties:
        release:
          anyOf:
          - type: integer
          - type: 'null'
        files:
          type: array
          items:
            $ref: '#/components/schemas/ReleaseFile'
        line:
          type: string
          description: Unless it is main.
        declarations:
          type: object
          description: The custom fields and mechanics, by kind, if there are any.
      required:
      - release
      - files
    MergedFolder:
      type: object
      properties:
        files:
          type: object
          additionalProperties:
            type: string
            contentEncoding: base64
        deleted:
          type: array
          items:
            type: string
        is_pending:
          type: boolean
      required:
      - files
      - deleted
      - is_pending
    Imported:
      type: object
      properties:
        draft:
          anyOf:
          - $ref: '#/components/schemas/Draft'
          - type: 'null'
        changes:
          type: array
          items:
            $ref: '#/components/schemas/Change'
        problems:
          type: array
          items:
            $ref: '#/components/schemas/Problem'
        summary:
          type: array
          items:
            type: string
        exclude:
          type: array
          items:
            type: string
        notes:
          type: array
          items:
            type: string
        kept:
          type: array
          items:
            type: string
        undone:
          type: array
          items:
            type: string
        id:
          type:
          - integer
          - 'null'
        release:
          type:
          - integer
          - 'null'
        released:
          type: integer
          description: How many changes that release has.
      required:
      - draft
      - changes
      - problems
      - summary
      - exclude
      - notes
      - kept
      - undone
      - id
      - release
      - released
    FileSettingRecord:
      type: object
      properties:
        name:
          type: string
          enum:
          - attacks.json
          - skills.json
          - config.json
          - mutations.json
          description: Which file.
        spelling:
          type: string
          enum:
          - game
          - document
          description: How to write the key that the game and its format document
            spell differently.
        undecided:
          type: boolean
          description: The spelling is only what an imported file had. Untick this
            to choose it.
          default: false
        sections:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: For a file that has sections, their order.
      required:
      - name
    CustomFieldRecord:
      type: object
      properties:
        owner:
          type: string
          enum:
          - weapon
          - attack
          - action
          - skill
          - GiveEffect
          - Hit
          - SimpleShoot
          - MultiShoot
          - MoveToTarget
          - mutation
          - mutation effect
          description: What gets the field.
        key:
          type: string
          minLength: 1
          maxLength: 200
          description: Exactly as the game reads it.
        type:
          type: string
          enum:
          - integer
          - number
          - boolean
          - text
          - choice
          - reference
          - id
          description: What values it takes.
          default: integer
        refers_to:
          anyOf:
          - type: string
          - type: array
            items: {}
          description: The kind of record that it names.
        spelling:
          anyOf:
          - type: string
          - type: array
            items: {}
          - type: object
          description: Such as mod:{}, with {} for the name, one on each line. Write
            mod:{} = icons/{}.png if the record is called something else.
        within:
          anyOf:
          - type: string
          description: Such as [{}], if the names stand in a sentence.
        none:
          anyOf:
          - type: string
          - type: array
            items: {}
          - type: integer
          description: Such as 0, or "" for empty text. One a line.
        outside:
          anyOf:
          - type: string
          description: A list of further names, such as the base game’s. Choose or
            start one.
          default: ''
        list:
          type: boolean
          description: It takes any number of such values, in order.
          default: false
        min:
          type: number
          description: The lowest value allowed.
        max:
          type: number
          description: The highest value allowed.
        choices:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: The values allowed, one on each line.
        default:
          description: New rows start with it, and if the field is required, so do
            rows that lack it. For a list, write one item on each line.
        required:
          type: boolean
          description: Every row must have a value.
          default: false
        help:
          type: string
          description: Shown beside the input, and in JSON editors.
          default: ''
      required:
      - owner
      - key
      - type
    NameListRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: name
        complete:
          type: boolean
          description: Any other name is a mistake, which learning does not add.
          default: false
        names:
          type: array
          items:
            type: string
          maxItems: 100000
          description: One on each line, as the game’s files write them. You can paste
            many at once.
      required:
      - name
    AssetRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: Within the game's folder.
        picture:
          type: string
          description: The hash of its small picture, if any.
      required:
      - name
    WeaponRecord:
      type: object
      properties:
        weaponId:
          type: string
          minLength: 1
          maxLength: 200
          description: The weapon's unique name.
        basicAttack:
          type: object
          properties:
            name:
              type: string
              minLength: 1
              maxLength: 200
              description: Unique within the weapon.
            cost:
              type: array
              items:
                type: string
                enum:
                - RED
                - BLUE
                - YELLOW
              maxItems: 200
              description: The coins to pay. None is free.
            actions:
              type: array
              items:
                type: object
                properties:
                  damage:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                    description: Tokens for each target.
                    default: 1
                  targets:
                    type: string
                    enum:
                    - FIND
                    - INHERIT_LAST
                    - INHERIT_ALL
                    - SELF
                    description: Who can be affected.
                    default: FIND
                  targetAmount:
                    type: string
                    enum:
                    - ONE
                    - BLOCK
                    - ROOM
                    - ALL
                    description: How many of them at once.
                    default: ONE
                  skippable:
                    type: boolean
                    description: The player may stop before it.
                  targetPosition:
                    type: string
                    enum:
                    - VISIBLE
                    - FIXED
                    - STRAIGHT
                    description: Seen from the start.
                    default: VISIBLE
                  targetDistance:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The fewest steps. Empty is 0.
                      max:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The most steps. Empty is the whole board.
                    description: Steps from the start.
                  startingPoint:
                    type: string
                    enum:
                    - ACTIVE_PLAYER
                    - VISIBLE
                    - PREVIOUS_TARGET
                    - INHERIT
                    - INHERIT_IF_PRESENT
                    description: Where distances begin.
                    default: ACTIVE_PLAYER
                  mark:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                    description: Marks for each target.
                  move:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The fewest steps. Empty is 0.
                        default: 1
                      max:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The most steps. Empty is the whole board.
                        default: 1
                    description: Steps for each target.
                  targetDirection:
                    type: string
                    enum:
                    - FIXED
                    - INHERIT
                    description: Which way the line runs.
                  goesThroughWalls:
                    type: boolean
                    description: Walls do not end the line.
                    default: false
                  targetFinalPosition:
                    type: string
                    enum:
                    - FIXED
                    - STRAIGHT
                    description: Where a moved target may end up.
                  targetFinalDistance:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The fewest steps. Empty is 0.
                      max:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The most steps. Empty is the whole board.
                    description: Steps from the start to where the move ends.
                  targetFinalDestination:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The fewest steps. Empty is 0.
                      max:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The most steps. Empty is the whole board.
                    description: Steps from the start to where the move ends.
                  veto:
                    type: string
                    enum:
                    - LAST_HIT
                    - ALL_PREVIOUS
                    - ALL_PREVIOUS_BLOCKS
                    - HIT_BY_ADVANCED
                    description: Who is ruled out.
                  andTargets:
                    type: string
                    enum:
                    - INCLUDE_LAST
                    description: Who is added to the targets.
                  andNotStartingPoint:
                    type: string
                    enum:
                    - ACTIVE_PLAYER
                    description: A block that cannot be the start.
                  visibility:
                    type: boolean
                    description: Off picks those out of sight.
                    default: true
                required:
                - targets
                - targetAmount
                - skippable
              minItems: 1
              maxItems: 50
              description: What happens, in order.
            basicMustBeFirst:
              type: boolean
              description: A player must use the basic attack before this one.
              default: false
          required:
          - name
          - actions
          description: The attack that every weapon has.
        alternativeAttack:
          type: object
          properties:
            name:
              type: string
              minLength: 1
              maxLength: 200
              description: Unique within the weapon.
            cost:
              type: array
              items:
                type: string
                enum:
                - RED
                - BLUE
                - YELLOW
              maxItems: 200
              description: The coins to pay. None is free.
            actions:
              type: array
              items:
                type: object
                properties:
                  damage:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                    description: Tokens for each target.
                    default: 1
                  targets:
                    type: string
                    enum:
                    - FIND
                    - INHERIT_LAST
                    - INHERIT_ALL
                    - SELF
                    description: Who can be affected.
                    default: FIND
                  targetAmount:
                    type: string
                    enum:
                    - ONE
                    - BLOCK
                    - ROOM
                    - ALL
                    description: How many of them at once.
                    default: ONE
                  skippable:
                    type: boolean
                    description: The player may stop before it.
                  targetPosition:
                    type: string
                    enum:
                    - VISIBLE
                    - FIXED
                    - STRAIGHT
                    description: Seen from the start.
                    default: VISIBLE
                  targetDistance:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The fewest steps. Empty is 0.
                      max:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The most steps. Empty is the whole board.
                    description: Steps from the start.
                  startingPoint:
                    type: string
                    enum:
                    - ACTIVE_PLAYER
                    - VISIBLE
                    - PREVIOUS_TARGET
                    - INHERIT
                    - INHERIT_IF_PRESENT
                    description: Where distances begin.
                    default: ACTIVE_PLAYER
                  mark:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                    description: Marks for each target.
                  move:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The fewest steps. Empty is 0.
                        default: 1
                      max:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The most steps. Empty is the whole board.
                        default: 1
                    description: Steps for each target.
                  targetDirection:
                    type: string
                    enum:
                    - FIXED
                    - INHERIT
                    description: Which way the line runs.
                  goesThroughWalls:
                    type: boolean
                    description: Walls do not end the line.
                    default: false
                  targetFinalPosition:
                    type: string
                    enum:
                    - FIXED
                    - STRAIGHT
                    description: Where a moved target may end up.
                  targetFinalDistance:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The fewest steps. Empty is 0.
                      max:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The most steps. Empty is the whole board.
                    description: Steps from the start to where the move ends.
                  targetFinalDestination:
                    type: object
                    properties:
                      min:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The fewest steps. Empty is 0.
                      max:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: The most steps. Empty is the whole board.
                    description: Steps from the start to where the move ends.
                  veto:
                    type: string
                    enum:
                    - LAST_HIT
                    - ALL_PREVIOUS
                    - ALL_PREVIOUS_BLOCKS
                    - HIT_BY_ADVANCED
                    description: Who is ruled out.
                  andTargets:
                    type: string
                    enum:
                    - INCLUDE_LAST
                    description: Who is added to the targets.
                  andNotStartingPoint:
                    type: string
                    enum:
                    - ACTIVE_PLAYER
                    description: A block that cannot be the start.
                  visibility:
                    type: boolean
                    description: Off picks those out of sight.
                    default: true
                required:
                - targets
                - targetAmount
                - skippable
              minItems: 1
              maxItems: 50
              description: What happens, in order.
            basicMustBeFirst:
              type: boolean
              description: A player must use the basic attack before this one.
              default: false
          required:
          - name
          - actions
          description: Used instead of the basic attack. Not together with advanced
            attacks.
        advancedAttacks:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                minLength: 1
                maxLength: 200
                description: Unique within the weapon.
              cost:
                type: array
                items:
                  type: string
                  enum:
                  - RED
                  - BLUE
                  - YELLOW
                maxItems: 200
                description: The coins to pay. None is free.
              actions:
                type: array
                items:
                  type: object
                  properties:
                    damage:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: Tokens for each target.
                      default: 1
                    targets:
                      type: string
                      enum:
                      - FIND
                      - INHERIT_LAST
                      - INHERIT_ALL
                      - SELF
                      description: Who can be affected.
                      default: FIND
                    targetAmount:
                      type: string
                      enum:
                      - ONE
                      - BLOCK
                      - ROOM
                      - ALL
                      description: How many of them at once.
                      default: ONE
                    skippable:
                      type: boolean
                      description: The player may stop before it.
                    targetPosition:
                      type: string
                      enum:
                      - VISIBLE
                      - FIXED
                      - STRAIGHT
                      description: Seen from the start.
                      default: VISIBLE
                    targetDistance:
                      type: object
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: The fewest steps. Empty is 0.
                        max:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: The most steps. Empty is the whole board.
                      description: Steps from the start.
                    startingPoint:
                      type: string
                      enum:
                      - ACTIVE_PLAYER
                      - VISIBLE
                      - PREVIOUS_TARGET
                      - INHERIT
                      - INHERIT_IF_PRESENT
                      description: Where distances begin.
                      default: ACTIVE_PLAYER
                    mark:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: Marks for each target.
                    move:
                      type: object
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: The fewest steps. Empty is 0.
                          default: 1
                        max:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: The most steps. Empty is the whole board.
                          default: 1
                      description: Steps for each target.
                    targetDirection:
                      type: string
                      enum:
                      - FIXED
                      - INHERIT
                      description: Which way the line runs.
                    goesThroughWalls:
                      type: boolean
                      description: Walls do not end the line.
                      default: false
                    targetFinalPosition:
                      type: string
                      enum:
                      - FIXED
                      - STRAIGHT
                      description: Where a moved target may end up.
                    targetFinalDistance:
                      type: object
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: The fewest steps. Empty is 0.
                        max:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: The most steps. Empty is the whole board.
                      description: Steps from the start to where the move ends.
                    targetFinalDestination:
                      type: object
                      properties:
                        min:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: The fewest steps. Empty is 0.
                        max:
                          type: integer
                          minimum: 0
                          maximum: 2147483647
                          description: The most steps. Empty is the whole board.
                      description: Steps from the start to where the move ends.
                    veto:
                      type: string
                      enum:
                      - LAST_HIT
                      - ALL_PREVIOUS
                      - ALL_PREVIOUS_BLOCKS
                      - HIT_BY_ADVANCED
                      description: Who is ruled out.
                    andTargets:
                      type: string
                      enum:
                      - INCLUDE_LAST
                      description: Who is added to the targets.
                    andNotStartingPoint:
                      type: string
                      enum:
                      - ACTIVE_PLAYER
                      description: A block that cannot be the start.
                    visibility:
                      type: boolean
                      description: Off picks those out of sight.
                      default: true
                  required:
                  - targets
                  - targetAmount
                  - skippable
                minItems: 1
                maxItems: 50
                description: What happens, in order.
              basicMustBeFirst:
                type: boolean
                description: A player must use the basic attack before this one.
                default: false
            required:
            - name
            - actions
          maxItems: 19
          description: Used in addition to the basic attack.
        mustExecuteInOrder:
          type: boolean
          description: The basic attack comes first, then the advanced ones as they
            are listed.
          default: false
      required:
      - weaponId
      - basicAttack
    SkillRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: Unique. Characters refer to the skill by it.
        cooldown_ms:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: How long until it can be used again.
        is_passive:
          type: boolean
          description: Happens once, when the player spawns. It can only give effects.
          default: false
        mechanics:
          type: array
          items:
            type: object
            properties:
              GiveEffect:
                type: object
                properties:
                  effects_to_give:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 200
                    minItems: 1
                    maxItems: 200
                    description: Given to the player who uses the skill.
                  effects:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 200
                    minItems: 1
                    maxItems: 200
                    description: Given to the player who uses the skill.
                description: Gives the player effects.
              Hit:
                type: object
                properties:
                  damage:
                    type: integer
                    minimum: 0
                    maximum: 2147483647
                    description: Dealt to each target in the cone.
                  range:
                    type: integer
                    minimum: 0
                    maximum: 2147483647
                    description: How far the cone reaches.
                  cone_angle:
                    type: integer
                    minimum: 0
                    maximum: 360
                    description: In degrees, half to each side of the aim.
                  on_hit_effects:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 200
                    maxItems: 200
                    description: Given to each target.
                required:
                - damage
                - range
                - cone_angle
                description: Hits everything in a cone.
              SimpleShoot:
                type: object
                properties:
                  projectile:
                    type: string
                    minLength: 1
                    maxLength: 200
                    description: What is fired.
                required:
                - projectile
                description: Fires one projectile.
              MultiShoot:
                type: object
                properties:
                  projectile:
                    type: string
                    minLength: 1
                    maxLength: 200
                    description: What is fired.
                  count:
                    type: integer
                    minimum: 1
                    maximum: 2147483647
                    description: How many are fired at once.
                  cone_angle:
                    type: integer
                    minimum: 0
                    maximum: 360
                    description: In degrees, half to each side of the aim.
                required:
                - projectile
                - count
                - cone_angle
                description: Fires a fan of projectiles.
              MoveToTarget:
                type: object
                properties:
                  duration_ms:
                    type: integer
                    minimum: 0
                    maximum: 2147483647
                    description: How long the move takes. 0 is instant.
                  max_range:
                    type: integer
                    minimum: 0
                    maximum: 2147483647
                    description: A move to a farther point stops here.
                  on_arrival_skills:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 200
                    maxItems: 200
                    description: The character's slot keys, such as 3, not the names
                      of skills.
                  effects_to_remove_on_arrival:
                    type: array
                    items:
                      type: string
                      minLength: 1
                      maxLength: 200
                    maxItems: 200
                    description: Taken off the player when the move ends.
                required:
                - duration_ms
                - max_range
                description: Moves the player to the point aimed at.
            minProperties: 1
            maxProperties: 1
            additionalProperties: false
          maxItems: 200
          description: What the skill does, in order.
        execution_duration_ms:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: How long the player can neither move nor attack.
          default: 0
      required:
      - name
      - cooldown_ms
    EffectRecord:
      type: object
      properties:
        name:
          type: string
        is_reversable:
          type: boolean
          description: Its changes are taken back when it ends.
        effect_time_type:
          oneOf:
          - enum:
            - Instant
            - Permanent
          - type: object
            properties:
              Duration:
                type: object
                properties:
                  duration_ms:
                    type: integer
                    minimum: 0
                    maximum: 9223372036854775807
                    description: How long it lasts.
                    default: 1000
                required:
                - duration_ms
            maxProperties: 1
            required:
            - Duration
          - type: object
            properties:
              Periodic:
                type: object
                properties:
                  instant_application:
                    type: boolean
                    description: Or after the first interval.
                  interval_ms:
                    type: integer
                    minimum: 0
                    maximum: 9223372036854775807
                    description: From one time to the next.
                    default: 1000
                  trigger_count:
                    type: integer
                    minimum: 0
                    maximum: 9223372036854775807
                    description: Each change of health is damage, whatever its sign.
                    default: 5
                required:
                - instant_application
                - interval_ms
                - trigger_count
            maxProperties: 1
            required:
            - Periodic
          description: Once, for a time, or again and again. The game panics on Permanent.
          default: Instant
        player_attributes:
          type: array
          items:
            type: object
            properties:
              attribute:
                type: string
                examples:
                - speed
                - size
                - health
                description: What changes.
                default: health
              modifier:
                enum:
                - Additive
                - Multiplicative
                - Override
                description: Add, multiply or replace.
                default: Additive
              value:
                type: string
                x-number-as-text: true
                description: Only Multiplicative takes a fraction.
            required:
            - attribute
            - modifier
            - value
          description: What it does to the player who has it.
        projectile_attributes:
          type: array
          items:
            type: object
            properties:
              attribute:
                type: string
                examples: []
                description: What changes.
                default: speed
              modifier:
                enum:
                - Additive
                - Multiplicative
                - Override
                description: Add, multiply or replace.
                default: Additive
              value:
                type: string
                description: Only Multiplicative takes a fraction.
            required:
            - attribute
            - modifier
            - value
          description: The game loads these, but never uses them.
        skills_keys_to_execute:
          type: array
          items:
            type: string
          description: The character's slot keys, such as 3. Only a Periodic effect
            uses them.
      required:
      - name
    ProjectileRecord:
      type: object
      properties:
        name:
          type: string
        base_damage:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: Dealt to each player that it hits.
          default: 10
        base_speed:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: How far it flies in a tick.
          default: 50
        base_size:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: The game loads this, but never uses it.
          default: 20
        remove_on_collision:
          type: boolean
          description: Or flies on through.
          default: true
        on_hit_effects:
          type: array
          items:
            type: string
            x-reference:
              kind: effects
          description: Given to each player that it hits.
        duration_ms:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: It vanishes after this long.
          default: 2000
        max_distance:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: It vanishes after this far.
          default: 1000
      required:
      - name
    CharacterRecord:
      type: object
      properties:
        name:
          type: string
        active:
          type: boolean
          description: Whether players can choose it.
          default: true
        base_speed:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: Before any effect.
          default: 20
        base_size:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: Before any effect.
          default: 100
        base_health:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: At the start of a match.
          default: 100
        max_inventory_size:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: How many loots it can carry.
          default: 1
        skills:
          type: object
          additionalProperties:
            type: string
            x-reference:
              kind: skills
          description: Each has a key, such as 1, and a skill.
      required:
      - name
    LootRecord:
      type: object
      properties:
        name:
          type: string
        size:
          type: integer
          minimum: 0
          maximum: 9223372036854775807
          description: A player who touches it picks it up.
          default: 50
        pickup_mechanic:
          enum:
          - CollisionUse
          - CollisionToInventory
          description: Used at once, or kept in the inventory.
          default: CollisionUse
        effects:
          type: array
          items:
            type: string
            x-reference:
              kind: effects
          description: Given to the player who uses it. At least one.
      required:
      - name
    SectionRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: The section's key in config.json.
        value:
          description: Written to config.json as it is.
      required:
      - name
    ConfigSchemaRecord:
      type: object
      properties:
        name:
          type: string
          enum:
          - effects
          - projectiles
          - characters
          - loots
          - game
          description: Of config.json.
        schema:
          description: Of one record, or of the game's settings. {} allows anything.
      required:
      - name
      - schema
    CustomMechanicRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: Exactly as the game reads it, such as Dash.
        help:
          type: string
          description: What the mechanic does.
          default: ''
        fields:
          type: array
          items:
            type: object
            properties:
              key:
                type: string
                minLength: 1
                maxLength: 200
                description: Exactly as the game reads it.
              type:
                type: string
                enum:
                - integer
                - number
                - boolean
                - text
                - choice
                - reference
                - id
                description: What values it takes.
                default: integer
              refers_to:
                anyOf:
                - type: string
                - type: array
                  items: {}
                description: The kind of record that it names.
              spelling:
                anyOf:
                - type: string
                - type: array
                  items: {}
                - type: object
                description: Such as mod:{}, with {} for the name, one on each line.
                  Write mod:{} = icons/{}.png if the record is called something else.
              within:
                anyOf:
                - type: string
                description: Such as [{}], if the names stand in a sentence.
              none:
                anyOf:
                - type: string
                - type: array
                  items: {}
                - type: integer
                description: Such as 0, or "" for empty text. One a line.
              outside:
                anyOf:
                - type: string
                description: A list of further names, such as the base game’s. Choose
                  or start one.
                default: ''
              list:
                type: boolean
                description: It takes any number of such values, in order.
                default: false
              min:
                type: number
                description: The lowest value allowed.
              max:
                type: number
                description: The highest value allowed.
              choices:
                type: array
                items:
                  type: string
                  minLength: 1
                  maxLength: 200
                maxItems: 200
                description: The values allowed, one on each line.
              default:
                description: New rows start with it, and if the field is required,
                  so do rows that lack it. For a list, write one item on each line.
              required:
                type: boolean
                description: Every row must have a value.
                default: false
              help:
                type: string
                description: Shown beside the input, and in JSON editors.
                default: ''
            required:
            - key
            - type
          maxItems: 200
          description: The mechanic's settings.
      required:
      - name
    MutationRecord:
      type: object
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 200
          description: 'Unique. Dots part it, family first: fins.broad.'
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: What the player reads.
        required:
          type: object
          properties:
            knowledge:
              type: number
              minimum: 0
              description: How much the player must know about it.
              default: 0.0
            mutations:
              type: array
              items:
                type: string
                minLength: 1
                maxLength: 200
              maxItems: 200
              description: The creature must have all of these.
            size:
              type: number
              minimum: 0
              description: How large the creature must already be.
              default: 0.0
          description: What it takes to pick this mutation.
          default: {}
        exclude:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
          maxItems: 200
          description: Once it is held, no mutation whose id contains one of these
            can be picked.
        size:
          type: number
          description: Added to the creature's size. May be negative.
        effects:
          type: array
          items:
            type: object
            properties:
              target:
                type: string
                enum:
                - self
                - allies
                - allies_self
                - enemies
                - all
                description: Who is affected.
                default: self
              activation:
                type: string
                enum:
                - always
                - start_turn
                - end_turn
                - attacked
                - killed
                description: What sets it off.
                default: always
              chance:
                type: number
                minimum: 0
                maximum: 1
                description: From 0, never, to 1, every time.
                default: 1.0
              stats:
                type: object
                additionalProperties:
                  type: number
                description: Added to the target's stats. May be negative.
              extra_turn:
                anyOf:
                - type: boolean
                - type: number
                description: Gives another turn. A number is optional.
              attack:
                anyOf:
                - type: boolean
                - type: number
                description: Makes the target attack. A number is optional.
              heal:
                type: number
                minimum: 0
                maximum: 1
                description: The share of full health, 0 to 1.
              block:
                type: number
                minimum: 0
                maximum: 1
                description: The share of the damage, 0 to 1.
            required:
            - target
            - activation
            - chance
          maxItems: 200
          description: What it does.
        biomass_cost:
          type: number
          description: Added to the creature's cost. May be negative.
        description:
          type: string
          description: The tooltip.
      required:
      - name
      - size
      - effects
      - biomass_cost
      - description
    AdoptedFileRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: Within the game's folder.
        collections:
          type: array
          items:
            type: object
            properties:
              slug:
                type: string
                minLength: 1
                maxLength: 50
                description: Names the kind in the API.
              section:
                type: string
                description: The top-level key that holds them.
              layout:
                type: string
                enum:
                - named
                - positions
                - keyed
                - unnamed
                - single
                - language
                description: layout
              is_guest:
                type: boolean
                description: The kind had another file first.
                default: false
              label:
                type: string
                minLength: 1
                maxLength: 200
                description: What the records are called.
              key:
                type: string
                description: The key that names a record.
                default: ''
              title:
                type: string
                description: The key shown beside a number.
                default: ''
              schema:
                description: The JSON Schema of one record.
            required:
            - slug
            - layout
          minItems: 1
          maxItems: 200
          description: collections
        encoding:
          type: string
          description: If it is not UTF-8.
        dialect:
          type: string
          description: The liberties beyond JSON that it may take.
        language:
          type: string
          description: If it holds one language of some strings.
        is_required:
          type: boolean
          description: A string that it lacks is a warning.
          default: false
      required:
      - name
      - collections
    TypeRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 50
          description: Names the kind in the API.
        label:
          type: string
          minLength: 1
          maxLength: 200
          description: What the records are called.
        naming:
          type: string
          enum:
          - key
          - position
          - id
          - number
          - file
          - path
          - string
          description: named
        key:
          type: string
          description: The key that names a record.
          default: ''
        other_keys:
          type: array
          items:
            type: string
          maxItems: 100000
          description: If a record lacks that key.
        suffix:
          type: string
          description: The key whose value, if any, ends a name.
        may_be_unnamed:
          type: boolean
          description: Some records have no name.
          default: false
        repeats:
          type: array
          items:
            type: string
          maxItems: 100000
          description: Each further use of an inherited name.
        tag:
          type: string
          description: The key whose choices tell it from other kinds.
        paths:
          type: array
          items:
            type: string
          maxItems: 100000
          description: Such as pests/{id}.json, if each has a file.
        spans_files:
          type: boolean
          description: A record's file can be chosen.
          default: false
        title:
          type: string
          description: The key shown beside a number.
          default: ''
        schema:
          description: The JSON Schema of one record.
      required:
      - name
      - label
      - naming
      - schema
    RuleRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: name
        kind:
          type: string
          minLength: 1
          maxLength: 200
          description: The records that it checks.
        must:
          type: string
          minLength: 1
          maxLength: 1000
          description: What must be true of each record.
        message:
          type: string
          description: Shown beside the field that breaks it.
          default: ''
        severity:
          type: string
          enum:
          - error
          - warning
          description: An error blocks publishing.
          default: error
      required:
      - name
      - kind
      - must
    FigureRecord:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 200
          description: name
        kind:
          type: string
          minLength: 1
          maxLength: 200
          description: The records that get this column.
        formula:
          type: string
          minLength: 1
          maxLength: 1000
          description: How to work it out from a record’s keys.
      required:
      - name
      - kind
      - formula
  securitySchemes:
    cookieAuth:
      type: apiKey
      in: cookie
      name: contentdb_session
    token:
      type: http
      scheme: bearer
  responses:
    '400':
      description: The request is malformed.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '401':
      description: No token, or one that does not work.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '403':
      description: The token's scope or the user's role does not allow it.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '404':
      description: There is no such thing.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '409':
      description: A conflict, or the wrong state.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '412':
      description: It has changed since you read it.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '413':
      description: The body is too large.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '415':
      description: The body's media type is not accepted.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '422':
      description: The content has errors, which are in `problems`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
    '428':
      description: The record exists, and If-Match is missing.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Error'
